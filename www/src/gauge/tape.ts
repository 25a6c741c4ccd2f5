// A very long tape is marked only on a stretch of its scale. `src/model/gauge/tape.rs` says why.

import { TAPE_REACH } from "../constants.js";
import type { Scale } from "./messages.js";

interface TapeOptions extends Scale {
  ticks: unknown;
  tickLabels: unknown;
  tape?: boolean;
  span?: number | null;
  shortestTurn?: boolean;
}

const spanShare = ({ span, min, max }: TapeOptions): number => (span ? span / Math.abs(max - min) : 0.25);

export function isLongTape(options: TapeOptions): boolean {
  const { tape, shortestTurn, logarithmic, ticks, tickLabels } = options;
  const hasLists = Array.isArray(ticks) || Array.isArray(tickLabels);
  return tape === true && !(shortestTurn || logarithmic || hasLists) && 2 * TAPE_REACH * spanShare(options) < 1;
}

/**
 * The share that the stretch should be centred on, given where it is centred now. The script paints a stretch's labels,
 * so the script must choose it. With no labels, the wasm chooses.
 */
export function tapeCentre(options: TapeOptions, share: number | null, centre: number | undefined): number | undefined {
  if (!(options.tickLabels && isLongTape(options))) return undefined;
  const wanted = Math.min(1, Math.max(0, share ?? centre ?? 0));
  return centre !== undefined && Math.abs(wanted - centre) <= (TAPE_REACH / 3) * spanShare(options) ? centre : wanted;
}
