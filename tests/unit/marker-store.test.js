import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readBatch } from "../../www/src/minimap/data/batch.ts";
import { FieldParsers } from "../../www/src/minimap/data/field-parsers.ts";
import { MarkerStore } from "../../www/src/minimap/layers/markers/store.ts";
import { forAll, refuses } from "./support/check.js";

const batch = (input) => readBatch(input, new FieldParsers());

/** The reference: what pushing rows does to a plain list. */
function push(list, rows) {
  for (const { id, x, y } of rows) {
    let marker = list.find((each) => id !== undefined && each.id === id);
    if (!marker) {
      marker = { id, x: Number.NaN, y: Number.NaN };
      list.push(marker);
    }
    if (x !== undefined) marker.x = x ?? Number.NaN;
    if (y !== undefined) marker.y = y ?? Number.NaN;
  }
  return list;
}

const without = (list, ids) => list.filter(({ id }) => !ids.includes(id));

/** The list that a store's writes make. */
function replay(writes) {
  return writes.reduce((list, write) => {
    if (Array.isArray(write)) return without(list, write);
    const rows = Array.from({ length: write.length }, (_, row) => {
      const field = (bit) =>
        (write.kept?.[row] ?? 0) & (1 << bit) ? undefined : write.fields[bit]?.[write.fields[bit].length > 1 ? row : 0];
      return { id: Number.isNaN(write.keys?.[row]) ? undefined : write.keys?.[row], x: field(0), y: field(1) };
    });
    return push(list, rows);
  }, []);
}

test("merged or not, the store ends with the markers that a plain list has", () => {
  const [id, value] = [fc.nat(8), fc.option(fc.nat(99))];
  const rows = fc.array(fc.record({ id, x: value, y: value }, { requiredKeys: [] }), { maxLength: 5 });
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.record({ rows }) },
    { weight: 2, arbitrary: fc.record({ ids: fc.array(id, { maxLength: 3 }) }) },
    { weight: 1, arbitrary: fc.record({ rows, replace: fc.constant(true) }) },
    // A long removal of an unknown id changes nothing, but is heavy enough to cause a merge.
    { weight: 2, arbitrary: fc.constant({ ids: Array(17_000).fill(-1) }) },
  );
  let merged = 0;
  forAll(fc.array(step, { minLength: 5, maxLength: 25 }), (steps) => {
    const store = new MarkerStore({ parts: [] });
    let [list, count] = [[], 0];
    for (const { rows, ids, replace = false } of steps) {
      if (ids) store.remove(undefined, ids);
      else store.write(undefined, batch(rows), replace);
      // The rows of a replacing batch are whole markers.
      const given = replace ? rows.map((row) => ({ x: null, y: null, ...row })) : rows;
      list = ids ? without(list, ids) : push(replace ? [] : list, given);
      count = replace ? 1 : count + 1;
    }
    const writes = store.waiting;
    if (writes.length < count) merged++;
    assert.deepEqual(replay(writes), list);
  });
  assert.ok(merged > 50, `only ${merged} cases were merged`);
});

test("a feed doesn't pile up, and the caller may reuse its arrays", () => {
  const store = new MarkerStore({ parts: [] });
  const [id, x] = [Uint16Array.from({ length: 100 }, (_, row) => row), new Float64Array(100)];
  for (let tick = 1; tick <= 2000; tick++) store.write(undefined, batch({ id, x: x.fill(tick), y: 7 }), false);
  x.fill(0);
  const writes = store.waiting;
  assert.ok(writes.length < 150);
  assert.deepEqual(
    replay(writes),
    Array.from(id, (id) => ({ id, x: 2000, y: 7 })),
  );
});

test("past the limit a write is refused, and nothing is lost", () => {
  const store = new MarkerStore({ parts: [] });
  store.write(undefined, batch([{ id: 1, x: 2, y: 3 }]), false);
  refuses(() => store.write(undefined, { length: 8_000_000, fields: [] }, false), /^RangeError: .* 8,000,000 markers/);
  assert.deepEqual(replay(store.waiting), [{ id: 1, x: 2, y: 3 }]);
});
