import { expect, test } from "./support/site.js";

const SLOWLY = { timeout: 60_000 };

test.use({ viewport: { width: 900, height: 640 }, hasTouch: true });

test("the fleet's trains can be found, followed and let go, and its zones agree with its list", async ({
  page,
  visit,
}) => {
  const [map, names, heading] = ["#map", "#scroller button", "#showing"].map((selector) => page.locator(selector));
  const [searchBox, focused] = [page.getByRole("searchbox"), page.locator("#scroller :focus")];
  const press = (key) => page.keyboard.press(key);
  await visit("fleet.html");
  await expect(page.locator("#level")).toContainText("Zoom", SLOWLY);
  const count = Number((await heading.textContent()).match(/^All (\d+) trains$/)[1]);

  await test.step("the list is one tab stop, and keeps the focus", async () => {
    await searchBox.press("Tab");
    await expect(focused).toHaveText("BAK 1Bakerloo");
    await press("End");
    await expect(focused).toContainText("Waterloo & City");
    await press("PageUp");
    await expect(focused).toContainText("Victoria");
    expect(await names.count()).toBeLessThan(count / 10);
    await press("Tab");
    await expect(page.locator("#sources a").first()).toBeFocused();
  });

  await test.step("keys find a train, ride along and let go", async () => {
    await searchBox.fill("victoria line 12");
    await expect(heading).toHaveText(`1 of ${count} trains`);
    expect(await map.evaluate((map) => map.getMarker("VIC 11").opacity)).toBe(0);
    await press("Enter");
    await expect(page.getByRole("dialog", { name: "Train VIC 12" })).toBeVisible();
    await press("Enter");
    await expect(map).toHaveJSProperty("following", "VIC 12");
    await expect(map).toHaveJSProperty("pitch", 58);
    await press("Escape");
    await expect(map).toHaveJSProperty("following", null);
    await expect(map).toHaveJSProperty("pitch", 0);
  });

  await test.step("a click on a train follows it, and a drag lets go", async () => {
    await map.click();
    await expect(map).toHaveJSProperty("following", "VIC 12");
    await map.dragTo(map, { sourcePosition: { x: 40, y: 200 }, targetPosition: { x: 70, y: 200 } });
    await expect(map).toHaveJSProperty("following", null);
    await expect(page.getByRole("button", { name: "Let go" })).toBeHidden();
  });

  await test.step("a zone's list changes with its count", async () => {
    const card = page.getByRole("button", { name: "Works" });
    const tally = async () => {
      const [counted, rows] = await card.evaluate((card) => [
        card.lastChild.value,
        document.querySelector("#table").ariaRowCount - 1,
      ]);
      expect(rows).toBe(counted);
      await expect(heading).toHaveText(`${counted} in Works`);
      return counted;
    };
    await card.click();
    const before = await tally();
    const box = await map.boundingBox();
    const pin = await map.evaluate((map) => map.project(map.getMarker("Works").x, map.getMarker("Works").y));
    await page.mouse.move(box.x + pin.x, box.y + pin.y);
    await page.mouse.down();
    await page.mouse.move(box.x + pin.x, box.y + box.height - 10);
    await page.mouse.up();
    expect(await tally()).toBeLessThan(before);
  });

  await test.step("on a phone, a tap on a row brings the map into view", async () => {
    await page.setViewportSize({ width: 360, height: 560 });
    await searchBox.fill("bak");
    await names.nth(3).tap();
    await expect(map).toHaveJSProperty("following", "BAK 4");
    await expect(map).toBeInViewport({ ratio: 0.99 });
    await page.getByRole("button", { name: "Let go" }).tap();
    await expect(map).toHaveJSProperty("following", null);
  });

  const timeOfFix = () => map.evaluate((map) => map.getMarker("BAK 4").time);
  const paused = await timeOfFix();
  await page.getByRole("button", { name: "Play" }).click();
  await expect.poll(timeOfFix, SLOWLY).toBeGreaterThan(paused);
});
