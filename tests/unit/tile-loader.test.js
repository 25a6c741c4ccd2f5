// The tile loader against a fake server and clock. What it draws is tested in Rust and in a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TileLoader } from "../../www/src/minimap/layers/tiles/tile-loader.ts";
import { removeTile } from "../../www/src/minimap/messages.ts";
import { Commands } from "../../www/src/runtime/commands.ts";

const row = (z, count, y = 0) => Array.from({ length: count }, (_, x) => ({ z, x, y }));
const unreachable = () => Promise.reject(new TypeError("Failed to fetch"));
const status = (code, headers) => new Response(null, { status: code, headers });

/** `answer(z, x, y)` is the server. A 204 stands for a good tile, since Node decodes no images. */
function setUp(context, answer) {
  context.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  context.mock.method(performance, "now", () => Date.now());
  const map = { asked: [], errors: [], forgotten: [], wanted: new Set(), calls: new Map() };
  context.mock.method(globalThis, "fetch", async (url, { signal }) => {
    map.asked.push({ url, time: Date.now() });
    const aborted = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    const response = await Promise.race([answer(...url.split("/").map(Number)), aborted]);
    // The wasm stops wanting a tile that has been answered for.
    for (const tile of map.wanted) {
      if (url === `${tile.z}/${tile.x}/${tile.y}` && [204, 400, 403, 404].includes(response.status))
        map.wanted.delete(tile);
    }
    return response;
  });
  const widget = {
    calls: { add: (kind, call) => map.calls.set(kind, call) },
    waitFor() {},
    report: ({ message }) => map.errors.push(message),
    forgetOption: (name) => map.forgotten.push(name),
  };
  let needsFrame = false;
  map.loader = new TileLoader(widget, () => {
    needsFrame = true;
  });
  map.loader.setSource("{z}/{x}/{y}");
  map.run = async (seconds = 0) => {
    for (let step = 0; step <= seconds * 10; step++) {
      if (step > 0) context.mock.timers.tick(100);
      do {
        if (needsFrame) map.loader.request([...map.wanted]);
        needsFrame = false;
        await new Promise(setImmediate);
      } while (needsFrame);
    }
  };
  map.look = (tiles, seconds) => {
    [map.wanted, needsFrame] = [new Set(tiles), true];
    return map.run(seconds);
  };
  map.timesOf = (wanted) => map.asked.filter(({ url }) => url === wanted).map(({ time }) => time);
  return map;
}

for (const [name, fail, errors] of [
  ["403", () => status(403), 0],
  ["400", () => status(400), 0],
  ["no CORS header", unreachable, 0],
  ["500", () => status(500), 1],
  ["401", () => status(401), 1],
]) {
  test(`tiles that fail with ${name} never delay the others`, async (context) => {
    const map = setUp(context, (_z, x, y) => (y === 0 && x < 30 ? fail() : status(204)));
    await map.look(row(6, 40), 40);
    assert.deepEqual(map.timesOf("6/39/0"), [0]);
    await map.look([...map.wanted, ...row(6, 10, 1)]);
    assert.deepEqual(map.timesOf("6/9/1"), [40_000]);
    assert.equal(map.errors.length, errors);
  });
}

test("a tile that fails is asked for ever more seldom, and each outage gives one error", async (context) => {
  let isDown = true;
  const map = setUp(context, () => (isDown ? unreachable() : status(204)));
  await map.look(row(3, 2), 130);
  assert.deepEqual(map.timesOf("3/0/0"), [0, 1000, 3000, 7000, 15_000, 31_000, 63_000, 123_000]);
  assert.match(map.errors.join(), /^tile 3\/0\/0 .* can't be reached[^0]*$/);
  isDown = false;
  await map.run(60);
  assert.equal(map.wanted.size, 0);
  isDown = true;
  await map.look(row(4, 2), 5);
  assert.equal(map.errors.length, 2);
});

test("a view in which every tile lacks a CORS header gives no error while the server is well", async (context) => {
  const map = setUp(context, (z) => (z > 3 ? unreachable() : status(204)));
  await map.look(row(3, 2));
  await map.look(row(4, 4), 5);
  assert.deepEqual(map.errors, []);
});

test("retries of tiles that hang leave room for new tiles", async (context) => {
  const map = setUp(context, (_z, _x, y) => (y === 0 ? new Promise(() => {}) : status(204)));
  await map.look(row(4, 8), 35);
  await map.look([...map.wanted, ...row(4, 8, 1)]);
  assert.deepEqual(map.timesOf("4/7/1"), [35_000]);
  assert.match(map.errors.join(), /didn't answer$/);
});

for (const [code, headers] of [
  [429, { "retry-after": "90" }],
  [503, { "retry-after": "Thu, 01 Jan 1970 00:01:30 GMT" }],
  [503, { "retry-after": "Wed, 21 Oct 2026 07:29:30 GMT", date: "Wed, 21 Oct 2026 07:28:00 GMT" }],
]) {
  test(`${code} with Retry-After: ${headers["retry-after"]} holds every request until then`, async (context) => {
    const map = setUp(context, () => (Date.now() < 90_000 ? status(code, headers) : status(204)));
    await map.look(row(5, 20), 10);
    // Neither leaving the document nor a pan ends the wait.
    map.loader.stop();
    await map.look(row(5, 20, 1), 80);
    assert.deepEqual(
      map.asked.map(({ time }) => time),
      [...Array(8).fill(0), ...Array(20).fill(90_000)],
    );
    assert.equal(map.errors.length, 1);
  });
}

test("a busy server that names no time gets 8 requests a round, ever more seldom", async (context) => {
  const map = setUp(context, () => status(503, { "retry-after": "soon" }));
  await map.look(row(6, 64), 8);
  assert.deepEqual(
    map.asked.map(({ time }) => time),
    [0, 1000, 3000, 7000].flatMap((time) => Array(8).fill(time)),
  );
});

test("a template that finds no tile gives one error, and can be set again", async (context) => {
  const map = setUp(context, () => status(404));
  await map.look(row(2, 4));
  map.loader.setSource("{z}/{x}/{y}");
  await map.look(row(3, 4));
  assert.deepEqual(map.errors, ["no tile was found at any level: the server answered 404 for 2/0/0"]);
  assert.deepEqual(map.forgotten, ["tiles", "tiles"]);
});

test("a tile that was waiting for a retry when the map left the page doesn't stay missing", async (context) => {
  const map = setUp(context, () => status(500));
  const [tile] = row(3, 1);
  await map.look([tile]);
  map.loader.stop();
  const [queued, removal] = [new Commands(), new Commands()];
  map.calls.get("tile 3/0/0")({ commands: queued }, 0);
  removeTile(removal, 0, { tile });
  assert.deepEqual(queued.take(), removal.take());
});

test("a function gives URLs or no tile, hears of a cancel, and is tried again if it throws or hangs", async (context) => {
  const [map, calls] = [setUp(context, () => status(204)), []];
  const answers = [
    () => "3/0/0",
    () => null,
    () => new Promise(() => {}),
    () => {
      throw new TypeError("no token");
    },
  ];
  map.loader.setSource(({ x, signal }) => {
    calls.push({ x, signal });
    return answers[x]();
  });
  const [first, none, hangs, throws] = row(3, 4);
  await map.look([first, hangs, throws], 33);
  const count = (x) => calls.filter((call) => call.x === x).length;
  assert.deepEqual([map.asked.map(({ url }) => url), count(2), count(3) > 3], [["3/0/0"], 2, true]);
  assert.deepEqual(map.errors, ["tile 3/3/0 could not be loaded, and will be tried again: no token"]);
  map.loader.request([none]);
  map.wanted.clear();
  await map.run();
  assert.deepEqual([calls.findLast(({ x }) => x === 2).signal.aborted, map.calls.has("tile 3/1/0")], [true, true]);
});
