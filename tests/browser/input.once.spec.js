// What all widgets share in reading input, shown on the ring.

import { expect, test } from "./support/fixtures.js";

for (const backend of ["webgl2", "none"]) {
  test(`methods throw and change nothing (${backend})`, async ({ page, open }) => {
    await open("<hud-ring value=0.5></hud-ring><canvas></canvas>", { backend });
    const { thrown, state } = await page.evaluate(async () => {
      const [ring, hud] = [$("hud-ring"), await hudlet.createHud($("canvas"))];
      const handle = hud.addRing({ value: 0.25, thickness: "2em", duration: 0, trackColor: 0x102030 });
      const taken = document.createElement("canvas");
      taken.getContext("bitmaprenderer");
      const calls = [
        () => ring.setProgress("12,5"),
        () => ring.setProgress({}),
        () => ring.setProgress(0.1, false),
        () => handle.set({ value: 0.9, segments: 361 }),
        () => handle.set({ x: 5, stack: Array(33).fill({ value: 1 }) }),
        () => handle.set({ stack: [{ value: 1 }, { value: 1, color: "rde" }] }),
        () => handle.set({ gradient: Array(33).fill("red").join() }),
        () => handle.set({ thickness: "thick" }),
        () => hud.addRing({ colour: "red" }),
        () => hud.addRing({ transform: [1, 0, 0, 1] }),
        () => hudlet.createHud(document.body),
        () => hudlet.createHud(taken),
        () => hudlet.configure({ backend: "vulkan" }),
        () => hudlet.configure({ backend: "none" }),
      ];
      const thrown = [];
      for (const call of calls) await (async () => call())().catch((error) => thrown.push(String(error)));
      await hud.settled;
      return { thrown, state: [ring.value, handle.value, handle.x, handle.thickness, hudlet.stats().widgets, errors] };
    });
    const patterns = [
      /^TypeError: fraction "12,5" is ambiguous/,
      /^TypeError: fraction must be a number, not an object/,
      /^TypeError: options must be an object/,
      /^RangeError: segments is 361, over the limit of 360/,
      /^RangeError: stack has 33 entries, over the limit of 32/,
      /^TypeError: stack\[1\].color must be a CSS colour or 0xRRGGBB, not "rde"/,
      /^RangeError: gradient has 33 stops, over the limit of 32/,
      /^TypeError: thickness must be/,
      /^TypeError: options can't have "colour"/,
      /^RangeError: transform must have 16 numbers/,
      /^TypeError: createHud needs a <canvas>/,
      /^TypeError: createHud needs a canvas with no context/,
      /^RangeError: backend must be/,
      /^Error: configure must be called before/,
    ];
    expect(thrown).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
    expect(state).toEqual([0.5, 0.25, 0, "2em", 2, []]);
  });
}

test("attributes and properties report once, and fall back to the default", async ({ page, open }) => {
  const warnings = [];
  page.on("console", (message) => message.text().startsWith("hud-ring") && warnings.push(message.text()));
  await open(
    `<hud-ring value="12,5" cap=square sweep="270deg" segments=4></hud-ring><hud-ring style="--hud-gradient:${Array(33).fill("red")}"></hud-ring>`,
  );
  const seen = await page.evaluate(async () => {
    const ring = $("hud-ring");
    Object.assign(ring, { segments: 1e9, thresholds: "70,5% red", max: Symbol("no"), mask: 7 });
    await settle();
    return { errors, values: [ring.value, ring.cap, ring.sweep, ring.segments, ring.thresholds, ring.max, ring.mask] };
  });
  expect(seen.values).toEqual([null, "butt", 270, 0, null, 1, null]);
  const named = ["value", "cap", "the gradient", "segments", "thresholds", "max", "mask"];
  expect(seen.errors).toEqual(named.map((name) => expect.stringMatching(`^${name} `)));
  expect(warnings).toHaveLength(named.length);
});

test("properties don't reflect or shadow, and each way of unsetting restores the default", async ({ page, open }) => {
  await open("<hud-ring max=5 start-angle=9 sweep=90></hud-ring>");
  const seen = await page.evaluate(() => {
    const ring = $("hud-ring");
    ring.max = null;
    ring.removeAttribute("start-angle");
    ring.sweep = undefined;
    // As Vue does it.
    ring.segmentGap = 0;
    ring.removeAttribute("segmentGap");
    ring.segments = 3;
    const own = ["ring", "counter", "minimap"].flatMap((name) =>
      Object.keys(customElements.get(`hud-${name}`).prototype),
    );
    const shadowed = own.filter((name) => name in HTMLElement.prototype);
    return [ring.max, ring.startAngle, ring.sweep, ring.segmentGap, ring.hasAttribute("segments"), shadowed];
  });
  expect(seen).toEqual([1, 0, 360, 2, false, []]);
});

test("properties set before the element is defined are honoured, and a second copy is harmless", async ({
  page,
  open,
}) => {
  await open(`<hud-ring value=1 max=10></hud-ring><canvas></canvas>
    <script>Object.assign(document.querySelector("hud-ring"), { value: 4, cap: "round" })</script>`);
  const seen = await page.evaluate(async () => {
    const second = await import("/pkg/hudlet.js?backend=none");
    const ring = $("hud-ring");
    const before = [ring.progress, ring.cap, Object.keys(ring)];
    ring.value = 6;
    await Promise.all([ring.settled, (await second.createHud($("canvas"))).addRing({ value: 1 }).settled]);
    return [...before, ring.ariaValueNow, ring instanceof second.HudRingElement, await second.ready()];
  });
  expect(seen).toEqual([0.4, "round", [], "6", true, { backend: "none" }]);
});
