import { describe, parseNumber } from "./options.js";

/** As databases and logs write it too: with a space for the `T`, or with an offset that has no minutes. */
const ISO_8601 = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(?:(:\d\d)(?:[.,](\d+))?)? ?(?:(Z|UTC)|([+-]\d\d):?(\d\d)?)?)?$/i;

/**
 * Milliseconds since 1970, from a `Date`, a number or ISO 8601 text. Missing data is NaN.
 * As in JavaScript, a time with no offset is local, and a date alone is in UTC.
 */
export function parseTime(input: unknown, name: string): number {
  // `instanceof` would miss a `Date` from another frame.
  if (typeof (input as Date | null)?.getTime === "function") return (input as Date).getTime();
  const match = typeof input === "string" && ISO_8601.exec(input.trim());
  if (match) {
    const [, date = "", minute, second = ":00", fraction = "", utc, hours, minutes = "00"] = match;
    const offset = utc ? "Z" : hours ? `${hours}:${minutes}` : "";
    const time = Date.parse(minute ? `${date}T${minute}${second}.${`${fraction}000`.slice(0, 3)}${offset}` : date);
    // Some browsers read 30 February as a day in March.
    if (!Number.isNaN(time) && new Date(date).toISOString().startsWith(date)) return time;
    throw new RangeError(`${name} ${describe(input)} isn't a real date and time`);
  }
  try {
    return parseNumber(input, name);
  } catch {
    throw new TypeError(
      `${name} must be a Date, milliseconds since 1970 or ISO 8601 such as "2026-03-01T12:00:00Z", not ${describe(input)}`,
    );
  }
}
