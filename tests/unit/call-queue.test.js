import assert from "node:assert/strict";
import { test } from "node:test";
import { CallQueue } from "../../www/src/minimap/call-queue.ts";

/** A queue whose calls record their names. `replay` gives the names in the order of the calls. */
function openQueue() {
  const [queue, made] = [new CallQueue(), []];
  const add = (kind, name) => queue.add(kind, () => made.push(name));
  const replay = () => {
    queue.replay();
    return made.splice(0);
  };
  return { queue, add, replay };
}

test("a call drops the earlier one of its kind, and the rest keep their order", () => {
  const { add, replay } = openQueue();
  for (const name of ["zoom 1", "turn 1", "move 1", "zoom 2"]) add(name.slice(0, 4), name);
  assert.deepEqual([replay(), replay()], [["turn 1", "move 1", "zoom 2"], []]);
});

test("protected calls stay, and a feed of them doesn't pile up", () => {
  const { queue, add, replay } = openQueue();
  for (let round = 1; round <= 1000; round++) {
    add("turn", `turn ${round}`);
    queue.protect();
    add("fit", `fit ${round}`);
  }
  add("turn", "last turn");
  assert.deepEqual(replay(), ["fit 999", "turn 1000", "fit 1000", "last turn"]);
});
