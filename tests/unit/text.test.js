import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Commands } from "../../www/src/runtime/commands.ts";
import { MarkAtlas } from "../../www/src/text/mark-atlas.ts";
import { sheetSize, shelve } from "../../www/src/text/sheet.ts";
import { WheelAtlas } from "../../www/src/text/wheel-atlas.ts";
import { forAll } from "./support/check.js";

/** A font whose letters are 10 pixels square, and a wasm that keeps the sheets which that font paints. */
function standIns() {
  const images = new Map();
  let lastId = 0;
  const font = {
    em: 10,
    phases: 4,
    version: 1,
    description: {},
    measure: ({ length }) => ({ advance: 10 * length, left: 0, right: 10 * length, above: 10, below: 0 }),
    paintForTinting: (width, height, tiles) => ({ width, height, tiles }),
  };
  const commands = new Commands();
  const wasm = {
    commands,
    addImage: (image) => images.set(++lastId, image) && lastId,
    removeImage: (id) => images.delete(id),
  };
  return { font, wasm, images };
}

test("shelved rectangles keep their gap, and stay on their sheet", () => {
  const size = fc.record({ width: fc.integer({ min: 1, max: 90 }), height: fc.integer({ min: 1, max: 40 }) });
  forAll(fc.array(size, { maxLength: 30 }), fc.nat(5), (rects, gap) => {
    shelve(rects, 100, gap);
    const [width, height] = sheetSize(rects, gap);
    assert.ok(width <= 100);
    const isBefore = (a, b) => a.x + a.width + gap <= b.x || a.y + a.height + gap <= b.y;
    for (const [index, rect] of rects.entries()) {
      assert.ok(rect.x >= gap && rect.y >= gap && rect.x + rect.width <= width && rect.y + rect.height <= height);
      assert.ok(rects.slice(index + 1).every((later) => isBefore(rect, later)));
    }
  });
});

test("a new mark tells the atlas's users once, and marks that nobody uses are dropped", () => {
  const { font, wasm, images } = standIns();
  let moves = 0;
  const [steady, busy] = [{ markKeys: [], marksMoved: () => moves++ }, { markKeys: [] }];
  const atlas = new MarkAtlas(font, new Set([steady, busy]));
  const comma = atlas.get(steady, ",", 0);
  atlas.idIn(wasm);
  for (let index = 0; index < 1000; index++) {
    busy.markKeys = [];
    atlas.get(busy, `unit ${index}`, 0);
  }
  assert.equal(atlas.get(steady, ",", 0), comma);
  assert.ok(images.get(atlas.idIn(wasm)).tiles.length < 30 * font.phases);
  assert.deepEqual([moves, images.size], [1, 1]);
});

test("a mark that is wider than a texture is painted smaller, and keeps its size", () => {
  const { font, wasm, images } = standIns();
  const atlas = new MarkAtlas(font, new Set());
  const mark = atlas.get({ markKeys: [] }, "W".repeat(1000), 0);
  const { width } = images.get(atlas.idIn(wasm));
  assert.ok(mark.source.x + mark.source.width <= width && width <= 4096 && mark.bounds.width > 10_000);
});

test("wheels share an atlas whatever their colour, unless they are emoji, and the last one frees it", () => {
  const { font, wasm, images } = standIns();
  const take = (symbols, color) => WheelAtlas.take(font, 1, { symbols, color });
  assert.notEqual(take(["🚀", "a"], 1), take(["🚀", "a"], 2));
  const [first, second] = [take(["0", "1"], 1), take(["0", "1"], 2)];
  assert.equal(first, second);
  first.sharp.idIn(wasm);
  first.release();
  assert.equal(images.size, 1);
  second.release();
  assert.equal(images.size, 0);
});
