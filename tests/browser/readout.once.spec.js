import { readFileSync } from "node:fs";
import { cells, shootCells, stopClock } from "./support/counter.js";
import { expect, test } from "./support/fixtures.js";

test("the README's gauge, fed once a second, is sharp and current in every frame", async ({ page, open }) => {
  const [ring] = /<hud-ring .*?<\/hud-ring>/s.exec(readFileSync("README.md", "utf8"));
  const values = [119, 8];
  const still = values.map((value) => [`at${value}`, ring.replace(/value="[^"]*"/, `value="${value}"`)]);
  const fed = { lone: ring, staged: `<hud-stage>${ring}</hud-stage>`, rolling: ring.replace(" ", " readout-roll ") };
  await open(cells({ ...fed, ...Object.fromEntries(still) }, { width: 220, height: 210 }));
  await stopClock(page);
  for (const value of values) {
    await page.evaluate((value) => {
      for (const ring of $$("hud-ring").slice(0, 3)) ring.value = value;
    }, value);
    // These fall at the start of the fill's motion, in its middle, and a second after the value came.
    for (const step of [0, 80, 920]) {
      await page.evaluate((step) => advance(step), step);
      const cell = await shootCells(page);
      const readout = (id) => cell(id).crop(58, 79, 100, 50);
      const isCurrent = Object.keys(fed).map((id) => readout(id).difference(readout(`at${value}`)).worst < 3);
      expect(isCurrent, `${value}, after a step of ${step} ms`).toEqual([true, true, step === 920]);
    }
  }
});
