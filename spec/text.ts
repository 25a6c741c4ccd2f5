// Text that the browser has painted, for counters, readouts and tick labels.

import { rect } from "./runtime.js";
import { choice, f32, f64, flag, i32, image, list, optional, record, type Section, u32 } from "./schema.js";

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
const wheelImages = record("WheelImages", "private", {
  sharp: image,
  blurred: optional(image),
  columns: u32,
  rows: u32,
  symbols: u32,
  phases: u32,
});

const wheelSetting = record("WheelSetting", "private", {
  images: wheelImages,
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
  types: [numberPart, place, digits, mark, rowCell, textMetrics, wheelImages, wheelSetting],
  messages: {
    setCounterTypeface: {
      doc: "A reading must follow, with this typeface's marks.",
      fields: { whole: wheelSetting, fraction: optional(wheelSetting), marks: image },
    },
    showReading: {
      doc: "With no duration it shows at once.",
      fields: { digits, cells: list(rowCell), duration: f64 },
    },
  },
};
