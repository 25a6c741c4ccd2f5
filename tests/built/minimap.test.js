import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { tableFromArrays } from "apache-arrow";
import fc from "fast-check";
import { forAll, refuses } from "../unit/support/check.js";
import { openMap } from "./support/minimap.js";

const range = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Each call must give one error that matches its pattern, or none if it has no pattern. */
async function expectErrors(options, cases) {
  for (const [call, pattern] of cases) {
    const { map, errors } = openMap(options);
    call(map);
    call(map);
    const messages = await errors();
    assert.equal(messages.length, pattern ? 1 : 0, `${call} gave ${messages}`);
    if (pattern) assert.match(messages[0], pattern);
  }
}

test("an unknown key gives one error that names it, and the rest of the call is carried out", async () => {
  await expectErrors({ bounds: "0 0 100 100" }, [
    [(map) => map.setView({ x: 1, zom: 2 }), /"zom"/],
    [(map) => map.setView({ x: 1 }, { time: 2 }), /"time"/],
    [(map) => map.fit({ id: 1 }), /"id"/],
    [(map) => map.fit({ padding: { start: 1 } }), /"start"/],
    [(map) => map.follow("a", { rotation: true }), /"rotation"/],
    [(map) => map.ping(1, 2, { colour: "red" }), /"colour"/],
    [(map) => map.setLayer("a", { hidden: true }), /"hidden"/],
    ...["pushMarkers", "setMarkers", "pushShapes", "setShapes"].map((method) => [
      (map) => [map[method]([], { animat: false }), map.pushShapes([], {})],
      /"animat"/,
    ]),
    [(map) => Object.assign(map, { view: { bearing: 2 } }), /"bearing"/],
    [(map) => new Set([[]]).forEach(map.pushMarkers, map)],
    [(map) => map.pushShapes([{ line: [] }, { line: [], colour: "red" }]), /"colour"/],
  ]);
  const { map } = openMap({ bounds: "0 0 100 100" });
  map.view = { x: 1, bearing: 2 };
  map.pushShapes([{ line: [], colour: "red" }]);
  map.pushMarkers([{ x: 1, y: 1 }], { animat: false });
  assert.deepEqual([map.view.x, map.shapeCount, map.markerCount], [1, 1, 1]);
});

test("a marker's key that looks like a mistake is named once, and its other extra fields aren't", () =>
  expectErrors({}, [
    [(map) => [[], []].forEach(map.pushMarkers, map)],
    [(map) => map.pushMarkers([{ x: 1, y: 2, colour: "red" }]), /"colour"/],
    [(map) => map.setMarkers([{ lng: 1, lat: 2, name: "A" }]), /has "lng", "lat" where/],
    [(map) => map.pushMarkers([{ id: 1, X: 1, Y: 2 }]), /"X", "Y"/],
    [(map) => map.pushMarkers([{ x: 1, z: 2 }]), /"z"/],
    [
      (map) =>
        map.setMarkers([
          { x: 1, y: 1 },
          { longitude: 1, latitude: 2 },
        ]),
      /"longitude"/,
    ],
    [(map) => map.setMarkers({ id: [1], east: [1], north: [2] }), /"east", "north"/],
    [(map) => map.pushMarkers(tableFromArrays({ id: [1], lon: [1], lat: [2] })), /"lon", "lat"/],
    [
      (map) =>
        map.setMarkers([
          { x: 1, y: 2, lng: 1, speed: 3 },
          { name: "Nowhere", lat: null },
        ]),
    ],
    [(map) => map.pushMarkers([{ id: 1, size: 3, speed: 3 }])],
    [(map) => map.setView({ id: "a", index: 0, x: 1, y: 2 })],
  ]));

test("a geo map names a projected crs or a latitude past 90", async () => {
  const inCrs = (name) => ({ type: "Point", coordinates: [1, 2], crs: { type: "name", properties: { name } } });
  const projected = ["urn:ogc:def:crs:EPSG::3857", "EPSG:27700", "http://www.opengis.net/def/crs/EPSG/0/32633"];
  const degrees = ["urn:ogc:def:crs:OGC:1.3:CRS84", "EPSG:4326", "urn:ogc:def:crs:EPSG:6.6:4269"];
  await expectErrors({ geo: true }, [
    ...projected.map((name) => [(map) => map.setMarkers(inCrs(name)), new RegExp(`crs is "${name}"`)]),
    ...degrees.map((name) => [(map) => map.setMarkers(inCrs(name))]),
    [(map) => map.pushMarkers([{ x: 37.8, y: -122.4 }]), /latitude is past 90/],
    [(map) => map.setMarkers({ x: 0, y: Float32Array.of(1, 5e6) }), /latitude is past 90/],
    [(map) => map.setMarkers({ x: 0, y: Float32Array.of(90, -90, Number.NaN, Infinity) })],
  ]);
  for (const isLoaded of [true, false]) {
    await expectErrors({ isLoaded }, [
      [(map) => map.setMarkers(inCrs("EPSG:3857"))],
      [(map) => [map.setMarkers(inCrs("EPSG:3857")), map.set("geo", true)], /EPSG:3857/],
      [(map) => [map.setMarkers([{ x: 0, y: 91 }]), map.set("geo", true)], /past 90/],
    ]);
  }
});

test("limits on names count those in use, and layers keep their order and settings", () => {
  for (const isLoaded of [true, false]) {
    const { map, load } = openMap({ isLoaded, bounds: "0 0 100 100" });
    const named = (prefix, count) => range(count, (index) => ({ x: 0, y: 0, layer: prefix + index }));
    map.setMarkers(named("a", 128));
    map.setMarkers(named("b", 128));
    refuses(() => map.pushMarkers(named("c", 1)), /^RangeError: .* 128 named layers/);
    refuses(() => map.setLayer("c", {}), /^RangeError: .* 128 named layers/);
    map.setMarkers(range(33_000, (index) => ({ x: 0, y: 0, icon: `old${index}` })));
    map.clearMarkers();

    map.setLayer("hidden", { visible: false });
    map.pushMarkers([{ id: "low", x: 50, y: 50, layer: "low", icon: "pin" }]);
    for (let round = 0; round < 600; round++) {
      map.removeMarkers("passing");
      map.pushMarkers([{ id: "passing", x: 9, y: 9, layer: `layer${round}`, icon: `icon${round}` }]);
      if (round === 70) map.pushMarkers([{ id: "high", x: 50, y: 50, layer: "high" }]);
    }
    map.pushMarkers([
      { id: "late", x: 50, y: 50, layer: "low" },
      { x: 80, y: 80, layer: "hidden" },
    ]);
    if (!isLoaded) load();
    const names = ["low", "high", "passing"].map((id) => [map.getMarker(id).layer, map.getMarker(id).icon]);
    assert.deepEqual(names, [
      ["low", "pin"],
      ["high", undefined],
      ["layer599", "icon599"],
    ]);
    assert.deepEqual([map.pick(50, 50).id, map.pick(9, 9).id, map.pick(80, 80)], ["high", "passing", null]);

    refuses(() => map.setMarkers([...named("d", 127), { id: {} }]), /^TypeError: batch, row 127: id/);
    assert.deepEqual([map.getMarker("high").layer, map.pick(80, 80)], ["high", null]);
  }
});

test("refused batches and ever new ids and names leave memory level", () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  let count = 0;
  const fresh = () => Buffer.from(String(count++).padEnd(5000, "x")).toString();
  for (const isLoaded of [true, false]) {
    const { map } = openMap({ isLoaded });
    for (const step of [
      () => assert.throws(() => map.pushMarkers([{ id: fresh(), icon: fresh(), layer: fresh() }, { id: {} }])),
      () => assert.throws(() => map.setLayer(fresh(), { opacity: 2 })),
      () => map.follow(fresh()),
      () => map.setLayer(fresh(), { visible: true }),
      () => map.setMarkers([{ id: fresh(), x: 1, y: 1, icon: fresh(), layer: fresh(), label: fresh() }]),
      (id = fresh()) => [map.pushMarkers([{ id, x: 1, y: 1, label: fresh() }]), map.follow(id), map.removeMarkers(id)],
    ]) {
      const heapAfterRound = () => {
        for (let round = 0; round < 600; round++) step();
        collect();
        return process.memoryUsage().heapUsed;
      };
      const before = heapAfterRound();
      // Keeping one text a step would take 3 MB.
      assert.ok(heapAfterRound() - before < 1.5e6, String(step));
    }
  }
});

test("following waits for its marker, and resumes when that comes back", () => {
  const { map } = openMap({ bounds: "0 0 100 100" });
  map.follow("bus");
  const seen = [10, 20].flatMap((x) => {
    map.pushMarkers([{ id: "bus", x, y: 0 }]);
    map.removeMarkers("bus");
    return map.view.x;
  });
  assert.deepEqual(seen, [10, 20]);
});

test("calls on the view apply in order, whether or not the wasm takes each at once", () => {
  const part = fc.integer({ min: 1, max: 90 });
  const call = fc.oneof(
    fc.record({ x: part, y: part, zoom: part, rotation: part }, { requiredKeys: [] }).map((view) => ["setView", view]),
    fc.constantFrom(["fit"], ["reset"], ["follow", "a", { rotate: true }], ["follow", null]),
  );
  const viewAfter = (calls, bounds, isLoaded, isAsked) => {
    const { map, load } = openMap({ isLoaded, bounds });
    map.pushMarkers([{ id: "a", x: 10, y: 20, rotation: 30 }]);
    map.pushMarkers([{ x: 500, y: 300 }]);
    for (const [name, ...parameters] of calls) {
      map.camera[name](...parameters);
      if (isAsked) assert.ok(map.view);
    }
    if (!isLoaded) load();
    return [map.view, map.project(0, 0)];
  };
  const bounds = "0 0 100 100";
  assert.deepEqual(viewAfter([["fit"], ["reset"]], bounds, true)[0], { x: 50, y: 50, zoom: 1, rotation: 0, pitch: 0 });
  forAll(fc.array(call, { maxLength: 8 }), fc.constantFrom(bounds, null), fc.boolean(), (calls, bounds, isLoaded) =>
    assert.deepEqual(viewAfter(calls, bounds, isLoaded), viewAfter(calls, bounds, true, true)),
  );
});

test("after a trap no call throws, later markers are kept, and the loss of earlier ones is reported", async (t) => {
  t.mock.method(console, "error", () => {});
  const { map, connection, load, errors } = openMap();
  map.pushMarkers([{ id: "before", x: 1, y: 1 }]);
  const causes = [];
  connection.wasm.onTrap = (cause) => causes.push(cause.name);
  connection.wasm.engine.is_moving(99);
  map.pushMarkers([{ id: "after", x: 2, y: 2 }]);
  assert.deepEqual([causes, map.markerCount, map.view, map.pick(1, 1)], [["RuntimeError"], 0, null, null]);
  load();
  assert.deepEqual([map.markerCount, map.getMarker("after").x], [1, 2]);
  assert.deepEqual(await errors(), ["the wasm failed and the markers were lost, so send them again"]);
});

const pointAt = (id, properties) => ({
  type: "Feature",
  id,
  properties,
  geometry: { type: "Point", coordinates: [1, 2] },
});

test("a GeoJSON property that can't be meant as a marker's field is ignored", () => {
  const { map } = openMap();
  map.setLayer("areas", { sizeUnits: "world" });
  for (const [properties, fields] of [
    [{ size: 52_000, color: 3, pinned: "2024-05-01" }, {}],
    [{ size: "52000", color: 0, "marker-color": "f00" }, { color: "#ff0000" }],
    [
      { size: 64, color: 0xff, pinned: "true" },
      { size: 64, color: "#0000ff", pinned: true },
    ],
    [
      { size: 52_000, layer: "areas" },
      { size: 52_000, layer: "areas" },
    ],
  ]) {
    for (const method of ["setMarkers", "setData"]) {
      map[method](pointAt("a", properties));
      assert.deepEqual(map.getMarker("a"), { id: "a", index: 0, x: 1, y: 2, ...fields });
    }
  }
});

test("GeoJSON points that share an id are all kept, and a push updates the first", () => {
  const { map } = openMap();
  for (const method of ["setMarkers", "setData"]) {
    map[method]([pointAt(1), pointAt(1), pointAt("1")]);
    map.pushMarkers([pointAt(1, { size: 4 }), pointAt(1, { size: 5 })]);
    assert.deepEqual([map.markerCount, map.getMarker(1).index, map.getMarker(1).size], [3, 0, 5]);
  }
});

test("Infinity is out of a layer's ranges, but for maxZoom", () => {
  const { map } = openMap();
  for (const name of ["trail", "cluster", "opacity", "reveal", "minZoom"])
    for (const value of [Infinity, "Infinity", -Infinity])
      refuses(() => map.setLayer(0, { [name]: value }), new RegExp(`^RangeError: ${name} .*Infinity`));
  map.setLayer(0, { maxZoom: Infinity, trail: Number.NaN });
});

test("markers go on from where they are when glide changes", () => {
  const { map } = openMap({ bounds: "0 0 100 100", glide: 1000 });
  const xAt = (now) => {
    map.clock.now = () => now;
    return map.positionOf("a").x;
  };
  map.setMarkers([{ id: "a", x: 0, y: 0 }]);
  map.pushMarkers([{ id: "a", x: 80 }]);
  assert.equal(xAt(500), 40);
  map.set("glide", 4000);
  assert.deepEqual([xAt(500), xAt(2500)], [40, 60]);
  map.set("glide", 100);
  assert.deepEqual([xAt(2500), xAt(2550), xAt(2600)], [60, 70, 80]);
});

test("more markers than a GPU with small textures can draw are refused, or reported if they came first", async () => {
  const { map, connection, errors } = openMap({ bounds: "0 0 100 100" });
  const crowd = (length) => ({ x: new Float32Array(length), y: 0 });
  map.setMarkers(crowd(4_194_305));
  connection.presenter = { maxSide: 2048 };
  map.markers.willDraw(connection.wasm);
  assert.match((await errors()).join(), /^the map is over the limit of 4,194,304 markers that this GPU can draw$/);
  map.setMarkers(crowd(4_194_304));
  refuses(() => map.pushMarkers(crowd(1)), /^RangeError: .* 4,194,304 markers/);
  refuses(() => map.setMarkers(crowd(4_194_305)), /^RangeError: .* 4,194,304 markers/);
  assert.equal(map.markerCount, 4_194_304);
});

test("markers are pushed, updated, removed and read back", () => {
  const { map } = openMap({ bounds: "0 0 100 100" });
  const x = new Float64Array([10, 20, 30]);
  map.pushMarkers({ id: ["a", 7, "c"], x, y: " 5e1 ", color: "RED", label: "One", layer: "fleet" });
  x.fill(0);
  map.pushMarkers([
    { id: "7", y: 60, rotation: 33.3, size: "12px", label: null, pinned: "true" },
    { id: "c", color: null, x: null },
    { x: 90, y: 90 },
  ]);
  const read = [map.markerCount, map.getMarker(7n), map.getMarker("c"), map.getMarker("b")];
  map.removeMarkers(["a", "unknown"]);
  const picks = [map.pick(20, 60), map.pick(90, 90), map.pick(10, 50), map.pick(NaN, 1)];
  map.setMarkers({ id: new Uint32Array([8, 9]), x: [1, 2], y: [3, 4] });
  const replaced = [map.markerCount, map.getMarker("9"), map.getMarker("c")];
  map.clearMarkers();
  const seen = { read, picks, replaced, cleared: map.markerCount, round: map.unproject(25, 75) };
  assert.deepEqual(seen, {
    read: [
      4,
      { id: "7", index: 1, x: 20, y: 60, rotation: 33.3, size: 12, color: "#ff0000", layer: "fleet", pinned: true },
      { id: "c", index: 2, y: 50, layer: "fleet", label: "One" },
      null,
    ],
    picks: [{ id: "7", index: 0, x: 20, y: 60 }, { id: undefined, index: 2, x: 90, y: 90 }, null, null],
    replaced: [2, { id: 9, index: 1, x: 2, y: 4 }, null],
    cleared: 0,
    round: { x: 25, y: 75 },
  });
});

test("a call with bad input names the cause, and changes nothing", async () => {
  const { map } = openMap({ bounds: "0 0 100 100" });
  map.pushMarkers([{ id: "a", x: 5, y: 6 }]);
  for (const [call, pattern] of [
    [
      () =>
        map.pushMarkers([
          { id: "a", x: 1 },
          { x: "12,5", y: 1 },
        ]),
      /^TypeError: batch, row 1: x "12,5" is ambiguous/,
    ],
    [() => map.setMarkers([{ x: 1, y: 1, color: "reddish" }]), /^TypeError: batch, row 0: color/],
    [() => map.pushMarkers({ x: new Uint8Array(8_000_000), y: 0 }), /^RangeError: .* 8,000,000 markers/],
    [() => map.setIcons(Object.fromEntries(range(4097, (name) => [name, "a.png"]))), /^RangeError: .* 4,096 icons/],
    [() => map.setIcons({ image: "a.png", frames: { pin: { x: 0 } } }), /^RangeError: icons.frames "pin": width/],
    [() => map.removeMarkers({}), /^TypeError: ids/],
    [() => map.setView({ x: 1, zoom: 0 }), /^RangeError: zoom/],
    [() => map.setLayer("a", { opacity: 2 }), /^RangeError: opacity/],
    [() => map.pick("left", 1), /^TypeError: px/],
  ])
    await assert.rejects(async () => call(), pattern);
  assert.deepEqual([map.markerCount, map.pick(5, 6)], [1, { id: "a", index: 0, x: 5, y: 6 }]);
});

test("a bad option is reported, and its default is used", async () => {
  const { map, errors } = openMap({ bounds: " 0, 0, 2e2,200 " });
  assert.deepEqual(map.project(100, 50), { x: 50, y: 25 });
  const bad = { bounds: "0 0 10", shape: "star", fade: -1, atlasGrid: "100 100", glide: {} };
  for (const [name, value] of Object.entries(bad)) map.set(name, value);
  map.view = { zoom: -1 };
  const named = (await errors()).map((message) => message.split(" ")[0]);
  assert.deepEqual(named, [...Object.keys(bad), "zoom"]);
  assert.deepEqual(
    Object.keys(bad).map((name) => map.get(name)),
    [null, "rect", 0, null, 0],
  );
});
