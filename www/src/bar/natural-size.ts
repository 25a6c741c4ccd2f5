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
  levelTape: 36,
  uprightTape: 32,
};

export interface NaturalSize {
  width: number;
  height: number;
  /** The part of the bar's breadth that the scale takes. */
  scale: number;
}

export function naturalSize(options: GaugeOptionValues & { vertical: boolean; tape: boolean }): NaturalSize {
  const { vertical, ticks, minorTicks, tickLabels, zones, indicator, readout, min, max } = options;
  const texts = typeof tickLabels === "object" ? tickLabels : [min, max].map((end) => end.toLocaleString("en"));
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
    (indicator.includes("arrow") ? ROOM.arrow : 0);
  const [length, thickness] = NATURAL_SIZE;
  const breadth = Math.max(thickness + scale, readout ? (vertical ? ROOM.uprightReadout : ROOM.levelReadout) : 0);
  return vertical ? { width: breadth, height: length, scale } : { width: length, height: breadth, scale };
}
