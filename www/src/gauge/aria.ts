import { findMapping } from "../value/mappings.js";
import type { Aria } from "../widget/aria.js";
import type { GaugeOptionValues } from "./options.js";
import { toShare } from "./scale.js";

/** What assistive technology is told of a gauge's present state. */
export interface Spoken {
  value: number | null;
  /** The formatted value, or empty for a gauge that has no text of its own. */
  text: string;
  level: string | null;
  description: string | null;
  /** An adjustable gauge is a slider, whose value is the target. */
  setpoint: { value: number; text: string } | undefined;
}

export function writeAria(
  aria: Aria,
  options: GaugeOptionValues & { laps?: boolean; vertical?: boolean },
  { value, text, level, description, setpoint }: Spoken,
): void {
  const share = toShare(options, value);
  const isKnown = !Number.isNaN(share);
  const isMeter = options.meter && !options.indeterminate;
  const [low, high] = [Math.min(options.min, options.max), Math.max(options.min, options.max)];
  const percent = `${Math.round(share * 100)}%`;
  // The number can't be above the maximum, so the laps are spoken as text.
  const laps = options.laps && share > 1 ? percent : null;
  const words = text || laps || (low === 0 && high === 1 ? percent : String(value));
  const known = level ? `${words}, ${level}` : text || laps;
  const isMapped = options.mappings[findMapping(options.mappings, null)]?.text && !options.indeterminate;
  const missing = isMapped ? text : isMeter ? "No data" : null;
  // ARIA requires a number of a meter. With no data, the text is spoken in place of that number.
  const now = setpoint?.value ?? (isKnown || isMeter ? Math.min(high, Math.max(low, value ?? low)) : null);
  // A slider's value is spoken whenever it changes, so the live reading goes in the description.
  const reading = setpoint && isKnown && `Now ${known ?? words}`;
  aria.set("role", setpoint ? "slider" : isMeter ? "meter" : "progressbar");
  aria.set("aria-label", options.label || options.caption || null);
  aria.set("aria-valuemin", String(low));
  aria.set("aria-valuemax", String(high));
  aria.set("aria-valuenow", now === null ? null : String(now));
  aria.set("aria-valuetext", setpoint ? setpoint.text : isKnown ? known : missing);
  aria.set("aria-description", reading ? [reading, description].filter(Boolean).join(", ") : description);
  if (!(setpoint || aria.wrote("tabindex") || aria.wrote("aria-orientation"))) return;
  aria.set("tabindex", setpoint ? "0" : null);
  aria.set("aria-orientation", setpoint && options.vertical ? "vertical" : null);
}
