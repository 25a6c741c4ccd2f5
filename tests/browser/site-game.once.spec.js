import { expect, shoot, test } from "./support/site.js";

const SLOWLY = { timeout: 60_000 };

test.use({ viewport: { width: 420, height: 640 }, hasTouch: true });

/** An instrument's value, as assistive technology gets it. */
const reading = async (page, name) =>
  Number(await page.locator(`#hud [aria-label="${name}"]`).getAttribute("aria-valuenow"));

/** The bearing of north from the top of the radar: where its rim is white. */
async function northOnRadar(page) {
  const radar = await shoot(page.locator("#radar"));
  const isWhite = (degrees) => radar.polar(degrees, radar.width / 2 - 2).every((channel) => channel > 215);
  const lit = Array.from({ length: 360 }, (_, degrees) => degrees - 180).filter(isWhite);
  expect(lit.length).toBeGreaterThan(0);
  return lit[lit.length >> 1];
}

test.beforeEach(async ({ page, visit }) => {
  await visit("game.html");
  await expect(page.getByRole("status")).toContainText("autopilot", SLOWLY);
  await page.locator("#game").scrollIntoViewIfNeeded();
});

test("keys fly the craft, turn the radar and use the abilities", async ({ page }) => {
  await page.keyboard.down("ArrowUp");
  await expect(page.getByRole("status")).toContainText("Reach the gold beacons");
  await expect.poll(() => reading(page, "Speed"), SLOWLY).toBeGreaterThan(200);
  // A trail of sparks lies straight ahead.
  await expect(page.locator('#hud [aria-label="Score"]')).toHaveText(/[1-9]/, SLOWLY);
  await page.keyboard.up("ArrowUp");

  // The craft starts half a radian east of north, and has held its course.
  expect(Math.abs((await northOnRadar(page)) + 28.6)).toBeLessThan(4);
  await page.keyboard.down("KeyA");
  await expect.poll(() => northOnRadar(page), SLOWLY).toBeGreaterThan(0);
  await page.keyboard.up("KeyA");

  for (const [key, name] of [
    ["Space", "Boost charge"],
    ["KeyE", "Pulse charge"],
  ]) {
    const full = await reading(page, name);
    await page.keyboard.press(key);
    await expect.poll(() => reading(page, name), SLOWLY).toBeLessThan(full);
  }
});

test("a held finger flies and steers, and a tap boosts", async ({ page, context }) => {
  const touch = await context.newCDPSession(page);
  const { x, y, height } = await page.locator("#game").boundingBox();
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 30, y: y + height / 2 }] });
  await expect.poll(() => reading(page, "Speed"), SLOWLY).toBeGreaterThan(200);
  await expect.poll(() => northOnRadar(page), SLOWLY).toBeGreaterThan(0);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => reading(page, "Speed"), SLOWLY).toBeLessThan(100);

  const full = await reading(page, "Boost charge");
  await page.getByRole("button", { name: "Boost" }).tap();
  await expect.poll(() => reading(page, "Boost charge"), SLOWLY).toBeLessThan(full);
});
