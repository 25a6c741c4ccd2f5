// The wasm's memory can't be emptied again, so this has a process of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readMarkers } from "../../www/src/minimap/messages.ts";
import { memory, openMap } from "./support/minimap.js";

const MOST_PAGES = 65_536;

// This leaves the wasm about 4 MB of its own. The pages that follow are never touched, so they cost nothing.
const { map: ballast } = openMap();
ballast.setMarkers({ x: new Float64Array(150_000), y: 1 });
ballast.clearMarkers();
memory.grow(MOST_PAGES - memory.buffer.byteLength / 65_536);

function batchOf(fields, length, first) {
  const ramp = (Typed, period = Infinity) => new Typed(length).map((_, row) => (first + row) % period);
  const columns = {
    id: () => ramp(Uint32Array),
    narrow: () => ({ x: ramp(Float32Array), y: ramp(Float32Array, 100) }),
    looks: () => ({ color: ramp(Uint32Array), size: ramp(Float32Array, 9), rotation: ramp(Float32Array) }),
    layers: () => ({ layer: ramp(Uint8Array, 3), pinned: ramp(Uint8Array, 2), icon: ramp(Uint16Array, 5) }),
  };
  const given = fields.map((field) => (field === "id" ? { id: columns.id() } : columns[field]()));
  return Object.assign({ x: ramp(Float64Array), y: ramp(Float64Array, 100) }, ...given);
}

for (const method of ["setMarkers", "pushMarkers"]) {
  test(`${method} refuses what memory can't hold, and changes nothing`, () => {
    for (const fields of [[], ["id"], ["narrow"], ["id", "looks", "layers"], ["narrow", "layers"]]) {
      for (const glide of [0, 100]) {
        const { map, connection } = openMap({ glide });
        const contents = () => [map.markerCount, readMarkers(connection.wasm.commands, map.id)];
        map.setMarkers({ id: ["a", "b"], x: Float32Array.of(1, 2), y: 1, size: 5, layer: "first", label: "Old" });
        let refusals = 0;
        // It closes in on the limit, so that different allocations get to be the one that fails.
        for (let length = 3000, round = 0; refusals < 5; round++) {
          const before = [...contents(), map.getMarker("a")];
          try {
            map[method](batchOf(fields, length, round * 20_000));
            length = Math.ceil(length * (refusals ? 1.2 : 2));
          } catch (error) {
            assert.match(String(error), /^RangeError: batch doesn't fit in the wasm's memory/);
            assert.deepEqual([...contents(), map.getMarker("a")], before);
            [length, refusals] = [Math.ceil(length * 0.8), refusals + 1];
          }
          map.pick(50, 50);
          assert.equal(connection.wasm.broken, false, `${fields}, glide ${glide}`);
        }
        map.removeMarkers(Array.from({ length: 150_000 }, (_, id) => id));
        map.clearMarkers();
        map.pushMarkers([{ id: "new", x: 1, y: 2 }]);
        assert.deepEqual([map.markerCount, map.getMarker("new").y], [1, 2]);
        map.leaveWasm();
        connection.wasm.run(1);
      }
    }
  });
}
