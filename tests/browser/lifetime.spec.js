// A dashboard stays open for weeks, so memory must return to its level.

import { expect, settle, shoot, test } from "./support/fixtures.js";
import { expectTrio, feedTrio, openTrio, shootTrio, trio } from "./support/trio.js";

/** The allocator may take a page or two more before its free lists settle. */
const WASM_SLACK = 4 * 65_536;

/** Runs `round(count)` in the page to warm up and then at length, and checks that nothing grew. */
async function expectLevel(page, round, warmUp, count) {
  const devtools = await page.context().newCDPSession(page);
  const measure = async (rounds) => {
    await page.evaluate(round, rounds);
    for (let pass = 0; pass < 3; pass++) {
      await devtools.send("HeapProfiler.collectGarbage");
      await page.evaluate(() => nextFrame().then(nextFrame));
    }
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    return {
      ...(await page.evaluate(() => hudlet.stats())),
      ...(await devtools.send("Memory.getDOMCounters")),
      usedSize,
    };
  };
  let [before, after] = [await measure(warmUp), await measure(count)];
  // A large block may once find no gap between the others. Unlike a leak, that doesn't make the memory grow again.
  if (after.wasmBytes - before.wasmBytes > WASM_SLACK) [before, after] = [after, await measure(count)];
  expect(after.frames).toBeGreaterThan(before.frames);
  for (const name of ["widgets", "gpuBytes", "nodes", "jsEventListeners"])
    expect.soft(after[name], name).toBeLessThanOrEqual(before[name]);
  expect(after.wasmBytes - before.wasmBytes).toBeLessThanOrEqual(WASM_SLACK);
  // Compiled code goes on growing a little.
  expect(after.usedSize - before.usedSize).toBeLessThan(500_000);
}

test("2,000 mounts and unmounts of each widget leave memory level", async ({ page, open }) => {
  await page.setViewportSize({ width: 400, height: 400 });
  await open(`${trio()}<hud-stage></hud-stage><section></section><canvas id=hud width=40 height=40></canvas>`);
  await page.evaluate(feedTrio);
  const mountAndUnmount = async (count) => {
    const SIZE = "style=width:12px;height:12px";
    const html = `<hud-ring value=0.5 thresholds="0 teal" ${SIZE}></hud-ring><hud-counter value=7 style=font-size:9px></hud-counter><hud-minimap interactive ${SIZE}></hud-minimap>`;
    // Of each 50, 40 are in a stage, 4 in a stage of their own, 3 alone and 3 in a hud.
    for (let done = 0; done < count; done += 50) {
      $("hud-stage").innerHTML = html.repeat(40);
      $("section").innerHTML = `${html.repeat(3)}<hud-stage>${html.repeat(4)}</hud-stage>`;
      const hud = await hudlet.createHud($("#hud"));
      const maps = $$("hud-minimap").slice(1, 6);
      for (let index = 0; index < 3; index++) {
        hud.addRing({ value: 0.5, color: done + index });
        hud.addCounter({ value: done % 1000, font: `${10 + index}px serif` });
        maps.push(hud.addMinimap({ width: 12, height: 12 }));
      }
      for (const map of maps) map.pushMarkers([{ id: `id${done}`, x: 1, y: 1 }]);
      await nextFrame();
      await nextFrame();
      // This waits for the GPU, so that peak memory doesn't depend on how far behind it is.
      $("#hud").getContext("2d").getImageData(0, 0, 1, 1);
      hud.destroy();
      for (const holder of [$("hud-stage"), $("section")]) holder.replaceChildren();
      await nextFrame();
    }
  };
  await expectLevel(page, mountAndUnmount, 1000, 2000);
  expectTrio(await shootTrio(page));
});

test("a million updates leave memory level", async ({ page, open }) => {
  await openTrio(page, open, "hud-stage");
  const update = async (count) => {
    const [ring, counter, map] = $$("hud-ring, hud-counter, hud-minimap");
    window.serial ??= 0;
    for (let done = 0; done < count; done += 4) {
      ring.setProgress(Math.random());
      counter.setAmount(++serial % 1000);
      map.pushMarkers([{ id: `m${serial}`, x: serial % 100, y: 50 }]);
      map.removeMarkers([`m${serial - 50}`]);
      if (done % 10_000 === 0) await nextFrame();
    }
    await settle();
  };
  await expectLevel(page, update, 100_000, 1_000_000);
  await page.evaluate(() => $("hud-minimap").clearMarkers());
  await page.evaluate(feedTrio);
  await settle(page);
  expectTrio(await shootTrio(page));
});

test("of 100 lone widgets, none goes blank", async ({ page, open }) => {
  await page.setViewportSize({ width: 400, height: 400 });
  await open(
    `<style>hud-ring { float: left; width: 40px; --hud-color: red; --hud-thickness: 100% }</style>${"<hud-ring value=1></hud-ring>".repeat(100)}`,
  );
  expect(await page.locator(".drawn").count()).toBe(100);
  const pixels = await shoot(page);
  for (let index = 0; index < 100; index++)
    expect(pixels.at((index % 10) * 40 + 25, Math.floor(index / 10) * 40 + 25)).toEqual([255, 0, 0, 255]);
});
