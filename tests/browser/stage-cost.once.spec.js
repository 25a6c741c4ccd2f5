// What a stage does and doesn't do, counted and never timed.

import { expect, settle, shoot, test } from "./support/fixtures.js";

/** Counts layout reads, uploaded bytes, frame requests and timers in `counts`. */
function installCounters() {
  window.counts = { reads: 0, bytes: 0, wakes: 0 };
  const count = (owner, name, kind, weigh = () => 1) => {
    const original = owner[name];
    owner[name] = function (...parameters) {
      counts[kind] += weigh(...parameters);
      return original.apply(this, parameters);
    };
  };
  for (const name of ["getBoundingClientRect", "getClientRects", "checkVisibility"])
    count(Element.prototype, name, "reads");
  count(window, "getComputedStyle", "reads");
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) count(window, name, "wakes");
  count(GPUQueue.prototype, "writeBuffer", "bytes", (_buffer, _offset, data, _start, size) => size ?? data.byteLength);
  count(GPUQueue.prototype, "writeTexture", "bytes", (_target, data) => data.byteLength);
  count(WebGL2RenderingContext.prototype, "bufferSubData", "bytes", (_target, _offset, data) => data.byteLength);
  // No texel has more than 16 bytes.
  count(WebGL2RenderingContext.prototype, "texSubImage2D", "bytes", (...call) => call[4] * call[5] * 16);
}

test("1,000 rings, 200 counters and a minimap take a few calls, upload what changed, and then sleep", async ({
  page,
  open,
}) => {
  await page.addInitScript(installCounters);
  await open(`<hud-stage style="font-size:9px;line-height:1;--hud-duration:50ms">
    <style>hud-ring { width: 16px } hud-counter { margin-right: 4px }</style>
    ${`${"<hud-ring value=0.5></hud-ring>".repeat(5)}<hud-counter value=1234></hud-counter>`.repeat(200)}
    <hud-minimap bounds="0 0 10 10" style="width:64px;height:64px"></hud-minimap></hud-stage>`);
  const change = (script) =>
    page.evaluate(async (script) => {
      Object.assign(counts, { reads: 0, bytes: 0 });
      const { frames } = hudlet.stats();
      new Function(script)();
      await settle();
      return { ...counts, ...hudlet.stats(), frames: hudlet.stats().frames - frames };
    }, script);

  await change(`$("hud-minimap").setMarkers([{ x: 5, y: 5 }])`);
  const all = await change(`
    for (const ring of $$("hud-ring")) ring.value = 0.9;
    for (const counter of $$("hud-counter")) counter.setAmount(5678);
    $("hud-minimap").setMarkers([{ x: 2, y: 5 }]);`);
  expect(all).toMatchObject({ widgets: 1201, reads: 0 });
  expect(all.drawCalls).toBeLessThanOrEqual(5);
  expect(all.bytes).toBeGreaterThan(50_000);
  expect(await page.locator("hud-stage canvas").count()).toBe(1);

  const one = await change(`$$("hud-ring")[500].setAttribute("value", "0.1")`);
  expect(one.reads).toBe(0);
  expect(one.bytes).toBeGreaterThan(0);
  expect(one.bytes / one.frames).toBeLessThanOrEqual(1024);

  const activity = () => page.evaluate(() => [counts.wakes, hudlet.stats().frames]);
  await page.waitForTimeout(200);
  const asleep = await activity();
  await page.waitForTimeout(1200);
  expect(await activity()).toEqual(asleep);
});

test("with two stages of 1,000 rings, a changed value uploads little, and a moving one only the clock", async ({
  page,
  open,
}) => {
  await page.addInitScript(installCounters);
  const stage = `<hud-stage style="font-size:0;--hud-duration:60s">${"<hud-ring value=0.5></hud-ring>".repeat(1000)}</hud-stage>`;
  await open(`<style>hud-ring { width: 8px }</style>${stage}${stage}`);
  const [changed, moving] = await page.evaluate(async () => {
    const uploadedInFrame = async () => {
      const { frames } = hudlet.stats();
      counts.bytes = 0;
      while (hudlet.stats().frames === frames) await nextFrame();
      return counts.bytes;
    };
    await nextFrame();
    for (const index of [17, 1900]) $$("hud-ring")[index].setProgress(0.9);
    return [await uploadedInFrame(), await uploadedInFrame()];
  });
  expect(changed).toBeGreaterThan(moving);
  expect(changed).toBeLessThan(2000);
  expect(moving).toBe(2 * 48);
});

for (const scroller of ["the page", "a box"]) {
  test(`a table of 10,000 rows that scrolls with ${scroller} costs only what is in view`, async ({ page, open }) => {
    await page.setViewportSize({ width: 200, height: 400 });
    await page.addInitScript(installCounters);
    const row = (index) => `<tr><td><hud-ring value=${index % 2 ? 1 : 0}></hud-ring>`;
    await open(`<style>table { border-spacing: 0 } td { padding: 0 } hud-ring { display: block; width: 20px }</style>
      <hud-stage style="--hud-color:#f00;--hud-track-color:#00f;--hud-thickness:100%">
      <div style="${scroller === "a box" ? "height:400px;overflow:auto" : ""}"><table>${Array.from({ length: 10_000 }, (_, index) => row(index)).join("")}</table></div></hud-stage>`);
    const scrollTo = (top) => page.evaluate((top) => [window, $("div")].map((target) => target.scrollTo(0, top)), top);
    const expectRowsDrawn = async () => {
      const pixels = await shoot(page);
      for (let index = 0; index < 20; index++)
        expect(pixels.at(12, index * 20 + 12)).toEqual(index % 2 ? [255, 0, 0, 255] : [0, 0, 255, 255]);
    };

    await scrollTo(100_000);
    await settle(page);
    await expectRowsDrawn();
    expect(await page.locator("canvas").evaluate((canvas) => canvas.height)).toBeLessThanOrEqual(1000);
    expect(await page.locator(".drawn").count()).toBeLessThanOrEqual(52);

    const cost = await page.evaluate(async () => {
      counts.reads = 0;
      for (let step = 1; step <= 5; step++) {
        for (const target of [window, $("div")]) target.scrollBy(0, 120);
        await nextFrame();
      }
      await settle();
      const [{ frames }, { reads }] = [hudlet.stats(), counts];
      for (const ring of $$("hud-ring").slice(0, 4000)) ring.setProgress(0.5);
      await settle();
      return { reads, framesForHiddenRows: hudlet.stats().frames - frames };
    });
    expect(cost.reads).toBeLessThan(1000);
    expect(cost.framesForHiddenRows).toBe(0);

    const readsForRemoval = await page.evaluate(async () => {
      counts.reads = 0;
      for (const row of $$("tr").slice(5032, 5034)) row.remove();
      for (let frame = 0; frame < 30; frame++) await nextFrame();
      return counts.reads;
    });
    expect(readsForRemoval).toBeLessThan(2500);

    await page.evaluate(() => {
      for (const row of $$("tr").slice(5030, 5130)) row.remove();
    });
    await expect(page.locator("tr").nth(5040).locator(".drawn"), "rows that slide into view").toHaveCount(1);
    await expectRowsDrawn();

    // The browser scrolls ahead of scripts, so what comes into view must have been drawn already.
    await page.evaluate(() => {
      window.requestAnimationFrame = () => {};
      // Or the fallback would stand in.
      for (const ring of $$("hud-ring").slice(5000, 5100)) ring.shadowRoot.querySelector(".frame").remove();
    });
    await scrollTo(100_760);
    await expectRowsDrawn();
  });
}

test("widgets are drawn when what is above their stage closes", async ({ page, open }) => {
  await open(
    `<div style="height:3000px"></div><hud-stage style="height:9000px"><hud-ring value=1></hud-ring></hud-stage>`,
  );
  await expect(page.locator(".drawn")).toHaveCount(0);
  await page.evaluate(() => $("div").remove());
  await expect(page.locator(".drawn")).toHaveCount(1);
});
