// The options and members of every widget that shows one value.

import { easingProperty } from "../css/properties.js";
import { numeric, type Option, text } from "./options.js";
import { parseTime } from "./time.js";

type Time = Date | number | string;

const time: Option<number | null, Time | null, Time> = {
  type: "Date | number | string",
  initial: null,
  echoes: true,
  parse(input, name) {
    const time = parseTime(input, name);
    return Number.isNaN(time) ? null : time;
  },
};

export const valueOptions = {
  /**
   * If no value is written for this many milliseconds, the widget is dimmed and marked as stale. Writing the same value
   * again counts as a write. With 0, the widget never goes stale.
   */
  staleAfter: numeric(0, { min: 0, unit: "ms" }),
  /**
   * When the reading was taken, as a `Date`, milliseconds since 1970, or ISO 8601. If it is set, `stale-after` counts
   * from this time by the computer's clock, and writes no longer count.
   */
  updatedAt: time,
  /**
   * Identifies the item that the widget shows, for lists that reuse their rows. When the key changes, the next value
   * shows with no animation, and `hold` starts again.
   */
  itemKey: text(),
};

export const valueCssProperties = {
  /**
   * The CSS easing function for a change of value. By default, the motion starts quickly, stops softly, and keeps its
   * speed if the value changes on the way. With an easing function, each change starts the curve again.
   */
  easing: easingProperty(),
};

/** @cssstate stale - The widget's `stale` property is true. */
export interface ValueMembers {
  /** True if `stale-after` has passed since the last write, or since `updated-at`. */
  readonly stale: boolean;
}
