import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { SettleQueue } from "../../www/src/runtime/settle-queue.ts";
import { openRings, watch } from "./support/fake-page.js";

/** Feeds every ring for this many frames. */
async function feed({ page, rings }, frames, from = 0) {
  for (let frame = from; frame < from + frames; frame++) {
    for (const ring of rings) ring.setProgress((frame + 1) / 1000);
    await page.runFrames();
  }
}

test("rings that change in every frame cost four numbers each, keep their ARIA, and settle once", async () => {
  const opened = await openRings({ count: 100, owner: "caller" });
  const { page, rings } = opened;
  await feed(opened, 10);
  const before = page.engine.sent;
  await feed(opened, 100, 10);
  assert.ok((page.engine.sent - before) / 100 < 4 * 100 + 30);
  for (const { host } of rings) assert.ok(Number(host.attributes.get("aria-valuenow")) > 0.07);
  await page.runFrames(5);
  for (const { host } of rings)
    assert.deepEqual([host.attributes.get("aria-valuenow"), host.settleEvents], ["0.11", 1]);
  assert.equal(page.requestedFrames, 0);
});

test("a crowd updates its DOM in few frames, and no first change waits longer than a pause", async () => {
  const opened = await openRings({ count: 1200, owner: "caller" });
  const { page, rings } = opened;
  const shown = (ring) => ring.host.attributes.get("aria-valuenow");
  const [crowd, latecomers] = [rings.slice(0, 1100), rings.slice(1100)];
  page.engine.isMoving = true;
  await feed({ page, rings: crowd }, 1);
  let framesWithWrites = 0;
  for (let frame = 0; frame < 50; frame++) {
    const before = rings.map(shown).join();
    latecomers[frame].setProgress(0.5);
    await feed({ page, rings: crowd }, 1, frame + 1);
    if (rings.map(shown).join() !== before) framesWithWrites++;
    if (frame >= 10) assert.equal(shown(latecomers[frame - 10]), "0.5");
  }
  assert.equal(framesWithWrites, 5);
  page.engine.isMoving = false;
  await page.runFrames(3);
  for (const ring of rings) assert.equal(shown(ring) ?? "null", String(ring.get("value")));
  rings[0].setProgress(0.25);
  assert.equal(shown(rings[0]), "0.25", "the crowd has gone, so a first change is written at once");
});

test("a crowd that rests between values settles each time, and still takes turns to update its DOM", async (t) => {
  const { page, rings } = await openRings({ count: 3000, owner: "caller" });
  const syncs = rings.map((ring) => t.mock.method(ring, "syncDom").mock);
  const countSyncs = () => syncs.reduce((sum, mock) => sum + mock.callCount(), 0);
  // Half of the rings change in each frame, in groups that then rest for three frames.
  async function feedInGroups(from, to) {
    for (let frame = from; frame < to; frame++) {
      for (const [index, ring] of rings.entries()) if ((index + frame) % 6 < 3) ring.setProgress(frame / 100);
      await page.runFrames();
    }
  }
  await feedInGroups(1, 25);
  const [before, start, events] = [countSyncs(), page.now(), rings[0].host.settleEvents];
  await feedInGroups(25, 85);
  assert.ok(countSyncs() - before <= 2 * (page.now() - start), `${countSyncs() - before} updates`);
  assert.equal(rings[0].host.settleEvents - events, 10);

  const shown = (ring) => ring.host.attributes.get("aria-valuenow");
  const shownWhenSettled = rings[1].settled.then(() => shown(rings[1]));
  await page.runFrames(4);
  assert.equal(await shownWhenSettled, String(rings[1].get("value")));
  for (const ring of rings) assert.equal(shown(ring), String(ring.get("value")));
  assert.equal(page.requestedFrames, 0);
});

test("a crowd pauses for four times as long as its last update took, within limits", () => {
  for (const [cost, pause] of [
    [10, 150],
    [100, 400],
    [300, 500],
  ]) {
    const [queue, turns] = [new SettleQueue(), []];
    for (let index = 0; index < 2000; index++) queue.add({ settle: () => "changing" });
    let now = 1000;
    queue.add({
      settle(_page, _hasTurn, isPaused) {
        if (!isPaused) turns.push(now);
        return "changing";
      },
    });
    for (; turns.length < 3; now += turns.at(-1) === now ? cost : 10) queue.run(now, {});
    assert.equal(turns[2] - turns[1], pause);
  }
});

test("a frame doesn't look at rings that are only fed, and the loop runs until they have arrived", async (t) => {
  const opened = await openRings({ count: 3, owner: "caller" });
  const { page, ring, host } = opened;
  page.engine.isMoving = true;
  await feed(opened, 2);
  const flushes = t.mock.method(ring, "flush").mock;
  await feed(opened, 5, 2);
  const { frames } = opened.runtime;
  await page.runFrames(5);
  assert.deepEqual([flushes.callCount(), opened.runtime.frames - frames, host.settleEvents], [0, 5, 0]);
  page.engine.isMoving = false;
  await page.runFrames(3);
  assert.deepEqual([host.settleEvents, page.requestedFrames], [1, 0]);
});

test("many values in one frame send one row, with the last jump and the last share", async () => {
  const { page, ring } = await openRings();
  await feed({ page, rings: [ring] }, 1);
  for (const [share, animate] of [
    [0.1, true],
    [0.2, false],
    [0.3, false],
    [0.4, true],
    [0.5, true],
  ])
    ring.setProgress(share, { animate });
  await page.runFrames();
  // A message starts with its tag, an id and its length, and a list with its own length.
  assert.deepEqual(page.engine.lastSent.slice(3, 8), [4, ring.id, 0.3, 0.5, 400]);
});

/** The share to jump to, the share and the duration in the last frame's one row. */
function lastRow({ engine: { lastSent } }, ring) {
  const start = lastSent.findLastIndex(
    (_, at) => lastSent[at] === 5 && lastSent[at + 1] === 4 && lastSent[at + 2] === ring.id,
  );
  return lastSent.slice(start + 3, start + 6);
}

test("a value that is set with a new duration moves for that long", async () => {
  const { page, ring, host } = await openRings();
  for (const [duration, share] of [
    ["0s", 0.1],
    ["2s", 0.9],
  ]) {
    host.sample = `none\nred\n${duration}`;
    ring.restyle();
    ring.setProgress(share);
    await page.runFrames();
  }
  assert.deepEqual(lastRow(page, ring), [Number.NaN, 0.9, 2000]);
});

test("a value that came while the page was hidden shows at once, and the next one moves", async () => {
  const { page, ring } = await openRings();
  await feed({ page, rings: [ring] }, 1);
  await page.runFrames(3);
  page.isHidden = true;
  ring.setProgress(0.9);
  await ring.settled;
  page.isHidden = false;
  await page.runFrames();
  assert.deepEqual(lastRow(page, ring), [0.9, 0.9, 0]);
  ring.setProgress(0.2);
  await page.runFrames();
  assert.deepEqual(lastRow(page, ring), [Number.NaN, 0.2, 400]);
});

test("whatever interrupts a feed, each ring ends at rest with its last value", async () => {
  const interruptions = {
    nothing() {},
    restyle: (ring) => ring.set("cap", ring.options.cap === "round" ? "butt" : "round"),
    jump: (ring) => ring.setProgress(0.9, { animate: false }),
    blank: (ring) => ring.setProgress(null),
    property: (ring) => ring.set("value", 0.8),
    wait: (ring, { waits }) => waits.push(watch(ring.settled)),
    leave: (ring, { target }) => target.show(target.widgets.filter((widget) => widget !== ring)),
    rejoin: (_, { target, rings }) => target.show(rings),
  };
  const step = fc.tuple(fc.nat(7), fc.constantFrom(...Object.keys(interruptions)), fc.nat(2));
  const property = fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
    const opened = { ...(await openRings({ count: 3, owner: "caller" })), waits: [] };
    for (const [index, [frames, name, which]] of steps.entries()) {
      await feed(opened, frames, index * 10);
      interruptions[name](opened.rings[which], opened);
    }
    await opened.page.runFrames(6);
    assert.equal(opened.page.requestedFrames, 0);
    assert.ok(opened.waits.every(({ isResolved }) => isResolved));
    for (const ring of opened.rings)
      assert.equal(ring.host.attributes.get("aria-valuenow") ?? "null", String(ring.get("value")));
  });
  await fc.assert(property, { seed: 19, numRuns: 150 });
});

test("a new value with an unknown option is shown, with one error", async (t) => {
  t.mock.method(console, "warn", () => {});
  const { ring, host, page } = await openRings();
  for (const share of [0.1, 0.2]) ring.setProgress(share, { animat: false });
  await page.runFrames();
  assert.deepEqual(host.errors, [`options can't have "animat". The keys are animate`]);
  assert.throws(() => ring.setProgress(0.4, false), /options must be an object/);
  assert.equal(ring.get("value"), 0.2);
});
