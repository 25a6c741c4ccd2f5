// Images that fail to load, or whose server never answers.

import { PNG } from "pngjs";
import { expect, settle, shoot, test } from "./support/fixtures.js";

const GREEN = [0, 255, 0, 255];
const square = new PNG({ width: 8, height: 8 });
square.data.fill(Buffer.from(GREEN));

/** Three maps, each of which is green in its middle once its image has come. */
const MAPS = '<hud-minimap bounds="0 0 2 2" style="width: 40px; float: left"></hud-minimap>'.repeat(3);

function setImages() {
  const [backed, atlas, named] = $$("hud-minimap");
  backed.background = "/image-background";
  atlas.atlas = "/image-atlas";
  void named.setIcons({ pin: "/image-icon" });
  atlas.setMarkers([{ x: 1, y: 1, size: 20, icon: 0, color: "white" }]);
  named.setMarkers([{ x: 1, y: 1, size: 20, icon: "pin", color: "white" }]);
  $("hud-ring").mask = "/image-mask";
}

for (const [fault, cure] of [
  ["answers 503", "it is set again"],
  ["never answers", "time passes"],
]) {
  test(`an image whose server ${fault} gives one error, and loads when ${cure}`, async ({ page, open }) => {
    const [failed, served] = [new Set(), new Set()];
    let isDown = true;
    await page.route("**/image-*", (route) => {
      (isDown ? failed : served).add(route.request().url());
      if (!isDown) return route.fulfill({ contentType: "image/png", body: PNG.sync.write(square) });
      return fault === "answers 503" && route.fulfill({ status: 503 });
    });
    await page.clock.install();
    await open(`${MAPS}<hud-ring></hud-ring>`);
    await page.evaluate(setImages);
    await expect.poll(() => failed.size).toBe(4);
    isDown = false;
    if (fault === "never answers") await page.clock.fastForward(30_000);
    await settle(page);
    if (cure === "it is set again") await page.evaluate(setImages);
    else await page.clock.fastForward(2000);
    await expect(async () => {
      const pixels = await shoot(page, { clip: { x: 0, y: 0, width: 120, height: 40 } });
      expect([20, 60, 100].map((x) => pixels.at(x, 20))).toEqual([GREEN, GREEN, GREEN]);
    }).toPass({ timeout: 10_000 });
    expect([served, await page.evaluate(() => errors.length)]).toEqual([failed, 4]);
  });
}
