// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import * as codec from "../runtime/codecs.js";
import * as runtime from "../runtime/messages.js";
import * as text from "../text/messages.js";

export const SPARKLINE_KINDS = ["line", "area", "step", "bars", "states"] as const;
export type SparklineKind = (typeof SPARKLINE_KINDS)[number];

export const ColorMapping = codec.record({ values: codec.optional(codec.array(codec.number, 2)), color: codec.number });
export type ColorMapping = codec.ValueOf<typeof ColorMapping>;

export const SparklineStyle = codec.record({
  kind: codec.choice(SPARKLINE_KINDS),
  points: codec.optional(codec.number),
  window: codec.optional(codec.number),
  min: codec.optional(codec.number),
  max: codec.optional(codec.number),
  target: codec.optional(codec.number),
  thresholds: codec.list(runtime.ColorStop),
  mappings: codec.list(ColorMapping),
  readout: codec.flag,
  readoutRoll: codec.flag,
  tickColor: codec.number,
  color: codec.number,
  targetColor: codec.number,
  lineWidth: codec.length,
  stale: codec.flag,
});
export type SparklineStyle = codec.ValueOf<typeof SparklineStyle>;

export const Sample = codec.record({ value: codec.number, time: codec.number });
export type Sample = codec.ValueOf<typeof Sample>;

export const SparklineLayout = codec.record({
  plot: runtime.Rect,
  readout: runtime.Rect,
  isStacked: codec.flag,
  captionSize: codec.number,
});
export type SparklineLayout = codec.ValueOf<typeof SparklineLayout>;

export const setSparklineStyle = codec.message(27, { style: SparklineStyle, hasCaption: codec.flag });
export const setSparklineCaption = codec.message(28, {
  image: codec.number,
  pixel: codec.number,
  marks: codec.list(text.Mark),
});
export const setSamples = codec.message(29, {
  values: codec.typedArray<Float64Array>(),
  times: codec.typedArray<Float64Array>(),
});
export const pushSample = codec.message(
  30,
  { value: codec.number, time: codec.number },
  undefined,
  (out, { value, time }) => {
    out.number(value);
    out.number(time);
  },
);
export const setWindowEnd = codec.message(31, { time: codec.number }, undefined, (out, { time }) => {
  out.number(time);
});
export const layOutSparkline = codec.message(
  32,
  { width: codec.number, height: codec.number, readoutEms: codec.number },
  SparklineLayout,
);
export const setPointer = codec.message(33, { x: codec.optional(codec.number) });
/** The sample that the last frame marked. */
export const pointedSample = codec.message(34, {}, codec.optional(Sample));
