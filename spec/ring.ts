import { trackField } from "./gauge.js";
import { choice, f64, flag, image, length, optional, type Section, style } from "./schema.js";

const DEGREES = "deg|°";

const fit = choice("Fit", "How a ring is placed in its box.", {
  box: "The whole circle touches the shorter side, whatever the sweep.",
  arc: "What is drawn, labels included, fills the box.",
});

const ringStyle = style("RingStyle", "Everything about a [`Ring`](crate::Ring) but its value.", {
  thickness: {
    type: length,
    css: { initial: "16%" },
    doc: "Measured inward. A percentage is of the radius, so `100%` is a pie.",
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
  fit: {
    type: fit,
    option: {},
    doc: "How the ring is placed in its box.",
    webDoc: "With `arc`, what is drawn fills the box, labels included, and children follow the arc's centre.",
  },
  laps: { type: flag, option: {}, doc: "Past `max`, goes round again with a visible tip." },
  shortestTurn: {
    type: flag,
    option: {},
    doc: "On a full circle, values wrap and the ring turns the short way, as a compass does.",
  },
  needleImage: {
    type: optional(image),
    option: {},
    doc: "A needle, drawn pointing up. It is laid over the ring's square and turned about its centre.",
  },
  track: trackField,
});

export const ring: Section = {
  name: "ring",
  subject: "widget",
  isLean: true,
  rust: {
    path: "src/model/gauge/generated_ring.rs",
    imports: ["super::generated::TrackStyle", "crate::model::image::Image", "crate::model::placement::Length"],
  },
  types: [fit, ringStyle],
  messages: { setRingStyle: { fields: { style: ringStyle } } },
};
