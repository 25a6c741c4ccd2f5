import { expect, shoot, test } from "./support/site.js";

const SLOWLY = { timeout: 60_000 };

test.use({ viewport: { width: 420, height: 640 }, hasTouch: true });

/** An instrument's value, as assistive technology gets it. */
const reading = async (page, name) =>
  Number(await page.locator(`#hud [aria-label="${name}"]`).getAttribute("aria-valuenow"));

/** The radar, which is anchored to the picture's bottom left corner. */
async function shootRadar(page) {
  const { x, y, height } = await page.locator("#game").boundingBox();
  const clip = { x: x + 16, y: y + height - 164, width: 148, height: 148 };
  return shoot({ screenshot: (options) => page.screenshot({ ...options, clip }) });
}

test.beforeEach(async ({ page, visit }) => {
  await visit("game.html");
  await expect(page.getByRole("status")).toContainText("autopilot", SLOWLY);
  await page.locator("#game").scrollIntoViewIfNeeded();
});

test("keys fly the craft, turn the compass and use the abilities", async ({ page }) => {
  await page.keyboard.down("ArrowUp");
  await expect(page.getByRole("status")).toContainText("Reach the gold beacons");
  await expect.poll(() => reading(page, "Speed"), SLOWLY).toBeGreaterThan(200);
  // A trail of sparks lies straight ahead.
  await expect(page.locator('#hud [aria-label="Score"]')).toHaveText(/[1-9]/, SLOWLY);
  await page.keyboard.up("ArrowUp");

  // The craft starts half a radian east of north, and has held its course.
  expect(Math.abs((await reading(page, "Heading")) - 28.6)).toBeLessThan(4);
  await page.keyboard.down("KeyA");
  await expect.poll(() => reading(page, "Heading"), SLOWLY).toBeGreaterThan(180);
  await page.keyboard.up("KeyA");

  // The click leaves the focus on the button.
  await page.getByRole("button", { name: "Pause" }).click();
  await page.locator("#game").scrollIntoViewIfNeeded();
  for (const [key, name] of [
    ["Space", "Boost charge"],
    ["KeyE", "Pulse charge"],
  ]) {
    const full = await reading(page, name);
    await page.keyboard.press(key);
    await expect.poll(() => reading(page, name), SLOWLY).toBeLessThan(full);
  }
});

test("the radar is fogged, the status is clear of the picture, and the autopilot's score isn't the player's", async ({
  page,
}) => {
  const score = page.locator('#hud [aria-label="Score"]');
  const [game, status] = [await page.locator("#game").boundingBox(), await page.getByRole("status").boundingBox()];
  expect(status.y).toBeGreaterThan(game.y + game.height);
  // Sparks show on the radar near the craft, and the fog hides those further off.
  const sparks = async (from, to) => {
    const radar = await shootRadar(page);
    const reach = (x, y) => Math.hypot((2 * x) / radar.width - 1, (2 * y) / radar.height - 1);
    return radar.sum(
      ([red, green, blue], x, y) => red < 130 && green > 190 && blue > 220 && reach(x, y) > from && reach(x, y) < to,
    );
  };
  await expect.poll(() => sparks(0, 0.5), SLOWLY).toBeGreaterThan(4);
  expect(await sparks(0.7, 0.9)).toBe(0);

  await page.getByRole("button", { name: "Play" }).click();
  await expect(score).toHaveText(/[1-9]/, SLOWLY);
  await page.getByRole("button", { name: "Pause" }).click();
  // In one task with the pause, so that no spark is reached meanwhile.
  await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowDown" }));
    document.querySelector("#playback").click();
  });
  await expect(score).toHaveText(/^0+$/);
});

test("a held finger flies and steers, and a tap boosts", async ({ page, context }) => {
  const touch = await context.newCDPSession(page);
  const { x, y, height } = await page.locator("#game").boundingBox();
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 30, y: y + height / 2 }] });
  await expect.poll(() => reading(page, "Speed"), SLOWLY).toBeGreaterThan(200);
  await expect.poll(() => reading(page, "Heading"), SLOWLY).toBeGreaterThan(180);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => reading(page, "Speed"), SLOWLY).toBeLessThan(100);

  const full = await reading(page, "Boost charge");
  await page.getByRole("button", { name: "Boost" }).tap();
  await expect.poll(() => reading(page, "Boost charge"), SLOWLY).toBeLessThan(full);
});
