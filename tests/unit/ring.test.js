import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { parseGradient } from "../../www/src/css/properties.ts";
import { paletteCss, parseSample } from "../../www/src/css/sample.ts";
import { ringCssProperties, ringOptions } from "../../www/src/ring/api.ts";
import { forAll, parserFor, refuses } from "./support/check.js";
import { BLUE, LIME, RED } from "./support/colors.js";
import { openRings } from "./support/fake-page.js";

const parse = parserFor(ringOptions);

test("thresholds read the same in either order, with any separator, and as objects", () => {
  const expected = [
    { level: { share: 0.7 }, color: "blue" },
    { level: -5, color: "rgb(255, 0, 0)" },
  ];
  for (const input of [
    "70% blue, -5 rgb(255, 0, 0)",
    "blue 70 %; rgb(255, 0, 0) −5",
    " 70%:blue\n-5:rgb(255, 0, 0), ",
    [
      { value: "70%", color: "blue" },
      { value: -5, color: "rgb(255, 0, 0)" },
    ],
  ]) {
    assert.deepEqual(parse("thresholds", input), expected);
  }
  assert.deepEqual(parse("stack", [{ value: 1, color: 0x0000ff }, { value: null }]), [
    { level: 1, color: "#0000ff" },
    { level: Number.NaN, color: "currentColor" },
  ]);
});

test("bad thresholds, stacks and gradients are refused", () => {
  for (const [name, input, pattern] of [
    ["thresholds", "70,5% red", /^TypeError: thresholds "70,5% red" must be pairs/],
    ["thresholds", "70%", /^TypeError: thresholds "70%" must be pairs/],
    ["thresholds", "1 red ".repeat(33), /^RangeError: thresholds has 33 entries/],
    ["stack", Array(33).fill({ value: 1 }), /^RangeError: stack has 33 entries, over the limit of 32/],
    ["stack", [{ value: 1 }, { value: "-1%" }], /^RangeError: stack\[1\].value is negative/],
    ["stack", [1], /^TypeError: stack\[0\] must be/],
    ["stack", [{ value: 1, color: 2 ** 24 }], /^TypeError: stack\[0\].color must be/],
  ]) {
    refuses(() => parse(name, input), pattern);
  }
  const stops = Array(33).fill("red").join();
  refuses(
    () => ringCssProperties.gradient.toCss(stops, "gradient"),
    /^RangeError: gradient has 33 stops, over the limit of 32/,
  );
});

test("a gradient's stops are spread as CSS spreads them", () => {
  for (const [stops, positions] of Object.entries({
    "red, lime, blue": [0, 0.5, 1],
    "red 20%, lime, red, blue 80%": [0.2, 0.4, 0.6, 0.8],
    "red 50%, lime 25%, blue": [0.5, 0.5, 1],
    "rgb(255, 0, 0) 0% 25%, blue 25% 100%": [0, 0.25, 0.25, 1],
    "to right, red, blue 150%": [0, 1.5],
  })) {
    assert.deepEqual(
      parseGradient(`linear-gradient(${stops})`).map(({ at }) => Number(at.toFixed(9))),
      positions,
    );
  }
  assert.deepEqual(parseGradient("none"), []);
  forAll(fc.array(fc.option(fc.integer({ min: -50, max: 150 })), { minLength: 2 }), (percents) => {
    const stops = parseGradient(`linear-gradient(${percents.map((at) => (at === null ? "red" : `red ${at}%`))})`);
    assert.equal(stops.length, percents.length);
    assert.ok(stops.every(({ at }, index) => at >= (stops[index - 1]?.at ?? -1)));
  });
});

test("a sample of computed styles gives values and a palette, and one bad property spoils no other", () => {
  const tooLong = `linear-gradient(${Array(33).fill("red")})`;
  const sample = [
    paletteCss(["blue", "lime"]),
    "red",
    "0.25s",
    "lime",
    "calc(50% - 2.5px)",
    "1e+02px",
    "blue",
    tooLong,
  ];
  const errors = [];
  const names = ["color", "duration", "trackColor", "thickness", "outlineWidth", "outlineColor", "gradient"];
  const table = Object.fromEntries(names.map((name) => [name, ringCssProperties[name]]));
  const { values, palette } = parseSample(table, sample.join("\n"), (error) => errors.push(error.message));
  assert.deepEqual(values, {
    color: RED,
    duration: 250,
    trackColor: LIME,
    thickness: { pixels: -2.5, percent: 50 },
    outlineWidth: { pixels: 100, percent: 0 },
    outlineColor: BLUE,
    gradient: [],
  });
  assert.deepEqual(palette, [BLUE, LIME]);
  assert.deepEqual(errors, ["the gradient has 33 stops, over the limit of 32"]);
});

test("setProgress sets a value, which stays when the range changes", async () => {
  const { page, ring, host } = await openRings();
  ring.set("max", 200);
  const states = [];
  for (const step of [
    () => ring.setProgress(0.25),
    () => [ring.setProgress(0.07), ring.set("max", 100)],
    () => ring.setProgress(0.07),
    () => [ring.setProgress(0.9), ring.set("value", 7)],
    () => [ring.set("min", 100), ring.setProgress(0.5)],
    () => ring.setProgress(null),
  ]) {
    step();
    await page.runFrames(3);
    states.push([ring.get("value"), ring.get("progress"), host.attributes.get("aria-valuenow") ?? null]);
  }
  assert.deepEqual(states, [
    [50, 0.25, "50"],
    [14, 0.14, "14"],
    [7, 0.07, "7"],
    [7, 0.07, "7"],
    [100, null, null],
    [null, null, null],
  ]);
});
