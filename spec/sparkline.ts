import { colorStop, rect } from "./runtime.js";
import {
  array,
  choice,
  color,
  f32,
  f64,
  flag,
  float64Array,
  image,
  length,
  list,
  optional,
  record,
  rustOnly,
  type Section,
  style,
  usize,
} from "./schema.js";
import { mark } from "./text.js";

const kind = choice("SparklineKind", "How a [`Sparkline`](crate::Sparkline) draws its samples.", {
  line: "Straight lines from each sample to the next.",
  area: "The same line, over a tint of its colour.",
  step: "A line that keeps each value until the next sample.",
  bars: "A bar for each sample.",
  states: "A strip in the colour of each sample's mapping or threshold.",
});

const colorMapping = record("ColorMapping", "written", { values: optional(array(f64, 2)), color });

const sparklineStyle = style("SparklineStyle", "Everything about a [`Sparkline`](crate::Sparkline) but its samples.", {
  kind: { type: kind, doc: "How the samples are drawn." },
  points: {
    type: optional(usize),
    doc: "How many samples the width holds. Older ones are dropped. With `None`, the samples fill the width.",
  },
  window: {
    type: optional(f64),
    doc: "The milliseconds that the width holds. Samples are then placed by time, and `points` is ignored.",
  },
  min: {
    type: optional(f64),
    option: {},
    doc: "The value at the bottom of the chart. By default, it follows the samples.",
  },
  max: {
    type: optional(f64),
    option: {},
    doc: "The value at the top of the chart. By default, it follows the samples.",
  },
  target: { type: optional(f64), doc: "A value to mark with a dashed line." },
  thresholds: { type: list(colorStop), doc: "The colour from each value on. A stop's place is a value, not a share." },
  mappings: { type: list(colorMapping), doc: "The colours of states. The first match wins over the thresholds." },
  readout: {
    type: flag,
    option: {},
    doc: "Shows the newest sample as a number beside the chart. In a box that is at least 56 pixels high, the number is above the chart.",
  },
  readoutRoll: { type: flag, option: {}, doc: "Makes the readout roll to each new value, as a counter does." },
  notation: { type: rustOnly("Notation"), doc: "How a readout that follows a strip is written." },
  caption: { type: rustOnly("String"), doc: "A title in the top left corner." },
  tickColor: { type: color, initial: "Color::WHITE", doc: "The caption's colour." },
  color: { type: color, initial: "Color::WHITE", doc: "The colour below the first threshold." },
  targetColor: { type: color, initial: "Color::WHITE", doc: "The colour of the target's line and the pointer's line." },
  lineWidth: {
    type: length,
    css: { initial: "1.5px" },
    doc: "The width of the line. A percentage refers to the height.",
  },
  stale: { type: flag, doc: "Dims it, to show that its value is out of date." },
});

const sample = record("Sample", "written", { value: f64, time: f64 });
const layout = record("SparklineLayout", "written", { plot: rect, readout: rect, isStacked: flag, captionSize: f32 });

export const sparkline: Section = {
  name: "sparkline",
  subject: "widget",
  isLean: true,
  rust: {
    path: "src/model/sparkline/generated.rs",
    imports: [
      "super::palette::ColorMapping",
      "crate::model::color::{Color, ColorStop}",
      "crate::model::gauge::Notation",
      "crate::model::placement::Length",
    ],
  },
  types: [kind, colorMapping, sparklineStyle, sample, layout],
  messages: {
    setSparklineStyle: { fields: { style: sparklineStyle, hasCaption: flag } },
    setSparklineCaption: { fields: { image, pixel: f32, marks: list(mark) } },
    setSamples: { fields: { values: float64Array, times: float64Array } },
    pushSample: { fields: { value: f64, time: f64 }, isFrequent: true },
    setWindowEnd: { fields: { time: f64 }, isFrequent: true },
    layOutSparkline: { fields: { width: f32, height: f32, readoutEms: f32 }, answer: layout },
    setPointer: { fields: { x: optional(f32) } },
    pointedSample: { doc: "The sample that the last frame marked.", fields: {}, answer: optional(sample) },
  },
};
