import { constants } from "./constants.js";
import {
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
} from "./schema.js";

const DEGREES = "deg|°";

const colorStop = record("ColorStop", "written", { at: f64, color });
const stackPart = record("StackPart", "written", { share: f64, color });

const scale = style("Scale", "The values along a track.", {
  min: { type: f64, option: {}, doc: "The value at the start of the track." },
  max: { type: f64, initial: 1, option: {}, doc: "The value at the end of the track." },
});

const cap = choice("Cap", "How an arc ends.", {
  butt: "Cut along the radius.",
  round: "Rounded within the arc's length, so that the tip is where the value is.",
});

const ringStyle = style("RingStyle", "Everything about a [`Ring`](crate::Ring) but its value.", {
  scale: { type: scale, doc: "The range that [`Ring::set_value`](crate::Ring::set_value) measures along." },
  color: { type: color, initial: "Color::WHITE", doc: "The fill's colour." },
  trackColor: {
    type: color,
    initial: "Color::rgba(0xffff_ff29)",
    css: {
      initial: "color-mix(in srgb, currentColor 16%, transparent)",
      forced: "color-mix(in srgb, CanvasText 30%, Canvas)",
    },
    doc: "The colour of the part that isn't filled.",
  },
  thickness: {
    type: length,
    css: { initial: "16%" },
    doc: "Measured inward. A percentage is of the radius, so `100%` is a pie.",
  },
  outlineWidth: {
    type: length,
    css: { initial: "0px" },
    doc: "The width of a line along the inside of the track's edge.",
  },
  outlineColor: {
    type: color,
    initial: "Color::WHITE",
    css: { initial: "currentColor", forced: "CanvasText" },
    doc: "The outline's colour.",
  },
  startAngle: {
    type: f64,
    option: { unit: DEGREES },
    doc: "Where the track starts, in degrees clockwise from 12 o'clock.",
  },
  sweep: {
    type: f64,
    initial: 360,
    option: { min: 0, max: 360, unit: DEGREES },
    doc: "The track's length in degrees.",
  },
  counterclockwise: { type: flag, option: {}, doc: "Runs the track counter-clockwise from its start." },
  origin: { type: f64, doc: "The progress that the fill grows from, either way." },
  cap: {
    type: cap,
    option: {},
    doc: "How arcs end. Round caps count as part of the length, and an arc too short for them is a shrinking dot.",
  },
  sliver: { type: flag, option: {}, doc: "Shows a hairline at zero." },
  segments: {
    type: u32,
    option: { min: 0, max: constants.MAX_SEGMENTS.value },
    doc: `Cuts the track into this many equal blocks, up to ${constants.MAX_SEGMENTS.value}.`,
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
  gradient: {
    type: list(colorStop),
    doc: `Up to ${constants.MAX_STOPS.value} colours along the track, in order, which the fill reveals.`,
  },
  laps: { type: flag, option: {}, doc: "Past `max`, goes round again with a visible tip." },
  indeterminate: { type: flag, option: {}, doc: "Shows a spinner in place of the value." },
  reducedMotion: { type: flag, doc: "Whether the spinner pulses in place rather than turning." },
  mask: { type: optional(image), option: {}, doc: "An image whose alpha gives the ring's shape." },
  duration: {
    type: rustOnly("f64"),
    initial: "DEFAULT_DURATION",
    doc: "The milliseconds that a new value takes to arrive.",
  },
});

export const ring: Section = {
  name: "ring",
  subject: "widget",
  rust: {
    path: "src/model/ring/generated.rs",
    imports: [
      "crate::model::color::{Color, ColorStop}",
      "crate::model::constants::DEFAULT_DURATION",
      "crate::model::image::Image",
      "crate::model::placement::Length",
    ],
  },
  types: [colorStop, stackPart, scale, cap, ringStyle],
  messages: {
    setRingStyle: { fields: { style: ringStyle } },
    setRingProgress: { doc: "With no duration it shows at once.", fields: { progress: f64, duration: f64 } },
    setRingStack: { fields: { parts: list(stackPart), duration: f64 } },
  },
};
