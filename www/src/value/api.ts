// The options, members and events of every widget that writes its value as text, or raises an alarm.

import { deadband, thresholds } from "../gauge/levels.js";
import { affix, format } from "../text/number/options.js";
import { choice } from "../widget/options.js";
import { mappings } from "./mappings.js";

export const textOptions = {
  /** Text to show after the number, such as `km/h`. Screen readers announce it too. */
  unit: affix(),
  /**
   * How the number is scaled and written. `si` gives `3.2 Gbit/s`, and `binary` gives `38.2 GiB`. `duration` reads the
   * value as seconds, and gives its two largest units, as in `1 h 5 min`.
   */
  notation: choice("standard", "si", "binary", "duration"),
  /**
   * Options for `Intl.NumberFormat`, or a function that turns the number into text. If the function throws, the widget
   * fires one `hud-error` and shows the plain number.
   */
  format: format(),
  /**
   * Texts and colours for particular values, such as `[{ value: 0, text: "Off" }]`. The first mapping that matches
   * replaces the number and its unit.
   */
  mappings: mappings(),
};

export const alarmOptions = {
  /**
   * The values at which the colour changes, as in `teal, 70% orange, 90% red critical`. A word after a colour names an
   * alarm level.
   */
  thresholds: thresholds(),
  /**
   * How far the value must fall below a threshold before it leaves that level and colour. Give it in the value's units,
   * or as a percentage of the range.
   */
  deadband: deadband(),
};

/** @cssstate <level> - The widget's `level` has this name, as in `:state(critical)`. */
export interface AlarmMembers {
  /**
   * The name of the threshold that the value has reached. It is `null` if that threshold has no name, or if the value
   * is missing.
   */
  readonly level: string | null;
}

/** The new `level` and the one before it. Either may be `null`. */
export interface LevelChangeDetail {
  level: string | null;
  previous: string | null;
}

export interface AlarmEvents {
  /**
   * The widget's `level` has changed. It also fires for the first value, for a hidden widget, and for a value that
   * lasted less than a frame. It bubbles.
   */
  "hud-level-change": CustomEvent<LevelChangeDetail>;
}
