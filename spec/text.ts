// Text that the browser has painted, for counters, readouts and tick labels.

import { easingCurve, rect } from "./runtime.js";
import { choice, color, f32, f64, flag, i32, image, list, optional, record, type Section, u32 } from "./schema.js";

const numberPart = choice("NumberPart", "What a mark belongs to, which decides its colour.", {
  whole: "The sign, and what stands between the whole digits.",
  fraction: "The point.",
  affix: "A currency sign, a unit, or other text round the number.",
});

const place = record("Place", "written", { radix: u32, digit: u32 });
const digits = record("Digits", "written", { places: list(place), lowest: i32, fraction: f64, laps: i32 });
export const mark = record(
  "Mark",
  "written",
  { key: u32, width: f32, source: rect, target: rect, phases: u32, tinted: flag, part: numberPart },
  true,
);
/** A wheel, unless it has a mark. */
const rowCell = record("RowCell", "private", { mark: optional(mark), place: i32, stride: u32 });
const textMetrics = record(
  "TextMetrics",
  "written",
  { pixel: f32, window: f32, indent: f32, drop: f32, shift: f32 },
  true,
);
/** The wheels of one size: a grid of tiles, and how they are set in the row. */
const wheelSetting = record("WheelSetting", "private", {
  sharp: image,
  blurred: optional(image),
  columns: u32,
  rows: u32,
  symbols: u32,
  phases: u32,
  tinted: flag,
  width: f32,
  tileLeft: f32,
  pitch: f32,
  metrics: textMetrics,
});

export const text: Section = {
  name: "text",
  subject: "widget",
  isLean: true,
  rust: { path: "src/model/text/generated.rs", imports: [] },
  types: [numberPart, place, digits, mark, rowCell, textMetrics, wheelSetting],
  messages: {
    setReadoutStyle: { fields: { color, align: f32, easing: easingCurve } },
    setCounterTypeface: {
      doc: "It addresses a counter, or a gauge's readout. A reading must follow, with this typeface's marks.",
      fields: { whole: wheelSetting, fraction: optional(wheelSetting), marks: image },
    },
    showReading: {
      isFrequent: true,
      doc: "With no duration, the reading shows at once.",
      fields: { digits, cells: list(rowCell), duration: f64 },
    },
  },
};
