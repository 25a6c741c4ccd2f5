import { findMapping } from "../value/mappings.js";
import type { Aria } from "../widget/aria.js";
import type { GaugeOptionValues } from "./options.js";
import { toShare } from "./scale.js";

/** `text` is the formatted value, or empty for a gauge that has no text of its own. */
export function writeAria(
  aria: Aria,
  options: GaugeOptionValues & { laps?: boolean },
  value: number | null,
  text: string,
  level: string | null,
  description: string | null,
): void {
  const share = toShare(options, value);
  const isKnown = !Number.isNaN(share);
  const isMeter = options.meter && !options.indeterminate;
  const [low, high] = [Math.min(options.min, options.max), Math.max(options.min, options.max)];
  const percent = `${Math.round(share * 100)}%`;
  // The number can't be above the maximum, so the laps are spoken as text.
  const laps = options.laps && share > 1 ? percent : null;
  aria.set("role", isMeter ? "meter" : "progressbar");
  aria.set("aria-label", options.label || null);
  aria.set("aria-valuemin", String(low));
  aria.set("aria-valuemax", String(high));
  // ARIA requires a number of a meter. With no data, the text is spoken in place of that number.
  aria.set("aria-valuenow", isKnown || isMeter ? String(Math.min(high, Math.max(low, value ?? low))) : null);
  const spoken = text || laps || (level && (options.min === 0 && options.max === 1 ? percent : String(value)));
  const isMapped = options.mappings[findMapping(options.mappings, null)]?.text && !options.indeterminate;
  const missing = isMapped ? text : isMeter ? "No data" : null;
  aria.set("aria-valuetext", isKnown ? (level ? `${spoken}, ${level}` : spoken) : missing);
  aria.set("aria-description", description);
}
