import assert from "node:assert/strict";
import { test } from "node:test";
import { TextTable } from "../../www/src/minimap/layers/texts/text-table.ts";
import { tileUrl } from "../../www/src/minimap/layers/tiles/tile-template.ts";
import { refuses } from "../unit/support/check.js";
import { openMap } from "./support/minimap.js";

test("a bad text is refused by a map that shows texts, and is the page's own field on any other", () => {
  const many = Array.from({ length: 1_000_001 }, (_, index) => index + 1);
  for (const [batch, pattern] of [
    [
      [
        { x: 1, y: 1 },
        { x: 2, y: 2, text: {} },
      ],
      /TypeError: batch, row 1: text must be text/,
    ],
    [{ x: [1, 2], y: 1, text: ["a"] }, /RangeError: .* text has 1/],
    [{ x: new Float32Array(many.length), y: 0, text: many }, /RangeError: .* limit of 1,000,000/],
  ]) {
    const [showing, plain] = [openMap({ showText: true }).map, openMap().map];
    refuses(() => showing.setMarkers(batch), pattern);
    plain.setMarkers(batch);
    assert.deepEqual([showing.markerCount, plain.markerCount > 1], [0, true]);
  }
});

test("a marker's text is kept, reset and read from GeoJSON", () => {
  const { map } = openMap();
  map.setMarkers({ type: "Feature", id: 1, geometry: { type: "Point", coordinates: [1, 2] }, properties: { text: 7 } });
  map.pushMarkers([{ id: 1, label: "Seven" }]);
  assert.equal(map.getMarker(1).text, "7");
  map.pushMarkers([{ id: 1, text: null }]);
  assert.deepEqual(map.getMarker(1), { id: 1, index: 0, x: 1, y: 2, label: "Seven" });
});

test("texts that are no longer used give up their numbers", () => {
  const table = new TextTable();
  const [first, second] = ["a", "b", "a"].map((text) => table.number(text));
  assert.deepEqual(table.keepOnly(["b"]), [first]);
  assert.deepEqual([table.number("c"), table.number("b"), table.string(first)], [first, second, "c"]);
});

test("reveals made before the wasm loads count, and bad ones are refused", () => {
  const { map, load } = openMap({ isLoaded: false, fog: true, bounds: "0 0 100 100" });
  map.setMarkers({ x: [20, 80], y: 50 });
  map.reveal(80, 50, 10);
  map.resetFog();
  map.reveal("20", 50, 10);
  refuses(() => map.reveal(80, 50, -1), /RangeError: radius/);
  refuses(() => map.reveal(80, 50), /TypeError: radius/);
  refuses(() => map.setLayer("a", { trail: -1 }), /RangeError: trail/);
  load();
  assert.deepEqual([map.pick(20, 50)?.index, map.pick(80, 50)], [0, null]);
});

test("a template needs all three numbers, and may be Leaflet's or a URL object", async () => {
  for (const [tiles, pattern] of [
    ["/{z}/{x}.png", /must be a URL with \{z\}, \{x\} and \{y\}/],
    ["/{z}/{x}/{y}?key={apikey}", /\{apikey\}/],
  ]) {
    const { map, errors } = openMap({ tiles });
    assert.match((await errors()).join(), pattern);
    assert.equal(map.get("tiles"), null);
  }
  const { map } = openMap({ tiles: new URL("http://127.0.0.1/{s}/{z}/{x}/{-y}{r}.png") });
  assert.equal(tileUrl(map.get("tiles"), { z: 3, x: 4, y: 1 }), "http://127.0.0.1/c/3/4/6.png");
});
