import assert from "node:assert/strict";
import { test } from "node:test";
import { openMap } from "./support/minimap.js";

const bounds = "0 0 100 100";

test("a view's parts are limited together, before the wasm loads and after", () => {
  for (const isLoaded of [false, true]) {
    const { map, load } = openMap({ isLoaded, bounds, confine: true, maxZoom: 5 });
    map.setView({ x: 80, y: 200, zoom: 50 });
    if (!isLoaded) load();
    assert.deepEqual(map.view, { x: 80, y: 90, zoom: 5, rotation: 0 });
  }
});

test("a flight takes its time, and a new wasm starts where it would have landed", () => {
  const { map, load } = openMap({ bounds });
  map.setView({ x: 70 }, { duration: 100 });
  assert.equal(map.view.x, 50);
  map.runtime.now = () => 50;
  assert.ok(Math.abs(map.view.x - 60) < 1e-6);
  load();
  assert.equal(map.view.x, 70);
});

test("fit shows the chosen markers whole, inside a padding for each side", () => {
  const { map } = openMap({ bounds });
  map.setMarkers({ id: ["a", "b", "c"], x: [10, 20, 90], y: 50, size: 10 });
  map.fit({ ids: new Set(["a", "b", "unknown"]), padding: { left: 30, right: 5 } });
  assert.deepEqual([map.project(10, 50).x.toFixed(3), map.project(20, 50).x.toFixed(3)], ["35.000", "90.000"]);
});

test("bad input names its cause, and leaves the view as it was", async () => {
  const { map, errors } = openMap({ bounds });
  map.setMarkers([{ id: 1, x: 10, y: 10 }]);
  const before = map.view;
  assert.throws(() => map.setView({ x: 1 }, { duration: -1 }), /duration must be at least 0/);
  assert.throws(() => map.fit({ padding: 50 }), /padding leaves no room/);
  assert.throws(() => map.fit({ padding: "wide" }), /padding must be a number/);
  assert.throws(() => map.fit({ ids: {} }), /ids must be/);
  assert.throws(() => map.check({ minZoom: 4, maxZoom: 2 }), /minZoom 4 is above maxZoom 2/);
  for (const ids of [[], [2], "unknown"]) map.fit({ ids });
  map.set("minZoom", 4);
  map.set("maxZoom", 2);
  assert.deepEqual([await errors(), map.view], [["minZoom 4 is above maxZoom 2"], before]);
});

test("west may be above east only with geo, whichever is set first", async () => {
  const { map, errors } = openMap({ bounds: "170 -5 -160 5", geo: true });
  assert.deepEqual([await errors(), map.view.x, Math.round(map.project(-160, 0).x)], [[], -175, 100]);
  map.set("geo", false);
  assert.match((await errors()).join(), /bounds must have minX below maxX/);
});

test("pickRect and pickPolygon give ids and indices, and refuse what isn't a polygon", () => {
  const { map } = openMap({ bounds });
  map.setMarkers([
    { id: "gone", x: 1, y: 1 },
    { id: "a", x: 10, y: 10 },
    { x: 20, y: 20 },
    { id: 7, x: 90, y: 20 },
  ]);
  map.removeMarkers("gone");
  assert.deepEqual(map.pickRect(100, 30, 0, 0), { ids: ["a", 7], indices: Uint32Array.of(0, 1, 2) });
  const corners = [[0, 0], [50, 0], { x: 0, y: 50 }];
  assert.deepEqual(map.pickPolygon(corners), { ids: ["a"], indices: Uint32Array.of(0, 1) });
  assert.deepEqual(
    map.pickPolygon([
      [0, 0],
      [99, 99],
    ]),
    { ids: [], indices: new Uint32Array() },
  );
  assert.throws(() => map.pickPolygon([...corners, [1]]), /row 3 must be two numbers/);
  assert.throws(() => map.pickPolygon(Array(10_001).fill([0, 0])), /over the limit of 10000/);
});

test("the selection waits for its markers, survives a new wasm, and forgets removed ones", async () => {
  const { map, load, errors } = openMap({ bounds, isLoaded: false });
  map.selection = ["b", "a", 7];
  assert.deepEqual(map.selection, ["b", "a", 7]);
  load();
  assert.deepEqual(map.selection, []);
  map.setMarkers({ id: ["a", "b", "c"], x: 1, y: 1 });
  load();
  map.selection = [{}];
  assert.deepEqual(
    [map.selection, await errors()],
    [["b", "a"], ["a selected id must be text or a number, not an object"]],
  );
  map.removeMarkers("a");
  map.pushMarkers({ id: ["a", "7"], x: 1, y: 1 });
  assert.deepEqual(map.selection, ["b", 7]);
});
