// Fixes with times, filtering by opacity, and values, through the script and the real wasm.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { forAll, refuses } from "../unit/support/check.js";
import { openMap } from "./support/minimap.js";

const FLAT = { bounds: "0 0 100 100" };
const NOON = Date.UTC(2026, 2, 1, 12);

/** A map whose clock `xAt` sets, before it gives the x at which a marker is drawn. */
function openFleet(options) {
  const opened = openMap({ ...FLAT, ...options });
  const xAt = (now, id = "van") => {
    opened.map.runtime.clock.now = () => now;
    opened.map.pushMarkers([]);
    return Number(opened.map.positionOf(id).x.toFixed(3));
  };
  return { ...opened, xAt };
}

test("a time may be a Date, a number or ISO 8601, and a late fix changes all but the place", () => {
  const { map, xAt } = openFleet({ glide: " Auto" });
  assert.equal(map.get("glide"), "auto");
  map.pushMarkers([{ id: "van", x: 0, y: 0, time: new Date(NOON) }]);
  map.pushMarkers([{ id: "van", x: 40, time: "2026-03-01T12:00:04Z" }]);
  map.pushMarkers({ id: "van", x: 10, rotation: 90, size: 5, time: NOON + 1000 });
  assert.deepEqual([xAt(1000), xAt(4000)], [10, 40]);
  assert.deepEqual(map.getMarker("van"), { id: "van", index: 0, x: 40, y: 0, size: 5, time: NOON + 4000 });
});

test("with animate: false, markers jump", async () => {
  const { map, xAt, errors } = openFleet({ glide: 1000 });
  map.setMarkers([{ id: "van", x: 0, y: 0 }]);
  map.setMarkers([{ id: "van", x: 20, y: 0 }], { animate: false });
  assert.equal(xAt(0), 20);
  map.pushMarkers([{ id: "van", x: 40 }], { animate: true });
  assert.equal(xAt(500), 30);
  map.pushMarkers([{ id: "van", x: 40 }], { animate: false });
  assert.deepEqual([xAt(500), await errors()], [40, []]);
});

test("late fixes are dropped alike whether or not the wasm was there to take them", () => {
  const fix = fc.record(
    { id: fc.nat(2), x: fc.nat(99), time: fc.nat(9), layer: fc.constantFrom(0, "parked") },
    { requiredKeys: ["id", "x"] },
  );
  forAll(fc.array(fc.array(fix, { maxLength: 1 }), { maxLength: 20 }), (batches) => {
    const [early, loaded] = [false, true].map((isLoaded) => {
      const { map, load } = openMap({ glide: "auto", isLoaded });
      map.setLayer("parked", { glide: 0 });
      for (const batch of batches) map.pushMarkers(batch);
      if (!isLoaded) load();
      return [0, 1, 2].map((id) => map.getMarker(id));
    });
    assert.deepEqual(early, loaded);
  });
});

test("time and value are the page's own fields, except in a layer that reads them", () => {
  const { map } = openMap();
  const own = { x: 1, y: 2, time: "teatime", value: { amount: 3 } };
  map.setMarkers({ x: 1, y: 2, time: [1, 2], value: [1, 2, 3] });
  assert.equal(map.markerCount, 1);
  map.setMarkers([{ ...own, id: "a" }]);
  map.setLayer("vans", { glide: "auto", colors: "red, 50 blue" });
  map.pushMarkers([{ ...own, id: "a", value: 7 }, { id: "van", x: 5, y: 5, layer: "vans", value: "12.3" }, own]);
  const markers = () => [map.markerCount, map.getMarker("a"), map.getMarker("van")];
  const expected = [
    3,
    { id: "a", index: 0, x: 1, y: 2 },
    { id: "van", index: 1, x: 5, y: 5, layer: "vans", value: 12.3 },
  ];
  assert.deepEqual(markers(), expected);

  for (const [bad, pattern] of [
    [{ id: "van", time: "teatime" }, /TypeError: batch, row 1: time must be a Date/],
    [{ layer: "vans", value: "fast" }, /TypeError: batch, row 1: value must be a number/],
    [{ opacity: 1.5 }, /RangeError: batch, row 1: opacity must be from 0 to 1/],
  ])
    refuses(() => map.pushMarkers([{ ...own, id: "a", x: 9 }, bad]), pattern);
  refuses(() => map.pushMarkers({ id: ["a", "van"], opacity: Float32Array.of(0, -1) }), /row 1: opacity/);
  refuses(() => map.setLayer("vans", { glide: "fast" }), /TypeError: glide must be a number or "auto"/);
  refuses(() => map.setLayer("vans", { colors: "50 60" }), /TypeError: colors/);
  refuses(() => map.setLayer("vans", { heat: -1 }), /RangeError: heat/);
  assert.deepEqual(markers(), expected);
});

test("a layer's colours use values that came before them", () => {
  const { map } = openMap(FLAT);
  map.setMarkers([{ id: 1, x: 5, y: 5, value: 0.1 }]);
  map.setLayer(0, { heat: 20 });
  assert.deepEqual([map.getMarker(1).value, map.pick(5, 5)], [0.1, null]);
});

test("at opacity 0 a marker keeps its id, and is left out of picks and fits", () => {
  const { map } = openMap(FLAT);
  map.setMarkers({ id: ["a", "b", "c"], x: [10, 30, 90], y: 50 });
  map.pushMarkers({ id: ["a", "b", "c"], opacity: [1, "50%", 0] });
  assert.deepEqual([map.pick(30, 50).id, map.pick(90, 50), map.pickRect(0, 0, 100, 100).ids], ["b", null, ["a", "b"]]);
  assert.deepEqual([map.markerCount, map.getMarker("c").opacity], [3, 0]);
  map.fit();
  assert.equal(Math.round(map.view.x), 20);
  map.pushMarkers([{ id: "c", opacity: null }]);
  map.fit();
  assert.equal(Math.round(map.view.x), 50);
});
