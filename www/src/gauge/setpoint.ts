// The arithmetic of an adjustable gauge's target: its steps, and where a key moves it.

import type { GaugeOptionValues } from "./options.js";
import { isLogarithmic, toShare, toValue } from "./scale.js";

/** Page Up and Page Down move the target by about this share of the range. */
const PAGE = 0.1;

const endsOf = ({ min, max }: GaugeOptionValues): [low: number, high: number] => [
  Math.min(min, max),
  Math.max(min, max),
];

/** The `step` option, or else a power of ten that is about a hundredth of the range. A logarithmic scale keeps two figures. */
function stepAt(options: GaugeOptionValues, value: number): number {
  const size = isLogarithmic(options) ? value / 10 : Math.abs(options.max - options.min) / 100;
  return options.step || Number(`1e${Math.floor(Math.log10(size || 1) + 1e-9)}`);
}

/** The nearest value that the target can have. A given `step` counts from the lower end, and both ends are allowed. */
export function snapped(options: GaugeOptionValues, value: number): number {
  const [low, high] = endsOf(options);
  if (value <= low || value >= high) return value <= low ? low : high;
  const [step, base] = [stepAt(options, value), options.step ? low : 0];
  const exact = base + Math.round((value - base) / step) * step;
  // Three steps of 0.1 should be 0.3, and not 0.30000000000000004.
  const figures = 14 - Math.floor(Math.log10(Math.max(Math.abs(base), Math.abs(exact), step)));
  const near = Math.min(high, Math.max(low, Number(exact.toFixed(Math.min(100, Math.max(0, figures))))));
  return high - value < Math.abs(near - value) ? high : near + 0;
}

/** Where the target is, within the range. With no target, a slider starts from the value. */
export function setpointOf(options: GaugeOptionValues, value: number | null): number {
  const [[low, high], target] = [endsOf(options), toValue(options, options.target)];
  return target === null ? snapped(options, value ?? low) : Math.min(high, Math.max(low, target));
}

/** Where a key moves the target from `value`, as in the ARIA slider pattern. Any other key gives nothing. */
export function afterKey(
  options: GaugeOptionValues,
  value: number,
  key: string,
  isMirrored: boolean,
): number | undefined {
  const [low, high] = endsOf(options);
  if (key === "Home" || key === "End") return key === "Home" ? low : high;
  const right = isMirrored ? -1 : 1;
  const way = { ArrowUp: 1, ArrowDown: -1, ArrowRight: right, ArrowLeft: -right, PageUp: 1, PageDown: -1 }[key];
  if (!way) return undefined;
  // Just over half a step reaches the next step, from a value that is between two steps as well.
  const next = snapped(options, value + way * 0.5001 * stepAt(options, value * (1 + way * 1e-6)));
  if (!key.startsWith("Page")) return next;
  const share = toShare(options, value) + way * Math.sign(options.max - options.min) * PAGE;
  return (way > 0 ? Math.max : Math.min)(next, snapped(options, toValue(options, { share }) || 0));
}
