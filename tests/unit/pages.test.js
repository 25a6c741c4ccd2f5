import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { FrameClock } from "../../www/src/runtime/frame-clock.ts";
import { isInstance } from "../../www/src/runtime/realm.ts";

function fakeDocument(timeOrigin) {
  const callbacks = [];
  const requestAnimationFrame = (callback) => callbacks.push(callback);
  return {
    hidden: false,
    defaultView: { performance: { timeOrigin: performance.timeOrigin + timeOrigin }, requestAnimationFrame },
    frame(time) {
      for (const callback of callbacks.splice(0)) callback(time - timeOrigin);
    },
  };
}

test("frames come once each from whichever window has them, on one clock", () => {
  const [clock, home, popup, times] = [new FrameClock(), fakeDocument(0), fakeDocument(500), []];
  const loop = (time) => times.push(Math.round(time)) && clock.request(loop);
  clock.add(home);
  clock.request(loop);
  clock.add(popup);
  for (const time of [1000, 1016]) for (const each of [home, popup]) each.frame(time);
  home.hidden = true;
  for (const time of [1032, 1048]) popup.frame(time);
  assert.deepEqual([times, clock.isHidden], [[1000, 1016, 1032, 1048], false]);
  clock.remove(popup);
  assert.equal(clock.isHidden, true);
});

test("classes are known across realms, and through subclasses", () => {
  assert.ok(isInstance(runInNewContext("new Float32Array(1)"), "Float32Array"));
  assert.ok(isInstance(new (class extends Blob {})([]), "Blob"));
  for (const other of [null, "Blob", {}, Object.create(null)]) assert.ok(!isInstance(other, "Blob"));
});
