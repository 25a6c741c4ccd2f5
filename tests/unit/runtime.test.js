import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { test } from "node:test";
import { FRAME_MS, nextTask, openRings, watch } from "./support/fake-page.js";

test("the loop sleeps at rest, and many changes ask for one frame", async () => {
  const { page, runtime, rings, host } = await openRings({ count: 3 });
  assert.deepEqual([host.isDrawn, runtime.frames, page.requestedFrames], [true, 1, 0]);
  for (const ring of rings) ring.setProgress(0.5);
  assert.equal(page.requestedFrames, 1);
  await page.runFrames(5);
  assert.deepEqual([runtime.frames, page.requestedFrames], [2, 0]);
  rings[0].setProgress(0.5);
  assert.equal(page.requestedFrames, 0, "the same value again");
});

test("a frame measures everything, arranges everything, reads styles, draws and settles", async (t) => {
  const { page, runtime, ring, host } = await openRings();
  const steps = [];
  const task = (name, measured = () => {}) => ({
    measure: () => measured(steps.push(`measure ${name}`)),
    arrange: () => steps.push(`arrange ${name}`),
  });
  t.mock.method(host, "sampleCss", () => void steps.push("style"));
  t.mock.method(page.engine, "run", () => steps.push("draw"));
  runtime.scheduleSettling({ settle: () => steps.push("settle") > 0 });
  ring.setProgress(1);
  ring.restyle();
  runtime.scheduleLayout(task("a", () => runtime.scheduleLayout(task("b"))));
  await page.runFrames();
  assert.deepEqual(steps, ["measure a", "measure b", "arrange a", "arrange b", "style", "draw", "settle"]);
});

test("settled waits for the motion to end, and is followed by one event", async () => {
  const { page, ring, host } = await openRings();
  page.engine.isMoving = true;
  ring.setProgress(0.5);
  const settled = watch(ring.settled);
  await page.runFrames(10);
  assert.deepEqual([settled.isResolved, host.settleEvents, page.requestedFrames], [false, 0, 1]);
  page.engine.isMoving = false;
  await page.runFrames(3);
  assert.deepEqual([settled.isResolved, host.settleEvents, page.requestedFrames], [true, 1, 0]);
});

test("while a shader compiles, frames are put off and nothing settles, but `render` waits for it", async () => {
  const { page, runtime, target, ring } = await openRings();
  page.engine.isCompiling = true;
  ring.setProgress(0.5);
  const settled = watch(ring.settled);
  await page.runFrames(5);
  assert.deepEqual([runtime.frames, settled.isResolved], [1, false]);
  runtime.render(target);
  assert.equal(runtime.frames, 2);
  page.engine.isCompiling = false;
  await page.runFrames(3);
  assert.deepEqual([settled.isResolved, page.requestedFrames], [true, 0]);
});

test("`render` flushes each changed widget once", async (t) => {
  const { runtime, target, ring } = await openRings();
  const flushes = t.mock.method(ring, "flush").mock;
  ring.set("cap", "round");
  runtime.render(target);
  assert.equal(flushes.callCount(), 1);
});

test("endless motion keeps frames coming, but counts as settled", async () => {
  const { page, ring, host } = await openRings();
  page.engine.isMoving = true;
  ring.set("indeterminate", true);
  await page.runFrames(5);
  assert.deepEqual([host.settleEvents, page.requestedFrames], [1, 1]);
});

test("a newer value resolves the last one's promise, and a feed fires one event at its end", async () => {
  const { page, ring, host } = await openRings();
  for (let frame = 1; frame <= 20; frame++) {
    const superseded = watch(ring.settled);
    ring.setProgress(frame / 20);
    await page.runFrames();
    assert.deepEqual([superseded.isResolved, host.settleEvents], [true, 0]);
  }
  await page.runFrames(3);
  assert.deepEqual([host.settleEvents, host.attributes.get("aria-valuenow")], [1, "1"]);
});

test("under a feed widgets take turns to rewrite ARIA, and each has one within half a second", async () => {
  const { page, rings } = await openRings({ count: 100 });
  const shown = () => rings.map(({ host }) => host.attributes.get("aria-valuenow"));
  const feed = (frame) => {
    for (const ring of rings) ring.setProgress(frame / 100);
    return page.runFrames();
  };
  await feed(0);
  assert.deepEqual(new Set(shown()), new Set(["0"]), "the first change is written at once");
  for (let frame = 1; frame <= 500 / FRAME_MS + 2; frame++) {
    await feed(frame);
    assert.ok(shown().filter((value) => value === String(frame / 100)).length <= 4);
  }
  assert.ok(!shown().includes("0"));
});

test("settled waits for a load, without frames", async () => {
  const { page, ring } = await openRings();
  const load = new EventEmitter();
  ring.waitFor(once(load, "end"));
  const settled = watch(ring.settled);
  await page.runFrames(5);
  assert.deepEqual([settled.isResolved, page.requestedFrames], [false, 0]);
  load.emit("end");
  await nextTask();
  await page.runFrames(3);
  assert.ok(settled.isResolved);
});

test("a hidden page settles with no frame, and doesn't animate from what nobody saw", async () => {
  const { page, runtime, ring, host } = await openRings();
  assert.equal(ring.duration, 400);
  page.isHidden = true;
  ring.setProgress(0.5);
  await ring.settled;
  assert.deepEqual([runtime.frames, host.settleEvents, ring.duration], [1, 1, 0]);
});

test("the duration follows the style and the preference for reduced motion", async () => {
  const { page, ring, host } = await openRings();
  host.sample = "none\nred\n2s";
  page.listener.displayChanged();
  await page.runFrames();
  assert.equal(ring.duration, 2000);
  page.preferences.reducedMotion = true;
  assert.equal(ring.duration, 0);
});

test("with no GPU a widget keeps its fallback, and still settles", async () => {
  const { page, runtime, ring, host } = await openRings({ backends: [] });
  ring.setProgress(0.25);
  await page.runFrames(3);
  assert.deepEqual(
    [runtime.connection.backend, host.isDrawn, host.settleEvents, page.requestedFrames],
    ["none", false, 1, 0],
  );
  assert.equal(host.attributes.get("aria-valuenow"), "0.25");
});

test("a panic steps down to the next backend, and after the last to the DOM with an error", async (t) => {
  t.mock.method(console, "warn", () => {});
  const { page, runtime, ring, host } = await openRings();
  const seen = [];
  for (const value of [0.1, 0.2]) {
    page.engine.panic = new WebAssembly.RuntimeError("unreachable");
    ring.setProgress(value);
    await page.runFrames();
    await nextTask();
    await page.runFrames(3);
    seen.push([runtime.connection.backend, host.isDrawn, ring.get("value"), [...host.errors]]);
  }
  assert.deepEqual(seen, [
    ["webgl2", true, 0.1, []],
    ["none", false, 0.2, ["the GPU can't be used: RuntimeError: unreachable"]],
  ]);
});

test("a widget leaves the wasm only if it stays unmounted until the next frame", async (t) => {
  const { page, runtime, ring } = await openRings();
  const removals = t.mock.method(runtime.connection.wasm, "remove").mock;
  runtime.unmount(ring);
  runtime.mount(ring);
  await page.runFrames();
  assert.equal(removals.callCount(), 0);
  runtime.unmount(ring);
  await page.runFrames();
  assert.equal(removals.callCount(), 1);
});

test("only a large target of ours is presented directly, and only while it keeps moving", async () => {
  for (const [options, expected] of [
    [{ side: 400 }, true],
    [{ side: 100 }, false],
    [{ side: 400, owner: "caller" }, false],
  ]) {
    const { page, runtime, target, ring } = await openRings(options);
    const own = target.canvas;
    page.engine.isMoving = true;
    ring.setProgress(1);
    await page.runFrames(20);
    assert.equal(target.canvas, own);
    await page.runFrames(20);
    assert.equal(target.canvas === runtime.connection.presenter.sharedCanvas, expected);
    page.engine.isMoving = false;
    const settled = watch(ring.settled);
    await page.runFrames(3);
    assert.deepEqual([target.canvas !== own, !settled.isResolved], [expected, expected], "it outlasts a short pause");
    await page.runFrames(4);
    assert.deepEqual([target.canvas === own, page.requestedFrames], [true, 0]);
  }
});

test("two runtimes share nothing", async () => {
  const [one, other] = [await openRings(), await openRings()];
  one.ring.setProgress(1);
  assert.deepEqual([one.page.requestedFrames, other.page.requestedFrames, other.runtime.widgets.size], [1, 0, 1]);
});

for (const isMoving of [false, true]) {
  test(`a change in a frame callback is drawn in that frame, in any order (moving: ${isMoving})`, async () => {
    const { page, runtime, target, ring } = await openRings();
    page.engine.isMoving = isMoving;
    const changes = [(step) => ring.setProgress(step / 100), (x) => ring.place({ x, y: 0, width: 9, height: 9 })];
    for (let step = 1; step <= 40; step++) {
      // Some frames start from sleep.
      if (step % 7 === 0) await page.runFrames(4);
      page.requestFrame(() => changes[step % 2](step));
      await page.runFrames();
      assert.equal(target.isStale, false, `step ${step}`);
    }
    page.engine.isMoving = false;
    await page.runFrames(4);
    const { frames } = runtime;
    await page.runFrames(4);
    assert.deepEqual([page.requestedFrames, runtime.frames], [0, frames]);
  });

  test(`a loop of frame callbacks costs one draw a frame (moving: ${isMoving})`, async () => {
    const { page, runtime, ring } = await openRings();
    page.engine.isMoving = isMoving;
    const loop = (time) => {
      ring.setProgress(time / 10_000);
      page.requestFrame(loop);
    };
    page.requestFrame(loop);
    const { frames } = runtime;
    await page.runFrames(40);
    assert.equal(runtime.frames - frames, 40);
    page.beforePaint = () => assert.fail("a loop that runs before Hudlet's turn needs no second look");
    await page.runFrames(5);
  });
}
