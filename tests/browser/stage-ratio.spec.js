import { chromium } from "@playwright/test";
import { launchOptions, SOFTWARE_GPU } from "../../scripts/lib/chromium.js";
import { expect, pageHtml, settle, shoot, test } from "./support/fixtures.js";

// An emulated pixel ratio snaps boxes to CSS pixels, which no screen does, so this gives the browser a real one.
for (const ratio of [1.25, 2]) {
  test(`at a pixel ratio of ${ratio}, a stage snaps fractional boxes as the browser does`, async ({
    server,
    backend,
  }) => {
    // Ordinary Chromium takes its toolbar out of the window's height. The headless shell has none.
    const browser = await chromium.launch(
      launchOptions([...SOFTWARE_GPU, `--force-device-scale-factor=${ratio}`, "--window-size=700,400"]),
    );
    try {
      const page = await browser.newPage({ viewport: null, deviceScaleFactor: undefined });
      const odd = [0.2, 0.5, 0.7]
        .map((part) => `<hud-ring value=0.6 style="margin:${part}px;width:${33 + part}px"></hud-ring>`)
        .join("");
      const half = (tag) => `<${tag} style="width:320px"><div style="padding:3.3px">${odd}</div>
        <div style="overflow:auto;height:100px;margin:1.4px">${odd.repeat(12)}</div></${tag}>`;
      await page.goto(
        server.add(pageHtml(`<div style="display:flex">${half("hud-stage")}${half("div")}</div>`, backend)),
      );
      expect(await page.evaluate(() => [devicePixelRatio, innerWidth >= 640, innerHeight >= 160])).toEqual([
        ratio,
        true,
        true,
      ]);
      await page.evaluate(() => hudlet.ready());
      await settle(page);
      expect(await page.locator(".drawn").count()).toBe(78);
      const pixels = await shoot(page);
      const [left, right] = [0, 320 * ratio].map((x) => pixels.crop(x, 0, 320 * ratio, 160 * ratio));
      expect(left.difference(right).worst).toBeLessThanOrEqual(2);
    } finally {
      await browser.close();
    }
  });
}
