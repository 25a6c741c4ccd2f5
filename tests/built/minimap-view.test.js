import assert from "node:assert/strict";
import { test } from "node:test";
import { openMap } from "./support/minimap.js";

const bounds = "0 0 100 100";

test("a view's parts are limited together, before the wasm loads and after", () => {
  for (const isLoaded of [false, true]) {
    const { map, load } = openMap({ isLoaded, bounds, confine: true, maxZoom: 5 });
    map.setView({ x: 80, y: 200, zoom: 50 });
    if (!isLoaded) load();
    assert.deepEqual(map.view, { x: 80, y: 90, zoom: 5, rotation: 0, pitch: 0 });
  }
});

test("a flight takes its time, and a new wasm starts where it would have landed", () => {
  const { map, load } = openMap({ bounds });
  map.setView({ x: 70 }, { duration: 100 });
  assert.equal(map.view.x, 50);
  map.clock.now = () => 50;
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

test("a fit of a map that has no size comes out as if it had had one, and so do the calls after it", () => {
  const box = { x: 0, y: 0, width: 600, height: 150 };
  for (const calls of [
    [["fit", { ids: ["a", "b"] }]],
    [["fit", { padding: 30 }]],
    [["fit", { ids: ["a", "b"], padding: { left: 300 } }]],
    [
      ["fit", { ids: ["a", "b"] }],
      ["setView", { rotation: 40 }],
    ],
    [
      ["setView", { rotation: 40 }],
      ["fit", { ids: ["a", "b"] }],
      ["setView", { x: 3 }],
    ],
    [["fit", { ids: ["a", "b"] }], ["reset"]],
  ]) {
    const cornersAfter = (options, isHidden) => {
      const { map, load } = openMap(options);
      map.place(isHidden ? { ...box, width: 0, height: 0 } : box);
      map.setMarkers({ id: ["a", "b", "c"], x: [10, 40, 90], y: [50, 52, 10], size: 20 });
      for (const [name, argument] of calls) map.camera[name](argument);
      if (!options.isLoaded) load();
      assert.ok(map.view);
      map.place(box);
      return [map.unproject(0, 0), map.unproject(600, 150)].flatMap(({ x, y }) => [x.toFixed(6), y.toFixed(6)]);
    };
    for (const options of [{ bounds, isLoaded: true }, { bounds, isLoaded: false }, { isLoaded: true }])
      assert.deepEqual(cornersAfter(options, true), cornersAfter(options, false), JSON.stringify([calls, options]));
  }
});

test("with no bounds, later markers come into view until the view is moved", () => {
  for (const isLoaded of [true, false]) {
    const { map, load } = openMap({ isLoaded, geo: true });
    const isInView = (x, y) => Object.values(map.project(x, y)).every((along) => along > 0 && along < 100);
    map.pushMarkers([{ x: -0.1, y: 51.5 }]);
    map.pushMarkers([{ x: 2.35, y: 48.9 }]);
    if (!isLoaded) load();
    assert.ok(isInView(-0.1, 51.5) && isInView(2.35, 48.9) && map.view.zoom === 1);
    map.setView({ zoom: 2 });
    const moved = map.view;
    map.pushMarkers([{ x: 13.4, y: 52.5 }]);
    assert.deepEqual(map.view, moved);
    map.view = null;
    assert.ok(isInView(-0.1, 51.5) && isInView(13.4, 52.5));
  }
});

test("`pitch` sets the home view's pitch, and reads the present one", () => {
  const { map, load } = openMap({ isLoaded: false, bounds, pitch: "45deg" });
  assert.equal(map.get("pitch"), 45);
  load();
  const pitchAfter = (change) => {
    change();
    assert.equal(map.get("pitch"), map.view.pitch);
    return map.view.pitch;
  };
  const tilt = () => map.setView({ pitch: 10 });
  const changes = [() => {}, tilt, load, () => map.set("pitch", 45), tilt, () => (map.view = null)];
  assert.deepEqual(changes.map(pitchAfter), [45, 10, 10, 45, 10, 45]);
  assert.throws(() => map.setView({ x: 0, pitch: 61 }), /pitch is 61, over the limit of 60/);
  assert.throws(() => map.setView({ x: 0, pitch: -1 }), /pitch must be at least 0/);
  assert.equal(map.view.x, 50);
  assert.deepEqual([map.project(50, 1000), map.unproject(50, -1000)], [null, null]);
});
