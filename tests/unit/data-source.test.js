// A map's `src` against servers that fail, stall or crawl. The tests move the clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { minimapKind } from "../../www/src/minimap/minimap.ts";
import { mountRings, watch } from "./support/fake-page.js";

const LINE = '{"type":"LineString","coordinates":[[0,0],[9,9]]}';
const status = (code) => () => new Response("", { status: code });
const silence = () => new Promise(() => {});

/** A map whose `src` has just been set. Each request gets the next of `answers`, and the last ones get a line. */
async function openMap(t, ...answers) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(console, "warn", () => {});
  const requests = t.mock.method(globalThis, "fetch", async () => answers.shift()?.() ?? new Response(LINE)).mock;
  const { page, runtime, host } = mountRings({ backends: [] });
  const map = new minimapKind.widget(runtime, host);
  runtime.mount(map);
  map.set("src", "/zones");
  const pass = (milliseconds) => page.pass(t.mock.timers, milliseconds);
  await pass(500);
  const state = () => ({ requests: requests.callCount(), shapes: map.shapeCount, errors: host.errors.length });
  return { map, runtime, host, requests, pass, state };
}

test("a src that failed is fetched when it is set again, and one that loaded isn't", async (t) => {
  const { map, pass, state } = await openMap(t, status(503));
  assert.deepEqual(state(), { requests: 1, shapes: 0, errors: 1 });
  for (const wait of [500, 60_000]) {
    map.set("src", "/zones");
    await pass(wait);
    assert.deepEqual(state(), { requests: 2, shapes: 1, errors: 1 });
  }
});

test("a passing failure is retried by itself, with one error", async (t) => {
  const offline = () => Promise.reject(new TypeError("Failed to fetch"));
  const { pass, state } = await openMap(t, offline, status(503), status(429));
  await pass(15_000);
  assert.deepEqual(state(), { requests: 4, shapes: 1, errors: 1 });
});

for (const [name, answer, act = () => {}] of [
  ["is missing", status(404)],
  ["isn't JSON", () => new Response("<html>")],
  ["has been replaced by setData", status(503), ({ map }) => map.setData(null)],
  ["has been unset", status(503), ({ map }) => map.set("src", null)],
  ["has left the page with its map", status(503), ({ map, runtime }) => runtime.unmount(map)],
]) {
  test(`a src that ${name} isn't retried`, async (t) => {
    const scene = await openMap(t, answer);
    act(scene);
    await scene.pass(60_000);
    assert.deepEqual(scene.state(), { requests: 1, shapes: 0, errors: 1 });
  });
}

for (const [name, answer] of [
  ["never answers", silence],
  ["stops half-way", () => new Response(new ReadableStream({ start: (body) => body.enqueue(Buffer.from("{")) }))],
]) {
  test(`a server that ${name} gives an error after 30 s, and settled doesn't wait for the retry`, async (t) => {
    const { map, host, requests, pass } = await openMap(t, answer, silence);
    const first = watch(map.settled);
    await pass(29_000);
    assert.deepEqual([first.isResolved, host.errors], [false, []]);
    await pass(5000);
    const second = watch(map.settled);
    await pass(1000);
    assert.deepEqual(host.errors, [`src "/zones" could not be loaded: the server didn't answer`]);
    const aborted = requests.calls.map((call) => call.arguments[1].signal.aborted);
    assert.deepEqual([first.isResolved, second.isResolved, aborted], [true, true, [true, false]]);
  });
}

test("a slow download takes as long as it needs", async (t) => {
  const bytes = [...Buffer.from(LINE)];
  const pull = async (body) => {
    await new Promise((resolve) => setTimeout(resolve, 20_000));
    if (bytes.length > 0) body.enqueue(Uint8Array.from(bytes.splice(0, 10)));
    else body.close();
  };
  const { pass, state } = await openMap(t, () => new Response(new ReadableStream({ pull })));
  await pass(130_000);
  assert.deepEqual(state(), { requests: 1, shapes: 1, errors: 0 });
});
