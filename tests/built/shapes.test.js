import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { geoContains } from "d3-geo";
import { feature } from "topojson-client";
import { refuses } from "../unit/support/check.js";
import { openMap } from "./support/minimap.js";

const FLAT = { bounds: "0 0 100 100" };
const square = (left, top, side) => [
  [
    [left, top],
    [left + side, top],
    [left + side, top + side],
    [left, top + side],
  ],
];
const featureOf = (type, coordinates, properties, id) => ({
  type: "Feature",
  id,
  properties,
  geometry: { type, coordinates },
});
const collection = (...features) => ({ type: "FeatureCollection", features });
const idAt = (map, x, y) => map.pickShape(x, y)?.id;

test("shapes are pushed, updated, removed and picked by id, with or without the wasm", () => {
  for (const isLoaded of [true, false]) {
    const { map, load } = openMap({ ...FLAT, isLoaded });
    map.setShapes([
      {
        line: [
          [0, 0],
          [9, 9],
        ],
      },
    ]);
    map.setShapes([
      { id: "gone", circle: [10, 90], radius: 5, fill: "red" },
      { id: 7, polygon: square(10, 10, 40), fill: "red", width: 10 },
      { id: "ring", circle: { x: 80, y: 80 }, radius: 5 },
      {
        line: [
          ["60", 20, 300],
          [90, 20],
        ],
      },
    ]);
    map.pushShapes([
      { id: "7", fill: null },
      { id: "ring", radius: 10 },
      { id: "ring", fill: "blue" },
    ]);
    map.removeShapes(["gone", "unknown"]);
    assert.equal(map.shapeCount, 3);
    // The second instance is given them again.
    for (const _ of [1, 2]) {
      assert.deepEqual(map.pickShape(72, 80), isLoaded || _ > 1 ? { id: "ring", index: 1 } : null);
      load();
    }
    assert.deepEqual([idAt(map, 14, 30), idAt(map, 30, 30), idAt(map, 10, 90)], ["7", undefined, undefined]);
    assert.deepEqual(map.pickShape(70, 20.5), { id: undefined, index: 2 });
    map.clearShapes();
    assert.deepEqual([map.shapeCount, map.pickShape(80, 80)], [0, null]);
  }
});

test("a bad shape is named with its cause, and changes nothing", () => {
  const { map } = openMap(FLAT);
  map.setData(collection(featureOf("Polygon", square(0, 0, 50), { fill: "red" }, "a"), featureOf("Point", [1, 1])));
  const good = { id: "a", circle: [90, 90], radius: 1 };
  for (const [bad, pattern] of [
    [
      { id: "b" },
      /TypeError: shape 1 \(id "b"\): it must have one of line, polygon, circle, image, parts, but has none/,
    ],
    [{ line: [], polygon: [] }, /has line and polygon/],
    [
      {
        line: [
          [0, 0],
          [1, Number.NaN],
        ],
      },
      /line\[1\]'s y must be a finite number, not NaN/,
    ],
    [{ line: [[1e300, 0]] }, /RangeError.*over the limit/],
    [{ polygon: [[[0, 0], 1]] }, /polygon\[0\]\[1\] must be \[x, y\], not 1/],
    [{ circle: [0, 0] }, /radius must be a finite number/],
    [{ circle: [0, 0], radius: -1 }, /RangeError.*radius must be at least 0/],
    [{ image: "a.png" }, /bounds must be/],
    [{ image: 3, bounds: [0, 0, 1, 1] }, /image must be a URL/],
    [{ line: [], fill: "nope" }, /fill must be a CSS colour/],
    [{ line: [], width: -2 }, /width must be at least 0/],
    [{ line: [], dash: [1, 2, 3] }, /dash must be \[on, off\]/],
    [{ line: new Array(5e6) }, /RangeError.*4,000,000 vertices/],
    [null, /it must be an object, not null/],
  ]) {
    refuses(() => map.pushShapes([good, bad]), pattern);
  }
  refuses(() => map.setShapes(new Array(2e6)), /RangeError.*1,000,000 shapes/);
  refuses(() => map.setShapes(new Array(1025).fill({ image: "a.png", bounds: [0, 0, 1, 1] })), /1,024 images/);
  refuses(() => map.setData("roads.json"), /must be GeoJSON.*src/);
  refuses(() => map.setData({ type: "Topology" }), /must be GeoJSON/);
  const point = featureOf("Point", [5, 5]);
  refuses(
    () => map.setData(collection(point, featureOf("Polygon", [[[0, "north"]]], {}, 9))),
    /feature 1 \(id 9\): coordinates\[0\]\[0\]'s y/,
  );
  refuses(() => map.setData(collection(point, featureOf("Curve", []))), /feature 1: the geometry's type.*"Curve"/);
  refuses(
    () =>
      map.setMarkers(
        featureOf("LineString", [
          [0, 0],
          [1, 1],
        ]),
      ),
    /use setData/,
  );
  assert.deepEqual([map.shapeCount, map.markerCount, idAt(map, 25, 25), map.pick(1, 1)?.index], [1, 1, "a", 0]);
});

test("setData takes every kind of GeoJSON, and the first fit holds all of it", async () => {
  const { map, errors } = openMap();
  const geometries = [
    { type: "Point", coordinates: [0, 0, 12] },
    {
      type: "GeometryCollection",
      geometries: [
        {
          type: "LineString",
          coordinates: [
            [0, 10],
            [10, 10],
          ],
        },
      ],
    },
  ];
  map.setData(
    collection(
      { type: "Feature", id: "both", properties: null, geometry: { type: "GeometryCollection", geometries } },
      { type: "Feature", properties: {}, geometry: null },
      featureOf(
        "MultiPolygon",
        [square(20, 20, 10), square(40, 20, 10)],
        { fill: "f00", stroke: {}, "stroke-width": "wide" },
        "isles",
      ),
      featureOf(
        "MultiLineString",
        [
          [
            [0, 60],
            [10, 60],
          ],
          [
            [90, 100],
            [100, 100],
          ],
        ],
        { id: "road" },
      ),
      featureOf("Polygon", square(60, 60, 10), { "fill-opacity": 0.2 }, "isles"),
      featureOf("MultiPoint", [
        [1, 1],
        [2, 2],
      ]),
      featureOf("Point", [-50, 3], {}, "both"),
      featureOf("LineString", []),
    ),
  );
  const found = (x, y) => map.pickShape(...Object.values(map.project(x, y)));
  assert.deepEqual([map.shapeCount, map.markerCount, map.getMarker("both").x], [4, 4, 0]);
  const places = [
    [5, 10],
    [25, 25],
    [45, 25],
    [95, 100],
    [65, 65],
  ];
  assert.deepEqual(
    places.map((place) => Object.values(found(...place)).join()),
    ["both,0", "isles,1", "isles,1", "road,2", "isles,3"],
  );
  assert.deepEqual([map.view.x, map.view.y, await errors()], [25, 50, []]);
  map.fit({ ids: "road", padding: 0 });
  assert.ok(Math.abs(map.project(0, 60).x - 1) < 0.01 && Math.abs(map.project(100, 60).x - 99) < 0.01);
  map.setData({ type: "Point", coordinates: [1, 2] });
  assert.deepEqual([map.shapeCount, map.markerCount], [0, 1]);
});

test("shapes keep their named layers while other names come and go", () => {
  const { map } = openMap(FLAT);
  map.setMarkers([{ x: 0, y: 0, layer: "first" }]);
  map.setShapes([{ id: "zone", polygon: square(0, 0, 50), fill: "red", layer: "zones" }]);
  for (let name = 0; name < 300; name++) map.setMarkers([{ x: 0, y: 0, layer: `name ${name}` }]);
  assert.equal(idAt(map, 25, 25), "zone");
  map.setLayer("zones", { visible: false });
  assert.equal(idAt(map, 25, 25), undefined);
});

test("the world's countries are where d3's spherical maths has them", () => {
  const world = JSON.parse(readFileSync("node_modules/vega-datasets/data/world-110m.json", "utf8"));
  const { features } = feature(world, world.objects.countries);
  const { map } = openMap({ geo: true, bounds: "-180 -85 180 85" });
  map.setShapes(features.map((country) => ({ ...country, properties: { fill: "red", "stroke-width": 0 } })));
  assert.equal(map.shapeCount, features.length);
  // Chukotka and Fiji on both sides of the meridian, Antarctica, Lesotho in its hole, and the seas at their latitudes.
  const places = [
    [-175, 66.5],
    [175, 66.5],
    [178, -17.8],
    [-179.9, -16.3],
    [0, -84.9],
    [-179, -84.9],
    [28.2, -29.6],
    [0, 66.5],
    [0, -16.3],
  ];
  for (let step = 0; step < 60; step++)
    places.push([((step * 0.754877666) % 1) * 360 - 180, ((step * 0.569840291) % 1) * 160 - 80]);
  for (const place of places) {
    const { x, y } = map.project(...place);
    assert.equal(
      map.pickShape(x, y)?.index ?? -1,
      features.findIndex((country) => geoContains(country, place)),
      `at ${place}`,
    );
  }
});

test("src loads data, reports a failure, and gives way to a later call", async (context) => {
  const files = {
    "/a": featureOf("LineString", [
      [0, 0],
      [9, 9],
    ]),
    "/b": featureOf("Point", [1, 1]),
    "/bad": { rows: [] },
  };
  const server = createServer(({ url }, response) =>
    response.writeHead(files[url] ? 200 : 404).end(JSON.stringify(files[url])),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => server.close());
  const { map, errors } = openMap(FLAT);
  const loads = [];
  map.waitFor = (load) => loads.push(load);
  const after = async (...steps) => {
    for (const step of steps)
      typeof step === "function" ? step() : map.set("src", step && `http://127.0.0.1:${server.address().port}${step}`);
    await Promise.all(loads);
    return [map.shapeCount, map.markerCount, ...(await errors()).map((message) => message.replace(/.* loaded: /, ""))];
  };
  assert.deepEqual(await after("/b", "/a"), [1, 0]);
  assert.deepEqual(await after("/missing"), [1, 0, "the server answered 404"]);
  assert.match((await after("/bad")).join(), /^1,0,data must be GeoJSON/);
  assert.deepEqual(await after(null), [0, 0]);
  assert.deepEqual(await after("/a", () => map.setData(files["/b"])), [0, 1]);
  assert.deepEqual(await after(null), [0, 1]);
});

test("positionOf is where a gliding marker is drawn", () => {
  const { map } = openMap({ ...FLAT, glide: 1000 });
  map.setMarkers([{ id: "a", x: 0, y: 0, rotation: 350 }, { id: "b", x: 1, y: 2 }, { id: "nowhere" }]);
  map.pushMarkers([{ id: "a", x: 40, y: 80, rotation: 30 }]);
  map.clock.now = () => 500;
  assert.deepEqual(
    ["a", "b", "nowhere", "c"].map((id) => map.positionOf(id)),
    [{ x: 20, y: 40, rotation: 10 }, { x: 1, y: 2, rotation: 0 }, null, null],
  );
});

test("features that share an id are removed together", () => {
  const { map } = openMap(FLAT);
  const areas = ["twin", "twin", "other"].map((id, index) => featureOf("Polygon", square(30 * index, 0, 20), {}, id));
  map.setData(collection(...areas));
  map.removeShapes(["twin", "twin"]);
  assert.equal(map.shapeCount, 1);
  map.removeShapes("other");
  assert.equal(map.shapeCount, 0);
});

test("a polygon with no outer list is one ring", () => {
  const { map } = openMap(FLAT);
  const [ring] = square(10, 10, 40);
  for (const polygon of [ring, ring.map(([x, y]) => ({ x, y })), ring.map((point) => point.map(String))]) {
    map.setShapes([{ id: "a", polygon, fill: "red" }]);
    assert.deepEqual([idAt(map, 30, 30), idAt(map, 70, 30)], ["a", undefined]);
  }
});

test("a bbox's heights are ignored", async () => {
  for (const bounds of [[10, 20, -5, 30, 60, 900], "10 20 0 30 60 0"]) {
    const { map, errors } = openMap({ bounds });
    assert.deepEqual([map.view.x, map.view.y, await errors()], [20, 40, []]);
  }
});

test("a feature with a missing coordinate isn't drawn, and the rest are", async () => {
  const { map, errors } = openMap(FLAT);
  const good = [featureOf("Point", [70, 70], {}, "here"), featureOf("Polygon", square(0, 0, 50), { fill: "red" }, "a")];
  const nowhere = [[null, null], [Number.NaN, 1], ["", ""], [1], null].map((place) => featureOf("Point", place));
  map.setData(collection(...nowhere, ...good));
  assert.deepEqual([map.pick(70, 70).id, map.pick(0, 0), idAt(map, 25, 25), await errors()], ["here", null, "a", []]);
  map.setData(
    collection(
      featureOf(
        "LineString",
        [
          [60, 0],
          [null, null],
          [60, 90],
        ],
        {},
        "road",
      ),
      ...good,
    ),
  );
  assert.deepEqual([map.shapeCount, map.markerCount], [1, 1]);
  assert.match((await errors()).join(), /^feature 0 \(id "road"\) isn't drawn in full: coordinates\[1\]'s x/);
});

test("replaced shapes and points free their layers' names, and too many names change nothing", async () => {
  const names = (prefix, count) => Array.from({ length: count }, (_, index) => prefix + index);
  const circles = (prefix) => names(prefix, 70).map((layer, id) => ({ id, circle: [id, 50], radius: 0.4, layer }));
  const points = (prefix, count) => names(prefix, count).map((layer) => featureOf("Point", [9, 9], { layer }, layer));
  const areas = (prefix, count) =>
    names(prefix, count).map((layer) => featureOf("Polygon", square(50, 50, 40), { layer, fill: "red" }, layer));
  for (const isLoaded of [true, false]) {
    const { map, load, errors } = openMap({ ...FLAT, isLoaded });
    map.setMarkers(points("kept", 2));
    map.setShapes(circles("a"));
    map.setShapes(circles("b"));
    map.pushShapes(circles("c"));
    refuses(() => map.pushShapes(areas("d", 70)), /^RangeError: .*128 named layers/);
    if (isLoaded) assert.equal(map.getMarker("kept1").layer, "kept1");
    map.setData([...areas("e", 64), ...points("f", 64)]);
    map.setData([...areas("g", 64), ...points("h", 64)]);
    for (const data of [points("i", 200), areas("i", 200), [...areas("i", 100), ...points("j", 100)]])
      refuses(() => map.setData(data), /^RangeError: .*128 named layers/);
    refuses(() => map.setMarkers(points("i", 200)), /^RangeError: .*128 named layers/);
    if (!isLoaded) load();
    map.setLayer("g63", { visible: false });
    assert.deepEqual([idAt(map, 70, 70), map.getMarker("h63").layer, await errors()], ["g62", "h63", []]);
  }
});

test("a GeometryCollection may be nested 100 deep, and a deeper one is refused with that limit", () => {
  const { map } = openMap(FLAT);
  const nested = (depth, geometry) => {
    for (let level = 0; level < depth; level++) geometry = { type: "GeometryCollection", geometries: [geometry] };
    return geometry;
  };
  const point = { type: "Point", coordinates: [1, 2] };
  map.setData(nested(100, { type: "Polygon", coordinates: square(0, 0, 50) }));
  map.setMarkers(nested(100, point));
  for (const method of ["setData", "setShapes", "setMarkers"])
    assert.throws(() => map[method](nested(100_000, point)), /^RangeError: .*the limit of 100/);
  assert.deepEqual([map.shapeCount, map.markerCount], [1, 1]);
});

test("a stroke-width that can't be pixels is ignored", () => {
  const { map } = openMap(FLAT);
  map.setData(featureOf("Polygon", square(0, 0, 50), { "stroke-width": 52_000 }, "a"));
  assert.deepEqual([idAt(map, 50, 25), idAt(map, 90, 90)], ["a", undefined]);
});
