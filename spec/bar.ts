import { tickRule, trackFields, trackImports } from "./gauge.js";
import { easingCurve } from "./runtime.js";
import { color, flag, type Section, style } from "./schema.js";

const barStyle = style("BarStyle", "Everything about a [`Bar`](crate::Bar) but its value.", {
  vertical: { type: flag, option: {}, doc: "Stands it upright, to fill from the bottom." },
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
  ...trackFields("the box's shorter side"),
});

export const bar: Section = {
  name: "bar",
  subject: "widget",
  isLean: true,
  rust: { path: "src/model/gauge/generated_bar.rs", imports: trackImports },
  types: [barStyle],
  messages: { setBarStyle: { fields: { style: barStyle, ticks: tickRule, easing: easingCurve } } },
};
