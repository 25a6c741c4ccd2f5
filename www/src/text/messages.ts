// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import * as codec from "../runtime/codecs.js";
import * as runtime from "../runtime/messages.js";

export const NUMBER_PARTS = ["whole", "fraction", "affix"] as const;
export type NumberPart = (typeof NUMBER_PARTS)[number];

export const Place = codec.record({ radix: codec.number, digit: codec.number });
export type Place = codec.ValueOf<typeof Place>;

export const Digits = codec.record({
  places: codec.list(Place),
  lowest: codec.number,
  fraction: codec.number,
  laps: codec.number,
});
export type Digits = codec.ValueOf<typeof Digits>;

export const Mark = codec.record({
  key: codec.number,
  width: codec.number,
  source: runtime.Rect,
  target: runtime.Rect,
  phases: codec.number,
  tinted: codec.flag,
  part: codec.choice(NUMBER_PARTS),
});
export type Mark = codec.ValueOf<typeof Mark>;

export const RowCell = codec.record({ mark: codec.optional(Mark), place: codec.number, stride: codec.number });
export type RowCell = codec.ValueOf<typeof RowCell>;

export const TextMetrics = codec.record({
  pixel: codec.number,
  window: codec.number,
  indent: codec.number,
  drop: codec.number,
  shift: codec.number,
});
export type TextMetrics = codec.ValueOf<typeof TextMetrics>;

export const WheelSetting = codec.record({
  sharp: codec.number,
  blurred: codec.optional(codec.number),
  columns: codec.number,
  rows: codec.number,
  symbols: codec.number,
  phases: codec.number,
  tinted: codec.flag,
  width: codec.number,
  tileLeft: codec.number,
  pitch: codec.number,
  metrics: TextMetrics,
});
export type WheelSetting = codec.ValueOf<typeof WheelSetting>;

export const setReadoutStyle = codec.message(13, {
  color: codec.number,
  align: codec.number,
  easing: runtime.EasingCurve,
});
/** It addresses a counter, or a gauge's readout. A reading must follow, with this typeface's marks. */
export const setCounterTypeface = codec.message(14, {
  whole: WheelSetting,
  fraction: codec.optional(WheelSetting),
  marks: codec.number,
});
/** With no duration, the reading shows at once. */
export const showReading = codec.message(
  15,
  { digits: Digits, cells: codec.list(RowCell), duration: codec.number },
  undefined,
  (out, { digits, cells, duration }) => {
    out.number(digits.places.length);
    for (const item of digits.places) {
      out.number(item.radix);
      out.number(item.digit);
    }
    out.number(digits.lowest);
    out.number(digits.fraction);
    out.number(digits.laps);
    out.number(cells.length);
    for (const item of cells) {
      out.number(item.mark === undefined ? 0 : 1);
      if (item.mark !== undefined) {
        out.number(item.mark.key);
        out.number(item.mark.width);
        out.number(item.mark.source.x);
        out.number(item.mark.source.y);
        out.number(item.mark.source.width);
        out.number(item.mark.source.height);
        out.number(item.mark.target.x);
        out.number(item.mark.target.y);
        out.number(item.mark.target.width);
        out.number(item.mark.target.height);
        out.number(item.mark.phases);
        codec.flag.write(out, item.mark.tinted);
        out.number(NUMBER_PARTS.indexOf(item.mark.part));
      }
      out.number(item.place);
      out.number(item.stride);
    }
    out.number(duration);
  },
);
