// The options and members of every widget that shows one value.

import { easingProperty } from "./css-properties.js";
import { numeric, text } from "./options.js";

export const valueOptions = {
  /** The milliseconds with no write after which it is dimmed and marked as stale. 0 is never. */
  staleAfter: numeric(0, { min: 0, unit: "ms" }),
  /** Names what the value is of. When it changes, as in a recycled row, the new value shows at once. */
  itemKey: text(),
};

export const valueCssProperties = {
  /** Any CSS easing function. By default a value starts quickly, lands softly, and keeps its speed if it changes on the way. */
  easing: easingProperty(),
};

export interface ValueMembers {
  /** Whether `stale-after` has passed since the last write. The element then matches `:state(stale)`. */
  readonly stale: boolean;
}
