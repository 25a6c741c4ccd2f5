import assert from "node:assert/strict";
import { test } from "node:test";
import * as arrow from "apache-arrow";
import fc from "fast-check";
import { FIRST_ALIAS, NO_COLOR } from "../../www/src/constants.ts";
import { readBatch } from "../../www/src/minimap/data/batch.ts";
import { FIELDS, FIRST_NAMED_LAYER } from "../../www/src/minimap/data/columns.ts";
import { FieldParsers } from "../../www/src/minimap/data/field-parsers.ts";
import { KeyTable } from "../../www/src/minimap/data/interning.ts";
import { forAll, refuses } from "./support/check.js";
import { BLUE, LIME, RED } from "./support/colors.js";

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
    refuses(() => parsers.atomically(() => readBatch(input, parsers)), pattern);
  }
  assert.deepEqual(parsers.layers.list, []);
});

const point = (properties, id) => ({
  type: "Feature",
  id,
  geometry: { type: "Point", coordinates: [1, 2] },
  properties,
});

test("a GeoJSON property called id names a marker only where it is unique", () => {
  const ids = ["route", "route", "bus", 7, "7", "taken", { a: 1 }];
  const { id } = read([...ids.map((id) => point({ id })), point({ id: "bus" }, "taken")]);
  assert.deepEqual(id, [undefined, undefined, "bus", undefined, undefined, undefined, undefined, "taken"]);
});

test("GeoJSON's colours are read as simplestyle spells them, and its collections of points are points", () => {
  const spellings = ["#f00", "f00", "F00", "#00ff00", "00FF00"];
  const features = spellings.map((color) => point({ "marker-color": color }));
  features.push(point({ color: "Line 4", "marker-color": "f00" }), point({ color: "blue", "marker-color": "f00" }));
  assert.deepEqual(read(features).color, [RED, RED, RED, LIME, LIME, RED, BLUE]);
  const geometries = [point().geometry, { type: "MultiPoint", coordinates: [[3, 4]] }];
  assert.deepEqual(read({ type: "GeometryCollection", geometries }), { x: [1, 3], y: [2, 4] });
});

/** A vector of these raw words, after a trip through a file in two chunks, each with the row and perhaps a null. */
function vectorOf(type, data, hasNull) {
  const chunk = arrow.makeData({
    type,
    length: 2,
    data: type.ArrayType.from([...data, ...data]),
    nullCount: Number(hasNull),
    nullBitmap: Uint8Array.of(hasNull ? 1 : 3),
  });
  const table = new arrow.Table({ column: new arrow.Vector([chunk, chunk]) });
  return arrow.tableFromIPC(arrow.tableToIPC(table)).getChild("column");
}

test("each Arrow type is read by its type, with nulls or without", () => {
  const minus = (words) => [-250, ...Array(words - 1).fill(-1)];
  const signed = [arrow.Int8, arrow.Int16, arrow.Int32, arrow.Float32, arrow.Float64];
  const cases = [
    ...signed.map((Type) => ["x", new Type(), [-3], -3]),
    ...[arrow.Uint8, arrow.Uint16, arrow.Uint32].map((Type) => ["x", new Type(), [200], 200]),
    ["x", new arrow.Int64(), [-3n], -3],
    ["x", new arrow.Uint64(), [2n ** 63n], 2 ** 63],
    ["x", new arrow.Float16(), [0xc100], -2.5],
    ...[32, 64, 128, 256].map((bits) => ["x", new arrow.Decimal(2, 9, bits), minus(bits / 32), -2.5]),
    ["x", new arrow.Decimal(-2, 9, 32), [12], 1200],
    ["x", new arrow.Decimal(9, 9, 32), [12], 12e-9],
    ["x", new arrow.Decimal(2, 9, 32), [0], 0],
    ["x", new arrow.DateDay(), [2], 2 * 86_400_000],
    ["x", new arrow.DateMillisecond(), [86_400_000n], 86_400_000],
    ["x", new arrow.TimestampSecond(), [5n], 5000],
    ["x", new arrow.TimestampNanosecond(), [5_000_000n], 5],
    ["x", new arrow.TimeSecond(), [5], 5],
    ["x", new arrow.TimeMicrosecond(), [5n], 5],
    ["x", new arrow.DurationMillisecond(), [5n], 5],
    ["id", new arrow.Decimal(3, 18, 64), [70_000, 0], 70],
    ["id", new arrow.Decimal(0, 38, 128), [1, 0, 1, 0], String(2n ** 64n + 1n)],
    ["label", new arrow.Decimal(2, 9, 32), [-250], "-2.5"],
    ["color", new arrow.Uint32(), [BLUE], BLUE],
    ["color", new arrow.Int32(), [0xff], BLUE],
    ["color", new arrow.Int64(), [0xffn], BLUE],
    ["icon", new arrow.Uint16(), [0xffff], 0xffff],
    ["layer", new arrow.Int64(), [5n], 5],
    ["pinned", new arrow.Int64(), [1n], 1],
  ];
  const blank = { x: Number.NaN, id: undefined, label: "", color: NO_COLOR, icon: 0xffff, layer: 0, pinned: 0 };
  for (const [name, type, data, value] of cases) {
    for (const hasNull of [false, true]) {
      const second = hasNull ? blank[name] : value;
      const column = read({ x: 0, y: 0, [name]: vectorOf(type, data, hasNull).slice(1) })[name];
      assert.deepEqual(column, [second, value, second], `${name} as ${type}`);
    }
  }

  const dictionary = (type) => new arrow.Dictionary(type, new arrow.Int8());
  for (const [name, type, given, value] of [
    ["x", new arrow.Utf8(), "-2.5", -2.5],
    ["x", new arrow.LargeUtf8(), "-2.5", -2.5],
    ["x", new arrow.Null(), null, Number.NaN],
    ["x", dictionary(new arrow.Decimal(2, 9, 128)), Uint32Array.from(minus(4)), -2.5],
    ["color", dictionary(new arrow.Uint32()), BLUE, BLUE],
    ["color", dictionary(new arrow.Utf8()), "red", RED],
    ["pinned", new arrow.Bool(), true, 1],
  ]) {
    const column = (...values) => read({ x: 0, y: 0, [name]: arrow.vectorFromArray(values, type) })[name];
    assert.deepEqual([column(given), column(given, null)], [[value], [value, blank[name]]], `${name} as ${type}`);
  }
});

test("an Arrow type that holds neither numbers nor text is refused by name", () => {
  const item = new arrow.Field("a", new arrow.Float64());
  for (const [type, value, name] of [
    [new arrow.Binary(), Uint8Array.of(1), "Binary"],
    [new arrow.FixedSizeBinary(1), Uint8Array.of(1), "FixedSizeBinary"],
    [new arrow.List(item), [1], "List"],
    [new arrow.FixedSizeList(1, item), [1], "FixedSizeList"],
    [new arrow.Struct([item]), { a: 1 }, "Struct"],
    [new arrow.IntervalYearMonth(), Int32Array.of(1, 2), "Interval"],
  ]) {
    for (const values of [[value], [null, value]]) {
      const pattern = new RegExp(`^TypeError: batch's column x has the Arrow type ${name}`);
      refuses(() => read({ x: arrow.vectorFromArray(values, type), y: 0 }), pattern);
    }
  }
});
