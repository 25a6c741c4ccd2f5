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
    doc: "The thickness of the track, measured inward from its outer edge. A percentage refers to the radius, so `100%` makes a pie.",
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
    doc: "The length of the track, in degrees.",
  },
  counterclockwise: { type: flag, option: {}, doc: "Runs the track counter-clockwise from its start." },
  fit: {
    type: fit,
    option: {},
    doc: "How the ring is placed in its box.",
    webDoc:
      "How the ring is sized. With `box`, the whole circle fits in the element. With `arc`, only the drawn arc and its labels have to fit, and children move to the arc's centre.",
  },
  laps: { type: flag, option: {}, doc: "Lets a value above `max` go round the ring again, with a visible tip." },
  shortestTurn: {
    type: flag,
    option: {},
    doc: "Makes a full circle act as a compass. A change from 359 to 1 turns by two degrees, and 370 shows as 10.",
  },
  needleImage: {
    type: optional(image),
    option: {},
    doc: "An image to use as the needle. Draw the needle pointing up in a square. The square covers the ring, and turns about its centre.",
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
