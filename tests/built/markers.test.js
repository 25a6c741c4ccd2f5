// With no wasm the script merges writes by id itself. This holds it to what the crate does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import init, { Engine } from "../../pkg/hudlet-webgpu.js";
import { Markers } from "../../www/src/minimap/layers/markers/markers.ts";
import { countMarkers, findMarker } from "../../www/src/minimap/messages.ts";
import { WasmInstance } from "../../www/src/runtime/wasm-instance.ts";
import { forAll } from "../unit/support/check.js";

const { memory } = await init({ module_or_path: readFileSync("pkg/hudlet-webgpu.wasm") });

const IDS = [0, 1, 2, 3, 4, 5, 6];
const [id, value] = [fc.constantFrom(...IDS), fc.option(fc.nat(99))];
const row = fc.record({ id, x: value, y: value, size: value, pinned: fc.boolean() }, { requiredKeys: [] });
const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({ rows: fc.array(row, { maxLength: 5 }), replace: fc.nat(6).map((n) => n === 0) }),
  },
  { weight: 2, arbitrary: fc.record({ ids: fc.array(id, { maxLength: 3 }) }) },
  // A long removal of an unknown id changes nothing, but makes the backlog merge its writes.
  { weight: 2, arbitrary: fc.constant({ ids: Array(17_000).fill(99) }) },
);

function markersAfter(steps, hasWasm) {
  const wasm = new WasmInstance(new Engine(), memory);
  const widget = { clock: { now: () => 0 }, runtime: { connection: {} } };
  widget.id = wasm.add(widget, "minimap");
  const markers = new Markers(widget);
  for (const { rows, replace, ids } of steps) {
    if (ids) markers.remove(hasWasm ? wasm : undefined, ids);
    else markers.write(hasWasm ? wasm : undefined, rows, replace);
  }
  markers.replay(wasm);
  return [countMarkers(wasm.commands, widget.id), ...IDS.map((key) => findMarker(wasm.commands, widget.id, { key }))];
}

test("writes give the same markers whether or not the wasm was there to take them", () => {
  forAll(fc.array(step, { minLength: 5, maxLength: 15 }), (steps) =>
    assert.deepEqual(markersAfter(steps, false), markersAfter(steps, true)),
  );
});
