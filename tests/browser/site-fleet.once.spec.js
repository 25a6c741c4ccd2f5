import { readFileSync } from "node:fs";
import { expect, test } from "./support/site.js";

const SLOWLY = { timeout: 60_000 };

test.use({ viewport: { width: 1000, height: 700 } });

test("the fleet's map, geofences and table agree on which trains are chosen", async ({ page, visit }) => {
  const [map, names] = [page.locator("#map"), page.locator("#scroller button")];
  const chosen = () => map.evaluate((map) => map.selection.map((id) => map.getMarker(id)));
  await visit("fleet.html");
  await expect(map).not.toHaveJSProperty("markerCount", 0, SLOWLY);
  const count = await map.evaluate(({ markerCount }) => markerCount);
  await expect(page.locator("#showing")).toHaveText(`All ${count} trains`);
  await page.locator("#scroller").evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
  await expect(names.last()).toContainText("Waterloo & City");
  expect(await names.count()).toBeLessThan(count / 10);

  await page.getByRole("radio", { name: "Box" }).check();
  const box = await map.boundingBox();
  const corners = await map.evaluate((map) => [map.project(-0.2, 51.55), map.project(-0.1, 51.49)]);
  await page.mouse.move(box.x + corners[0].x, box.y + corners[0].y);
  await page.mouse.down();
  await page.mouse.move(box.x + corners[1].x, box.y + corners[1].y, { steps: 2 });
  await page.mouse.up();
  const boxed = await chosen();
  expect(boxed.length).toBeGreaterThan(20);
  expect(boxed.filter(({ x, y }) => Math.abs(x + 0.15) > 0.053 || Math.abs(y - 51.52) > 0.033)).toEqual([]);
  await expect(page.locator("#showing")).toHaveText(`${boxed.length} of ${count} trains`);

  const fence = page.getByRole("button", { name: "In Heathrow" });
  await fence.click();
  const within = await chosen();
  expect(within.length).toBeGreaterThan(0);
  await expect(fence.locator("hud-counter")).toHaveJSProperty("value", within.length);
  await expect(page.locator("#table")).toHaveAttribute("aria-rowcount", String(within.length + 1));
  await expect(names.first()).toHaveText(`${within[0].id}Piccadilly`);

  // A train moves on, and stays on its line as the source has it.
  const [{ id, x }] = within;
  await page.getByRole("button", { name: "Play" }).click();
  await expect.poll(async () => (await chosen())[0].x, SLOWLY).not.toBe(x);
  const moved = await map.evaluate((map, id) => map.getMarker(id), id);
  const { routes } = JSON.parse(readFileSync("dist/data/london.json", "utf8"));
  const track = routes.filter(({ line }) => line === "Piccadilly").flatMap(({ tracks }) => tracks.flat());
  expect(Math.min(...track.map(([x, y]) => Math.hypot(x - moved.x, y - moved.y)))).toBeLessThan(0.01);
});
