import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { pages } from "../../scripts/site/pages.js";
import { countColor, expect, shoot, stats, test } from "./support/site.js";

const AMBER = [245, 158, 11];
const BLUE = [47, 155, 255];

/** Places on each page, with a colour that only the GPU puts there. */
const DRAWN = {
  "index.html": { "#map": AMBER, "#magnitude": BLUE },
  "fleet.html": { "#map": AMBER, "#scroller": BLUE },
  "plant.html": { "#power": BLUE, "#pressure": AMBER, "#tank": BLUE },
  "game.html": { "#hull": [61, 220, 151], "#radar": [255, 194, 75] },
  "playground.html": { "#preview": BLUE },
  "stress.html": { "#rings": BLUE, "#markers": AMBER },
};

test.use({ viewport: { width: 1100, height: 760 } });

for (const { file, name, title } of pages) {
  test(`${name} opens under a sub-path, draws, fits a phone and has no axe finding`, async ({
    page,
    visit,
    backend,
  }) => {
    // Each backend's run covers one theme.
    await page.emulateMedia({ colorScheme: backend === "webgpu" ? "dark" : "light" });
    await visit(file);
    await expect(page).toHaveTitle(title);
    await expect(page.locator(".masthead [aria-current]")).toHaveText(name);
    for (const [selector, color] of Object.entries(DRAWN[file] ?? {})) {
      await expect.poll(async () => (await stats(page)).frames, { timeout: 60_000 }).toBeGreaterThan(0);
      expect((await stats(page)).backend).toBe(backend);
      const colored = async () => countColor(await shoot(page.locator(selector)), color);
      await expect.poll(colored, { message: selector, timeout: 30_000 }).toBeGreaterThan(20);
    }
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);

    await page.setViewportSize({ width: 320, height: 700 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), { timeout: 30_000 }).toBe(320);
    for (const link of await page.locator(".masthead a").all()) {
      const { x, width } = await link.boundingBox();
      expect(x + width).toBeLessThanOrEqual(320);
    }
  });
}

test("the wall shows the earthquakes that the source has up to the chosen time", async ({ page, visit }) => {
  const { features } = JSON.parse(readFileSync("node_modules/vega-datasets/data/earthquakes.json", "utf8"));
  const minute = Date.UTC(2018, 1, 6, 16) / 60_000;
  const past = features
    .map(({ properties }) => properties)
    .filter(({ type, time }) => type === "earthquake" && time < (minute + 1) * 60_000);

  await visit("./");
  await expect(page.locator("#embed")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#backend")).toContainText("Drawn with", { timeout: 60_000 });
  await page.locator("#time").fill(String(minute));
  await expect(page.locator("#count")).toHaveJSProperty("value", past.length);
  await expect(page.locator("#map")).toHaveJSProperty("markerCount", past.length);
  // Ten minutes after the Hualien earthquake.
  await expect(page.locator("#magnitude")).toHaveJSProperty("value", 6.4);
  await expect(page.locator("#place")).toHaveText("Hualian, Taiwan");

  await page.getByRole("button", { name: "Play" }).click();
  const count = () => page.locator("#count").evaluate(({ value }) => value);
  await expect.poll(count, { timeout: 30_000 }).toBeGreaterThan(past.length);

  await page.locator("#time").press("End");
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  const quakes = features.filter(({ properties }) => properties.type === "earthquake");
  expect(await count()).toBe(quakes.length);
  const isOnMap = await page.locator("#map").evaluate(
    (map, latitudes) =>
      latitudes.map((latitude) => map.project(180, latitude).y).every((y) => y > 4 && y < map.clientHeight - 4),
    quakes.map(({ geometry }) => geometry.coordinates[1]),
  );
  expect(isOnMap).toBe(true);
});

test("the stress page builds what it is asked for, draws the same rings in SVG, and switches backend", async ({
  page,
  visit,
  backend,
}) => {
  const widgets = async () => (await stats(page)).widgets;
  await visit("stress.html?rings=10&counters=10&markers=1000");
  await expect(page.locator("#in-use")).toHaveText(new RegExp(backend, "i"), { timeout: 60_000 });
  await expect.poll(widgets).toBe(10 + 10 + 1);
  await page.getByRole("slider", { name: "Rings" }).press("ArrowRight");
  await expect.poll(widgets).toBe(50 + 10 + 1);

  const rings = () => shoot(page.locator("#rings"));
  await expect.poll(async () => countColor(await rings(), BLUE), { timeout: 30_000 }).toBeGreaterThan(100);
  const drawn = await rings();
  await page.getByRole("radio", { name: "SVG" }).check();
  await expect(page.locator("#rings circle")).toHaveCount(100);
  expect(await widgets()).toBe(10 + 1);
  await expect.poll(async () => (await rings()).difference(drawn).mean, { timeout: 30_000 }).toBeLessThan(1);

  await page.getByRole("button", { name: "Play" }).click();
  await expect(page.locator("#frame-time")).toHaveText(/^\d+\.\d$/, { timeout: 30_000 });

  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByRole("slider", { name: "Counters" }).press("ArrowRight");
  await expect(page.locator("#frame-time")).toHaveText("–");

  const other = backend === "webgpu" ? "WebGL2" : "WebGPU";
  await page.getByRole("radio", { name: other }).click();
  await expect(page.locator("#in-use")).toHaveText(other, { timeout: 60_000 });
  await expect(page.locator("#rings circle")).toHaveCount(100);
});

test("the stress page survives a window with no room for its loads", async ({ page, visit }) => {
  const widgets = async () => (await stats(page)).widgets;
  await visit("stress.html?rings=10&counters=10&markers=1000");
  await expect.poll(widgets, { timeout: 60_000 }).toBe(10 + 10 + 1);
  for (const width of [40, 390]) {
    await page.setViewportSize({ width, height: 700 });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }
  await expect.poll(widgets).toBe(10 + 10 + 1);
});
