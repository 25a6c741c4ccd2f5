import { constants } from "./constants.js";
import { colorStop, easingCurve, motionFields } from "./runtime.js";
import { choice, color, f32, flag, image, list, optional, rustOnly, type Section, style, u32 } from "./schema.js";

const look = choice("Look", "The kind of instrument that a counter is.", {
  plain: "Bare symbols, which fade as they roll away.",
  drum: "Curved, lit wheels.",
  digital: "A display that counts without rolling.",
});

const roll = choice("Roll", "How a counter's wheels get to a new amount.", {
  geared: "Through every amount between, each wheel carrying into the next.",
  direct: "Each wheel straight to its digit.",
});

const motionBlur = choice("MotionBlur", "How a counter's moving wheels are blurred.", {
  accurate: "A streak along the motion, as long as the wheel is fast.",
  cheap: "A cross-fade to heavily blurred symbols.",
  none: "No blur.",
});

const overlayMode = choice("OverlayMode", "How a counter's overlay is blended.", {
  overlay: "Dark parts darken what is drawn, and light parts lighten it.",
  cover: "The further from mid-grey, the more it hides what is under it.",
});

const counterStyle = style("CounterStyle", "How a [`Counter`](crate::Counter) looks and moves.", {
  digits: {
    type: u32,
    initial: 1,
    option: { min: 1, max: constants.MAX_WHEELS.value },
    doc: "The minimum number of digits before the decimal point. Shorter numbers are padded with zeros.",
  },
  wrap: { type: flag, option: {}, doc: "Makes `digits` the maximum too, so that the counter rolls over to zero." },
  decimals: {
    type: rustOnly("u32"),
    doc: "The wheels after the point. Amounts count in steps of the last wheel: 1234 with 2 is 12.34.",
  },
  groups: {
    type: rustOnly("Vec<Group>"),
    doc: "A mixed radix, from the most significant part: with 24, 60 and 60, 3661 shows `01:01:01`.",
  },
  prefix: { type: rustOnly("String"), doc: "Fixed text before the number, in the strip's characters." },
  suffix: { type: rustOnly("String"), doc: "Fixed text after the number, in the strip's characters." },
  thresholds: {
    type: rustOnly("Vec<ColorStop>"),
    doc: "The symbols take the colour of the highest of these that the amount has reached. Each `at` is an amount.",
  },
  deadband: { type: rustOnly("f64"), doc: "How far the amount must fall below a threshold to leave it." },
  look: {
    type: look,
    option: {},
    doc: "The style of the counter: plain digits, a shaded mechanical drum, or a digital display that counts without rolling.",
  },
  roll: {
    type: roll,
    option: {},
    doc: "How the wheels move. `geared` passes through every amount on the way, as an odometer does. `direct` turns each wheel straight to its new digit.",
  },
  rollExponent: {
    type: optional(f32),
    doc: "When a geared wheel carries. At 0 it turns during one step of the last wheel, as in an odometer; each 1 below starts it four times as early, and each 1 above four times as late. `None` lowers it with speed.",
  },
  visibleSymbols: {
    type: f32,
    initial: 1,
    option: { min: 1, max: constants.MAX_VISIBLE_SYMBOLS.value },
    doc: `How many symbols show from the top of the window to its bottom, from 1 to ${constants.MAX_VISIBLE_SYMBOLS.value}.`,
    webDoc: "How many symbols of a wheel are visible, from the top of the counter to its bottom.",
  },
  motionBlur: {
    type: motionBlur,
    option: {},
    doc: "How moving wheels are blurred. `accurate` draws a streak along the motion, and `cheap` fades to blurred symbols.",
  },
  blurAmount: { type: optional(f32), doc: "A fixed blur from 0 to 1, at rest too. `None` follows each wheel's speed." },
  blurMax: {
    type: f32,
    initial: 2,
    option: { min: 0 },
    doc: "How many of the wheels get the full blur. At 1 only the last wheel does, and at 2 half of the wheels do.",
  },
  blurLength: {
    type: f32,
    initial: 1,
    option: { min: 0, max: constants.MAX_BLUR_LENGTH.value },
    doc: `The longest streak, in symbols, up to ${constants.MAX_BLUR_LENGTH.value}.`,
    webDoc: "The greatest length of the blur's streak, measured in symbols.",
  },
  overlay: {
    type: optional(image),
    option: {},
    doc: "An image that is stretched over the counter, to add light and reflections. Its mid-grey pixels have no effect.",
  },
  overlayStrength: {
    type: f32,
    initial: 1,
    option: { min: 0, max: 1 },
    doc: "How strongly `overlay` shows, from 0 to 1.",
  },
  overlayMode: {
    type: overlayMode,
    option: {},
    doc: "How the overlay is blended. `overlay` darkens and lightens the counter, as in an image editor. `cover` paints over it, and is more opaque where the image is further from mid-grey.",
  },
  color: {
    type: color,
    initial: "Color::WHITE",
    doc: "Multiplies the strip's colours, so a white strip takes this colour.",
  },
  wheelColor: {
    type: color,
    css: { initial: "transparent", forced: "transparent" },
    doc: "What is behind the symbols. A transparent drum takes a shade that sets off `color`.",
    webDoc:
      "The background colour of the wheels. If it is transparent, a drum picks a shade that contrasts with `--hud-color`.",
  },
  dividerWidth: {
    type: f32,
    css: { initial: "0px" },
    doc: "The width of a line between wheels, in logical pixels. On a drum it replaces the dark gap.",
    webDoc: "The width of a line between wheels. On a drum it replaces the dark gap.",
  },
  dividerColor: {
    type: color,
    initial: "Color::rgba(0x8080_8080)",
    css: { initial: "color-mix(in srgb, currentColor 30%, transparent)", forced: "CanvasText" },
    doc: "The colour of the line between wheels.",
  },
  align: {
    type: f32,
    initial: 0.5,
    doc: "Where the row stands in a wider box: 0 is left, 0.5 the middle and 1 right.",
  },
  fractionScale: {
    type: f32,
    initial: 1,
    doc: "The size of a strip's decimals and point, as a share of the other symbols'.",
  },
  fractionColor: { type: optional(color), doc: "The colour of a strip's decimals and point, if it isn't `color`." },
  affixScale: { type: f32, initial: 1, doc: "The size of a strip's prefix and suffix." },
  affixColor: { type: optional(color), doc: "The colour of a strip's prefix and suffix, if it isn't `color`." },
  gradient: {
    type: list(colorStop),
    doc: `Up to ${constants.MAX_STOPS.value} colours from left to right, in place of \`color\`.`,
  },
  ...motionFields,
});

export const counter: Section = {
  name: "counter",
  subject: "widget",
  isLean: true,
  rust: {
    path: "src/model/counter/generated.rs",
    imports: [
      "super::spelling::Group",
      "crate::model::color::{Color, ColorStop}",
      "crate::model::easing::Easing",
      "crate::model::constants::DEFAULT_DURATION",
      "crate::model::image::Image",
    ],
  },
  types: [look, roll, motionBlur, overlayMode, counterStyle],
  messages: {
    setCounterStyle: { fields: { style: counterStyle, easing: easingCurve } },
  },
};
