import { BUSY_RING, expectQuarters, feedBusyRing } from "./support/busy-ring.js";
import { expect, settle, shoot, test } from "./support/fixtures.js";
import { expectTrio, feedTrio, shootTrio, trio } from "./support/trio.js";

/** Gives the page `lose()`, which ends the device in use, and `refused`, the backends that give no more. */
function installFaults() {
  window.refused = new Set();
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (...parameters) {
    if (refused.has("webgpu")) throw new Error("refused");
    const device = await requestDevice.apply(this, parameters);
    window.lose = () => device.destroy();
    return device;
  };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
    if (refused.has(type)) return null;
    const context = getContext.call(this, type, ...rest);
    if (type === "webgl2") window.lose = () => context.getExtension("WEBGL_lose_context").loseContext();
    return context;
  };
}

async function openEverything(page, open, options) {
  await page.addInitScript(installFaults);
  await open(
    `${trio()}${trio("hud-stage")}<canvas id=hud width=300 height=100 style="display:block"></canvas>`,
    options,
  );
  await page.evaluate(feedTrio);
  await page.evaluate(async () => {
    window.hud = await hudlet.createHud($("#hud"));
    const box = (x) => ({ x, width: 100, height: 100, color: "red" });
    hud.addRing({ ...box(0), value: 0.3, thickness: 10, trackColor: "blue" });
    hud.addCounter({ ...box(100), value: 472, font: "40px 'DejaVu Sans'" });
    hud.addMinimap({ ...box(200), bounds: "0 0 100 100" }).setMarkers({ x: [20, 70], y: [30, 60], size: 16 });
    await Promise.all([hud.settled, settle()]);
  });
  const picture = await shoot(page, { clip: { x: 0, y: 0, width: 300, height: 300 } });
  for (const top of [0, 100, 200]) expectTrio(picture.crop(0, top, 300, 100));
  return async () => picture.difference(await shoot(page, { clip: { x: 0, y: 0, width: 300, height: 300 } })).worst;
}

/** Loses the device, and waits until what takes its place has drawn. */
async function lose(page, refusing) {
  const frames = await page.evaluate((refusing) => {
    if (refusing) refused.add(refusing);
    lose();
    return hudlet.stats().frames;
  }, refusing);
  if (refusing !== "webgl2") await page.waitForFunction((frames) => hudlet.stats().frames > frames, frames);
  await page.evaluate(() => hudlet.ready().then(settle));
}

test("everything returns after a lost device, again and again", async ({ page, open, backend }) => {
  const differenceFromFirst = await openEverything(page, open);
  const held = new Set();
  for (let round = 0; round < 8; round++) {
    await lose(page);
    expect(await differenceFromFirst()).toBe(0);
    held.add(await page.evaluate(() => hudlet.stats().gpuBytes));
  }
  const after = await page.evaluate(() => ({ ...hudlet.stats(), errors }));
  expect(after).toMatchObject({ backend, errors: [] });
  expect(held.size, "each new device holds as much as the last").toBe(1);
});

test("a ring that is drawn directly returns after a lost device", async ({ page, open }) => {
  await page.addInitScript(installFaults);
  await open(BUSY_RING);
  expect(await page.evaluate(feedBusyRing)).toBe(true);
  await page.evaluate(() => {
    lose();
    window.level = 0.5;
  });
  await expect(async () => expectQuarters(await shoot(page.locator("#busy")), 2)).toPass({ timeout: 10_000 });
  expect(await page.locator("canvas").count()).toBe(1);
});

test("a loss in mid-animation keeps the writes that follow it", async ({ page, open }) => {
  await openEverything(page, open);
  await page.evaluate(async () => {
    const [ring, map] = [$("hud-ring"), $("hud-minimap")];
    ring.setProgress(1);
    await nextFrame();
    lose();
    for (let frame = 0; frame < 10; frame++) {
      map.pushMarkers([{ id: "b", x: 61 + frame, y: 60 }]);
      await nextFrame();
    }
    ring.setProgress(0.3);
  });
  await expect(async () => expectTrio(await shootTrio(page))).toPass({ timeout: 10_000 });
});

test("with the wasm's memory full, a batch is refused and everything goes on", async ({ page, open, backend }) => {
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...parameters) => {
      const result = await instantiateStreaming(...parameters);
      window.memory = result.instance.exports.memory;
      return result;
    };
  });
  const differenceFromFirst = await openEverything(page, open);
  const after = await page.evaluate(async () => {
    const [ring, map] = [$("hud-ring"), $("hud-minimap")];
    // These pages are never touched, so they cost nothing. The last 16 MB are left to the wasm.
    memory.grow(65_536 - 256 - memory.buffer.byteLength / 65_536);
    const far = (length) => ({ x: new Float64Array(length).map((_, row) => 1e6 + row), y: 1e6 });
    const refusals = [];
    // It fills what is left, drawing as it goes.
    for (let length = 4_000_000; length > 1000; length >>= 1) {
      try {
        map[refusals.length > 0 ? "pushMarkers" : "setMarkers"](far(length));
      } catch (error) {
        refusals.push(error.name);
      }
      ring.setProgress(length / 4_000_000, { animate: false });
      await settle();
    }
    ring.setProgress(0.3);
    await settle();
    return [[...new Set(refusals)], map.markerCount > 100_000, hudlet.stats().backend, errors];
  });
  expect(after).toEqual([["RangeError"], true, backend, []]);
  expect(await differenceFromFirst()).toBe(0);
});

test("a trap outside a frame steps down, and the call that met it loses nothing", async ({ page, open, backend }) => {
  await openEverything(page, open, { backend: backend === "webgpu" ? "auto" : backend });
  const after = await page.evaluate(async () => {
    const map = $("hud-minimap");
    // The wasm reads a column through this method, so the error unwinds it as a trap does.
    const x = Float64Array.of(20, 70);
    x.subarray = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    map.setMarkers({ id: ["a", "b"], x, y: [30, 60], size: 16, color: "red" });
    const during = [hudlet.stats().gpuBytes, map.markerCount, map.view];
    await settle();
    await hudlet.ready().then(settle);
    return [during, hudlet.stats().backend, map.getMarker("b")?.x];
  });
  expect(after).toEqual([[0, 0, null], ...(backend === "webgpu" ? ["webgl2", 70] : ["none", undefined])]);
  expectTrio(await shootTrio(page), { hasMarkers: backend === "webgpu" });
});

test("a backend that keeps failing hands over to the next, state and all, and returns later", async ({
  page,
  open,
  backend,
}) => {
  const differenceFromFirst = await openEverything(page, open, { backend: backend === "webgpu" ? "auto" : backend });
  if (backend === "webgpu") {
    await lose(page, "webgpu");
    expect(await page.evaluate(() => [hudlet.stats().backend, $("hud-minimap").getMarker("b").x, errors])).toEqual([
      "webgl2",
      70,
      [],
    ]);
    expect(await differenceFromFirst()).toBeLessThanOrEqual(3);
  }
  await lose(page, "webgl2");
  await page.waitForFunction(() => errors.length > 0);
  await settle(page);
  expect(await page.evaluate(() => [hudlet.stats().backend, errors])).toEqual([
    backend === "webgpu" ? "svg" : "none",
    [expect.stringContaining("the GPU can't be used")],
  ]);
  expectTrio(await shootTrio(page), { hasMarkers: false });
  expectTrio(await shoot(page.locator("hud-stage")), { hasMarkers: false });

  await page.evaluate(() => $("hud-minimap").pushMarkers([{ id: "unseen", x: 500, y: 500 }]));
  for (const next of new Set(["webgl2", backend])) {
    await page.evaluate((next) => refused.delete(next), next);
    // The event cuts the wait short.
    await page.waitForFunction((next) => dispatchEvent(new Event("online")) && hudlet.stats().backend === next, next);
    await page.evaluate(() => Promise.all([hud.settled, settle()]));
    expect(await differenceFromFirst()).toBeLessThanOrEqual(next === backend ? 0 : 3);
  }
  expect(await page.evaluate(() => [$("hud-minimap").markerCount, errors.length])).toEqual([3, 1]);
});

test("toBlob in the task in which the device is lost gives the picture", async ({ page, open }) => {
  await openEverything(page, open);
  const [before, after] = await page.evaluate(async () => {
    const subjects = [$("hud-ring"), $("hud-minimap"), $("hud-stage"), hud];
    const read = async (subject) => new Uint8Array(await (await subject.toBlob()).arrayBuffer()).join();
    const before = await Promise.all(subjects.map(read));
    lose();
    return [before, await Promise.all(subjects.map(read))];
  });
  expect(after.map((file, index) => file === before[index])).toEqual([true, true, true, true]);
});

test("a trap while the device opens steps down, and a fresh wasm is tried later", async ({ page, open, backend }) => {
  await page.clock.install();
  await page.addInitScript((backend) => {
    const [{ prototype }, name] =
      backend === "webgpu" ? [GPUDevice, "createSampler"] : [WebGL2RenderingContext, "createBuffer"];
    const original = prototype[name];
    // The error unwinds the wasm as a trap does.
    prototype[name] = () => {
      prototype[name] = original;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  }, backend);
  await open(trio("hud-stage"), { backend: backend === "webgpu" ? "auto" : backend, wait: false });
  await page.evaluate(feedTrio);
  expect(await page.evaluate(() => hudlet.ready())).toEqual({ backend: backend === "webgpu" ? "webgl2" : "none" });
  await settle(page);
  expectTrio(await shootTrio(page), { hasMarkers: backend === "webgpu" });
  await page.clock.fastForward(31_000);
  await page.waitForFunction((backend) => hudlet.stats().backend === backend, backend);
  await settle(page);
  expectTrio(await shootTrio(page));
});
