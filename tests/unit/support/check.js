import assert from "node:assert/strict";
import fc from "fast-check";
import { parseOption } from "../../../www/src/widget/options.ts";

/** Checks a property with the same cases in every run. It takes what `fc.property` takes. */
export function forAll(...property) {
  fc.assert(fc.property(...property), { seed: 1, numRuns: 200 });
}

/** The pattern is matched against the error's type and message together. */
export function refuses(call, pattern) {
  assert.throws(call, (error) => {
    assert.match(String(error), pattern);
    return true;
  });
}

/** Parses an option as a widget with this table does. */
export const parserFor = (table) => (name, input) => parseOption(table[name], input, name);
