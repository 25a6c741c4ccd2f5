// The default size of a bar, which grows to make room for a scale. The wasm isn't asked, because the page would
// then shift when the wasm arrives.

import type { GaugeOptionValues } from "../gauge/options.js";

export const NATURAL_SIZE: [length: number, thickness: number] = [160, 12];
const TAPE_LENGTH = 240;
/** In pixels, about what each part of a scale takes at the natural length. */
const ROOM = {
  ticks: 7,
  levelLabels: 14,
  figure: 7,
  zones: 4,
  target: 3,
  arrow: 7,
  levelReadout: 14,
  uprightReadout: 36,
  knob: 4,
  levelCaption: 17,
  longestUprightCaption: 72,
  levelTape: 36,
  uprightTape: 32,
};

/** A label that is about as long as any in each notation. */
const NOTATION_SAMPLES = { standard: "", si: "500M", binary: "512Mi", duration: "1 h 30 min" };

export interface NaturalSize {
  width: number;
  height: number;
  /** The part of the bar's breadth that the scale takes. */
  scale: number;
}

type Options = GaugeOptionValues & { vertical: boolean; tape: boolean };

export function naturalSize(options: Options): NaturalSize {
  const [size, { caption, vertical }] = [dialSize(options), options];
  if (!caption) return size;
  if (!vertical) return { ...size, height: size.height + ROOM.levelCaption };
  return {
    ...size,
    width: Math.max(size.width, Math.min(ROOM.longestUprightCaption, ROOM.figure * (caption.length + 1))),
  };
}

function dialSize(options: Options): NaturalSize {
  const { vertical, ticks, minorTicks, tickLabels, zones, indicator, readout, min, max } = options;
  const texts =
    typeof tickLabels === "object"
      ? tickLabels
      : [min, max].map((end) => NOTATION_SAMPLES[options.notation] || end.toLocaleString("en"));
  const labels = vertical
    ? 5 + ROOM.figure * Math.min(12, Math.max(3, ...texts.map((text) => text.length)))
    : ROOM.levelLabels;
  if (options.tape) {
    const width = ROOM.uprightTape + labels;
    return {
      ...(vertical ? { width, height: TAPE_LENGTH } : { width: TAPE_LENGTH, height: ROOM.levelTape }),
      scale: 0,
    };
  }
  const scale =
    (ticks || minorTicks || tickLabels ? ROOM.ticks : 0) +
    (tickLabels ? labels : 0) +
    (options.target !== null && (ticks || tickLabels) ? ROOM.target : 0) +
    (zones.length > 0 ? ROOM.zones : 0) +
    (indicator.includes("arrow") || options.marks.some((mark) => mark.indicator === "arrow") ? ROOM.arrow : 0);
  const [length, thickness] = NATURAL_SIZE;
  const breadth = Math.max(
    thickness + scale + (options.adjustable ? ROOM.knob : 0),
    readout ? (vertical ? ROOM.uprightReadout : ROOM.levelReadout) : 0,
  );
  return vertical ? { width: breadth, height: length, scale } : { width: length, height: breadth, scale };
}
