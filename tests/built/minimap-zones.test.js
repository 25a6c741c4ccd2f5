// Zones, styled GeoJSON, zoom levels and following, on the real wasm.

import assert from "node:assert/strict";
import { test } from "node:test";
import { scaleBar } from "../../www/src/minimap/interaction/controls.ts";
import { getDestination } from "../../www/src/minimap/messages.ts";
import { openMap } from "./support/minimap.js";

const square = (from, to) => [
  [from, from],
  [to, from],
  [to, to],
  [from, to],
];
const feature = (id, type, coordinates, properties = {}) => ({
  type: "Feature",
  id,
  properties,
  geometry: { type, coordinates },
});

test("getShape gives a copy of what was pushed, with no wasm too", () => {
  const { map } = openMap({ isLoaded: false });
  const shapes = [
    { id: "yard", polygon: square(0, 9), text: "Yard", layer: "zones" },
    { id: "moat", polygon: [square(0, 9), square(3, 6)], label: "Moat" },
    { id: 7, line: square(1, 2), width: 3, dash: [4, 2], arrows: 50 },
    { id: "mast", circle: [1, 2], radius: 3 },
  ];
  map.pushShapes(shapes);
  map.getShape("7").line[0][0] = 99;
  assert.deepEqual(
    shapes.map(({ id }) => map.getShape(id)),
    shapes,
  );
  map.pushShapes(feature("isles", "MultiPolygon", [[square(0, 1)], [square(2, 3)]]));
  assert.deepEqual(map.getShape("isles").parts, [{ polygon: [square(0, 1)] }, { polygon: [square(2, 3)] }]);
  map.pushShapes([{ ...map.getShape("isles"), id: "copy" }]);
  assert.deepEqual(map.getShape("copy"), { ...map.getShape("isles"), id: "copy" });
  assert.throws(() => map.pushShapes([{ id: 7, arrows: -1 }]), /shape 0 \(id 7\): arrows must be at least 0/);
  assert.deepEqual([map.getShape(7).arrows, map.getShape("none")], [50, null]);
});

test("markersIn counts the last place given, whatever is shown, and names a bad shape", () => {
  const { map } = openMap({ bounds: "500 500 600 600", glide: 1000 });
  map.setShapes([
    { id: "moat", polygon: [square(0, 9), square(3, 6)] },
    { id: "road", line: square(0, 9) },
  ]);
  map.setLayer("off", { visible: false });
  map.setMarkers(["gone", "a", "keep", "far"].map((id, index) => ({ id, x: [1, 1, 4, 50][index], y: 4 })));
  map.removeMarkers("gone");
  map.pushMarkers([{ id: "far", x: 8, layer: "off", opacity: 0 }]);
  assert.deepEqual(map.markersIn("moat"), { ids: ["a", "far"], indices: Uint32Array.of(0, 2) });
  assert.throws(() => map.markersIn("road"), /"road" has no inside/);
  assert.throws(() => map.markersIn("mote"), /no shape has the id "mote"/);
});

test("a style function wins over properties, and a bad result changes nothing", async () => {
  const { map, errors } = openMap();
  const data = [
    feature("van", "Point", [1, 1], { color: 0xff0000, size: 5, name: "Van" }),
    feature("yard", "Polygon", [square(0, 9)], { stroke: 0xff0000, fill: 0xff0000, name: "Yard" }),
  ];
  const style = ({ properties }) => ({
    color: 0x0000ff,
    fill: 0x00ff00,
    text: properties.name,
    layer: "new",
    size: undefined,
  });
  map.setData(data, { style });
  const stored = () => [map.getMarker("van"), map.getShape("yard")];
  const common = { color: "#0000ff", layer: "new" };
  const expected = [
    { id: "van", index: 0, x: 1, y: 1, size: 5, label: "Van", text: "Van", ...common },
    { id: "yard", polygon: [square(0, 9)], fill: "#00ff00", label: "Yard", text: "Yard", ...common },
  ];
  assert.deepEqual([stored(), await errors()], [expected, []]);
  for (const [style, cause] of [
    [() => ({ size: "big" }), /feature 0 \(id "van"\): size must be a number/],
    [() => ({ width: -1 }), /feature 1 \(id "yard"\): width must be at least 0/],
    [() => "red", /feature 0 .*style must be an object/],
    [({ properties }) => properties.no.such, /feature 0 .*such/],
    [{ color: "red" }, /style must be a function/],
  ])
    assert.throws(() => map.setData(data, { style }), cause);
  assert.deepEqual(stored(), expected);
  map.setData(data, { style: () => ({ fillColor: "red" }) });
  assert.match(String(await errors()), /can't have "fillColor"/);
});

test("a zoom level may come before the wasm, and a copy of the view takes either kind of zoom", () => {
  const { map, load } = openMap({ geo: true, isLoaded: false });
  map.setView({ x: 10, y: 50, zoomLevel: 12 });
  map.setMarkers([{ x: 10, y: 50 }]);
  load();
  assert.deepEqual([map.zoomLevel, map.view.zoomLevel], [12, 12]);
  map.view = Object.assign(map.view, { zoom: map.view.zoom * 2 });
  assert.equal(map.zoomLevel, 13);
  map.view = { ...map.view, zoomLevel: 3 };
  load();
  assert.equal(map.zoomLevel, 3);
  assert.throws(() => map.setLayer(0, { minZoomLevel: 5, maxZoomLevel: 4 }), /minZoomLevel 5 is above/);
  const flat = openMap().map;
  assert.equal(flat.zoomLevel, null);
  assert.throws(() => flat.setView({ zoomLevel: 3 }), /needs a map with geo/);
});

test("each change of the followed marker gives one event", async () => {
  const [{ map }, heard] = [openMap(), []];
  map.host.events.addEventListener("hud-follow-change", ({ detail }) => heard.push(detail.id));
  map.setMarkers([1, 2].map((id) => ({ id, x: id, y: id })));
  for (const [step, following] of [
    [() => map.follow(1), 1],
    [() => map.follow(1, { rotate: true }), 1],
    [() => map.follow(2), 2],
    [() => map.camera.zoomBy(2), 2],
    [() => map.camera.drag({ x: 0, y: 0 }, { x: 5, y: 0 }, 1, 0), null],
    [() => map.follow(1), 1],
    [() => map.fit(), null],
  ]) {
    await step();
    assert.equal(map.following, following);
  }
  assert.deepEqual(heard, [1, 2, null, 1, null]);
});

test("a flight that is asked for straight after `follow` goes ahead", () => {
  const { map } = openMap({ bounds: "0 0 100 100" });
  map.setMarkers([{ id: "van", x: 10, y: 20 }]);
  map.follow("van");
  map.setView({ zoom: 8 }, { duration: 500 });
  assert.deepEqual([map.view.x, map.view.zoom, map.send(getDestination).zoom], [10, 1, 8]);
});

test("a scale bar has a round length that fits", () => {
  const texts = [0.003, 1, 4.99, 10, 70_000].map((metres) => scaleBar(metres, true).text);
  assert.deepEqual(texts, ["0.2 m", "100 m", "200 m", "1 km", "5000 km"]);
  assert.deepEqual(scaleBar(0.25, false), { width: 80, text: "20" });
});
