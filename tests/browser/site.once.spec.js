// Each page that shows widgets, on each backend. The manual and the lab are checked where their own tests open them.

import { countColor, expect, expectSoundPage, shoot, stats, test } from "./support/site.js";

const AMBER = [245, 158, 11];
const BLUE = [47, 155, 255];

/** Places on each page, with a colour that only the GPU puts there. */
const DRAWN = {
  "index.html": { "#map": AMBER, "#magnitude": BLUE, "#network": BLUE },
  "fleet.html": { "#map": AMBER, "#scroller": BLUE },
  "plant.html": { "#power": BLUE, "#pressure": AMBER, "#tank": BLUE },
  "game.html": { "#hud": [61, 220, 151] },
  "playground.html": { "#preview": BLUE },
  "stress.html": { "#rings": BLUE, "#markers": AMBER },
};

test.use({ viewport: { width: 1100, height: 760 } });

/** A screenshot is slow, so one serves for all the places that are in view. */
async function expectDrawn(page, places) {
  let left = Object.keys(places);
  await expect(async () => {
    const boxes = await page.evaluate(async (selectors) => {
      const elements = selectors.map((selector) => document.querySelector(selector));
      elements[0].scrollIntoView({ block: "nearest" });
      await Promise.all([...document.querySelectorAll("hud-stage, #preview > *")].map(({ settled }) => settled));
      return elements.map((element) => element.getBoundingClientRect().toJSON());
    }, left);
    const pixels = await shoot(page);
    left = left.filter((selector, index) => {
      const { left: x, top, width, bottom } = boxes[index];
      const [y, end] = [Math.max(0, top), Math.min(pixels.height, bottom)];
      return end <= y || countColor(pixels.crop(...[x, y, width, end - y].map(Math.floor)), places[selector]) <= 20;
    });
    expect(left).toEqual([]);
  }).toPass({ timeout: 60_000, intervals: [100] });
}

async function expectSameRingsInSvg(page) {
  const rings = () => shoot(page.locator("#rings"));
  const drawn = await rings();
  await page.getByRole("radio", { name: "SVG" }).check();
  await expect(page.locator("#rings circle")).toHaveCount(100);
  await expect.poll(async () => (await rings()).difference(drawn).mean, { timeout: 30_000 }).toBeLessThan(1);
}

for (const [file, places] of Object.entries(DRAWN)) {
  test(`${file} opens under a sub-path, draws, fits a phone and has no axe finding`, async ({
    page,
    visit,
    backend,
  }) => {
    const isStress = file === "stress.html";
    await visit(isStress ? `${file}?rings=50&counters=10&markers=1000` : file);
    await expect.poll(async () => (await stats(page)).frames, { timeout: 60_000, intervals: [100] }).toBeGreaterThan(0);
    expect((await stats(page)).backend).toBe(backend);
    await expectDrawn(page, places);
    if (isStress) await expectSameRingsInSvg(page);
    if (backend === "webgpu") await expectSoundPage(page, file);
  });
}
