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

test("an unknown key is named once, and extra fields on a good marker aren't", () =>
  expectErrors({}, [
    [(map) => map.setView({ x: 1, zom: 2 }), /"zom"/],
    [(map) => Object.assign(map, { view: { bearing: 2 } }), /"bearing"/],
    [(map) => map.follow("a", { rotation: true }), /"rotation"/],
    [(map) => map.ping(1, 2, { colour: "red" }), /"colour"/],
    [(map) => map.setLayer("a", { hidden: true }), /"hidden"/],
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
    fc.constantFrom(["fit"], ["resetView"], ["follow", "a", { rotate: true }], ["follow", null]),
  );
  const viewAfter = (calls, bounds, isLoaded, isAsked) => {
    const { map, load } = openMap({ isLoaded, bounds });
    map.pushMarkers([{ id: "a", x: 10, y: 20, rotation: 30 }]);
    map.pushMarkers([{ x: 500, y: 300 }]);
    for (const [name, ...parameters] of calls) {
      map[name](...parameters);
      if (isAsked) assert.ok(map.view);
    }
    if (!isLoaded) load();
    return [map.view, map.project(0, 0)];
  };
  const bounds = "0 0 100 100";
  assert.deepEqual(viewAfter([["fit"], ["resetView"]], bounds, true)[0], { x: 50, y: 50, zoom: 1, rotation: 0 });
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
