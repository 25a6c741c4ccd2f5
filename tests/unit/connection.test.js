// How the page gets a device, loses it and gets one again. The tests move the clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { controlsOf } from "../../www/src/controls.ts";
import { Clock } from "../../www/src/runtime/clock.ts";
import { mountRings, watch } from "./support/fake-page.js";

const FULL = { hasMap: true };
const never = () => new Promise(() => {});
const fail = (message) => () => Promise.reject(new Error(message));

function mockClock(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  return t.mock.method(console, "warn", () => {}).mock;
}

/** A ring on a page that has had a second to load. `state()` gives the backend, and whether the ring is drawn. */
async function open(t, options) {
  const scene = mountRings(options);
  const { ready, stats } = controlsOf(scene.runtime);
  const pass = (milliseconds, step) => scene.page.pass(t.mock.timers, milliseconds, step);
  await pass(500, 100);
  return { ...scene, ready, pass, state: () => [stats().backend, scene.host.isDrawn] };
}

test("a failed download gives one error, and is tried less and less often until it works", async (t) => {
  mockClock(t);
  const { page, host, ring, ready, pass, state } = await open(t, { beforeDownload: fail("offline") });
  assert.deepEqual([await ready(), page.downloads], [{ backend: "none" }, ["webgpu-lean"]]);
  await pass(600_000, 1000);
  // After 1, 3, 7, 15 and 31 s, and then every 30 s.
  assert.equal(page.downloads.filter((name) => name === "webgpu-lean").length, 1 + 5 + 18);
  ring.setProgress(0.5);
  page.beforeDownload = () => {};
  await pass(31_000, 1000);
  assert.deepEqual([state(), host.errors], [["webgpu", true], ["offline"]]);
  page.downloads.length = 0;
  await pass(120_000, 1000);
  assert.deepEqual(page.downloads, []);
});

test("no promise waits for a retry in the background", async (t) => {
  mockClock(t);
  const { page, ring, ready, pass } = await open(t, { beforeDownload: fail("offline") });
  page.beforeDownload = never;
  await pass(2000);
  ring.setProgress(0.5);
  const promises = watch(Promise.all([ready(), ring.settled]));
  await pass(1000);
  assert.deepEqual([page.downloads.length, promises.isResolved], [2, true]);
});

test("WebGL2 stands in while only WebGPU's wasm is missing", async (t) => {
  mockClock(t);
  const { page, pass, state } = await open(t, { beforeDownload: (name) => name === "webgpu-lean" && fail("404")() });
  await pass(1000);
  assert.deepEqual(state(), ["webgl2", true]);
  page.beforeDownload = () => {};
  await pass(3000);
  assert.deepEqual(state(), ["webgpu", true]);
});

test("gauges go on drawing while the map's wasm is slow or fails, and move to it when it comes", async (t) => {
  mockClock(t);
  const { page, runtime, host, ring, pass, state } = await open(t);
  const { connection } = runtime;
  const expectToDraw = async (value) => {
    const { frames } = runtime;
    ring.setProgress(value);
    const settled = watch(ring.settled);
    await pass(1500);
    assert.deepEqual([state(), runtime.frames > frames, settled.isResolved], [["webgpu", true], true, true]);
  };
  page.beforeDownload = () => new Promise((_, reject) => setTimeout(reject, 5000, new Error("503")));
  connection.require(FULL);
  await expectToDraw(0.1);
  page.loseDevice();
  await expectToDraw(0.2);
  await pass(20_000);
  await expectToDraw(0.3);
  assert.ok(connection.lacksMap);
  page.beforeDownload = () => {};
  await pass(40_000, 1000);
  await expectToDraw(0.4);
  assert.deepEqual([connection.lacksMap, host.errors], [false, []]);
  assert.deepEqual(new Set(page.downloads), new Set(["webgpu-lean", "webgpu"]));
});

test("gauges get the lean wasm if the map's fails before they have any", async (t) => {
  mockClock(t);
  const { page, runtime, host } = mountRings({ beforeDownload: (name) => name === "webgpu" && fail("503")() });
  runtime.connection.require(FULL);
  await page.pass(t.mock.timers, 500, 100);
  assert.deepEqual([runtime.connection.backend, host.isDrawn, host.errors], ["webgpu", true, ["503"]]);
});

for (const [name, fault] of [
  ["traps", () => Promise.reject(new WebAssembly.RuntimeError("unreachable"))],
  ["never opens", never],
]) {
  test(`a device that ${name} steps down, and is tried again after a rest`, async (t) => {
    const warnings = mockClock(t);
    const { page, ring, ready, pass, state } = await open(t, {
      beforeOpen: (backend) => backend === "webgpu" && fault(),
    });
    const promises = watch(Promise.all([ready(), ring.settled]));
    await pass(16_000);
    page.beforeOpen = () => {};
    await pass(10_000);
    assert.deepEqual([promises.isResolved, state(), warnings.callCount()], [true, ["webgl2", true], 1]);
    await pass(40_000, 1000);
    assert.deepEqual(state(), ["webgpu", true]);
  });
}

for (const [away, meanwhile, errors] of [
  [["webgpu"], ["webgl2", true], []],
  [["webgpu", "webgl2"], ["svg", false], ["the GPU can't be used: reset"]],
]) {
  test(`when ${away.join(" and ")} comes back after 3 s, the page steps up again`, async (t) => {
    mockClock(t);
    const { page, host, target, pass, state } = await open(t, { owner: "stage" });
    page.away = new Set(away);
    page.loseDevice();
    await pass(3000);
    assert.deepEqual(state(), meanwhile);
    const copiedTo = target.canvas;
    page.away.clear();
    await pass(2500);
    assert.deepEqual([state(), host.errors], [["webgpu", true], errors]);
    assert.notEqual(target.canvas, copiedTo, "a canvas with a 2D context can't be a surface");
    assert.equal(page.downloads.filter((name) => name === "webgpu-lean").length, 1);
  });
}

test("a page that starts with no GPU takes one when it comes, but one that draws doesn't keep asking", async (t) => {
  mockClock(t);
  const { page, host, pass, state } = await open(t, { away: new Set(["webgpu", "webgl2"]) });
  assert.deepEqual(state(), ["none", false]);
  page.away.delete("webgl2");
  await pass(1500);
  assert.deepEqual([state(), host.errors], [["webgl2", true], []]);
  const loads = t.mock.method(page, "loadBuild").mock;
  await pass(120_000, 1000);
  assert.equal(loads.callCount(), 0);
});

test("a wasm that always traps rests twice as long each time", async (t) => {
  mockClock(t);
  const beforeOpen = () => Promise.reject(new WebAssembly.RuntimeError("unreachable"));
  const { page, host, pass } = await open(t, { backends: ["webgl2"], beforeOpen });
  await pass(3_600_000, 10_000);
  // Rests of 0.5, 1, 2, 4, 8 and 16 minutes fit in the hour.
  assert.deepEqual([page.downloads.length, host.errors.length], [7, 1]);
});

test("devices that are lost at once hand over after five", async (t) => {
  mockClock(t);
  const { page, pass, state } = await open(t);
  const seen = [];
  for (let round = 0; round < 5; round++) {
    page.loseDevice();
    await pass(2000);
    seen.push(state()[0]);
  }
  assert.deepEqual(seen, ["webgpu", "webgpu", "webgpu", "webgpu", "webgl2"]);
});

test("a widget on the caller's clock settles while the device is away", async (t) => {
  mockClock(t);
  const { page, runtime, ring, pass } = await open(t);
  const host = Object.assign(new ring.host.constructor(), { clock: new Clock(() => 0, true) });
  const manual = new ring.constructor(runtime, host);
  page.away.add("webgpu");
  page.loseDevice();
  await pass(250);
  const settled = watch(manual.settled);
  await pass(3000);
  assert.ok(settled.isResolved);
});

test("after any run of faults every promise resolves, and the page ends on the best wasm", async (t) => {
  mockClock(t);
  const events = {
    lose: ({ page }) => page.loseDevice?.(),
    trap: ({ runtime }) => runtime.connection.wasm?.trapped(new WebAssembly.RuntimeError("unreachable")),
    importMap: ({ runtime }) => runtime.connection.require(FULL),
    webgpuAway: ({ page }) => page.away.add("webgpu"),
    webgl2Away: ({ page }) => page.away.add("webgl2"),
    offline: ({ page }) => Object.assign(page, { beforeDownload: fail("offline") }),
    slow: ({ page }) => Object.assign(page, { beforeDownload: () => new Promise((end) => setTimeout(end, 3000)) }),
    stuck: ({ page }) => Object.assign(page, { beforeOpen: never }),
    heal: ({ page }) => Object.assign(page, { away: new Set(), beforeDownload() {}, beforeOpen() {} }),
  };
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(events)), fc.constantFrom(0, 250, 2000)));
  const property = fc.asyncProperty(steps, async (run) => {
    const scene = await open(t);
    const promises = [];
    for (const [event, wait] of run) {
      events[event](scene);
      promises.push(watch(scene.ready()), watch(scene.ring.settled));
      await scene.pass(wait);
    }
    await scene.pass(100_000, 5000);
    assert.ok(promises.every(({ isResolved }) => isResolved));
    events.heal(scene);
    await scene.pass(600_000, 30_000);
    assert.deepEqual(scene.state(), ["webgpu", true]);
    assert.equal(scene.runtime.connection.lacksMap, !run.some(([event]) => event === "importMap"));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

const WITH_SVG = ["webgpu", "webgl2", "svg"];

test("a page with no GPU opens the svg backend in silence, and takes a GPU when one comes", async (t) => {
  const warnings = mockClock(t);
  const { page, host, ring, pass, state } = await open(t, { backends: WITH_SVG, away: new Set(["webgpu", "webgl2"]) });
  // This ring is on a canvas, as a hud's is. It can't be drawn, and must still settle.
  ring.setProgress(0.5);
  const settled = watch(ring.settled);
  await pass(5000);
  assert.deepEqual([state(), settled.isResolved, page.downloads], [["svg", false], true, ["svg-lean"]]);
  page.away.delete("webgl2");
  await pass(10_000);
  assert.deepEqual([state(), host.errors, warnings.callCount()], [["webgl2", true], [], 0]);
});

test("the svg backend takes over the running wasm, and loads another only after a trap", async (t) => {
  mockClock(t);
  const { page, runtime, pass, state } = await open(t, { backends: WITH_SVG });
  const { wasm } = runtime.connection;
  page.away = new Set(["webgpu", "webgl2"]);
  page.loseDevice();
  await pass(3000);
  assert.deepEqual([state()[0], runtime.connection.wasm === wasm, page.downloads], ["svg", true, ["webgpu-lean"]]);
  wasm.trapped(new WebAssembly.RuntimeError("unreachable"));
  await pass(70_000, 1000);
  assert.deepEqual([state()[0], runtime.connection.wasm.broken], ["svg", false]);
  page.away.clear();
  await pass(31_000, 1000);
  assert.deepEqual([state(), runtime.connection.wasm.broken], [["webgpu", true], false]);
});
