// The options and members of every widget that shows one value.

import { easingProperty } from "./css-properties.js";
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
  /** The milliseconds with no write after which it is dimmed and marked as stale. 0 is never. */
  staleAfter: numeric(0, { min: 0, unit: "ms" }),
  /** When the reading was taken: a `Date`, milliseconds since 1970, or ISO 8601. `stale-after` then counts from there, and not from the last write. */
  updatedAt: time,
  /** Names what the value is of. When it changes, as in a recycled row, the new value shows at once. */
  itemKey: text(),
};

export const valueCssProperties = {
  /** Any CSS easing function. By default a value starts quickly, lands softly, and keeps its speed if it changes on the way. */
  easing: easingProperty(),
};

export interface ValueMembers {
  /** Whether `stale-after` has passed since the last write, or since `updated-at`. The element then matches `:state(stale)`. */
  readonly stale: boolean;
}
