import { trackField } from "./gauge.js";
import { color, f64, flag, optional, type Section, style } from "./schema.js";

const barStyle = style("BarStyle", "Everything about a [`Bar`](crate::Bar) but its value.", {
  vertical: { type: flag, option: {}, doc: "Makes the bar vertical, so that it fills from the bottom." },
  rightToLeft: { type: flag, doc: "Makes a level bar fill from the right." },
  lag: {
    type: flag,
    option: {},
    doc: "When the value falls, keeps the lost part visible for a moment and then drains it, as a game's health bar does.",
  },
  lagColor: {
    type: color,
    initial: "Color::rgba(0xffff_ff73)",
    css: {
      initial: "color-mix(in srgb, currentColor 45%, transparent)",
      forced: "color-mix(in srgb, CanvasText 60%, Canvas)",
    },
    doc: "The colour of the lost part that `lag` shows.",
  },
  tape: {
    type: flag,
    option: {},
    doc: "Replaces the fill with a scale that slides under a fixed pointer, as on an aircraft's altimeter.",
  },
  span: {
    type: optional(f64),
    option: { min: 0 },
    doc: "How much of the scale a tape shows at once, in the scale's units. The default is a quarter of the range.",
  },
  shortestTurn: {
    type: flag,
    option: {},
    doc: "Makes a tape act as a compass. The scale repeats, and slides the shorter way to each new value.",
  },
  tapeCentre: {
    type: optional(f64),
    doc: "A tape of over 12 spans is marked only near this progress, which follows the value by default. If you paint the labels yourself, set it before you plan them, and keep it within two spans of the value.",
  },
  track: trackField,
});

export const bar: Section = {
  name: "bar",
  subject: "widget",
  isLean: true,
  rust: {
    path: "src/model/gauge/generated_bar.rs",
    imports: ["super::generated::TrackStyle", "crate::model::color::Color"],
  },
  types: [barStyle],
  messages: { setBarStyle: { fields: { style: barStyle } } },
};
