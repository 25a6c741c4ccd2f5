import assert from "node:assert/strict";
import { test } from "node:test";
import { openMap } from "./support/minimap.js";

const FOGGED = { fog: true, bounds: "0 0 100 100" };

/** Whether a marker can be picked at each of these places along the line y = 50. */
function clearAt(map, ...xs) {
  return xs.map((x) => {
    map.pushMarkers([{ id: "probe", x, y: 50, size: 1, layer: "probes" }]);
    return map.pick(...Object.values(map.project(x, 50)))?.id === "probe";
  });
}

function trap(wasm) {
  wasm.engine.is_moving(1e6);
  assert.ok(wasm.broken);
}

test("a marker that moves before the wasm has loaded reveals all that it would have", () => {
  for (const glide of [0, 100]) {
    for (const move of [
      (map, x) => map.pushMarkers([{ id: "hero", x }]),
      (map, x) => map.setMarkers([{ id: "hero", x, y: 50, layer: "party" }]),
      (map, x) => map.setMarkers({ x: [x, 95], y: 50, layer: ["party", 0] }),
    ]) {
      const { map, load } = openMap({ ...FOGGED, glide, isLoaded: false });
      map.setMarkers([{ id: "hero", x: 10, y: 50, layer: "party" }]);
      map.setLayer("party", { reveal: 4 });
      for (const x of [30, 50, 70]) move(map, x);
      map.clearMarkers();
      load();
      map.set("glide", 0);
      assert.deepEqual(clearAt(map, 10, 30, 40, 50, 70, 95), [true, true, glide > 0, true, true, false]);
    }
  }
});

test("resetFog before the wasm has loaded forgets where markers were", () => {
  const { map, load } = openMap({ ...FOGGED, glide: 100, isLoaded: false });
  map.setLayer(0, { reveal: 4 });
  for (const x of [10, 30]) map.pushMarkers([{ id: "hero", x, y: 50 }]);
  map.resetFog();
  map.pushMarkers([{ id: "hero", x: 70 }]);
  load();
  map.set("glide", 0);
  assert.deepEqual(clearAt(map, 10, 30, 50, 70), [false, false, false, true]);
});

test("a great many reveals wait for the wasm or for bounds, and past the limit there is one error", async () => {
  for (const isLoaded of [false, true]) {
    const { map, load, errors } = openMap({ fog: true, isLoaded });
    map.reveal(10, 50, 3);
    for (let count = 0; count < 70_000; count++) map.reveal(500, 500, 0.01);
    map.reveal(90, 50, 3);
    load();
    map.set("bounds", FOGGED.bounds);
    assert.deepEqual([clearAt(map, 10, 50, 90), await errors()], [[true, false, true], []]);
  }
  const { map, errors } = openMap({ ...FOGGED, isLoaded: false });
  for (let count = 0; count < 1_000_010; count++) map.reveal(1, 1, 1);
  assert.match((await errors()).join("|"), /^reveals are being dropped[^|]* 1,000,000 [^|]*$/);
});

test("with no bounds, what lies outside the fit outlasts leaving the wasm", () => {
  const { map } = openMap({ fog: true });
  map.setMarkers({ x: [0, 100], y: [0, 100] });
  map.reveal(10, 50, 5);
  map.reveal(150, 50, 5);
  map.setMarkers({ x: [60, 70], y: [45, 55] });
  map.fit();
  map.leaveWasm();
  map.set("bounds", "0 0 200 100");
  assert.deepEqual(clearAt(map, 10, 30, 150, 170), [true, false, true, false]);
});

test("the fog outlasts a trap, and an error says so if markers may just have revealed more", async (context) => {
  context.mock.method(console, "error", () => {});
  for (const hasRested of [true, false]) {
    const { map, connection, load, errors } = openMap(FOGGED);
    context.mock.timers.enable({ apis: ["setTimeout"] });
    map.setLayer(0, { reveal: 4 });
    for (const x of [10, 30]) map.pushMarkers([{ id: "hero", x, y: 50 }]);
    context.mock.timers.tick(500);
    if (!hasRested) map.reveal(70, 50, 4);
    assert.equal(map.markerCount, 1);
    context.mock.timers.reset();
    trap(connection.wasm);
    load();
    assert.deepEqual(clearAt(map, 10, 30, 50, 70), [true, true, false, !hasRested]);
    assert.equal(/The fog is kept/.test(await errors()), !hasRested);
  }
});
