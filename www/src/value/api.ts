// The options, members and events of every widget that writes its value as text, or raises an alarm.

import { deadband, thresholds } from "../gauge/levels.js";
import { affix, format } from "../text/number/options.js";
import { choice } from "../widget/options.js";
import { mappings } from "./mappings.js";

export const textOptions = {
  /** Text after the number, and in the accessible value. */
  unit: affix(),
  /** `si` gives `3.2 Gbit/s`, and `binary` gives `38.2 GiB`. `duration` reads the value as seconds, and gives `1 h 5 min`. */
  notation: choice("standard", "si", "binary", "duration"),
  /** Options for `Intl.NumberFormat`, or a function from a number to a string. */
  format: format(),
  /** Up to 32 of `{ value, text, color }` or `{ from, to, text, color }`. The first match replaces the number. `value: null` matches missing data. */
  mappings: mappings(),
};

export const alarmOptions = {
  /** The colour from each value on, as in `teal, 70% orange, 90% red critical`. A first colour with no value is the base. A word after a colour names that `level`. Up to 32. */
  thresholds: thresholds(),
  /** How far the value must fall below a threshold to leave its level, in the value's units or as a percentage of the range. */
  deadband: deadband(),
};

export interface AlarmMembers {
  /** The name of the threshold that the value has reached, or `null`. An element matches `:state()` with that name. */
  readonly level: string | null;
}

export interface LevelChangeDetail {
  level: string | null;
  previous: string | null;
}

export interface AlarmEvents {
  /** The value has another `level`, whether or not that value was drawn. It bubbles. */
  "hud-level-change": CustomEvent<LevelChangeDetail>;
}
