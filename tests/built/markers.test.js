// With no wasm the script merges writes by id itself. This holds it to what the crate does.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { forAll } from "../unit/support/check.js";
import { openMap } from "./support/minimap.js";

const IDS = [0, 1, 2, 3, 4, 5, 6];
const [id, value] = [fc.constantFrom(...IDS), fc.option(fc.nat(99))];
const row = fc.record({ id, x: value, y: value, size: value, pinned: fc.boolean() }, { requiredKeys: [] });
const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({ rows: fc.array(row, { maxLength: 5 }), replace: fc.nat(6).map((n) => n === 0) }),
  },
  { weight: 2, arbitrary: fc.record({ ids: fc.array(id, { maxLength: 3 }) }) },
  // A long removal of an unknown id changes nothing, but makes the store merge its writes.
  { weight: 2, arbitrary: fc.constant({ ids: Array(17_000).fill(99) }) },
);

function markersAfter(steps, isLoaded) {
  const { map, load } = openMap({ isLoaded });
  for (const { rows, replace, ids } of steps) {
    if (ids) map.removeMarkers(ids);
    else map[replace ? "setMarkers" : "pushMarkers"](rows);
  }
  if (!isLoaded) load();
  return [map.markerCount, ...IDS.map((id) => map.getMarker(id))];
}

test("writes give the same markers whether or not the wasm was there to take them", () => {
  forAll(fc.array(step, { minLength: 5, maxLength: 15 }), (steps) =>
    assert.deepEqual(markersAfter(steps, false), markersAfter(steps, true)),
  );
});
