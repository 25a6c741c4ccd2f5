// When a change reaches the screen, and what is kept while no frame comes.

import { expect, test } from "./support/fixtures.js";

test("whatever a frame callback changes is drawn in that frame, and then the loop sleeps", async ({ page, open }) => {
  // On WebGL2 every canvas is a 2D one, which can be read after the paint.
  await open(
    `<style>body { --hud-duration: 0s; --hud-thickness: 100%; --hud-color: red } hud-ring { width: 20px }</style>
    <canvas width=60 height=20></canvas><hud-ring value=1></hud-ring><hud-counter value=1></hud-counter>
    <hud-stage><hud-ring value=1></hud-ring><hud-ring value=1></hud-ring></hud-stage>`,
    { backend: "webgl2" },
  );
  const late = await page.evaluate(async () => {
    const hud = await hudlet.createHud($("canvas"));
    const handle = hud.addRing({ value: 1, width: 20, height: 20 });
    const [lone, staged, last] = $$("hud-ring");
    const counter = $("hud-counter");
    const changes = {
      "a handle's place": [$("canvas"), (step) => handle.set({ x: step })],
      "a handle's value": [$("canvas"), (step) => handle.setProgress(step / 10)],
      "a handle's colour": [$("canvas"), (step) => handle.set({ color: `rgb(0 ${step * 20} 0)` })],
      "a new handle": [$("canvas"), (step) => hud.addRing({ value: 1, x: 30 + step * 3, width: 3, height: 3 })],
      "an element's value": [lone, (step) => lone.setProgress(step / 10)],
      "an element's colour": [lone, (step) => lone.style.setProperty("--hud-color", `rgb(0 ${step * 20} 0)`)],
      "an element's size": [lone, (step) => lone.style.setProperty("width", `${20 + step}px`)],
      "a counter's value": [counter, (step) => counter.setAmount(step + 1)],
      "a value in a stage": [$("hud-stage"), (step) => staged.setProgress(step / 10)],
      "a place in a stage": [$("hud-stage"), (step) => last.style.setProperty("margin-left", `${step}px`)],
    };
    const late = [];
    for (const [name, [owner, change]] of Object.entries(changes)) {
      await Promise.all([hud.settled, settle()]);
      const picture = () => (owner.shadowRoot?.querySelector("canvas") ?? owner).toDataURL();
      for (let step = 1; step <= 6; step++) {
        await nextFrame();
        const before = picture();
        change(step);
        // The first task after the paint.
        await scheduler.postTask(() => {}, { priority: "user-blocking" });
        if (picture() === before) late.push(`${name}, step ${step}`);
      }
    }
    return late;
  });
  expect(late).toEqual([]);

  // The fixture fails a test on an uncaught error, but a browser reports these only to the page.
  const errors = await page.evaluate(async () => {
    const errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    await settle();
    await new Promise((resolve) =>
      new ResizeObserver(() => {
        $("hud-ring").setProgress(0.9);
        $("hud-stage").append(document.createElement("hud-ring"));
        resolve();
      }).observe($("hud-counter")),
    );
    await settle();
    for (let frame = 0; frame < 5; frame++) await nextFrame();
    const request = requestAnimationFrame;
    window.requestAnimationFrame = () => errors.push("awake");
    for (let frame = 0; frame < 5; frame++) await new Promise(request);
    return errors;
  });
  expect(errors).toEqual([]);
});

/** How many of the page's `references` survive garbage collection. */
async function survivors(page) {
  await page.requestGC();
  return page.evaluate(() => references.filter((reference) => reference.deref()).length);
}

test("widgets that are mounted and removed in a hidden tab are freed", async ({ page, open }) => {
  await open(`<section><hud-ring></hud-ring></section><hud-stage><hud-ring></hud-ring></hud-stage>
    <hud-stage><hud-ring></hud-ring></hud-stage><canvas></canvas>`);
  await page.evaluate(async () => {
    const hud = await hudlet.createHud($("canvas"));
    await asleep();
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    window.references = [];
    for (let round = 0; round < 10; round++) {
      for (const holder of $$("section, hud-stage").slice(0, 2))
        holder.insertAdjacentHTML(
          "beforeend",
          `${"<hud-ring value=0.5></hud-ring>".repeat(500)}<hud-counter></hud-counter>
          <hud-bar value=1 from=0 stale-after=1e6 tick-labels readout></hud-bar>`,
        );
      $("hud-stage ~ hud-stage").insertAdjacentHTML("beforeend", "<hud-minimap></hud-minimap>");
      const widgets = [...$$(":is(section, hud-stage):not(hud-stage ~ *) > *, hud-minimap"), hud.addRing()];
      if (round % 2) await settle();
      for (const widget of widgets) {
        references.push(new WeakRef(widget));
        widget.remove();
        widget.style?.setProperty("color", "red");
      }
    }
  });
  expect(await page.evaluate(() => references.length)).toBeGreaterThan(10_000);
  await expect.poll(() => survivors(page)).toBe(0);
});

test("a hud whose canvas is dropped is freed, and one whose canvas is kept goes on", async ({ page, open }) => {
  await open("");
  await page.evaluate(async () => {
    window.references = [];
    for (const isAttached of [true, false]) {
      const canvas = document.createElement("canvas");
      if (isAttached) document.body.append(canvas);
      const hud = await hudlet.createHud(canvas);
      const map = hud.addMinimap({ interactive: true });
      map.setMarkers([{ x: 1, y: 1 }]);
      map.addEventListener("hud-settle", () => canvas.width);
      const handles = [map, hud.addRing({ label: "Ring", indeterminate: isAttached }), hud.addCounter({ value: 5 })];
      handles.push(hud.addBar({ value: 1, from: 0, staleAfter: 1e6, tickLabels: true, readout: true }));
      await hud.settled;
      references.push(...[canvas, ...handles].map((each) => new WeakRef(each)));
      canvas.remove();
    }
  });
  await page.evaluate(async () => {
    window.kept = Object.assign(document.createElement("canvas"), { width: 40, height: 20 });
    window.hud = await hudlet.createHud(kept);
    window.ring = hud.addRing({ value: 1, width: 20, height: 20, thickness: "100%", duration: 60_000 });
    window.map = hud.addMinimap({ x: 20, width: 20, height: 20, bounds: [0, 0, 2, 2] });
    map.setMarkers([{ id: "a", x: 1, y: 1 }]);
    await hud.settled;
  });
  const widgets = () => page.evaluate(() => hudlet.stats().widgets);
  const pixel = () => page.evaluate(() => [...kept.getContext("2d").getImageData(13, 7, 1, 1).data]);
  await expect.poll(() => survivors(page)).toBe(0);
  await expect.poll(widgets).toBe(0);
  expect(await pixel()).toEqual([0, 0, 0, 255]);

  await page.evaluate(() => document.documentElement.style.setProperty("color", "red"));
  await expect.poll(pixel).toEqual([255, 0, 0, 255]);
  await expect.poll(widgets).toBe(0);
  expect(await page.evaluate(() => map.pick(10, 10)?.id)).toBe("a");
  await expect.poll(widgets).toBe(0);
  await page.evaluate(async () => {
    ring.setProgress(0);
    for (let frame = 0; frame < 3; frame++) await nextFrame();
  });
  expect(await pixel(), "it animates from where it was").toEqual([255, 0, 0, 255]);
  await page.evaluate(() => {
    ring.setProgress(0, { animate: false });
    return hud.settled;
  });
  expect((await pixel())[3]).toBeLessThan(128);
});
