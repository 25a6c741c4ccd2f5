import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { counterOptions } from "../../www/src/counter/api.ts";
import { minimapOptions } from "../../www/src/minimap/api.ts";
import { ringOptions } from "../../www/src/ring/api.ts";
import { OptionStore } from "../../www/src/widget/option-store.ts";
import { describe, parseNumber, splitList } from "../../www/src/widget/options.ts";
import { forAll, parserFor, refuses } from "./support/check.js";

const [ring, minimap] = [ringOptions, minimapOptions].map(parserFor);

test("a number reads the same however it is typed", () => {
  forAll(fc.double({ noNaN: true, noDefaultInfinity: true }), (number) => {
    const text = String(number);
    for (const typed of [text, ` ${text}\n`, text.toUpperCase(), text.replace(/^-/, "−"), number.toExponential()])
      assert.equal(parseNumber(typed, "x") + 0, number + 0);
  });
  assert.deepEqual(
    ["+5", ".5", "5.", 5n].map((input) => parseNumber(input, "x")),
    [5, 0.5, 5, 5],
  );
});

test("missing data is NaN, and other text is refused", () => {
  for (const input of [null, undefined, "", " ", "NaN", "-Infinity", "null", Infinity, "1e999"])
    assert.equal(parseNumber(input, "x"), Number.NaN);
  for (const input of ["0x10", "1 2", "12 apples", true, [], Symbol("no")])
    refuses(() => parseNumber(input, "x"), /^TypeError: x must be a number, not/);
  refuses(() => parseNumber("12,5", "x"), /^TypeError: x "12,5" is ambiguous/);
});

test("an error shows any value briefly", () => {
  forAll(
    fc.oneof(fc.anything({ withNullPrototype: true }), fc.string({ minLength: 300 })),
    (input) => describe(input).length < 90,
  );
});

test("options take units, any case and any separator", () => {
  for (const [parse, name, inputs, expected] of [
    [ring, "sweep", ["270", "270deg", " 270 DEG ", "270°", 270], 270],
    [ring, "sweep", [Number.NaN, "NaN"], 360],
    [ring, "segmentGap", ["3px", "3"], 3],
    [ring, "cap", ["round", " ROUND "], "round"],
    [ring, "laps", ["", "laps", "true", true, 1], true],
    [ring, "laps", ["false", " OFF ", "no", "0", 0, false], false],
    [ring, "label", [7, "7"], "7"],
    [ring, "value", ["50%", " 50 % "], { share: 0.5 }],
    [minimap, "glide", ["250ms"], 250],
    [
      minimap,
      "bounds",
      [
        " 0, 0, 2e2,200 ",
        "[0;0;200;200]",
        [
          [0, 0],
          [200, 200],
        ],
        Float32Array.of(0, 0, 200, 200),
      ],
      [0, 0, 200, 200],
    ],
    [minimap, "atlasGrid", ["4x2", "4×2", "4 2"], [4, 2]],
  ]) {
    for (const input of inputs) assert.deepEqual(parse(name, input), expected, `${name} ${input}`);
  }
});

test("a bad option is refused with its name and the cause", () => {
  for (const [parse, name, input, pattern] of [
    [ring, "segments", 361, /^RangeError: segments is 361, over the limit of 360/],
    [ring, "segments", 1.5, /^RangeError: segments must be a whole number/],
    [ring, "cap", "square", /^RangeError: cap must be "butt" \| "round", not "square"/],
    [ring, "cap", 1, /^TypeError: cap must be/],
    [ring, "laps", {}, /^TypeError: laps must be true or false/],
    [ring, "label", [], /^TypeError: label must be text/],
    [minimap, "fade", -1, /^RangeError: fade must be at least 0/],
    [minimap, "bounds", "0 0 10", /^TypeError: bounds must be 4 numbers/],
    [minimap, "bounds", "0 9 9 0", /^RangeError: bounds .* use y-up/],
    [minimap, "atlasGrid", "100 100", /^RangeError: atlasGrid .* 4,096 icons/],
    [minimap, "atlasGrid", "0 1", /^RangeError: atlasGrid must be whole/],
  ]) {
    refuses(() => parse(name, input), pattern);
  }
});

test("in every table, null and blank text restore the default, and the default is a valid value", () => {
  for (const table of [ringOptions, counterOptions, minimapOptions]) {
    const parse = parserFor(table);
    for (const [name, { initial, type, keepsSpaces }] of Object.entries(table)) {
      const blanks = type === "boolean" || keepsSpaces ? [] : ["", "  "];
      for (const input of [null, undefined, initial, ...blanks]) assert.deepEqual(parse(name, input), initial, name);
    }
  }
});

test("a store says whether a value changed, and echoes only the options that ask for it", () => {
  const store = new OptionStore(minimapOptions);
  assert.deepEqual([store.set("fade", 2, "2px"), store.set("fade", 2, 2), store.get("fade")], [true, false, 2]);
  store.set("atlasGrid", [4, 2], "4x2");
  assert.deepEqual([store.get("atlasGrid"), store.values.atlasGrid, store.get("bounds")], ["4x2", [4, 2], null]);
});

test("a list is split outside parentheses only", () => {
  const item = fc.constantFrom("red", "rgb(1, 2, 3)", "var(--a, rgb(0, 0, 0))", "70%");
  forAll(fc.array(item), fc.constantFrom(",", " , ", ",,"), (items, separator) =>
    assert.deepEqual(splitList(items.join(separator), /,/), items),
  );
});
