// Converts between values and shares of a track. The crate does too, and both are tested by `tests/cases/scale.txt`.

import type { Level } from "./levels.js";
import type { Scale } from "./messages.js";

/** The share of a value that a logarithmic scale can never reach. */
const FAR = 1e9;

export const isLogarithmic = ({ min, max, logarithmic }: Scale): boolean => logarithmic && min > 0 && max > 0;

/** Where a level is along the track: NaN if it is missing or the range is empty. */
export function toShare(scale: Scale, level: Level | null): number {
  const { min, max } = scale;
  if (level === null || min === max) return Number.NaN;
  if (typeof level !== "number") return level.share;
  if (!isLogarithmic(scale)) return (level - min) / (max - min);
  return Math.min(FAR, Math.max(-FAR, Math.log(Math.max(0, level) / min) / Math.log(max / min)));
}

export function toValue(scale: Scale, level: Level | null): number | null {
  if (level === null || typeof level === "number") return level;
  const { min, max } = scale;
  const value = isLogarithmic(scale) ? min * (max / min) ** level.share : min + level.share * (max - min);
  // 7% of 100 should be 7, not 7.000000000000001.
  return Number(value.toPrecision(15));
}

/** A value brought into the range, whose two ends are the same place. */
export function wrapped({ min, max }: Scale, value: number): number {
  const [low, span] = [Math.min(min, max), Math.abs(max - min)];
  const turns = span > 0 ? Math.floor((value - low) / span) : 0;
  return turns === 0 ? value : Number((value - turns * span).toPrecision(12));
}

/** Where stacked parts end, as shares of the track. */
export function stackEnds(scale: Scale, parts: readonly { level: Level }[]): number[] {
  let end = 0;
  return parts.map(({ level }) => {
    if (typeof level !== "number") end += level.share;
    else if (!isLogarithmic(scale)) end += level / Math.abs(scale.max - scale.min) || 0;
    else if (level > 0)
      end = Math.max(end, toShare(scale, level + (end > 0 ? (toValue(scale, { share: end }) ?? 0) : 0)));
    return end;
  });
}
