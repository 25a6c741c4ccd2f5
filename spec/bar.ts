import { trackField } from "./gauge.js";
import { color, f64, flag, optional, type Section, style } from "./schema.js";

const barStyle = style("BarStyle", "Everything about a [`Bar`](crate::Bar) but its value.", {
  vertical: { type: flag, option: {}, doc: "Stands the bar upright, to fill from the bottom." },
  rightToLeft: { type: flag, doc: "Makes a level bar fill from the right." },
  lag: { type: flag, option: {}, doc: "A part that was just lost lingers and then drains, as in a game's health bar." },
  lagColor: {
    type: color,
    initial: "Color::rgba(0xffff_ff73)",
    css: {
      initial: "color-mix(in srgb, currentColor 45%, transparent)",
      forced: "color-mix(in srgb, CanvasText 60%, Canvas)",
    },
    doc: "The colour of the part that lingers.",
  },
  tape: { type: flag, option: {}, doc: "Slides the scale under a fixed pointer, in place of the fill." },
  span: {
    type: optional(f64),
    option: { min: 0 },
    doc: "How much of the scale a tape shows, in the scale's units. By default it shows a quarter.",
  },
  shortestTurn: {
    type: flag,
    option: {},
    doc: "On a tape, values wrap and the scale slides the short way, as on a compass.",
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
