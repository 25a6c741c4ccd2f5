import assert from "node:assert/strict";
import { test } from "node:test";
import { parseTime } from "../../www/src/widget/time.ts";

const NOON = Date.UTC(2026, 2, 1, 12);

test("a time is a Date, milliseconds or ISO 8601, as programs and databases write it", () => {
  for (const input of [
    new Date(NOON),
    NOON,
    BigInt(NOON),
    ` ${NOON} `,
    "2026-03-01T12:00:00Z",
    "2026-03-01t12:00z",
    "2026-03-01 13:00:00+01",
    "2026-03-01 06:30:00 -0530",
    "2026-03-01 12:00:00 UTC",
  ])
    assert.equal(parseTime(input, "time"), NOON, String(input));
  assert.equal(parseTime("2026-03-01T12:00:00,123456789+00:00", "time"), NOON + 123);
  assert.equal(parseTime("2026-03-01T12:00:00.5Z", "time"), NOON + 500);
  assert.equal(parseTime("2026-03-01T12:00", "time"), new Date(2026, 2, 1, 12).getTime());
  assert.equal(parseTime("2026-03-01", "time"), Date.UTC(2026, 2, 1));
});

test("a missing time is NaN, and a bad one is refused by name", () => {
  for (const input of [null, undefined, "", Number.NaN, new Date(Number.NaN)])
    assert.equal(parseTime(input, "time"), Number.NaN);
  for (const input of ["yesterday", "01/03/2026", {}, true])
    assert.throws(() => parseTime(input, "time"), /^TypeError: time must be a Date/);
  for (const input of ["2026-02-30", "2026-13-01T00:00Z", "2026-03-01T25:00Z"])
    assert.throws(() => parseTime(input, "time"), /^RangeError: time .* isn't a real date/);
});
