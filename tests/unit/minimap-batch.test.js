import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { FIRST_ALIAS, NO_COLOR } from "../../www/src/constants.ts";
import { readBatch } from "../../www/src/minimap/batch.ts";
import { FIELDS, FIRST_NAMED_LAYER } from "../../www/src/minimap/columns.ts";
import { FieldParsers } from "../../www/src/minimap/field-parsers.ts";
import { KeyTable } from "../../www/src/minimap/interning.ts";
import { forAll, refuses } from "./support/check.js";
import { BLUE, RED } from "./support/colors.js";

/** A batch's columns by name, as plain arrays. */
function read(input, parsers = new FieldParsers(() => BLUE)) {
  const { keys, fields, labels } = readBatch(input, parsers);
  const columns = FIELDS.flatMap(([name], index) => (fields[index] ? [[name, [...fields[index]]]] : []));
  return {
    ...Object.fromEntries(columns),
    ...(keys && { id: Array.from(keys, (key) => parsers.keys.id(key)) }),
    ...(labels && { label: labels }),
  };
}

test("rows, columns, text and GeoJSON give the same markers", () => {
  const coordinate = fc.double({ min: 1e-3, max: 80, noNaN: true });
  const marker = fc.record({ id: fc.stringMatching(/^[a-z]{1,3}$/), x: coordinate, y: coordinate, size: fc.nat(99) });
  forAll(fc.array(marker, { minLength: 1 }), (rows) => {
    const columns = Object.fromEntries(["id", "x", "y", "size"].map((name) => [name, rows.map((row) => row[name])]));
    const features = rows.map(({ id, x, y, size }) => ({
      type: "Feature",
      id,
      geometry: { type: "Point", coordinates: [x, y] },
      properties: { size },
    }));
    const text = rows.map(({ id, x, y, size }) => ({ id, x: ` ${x}`, y: `${y} `, size: `${size}px` }));
    const table = { getChild: (name) => columns[name] ?? null };
    for (const input of [rows, columns, text, table, features, { type: "FeatureCollection", features }])
      assert.deepEqual(read(input), columns);
  });
});

test("typed arrays pass through with no copy", () => {
  const [id, x, color] = [Uint16Array.of(1, 2), Float32Array.of(3, 4), Uint32Array.of(RED, BLUE)];
  const { keys, fields } = readBatch({ id, x, y: 0, color }, new FieldParsers());
  assert.ok(keys === id && fields[0] === x && fields[4] === color);
});

test("names are interned, and colours resolved", () => {
  const columns = read({
    x: 0,
    y: 0,
    color: ["RED", 0xff0000, "var(--accent)", "currentColor"],
    icon: ["ship", " ship ", 3, "car"],
    layer: ["fleet", "5", 5, null],
    pinned: ["true", "no", 1, null],
  });
  assert.deepEqual(columns.color, [RED, RED, BLUE, NO_COLOR]);
  assert.deepEqual(columns.icon, [FIRST_ALIAS, FIRST_ALIAS, 3, FIRST_ALIAS + 1]);
  assert.deepEqual(columns.layer, [FIRST_NAMED_LAYER, 5, 5, 0]);
  assert.deepEqual(columns.pinned, [1, 0, 1, 0]);
});

test("undefined keeps a known marker's field, and null resets it", () => {
  const { kept, labels } = readBatch([{ id: 1, x: 1, label: null }, { id: 2, x: null }, { id: 3 }], new FieldParsers());
  assert.deepEqual(
    [[...kept], labels],
    [
      [0, 0, 1],
      ["", undefined, undefined],
    ],
  );
});

test("ids compare as strings", () => {
  const id = fc.oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.bigInt(-3n, 3n),
    fc.constantFrom("1", "01", "-0", "a", 0.5, "0.5", 2 ** 60),
  );
  forAll(fc.array(id), (ids) => {
    const table = new KeyTable();
    const keys = ids.map((each) => table.key(each, "id", true));
    assert.deepEqual(
      keys.map((key) => String(table.id(key))),
      ids.map(String),
    );
    assert.equal(new Set(keys).size, new Set(ids.map(String)).size);
  });
});

test("GeoJSON gives a marker for each point, and skips properties that mean something else", () => {
  const feature = (geometry, properties) => ({ type: "Feature", id: "f", geometry, properties });
  const features = [
    feature(
      {
        type: "MultiPoint",
        coordinates: [
          [1, 2, 99],
          [3, 4],
        ],
      },
      { title: "Pair", "marker-color": "red" },
    ),
    feature(null, { size: "large", name: { en: "Nowhere" } }),
  ];
  assert.deepEqual(read(features), {
    id: [undefined, undefined, "f"],
    x: [1, 3, Number.NaN],
    y: [2, 4, Number.NaN],
    size: [Number.NaN, Number.NaN, Number.NaN],
    color: [RED, RED, NO_COLOR],
    label: ["Pair", "Pair", ""],
  });
});

test("a bad batch is refused with its row and the cause, and interns no layer", () => {
  const parsers = new FieldParsers();
  for (const [input, pattern] of [
    [
      [
        { id: "a", x: 1 },
        { x: "12,5", y: 1 },
      ],
      /^TypeError: batch, row 1: x "12,5" is ambiguous/,
    ],
    [{}, /^TypeError: batch must be/],
    ["markers", /^TypeError: batch must be/],
    [[[1, 2]], /^TypeError: batch, row 0: a marker must be an object/],
    [{ x: [1, 2], y: [1] }, /^RangeError: .* x has 2 rows and y has 1/],
    [{ x: [1, 2], y: 1, size: new Float32Array([1, -1]) }, /^RangeError: batch, row 1: size/],
    [[{ x: 1, y: 1, id: {} }], /^TypeError: batch, row 0: id/],
    [{ x: [1, 2], y: 1, id: "a" }, /^TypeError: .* one id can't name 2 markers/],
    [{ type: "LineString", coordinates: [] }, /^TypeError: batch, row 0: the geometry/],
    [{ type: "Point", coordinates: "1 2" }, /^TypeError: batch, row 0: coordinates/],
    [{ type: "FeatureCollection" }, /^TypeError: batch.features must be an array/],
    [{ x: new Uint8Array(8_000_001), y: 0 }, /^RangeError: .* 8,000,000 markers/],
    [
      Array.from({ length: 129 }, (_, x) => ({ x, y: 0, layer: `l${x}` })),
      /^RangeError: batch, row 128: .* 128 named layers/,
    ],
  ]) {
    refuses(() => readBatch(input, parsers), pattern);
  }
  assert.deepEqual(parsers.layers.list, []);
});
