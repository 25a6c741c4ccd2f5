// The arithmetic of the playground and the lab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { relative } from "../../www/demo/lab/plot.ts";
import { degrees, gridLines } from "../../www/demo/playground/files/grid.ts";
import { newValue } from "../../www/demo/playground/variation.ts";

test("a new value is within the range, however narrow, and uses all of it", (context) => {
  let draws = 0;
  context.mock.method(Math, "random", () => (draws++ * 0.618) % 1);
  for (const [min, max, logarithmic] of [
    [0, 1],
    [0.99, 1],
    [1013, 1014],
    [49.95, 50.05],
    [-273.15, -273.1],
    [5, -5],
    [0, 68719476736],
    [1001, 1002, true],
    [0.001, 1000, true],
  ]) {
    const values = Array.from({ length: 200 }, (_, index) => {
      const { value } = newValue({ localName: "hud-ring", min, max, logarithmic, progress: index / 50 - 2 });
      assert.match(value, /^-?\d+(\.\d{1,5})?$/);
      return Number(value);
    });
    const outside = values.filter((value) => value < Math.min(min, max) || value > Math.max(min, max));
    assert.deepEqual(outside, [], `${min} to ${max}`);
    assert.ok(new Set(values).size > 30, `${min} to ${max}`);
  }
  assert.deepEqual(newValue({ localName: "hud-bar", min: 5, max: 5, progress: null }), { value: "5" });
});

test("a sparkline's new value is one more sample, and the oldest goes once there are enough", () => {
  const next = (values) => newValue({ localName: "hud-sparkline", getAttribute: () => values }).values;
  assert.match(next("3, null, 5"), /^3 null 5 [35]$/);
  assert.match(next(`9 ${"1 ".repeat(19)}`), /^(1 ){19}[19]$/);
  assert.match(next(null), /^[\d.]+$/);
});

test("the grid under a file's markers has round numbers, named by their hemisphere", () => {
  assert.deepEqual(gridLines(8.493, 8.561, 5), [8.5, 8.52, 8.54, 8.56]);
  assert.deepEqual(gridLines(-1200, 900, 3), [-1000, 0]);
  for (const most of [1, Number.NaN]) assert.deepEqual(gridLines(1, most, 5), []);
  const names = [degrees(8.52, "x"), degrees(-23.5, "y"), degrees(180.1, "x"), degrees(180, "x"), degrees(0, "y")];
  assert.deepEqual(names, ["8.52° E", "23.5° S", "179.9° W", "180°", "0°"]);
});

test("a chart of ratios plots no figure until it has one to divide by", () => {
  const ratios = (rows) => relative({ columns: ["1", "2"], rows }, "Max area").rows;
  assert.deepEqual(ratios({ Fan: [6], Strip: [9] }), { Fan: [], Strip: [] });
  assert.deepEqual(ratios({ Fan: [6, 8], "Max area": [3] }), { Fan: [2], "Max area": [1] });
  assert.deepEqual(relative({ columns: ["1"], rows: { Fan: [6] } }).rows, { Fan: [6] });
});
