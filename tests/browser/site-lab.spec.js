import { countColor, expect, expectSoundPage, shoot, test } from "./support/site.js";

const ORANGE = [255, 102, 0];
const SLOW = { timeout: 60_000 };

test.use({ viewport: { width: 1100, height: 900 } });

const card = (page, name) => page.locator(".specimen", { has: page.getByRole("heading", { name, exact: true }) });
const errors = async (page, name) => (await card(page, name).locator("dd").allTextContents()).map(Number.parseFloat);

async function drawn(page) {
  await expect(page.locator(".specimens").first()).toBeVisible(SLOW);
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, SLOW);
  await expect(page.locator("#state")).toContainText("Drawing with");
}

/** The whole pixels of full red in each canvas. */
function ink(canvases) {
  return canvases.evaluateAll((all) =>
    all.map((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.reduce((sum, byte, index) => (index % 4 === 0 ? sum + (byte * data[index + 3]) / 255 ** 2 : sum), 0);
    }),
  );
}

async function expectInk(page, count, area, tolerance) {
  const inks = await ink(page.locator(".view canvas"));
  expect(inks).toHaveLength(count);
  for (const each of inks) expect(Math.abs(each / area - 1)).toBeLessThan(tolerance);
}

/** Presses a chart's button, and gives its rows once they have replaced the recorded ones. */
async function measure(chart, until) {
  const rows = () =>
    chart
      .locator("tbody tr")
      .evaluateAll((all) =>
        all.map((row) => [...row.cells].slice(1).map((cell) => Number(cell.textContent.replaceAll(",", "")))),
      );
  const recorded = await rows();
  await chart.getByRole("button", { name: "Measure here" }).click();
  await expect.poll(async () => String(await rows()) !== String(recorded) && until(await rows()), SLOW).toBe(true);
  await chart.getByRole("button", { name: "Stop" }).click();
  await expect(chart.getByRole("status")).toContainText("Stopped. Measured", SLOW);
  return rows();
}

test("the rings follow the sliders, show their faults, and are timed", async ({ page, visit, backend }) => {
  await visit("lab.html");
  await drawn(page);
  await expect(page.locator("#state")).toContainText(backend, { ignoreCase: true });
  await page.getByRole("slider", { name: "Progress" }).fill("40");
  await drawn(page);
  await expectInk(page, 8, 0.4 * Math.PI * (124 ** 2 - 92 ** 2), 0.02);
  expect(Math.min(...(await errors(page, "Layered sprites")))).toBeGreaterThan(35);
  expect((await errors(page, "Arc tangent")).map((error) => error > 35)).toEqual([false, true, false]);

  // The magnifier moves in every card: to the hole, and then onto the fill.
  const view = card(page, "Fine mesh").locator(".view");
  const { width } = await view.boundingBox();
  await view.hover({ position: { x: width / 2, y: width / 2 } });
  expect(await ink(page.locator(".lens canvas"))).toEqual(Array(8).fill(0));
  await page.getByRole("group", { name: "arrow keys" }).focus();
  for (let press = 0; press < 20; press++) await page.keyboard.press("ArrowRight");
  for (const each of await ink(page.locator(".lens canvas"))) expect(each).toBeGreaterThan(200);

  await page.getByRole("slider", { name: "Tilt" }).fill("60");
  await drawn(page);
  expect((await errors(page, "Hudlet")).map((error) => error < 5)).toEqual([true, true, true]);

  const chart = page.locator("#rings-by-size");
  await chart.getByRole("button").evaluate((button) => [button.click(), button.click()]);
  await expect(chart.getByRole("status")).toContainText("Stopped. Recorded on", SLOW);
  const rows = await measure(chart, (rows) => rows.length >= 2);
  for (const time of rows.flat()) expect(time).toBeGreaterThan(0);
  await expect(chart.locator(".line")).toHaveCount(rows.length);
  await expect(chart.locator(".stop")).toHaveCount(rows.length);
  await expect(chart.locator(".leader")).toHaveCount(0);
  for (const name of ["Counter", "Rings"]) await page.getByRole("radio", { name }).check();
  await expect(chart.getByRole("status")).toContainText("Measured here");

  await drawn(page);
  if (backend === "webgpu") await expectSoundPage(page, "lab.html");
});

test("circles, maps and counters are drawn by every technique", async ({ page, visit }) => {
  await visit("lab.html#circles");
  await drawn(page);
  await expectInk(page, 11, Math.PI * 112 ** 2, 0.005);
  const fan = card(page, "Fan").locator(".view");
  expect((await fan.locator("path").getAttribute("d")).match(/M/g)).toHaveLength(48);
  const wired = countColor(await shoot(fan), ORANGE);
  await page.getByRole("checkbox", { name: "Wireframe" }).uncheck();
  expect(countColor(await shoot(fan), ORANGE)).toBeGreaterThan(wired * 1.2);

  await page.getByRole("radio", { name: "Counter" }).check();
  await drawn(page);
  expect((await errors(page, "Shifted UVs"))[0]).toBeGreaterThan(10);
  expect(await errors(page, "Hudlet")).toEqual([0]);
  const [[sharp], [cheap], [accurate]] = await Promise.all(
    ["No", "Cheap", "Accurate"].map((kind) => errors(page, `${kind} blur`)),
  );
  expect([accurate < cheap, cheap < sharp]).toEqual([true, true]);

  await page.getByRole("radio", { name: "Minimap" }).check();
  await drawn(page);
  const maps = [];
  for (const name of ["DOM elements", "Per-pixel loop", "Hudlet"])
    maps.push(await shoot(card(page, name).locator(".view")));
  // The cards may differ by a pixel in width, so they are compared by where their colour is.
  const quarters = maps.map((map) =>
    [0, 1, 2, 3].map((quarter) =>
      map.sum(([red, green], x, y) =>
        Math.floor((2 * x) / map.width) + 2 * Math.floor((2 * y) / map.height) === quarter
          ? Math.max(red - green, 0)
          : 0,
      ),
    ),
  );
  for (const map of quarters)
    for (const [index, sum] of map.entries()) expect(sum / quarters[2][index]).toBeCloseTo(1, 1);

  const rows = await measure(page.locator("#minimap-on-the-main-thread"), (rows) => rows.length === 2);
  for (const time of rows.flat()) expect(time).toBeGreaterThan(0);
});
