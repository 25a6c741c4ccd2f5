// What a ring and a bar have in common.

import { constants } from "./constants.js";
import { colorStop, easingCurve, motionFields, rect } from "./runtime.js";
import {
  array,
  choice,
  color,
  f32,
  f64,
  flag,
  image,
  length,
  list,
  optional,
  record,
  rustOnly,
  type Section,
  style,
  u32,
  usize,
} from "./schema.js";
import { mark } from "./text.js";

const stackPart = record("StackPart", "written", { share: f64, color });

const scale = style("Scale", "The values along a track.", {
  min: { type: f64, option: {}, doc: "The value at the start of the track." },
  max: { type: f64, initial: 1, option: {}, doc: "The value at the end of the track." },
  logarithmic: {
    type: flag,
    option: {},
    doc: "Makes the scale logarithmic, so that each power of ten takes the same length. `min` and `max` must be above 0.",
  },
});

const cap = choice("Cap", "How a fill ends.", {
  butt: "Cut straight across the track.",
  round: "Rounded within the fill's length, so that the tip is where the value is.",
});

const scalePosition = choice("ScalePosition", "Which side of the track the ticks and labels are on.", {
  inside: "Within a ring, below a level bar, or right of an upright one.",
  outside: "The other side.",
});

const hold = choice("Hold", "Which of the extremes so far are marked.", {
  none: "Neither.",
  max: "The highest value.",
  min: "The lowest value.",
  both: "Both.",
});

const notation = choice("Notation", "How a scale's values are written, and which of them count as round.", {
  standard: "Plain digits.",
  si: "With an SI prefix, as in `3.2 Gbit/s`.",
  binary: "With a binary prefix, as in `38.2 GiB`.",
  duration: "As a time in seconds, as in `1 h 5 min`.",
});

const severity = choice("Severity", "How serious it is for a value to have reached a threshold.", {
  none: "The value is normal.",
  warning: "A gauge with no fill lights that part of its track, and shows a triangle.",
  critical: "The same, with a disc in place of the triangle.",
});

const markIndicator = choice("MarkIndicator", "The shape of a [`DialMark`].", {
  line: "A line across the track.",
  needle: "A thinner needle than the value's.",
  arrow: "A triangle beside the track.",
});

const dialMark = style("DialMark", "A second value on a gauge, such as an average or a limit.", {
  value: { type: f64, doc: "The value on the gauge's scale. NaN hides the mark." },
  color: { type: color, initial: "Color::WHITE", doc: "The mark's colour." },
  indicator: { type: markIndicator, doc: "The mark's shape." },
});

const indicator = style("Indicator", "What shows the value. Any number may be on.", {
  fill: { type: flag, initial: true, doc: "The filled part of the track." },
  needle: { type: flag, doc: "A needle from a ring's centre, or a line across a bar." },
  arrow: { type: flag, doc: "A triangle beside the track, opposite the ticks." },
  dot: { type: flag, doc: "A disc on the track." },
});

const dial = style("Dial", "What is marked on and round a track.", {
  ticks: { type: rustOnly("Ticks"), doc: "Where the ticks are. Labels or minor ticks alone imply `Auto`." },
  minorTicks: {
    type: u32,
    option: { min: 0, max: constants.MAX_MINOR_TICKS.value },
    doc: `Smaller marks between two ticks, up to ${constants.MAX_MINOR_TICKS.value}. Fewer are drawn if they don't fit.`,
    webDoc: "The number of smaller ticks between two ticks. Fewer are drawn if they don't fit.",
  },
  tickLabels: { type: rustOnly("TickLabels"), doc: "The text at the ticks." },
  notation: { type: notation, doc: "How automatic ticks are chosen, and how a strip spells labels and the readout." },
  caption: {
    type: rustOnly("String"),
    doc: "A title in the colour of the ticks, spelled with the strip's characters.",
  },
  scalePosition: {
    type: scalePosition,
    option: {},
    doc: "The side of the track that has the ticks and labels. For a bar, `inside` is below it or to its right.",
  },
  zones: { type: list(colorStop), doc: "A thin band along the track, in each colour from its place on." },
  indicator: { type: indicator, doc: "What shows the value." },
  target: { type: optional(f64), doc: "A value to mark across the track." },
  adjustable: {
    type: flag,
    option: {},
    doc: "Gives the target a knob. Move it to the [`value_at`](crate::Gauge::value_at) the pointer.",
    webDoc:
      "Lets the user move `target` with the pointer and the keys. The gauge becomes a slider, and fires `input` and `change`.",
  },
  marks: {
    type: rustOnly("Vec<DialMark>"),
    doc: `Up to ${constants.MAX_MARKS.value} more values to mark. [\`set_marks\`](crate::Gauge::set_marks) changes them with an animation.`,
  },
  hold: { type: hold, doc: "Marks the highest or the lowest value so far, or both." },
  readout: { type: flag, option: {}, doc: "Shows the latest value as a number, sized to fit the gauge." },
  readoutRoll: {
    type: flag,
    option: {},
    doc: "Makes the readout roll to each new value, as a counter does. A rolling number can't be read, so use this for values that seldom change.",
  },
  tickColor: { type: color, initial: "Color::WHITE", doc: "The colour of the ticks and their labels." },
  needleColor: {
    type: color,
    initial: "Color::WHITE",
    doc: "The colour of the needle, the arrow, the dot and the held extremes.",
  },
  targetColor: { type: color, initial: "Color::WHITE", doc: "The colour of the target's mark." },
});

const trackStyle = style("TrackStyle", "The part of a style that rings and bars share.", {
  scale: { type: scale, doc: "The range that [`set_value`](crate::Gauge::set_value) measures along." },
  dial: { type: dial, doc: "Ticks, labels, zones, needles and the readout." },
  color: { type: color, initial: "Color::WHITE", doc: "The fill's colour." },
  trackColor: {
    type: color,
    initial: "Color::rgba(0xffff_ff29)",
    css: {
      initial: "color-mix(in srgb, currentColor 16%, transparent)",
      forced: "color-mix(in srgb, CanvasText 30%, Canvas)",
    },
    doc: "The colour of the part of the track that isn't filled.",
  },
  outlineWidth: {
    type: length,
    css: { initial: "0px" },
    doc: "The width of an outline, which is drawn just inside the edge of the track.",
  },
  outlineColor: {
    type: color,
    initial: "Color::WHITE",
    css: { initial: "currentColor", forced: "CanvasText" },
    doc: "The colour of the track's outline.",
  },
  zoneWidth: {
    type: length,
    initial: "Length::pixels(1.5) + Length::percent(4.0)",
    css: { initial: "calc(1.5px + 4%)" },
    doc: "The width of the bands of `zones`. A percentage refers to a ring's radius, or to a bar's shorter side.",
  },
  glow: {
    type: length,
    css: { initial: "0px" },
    doc: "The width of a glow round the fill, or round the needle if there is no fill. The track shrinks to make room for it.",
  },
  origin: { type: f64, doc: "The progress that the fill grows from, either way." },
  cap: {
    type: cap,
    option: {},
    doc: "The shape of the fill's ends. Round ends count as part of its length, so a very short fill is a small dot.",
  },
  sliver: { type: flag, option: {}, doc: "Shows a thin line of fill when the gauge is empty." },
  segments: {
    type: u32,
    option: { min: 0, max: constants.MAX_SEGMENTS.value },
    doc: `Cuts the track into this many equal blocks, up to ${constants.MAX_SEGMENTS.value}.`,
    webDoc: "Divides the track into this many equal blocks.",
  },
  segmentGap: {
    type: f32,
    initial: 2,
    option: { min: 0, unit: "px" },
    doc: "The width of the gaps between blocks, in logical pixels.",
  },
  thresholds: {
    type: list(colorStop),
    doc: "The whole fill takes the colour of the highest of these that the progress has reached.",
  },
  severities: { type: list(severity), doc: "How serious each of the thresholds is, in the same order." },
  deadband: {
    type: rustOnly("f64"),
    doc: "How far the value must fall below a threshold to leave it, in the scale's units.",
  },
  gradient: {
    type: list(colorStop),
    doc: `Up to ${constants.MAX_STOPS.value} colours along the track, in order, which the fill reveals.`,
  },
  indeterminate: {
    type: flag,
    option: {},
    doc: "Shows a spinner in place of the value, for work whose progress is unknown.",
  },
  reducedMotion: { type: flag, doc: "Whether the spinner pulses in place rather than moving." },
  mask: { type: optional(image), option: {}, doc: "An image whose opaque pixels give the track its shape." },
  ...motionFields,
});

export const trackField = {
  type: rustOnly("TrackStyle"),
  doc: "What rings and bars share. The style dereferences to this, so `style.color` is `style.track.color`.",
};

/** `Ticks`, `TickLabels` and the caption. The script keeps the texts, and gives only their number. */
const tickRule = record("TickRule", "private", {
  isAuto: flag,
  step: optional(f64),
  values: list(f64),
  hasLabels: flag,
  textCount: usize,
  hasCaption: flag,
});
const labelPlan = record("LabelPlan", "written", {
  size: f32,
  values: list(f64),
  texts: list(usize),
  captionSize: f32,
});
const scalePoint = record("ScalePoint", "private", { value: f64, isOnScale: flag });
const gaugeLayout = record("GaugeLayout", "written", {
  centre: array(f32, 2),
  readout: rect,
  content: array(f32, 2),
  labelCount: usize,
});

export const gauge: Section = {
  name: "gauge",
  subject: "widget",
  isLean: true,
  rust: {
    path: "src/model/gauge/generated.rs",
    imports: [
      "super::tick_rules::{TickLabels, Ticks}",
      "crate::model::color::{Color, ColorStop}",
      "crate::model::constants::DEFAULT_DURATION",
      "crate::model::easing::Easing",
      "crate::model::image::Image",
      "crate::model::placement::Length",
    ],
  },
  types: [
    stackPart,
    scale,
    cap,
    scalePosition,
    hold,
    notation,
    severity,
    markIndicator,
    dialMark,
    indicator,
    dial,
    trackStyle,
    tickRule,
    labelPlan,
    scalePoint,
    gaugeLayout,
  ],
  messages: {
    setTrackStyle: {
      doc: "`setRingStyle` and `setBarStyle` reset this part of the style, so send it after them.",
      fields: { style: trackStyle, ticks: tickRule, easing: easingCurve },
    },
    setStack: { fields: { parts: list(stackPart), duration: f64 } },
    setMarks: { fields: { marks: list(dialMark), duration: f64 } },
    findScalePoint: { fields: { width: f32, height: f32, x: f32, y: f32 }, answer: scalePoint },
    setHeld: { fields: { values: optional(array(f64, 2)) } },
    planLabels: { fields: { width: f32, height: f32 }, answer: labelPlan },
    setLabels: {
      doc: "A row of marks for each label of the plan, and then one for the caption.",
      fields: { image, pixel: f32, rows: list(list(mark)) },
    },
    layOutGauge: {
      fields: { width: f32, height: f32, readoutEms: f32, unitEms: array(f32, 2), content: array(f32, 2) },
      answer: gaugeLayout,
    },
  },
};
