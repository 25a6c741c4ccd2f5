// The page and the user's settings change round widgets, and they follow with no call.

import { execFileSync } from "node:child_process";
import AxeBuilder from "@axe-core/playwright";
import { expect, settle, shoot, test } from "./support/fixtures.js";
import { Pixels } from "./support/pixels.js";
import { expectTrio, feedTrio, openTrio, shootTrio, trio } from "./support/trio.js";

const eventually = (check) => expect(check).toPass({ timeout: 10_000 });

for (const wrapper of ["div", "hud-stage"]) {
  test.describe(`in a ${wrapper}`, () => {
    test("a change of theme repaints", async ({ page, open }) => {
      await openTrio(page, open, wrapper);
      await page.addStyleTag({
        content: ".green { --brand: #0f0 } @media (prefers-color-scheme: dark) { body { --brand: #f00 } }",
      });
      await page.evaluate(() => document.documentElement.classList.add("green"));
      await eventually(async () => expectTrio(await shootTrio(page), { channel: 1 }));
      await page.emulateMedia({ colorScheme: "dark" });
      await eventually(async () => expectTrio(await shootTrio(page)));
    });

    test("widgets made under display: none are drawn when shown, and hidden ones aren't", async ({ page, open }) => {
      await open(`<section style="display:none">${trio(wrapper)}</section>`);
      await page.evaluate(feedTrio);
      await settle(page);
      await page.evaluate(() => $("section").removeAttribute("style"));
      await settle(page);
      expectTrio(await shootTrio(page));
      expect(await page.locator(".drawn").count()).toBe(3);

      const setHidden = (hidden) =>
        page.evaluate(
          (hidden) =>
            $$("hud-ring, hud-counter, hud-minimap").map((widget) => widget.toggleAttribute("hidden", hidden)) &&
            settle(),
          hidden,
        );
      await setHidden(true);
      expect((await shoot(page)).isBlank).toBe(true);
      await setHidden(false);
      expectTrio(await shootTrio(page));
    });

    test("a new pixel ratio is drawn sharp, and picking is still right", async ({ page, open }) => {
      await openTrio(page, open, wrapper);
      const devtools = await page.context().newCDPSession(page);
      for (const [index, deviceScaleFactor] of [1.1, 1.25, 2].entries()) {
        await devtools.send("Emulation.setDeviceMetricsOverride", {
          width: 400 + index * 20,
          height: 200,
          deviceScaleFactor,
          mobile: false,
        });
        await eventually(async () => {
          const scales = await page
            .locator(".trio canvas")
            .evaluateAll((all) => all.map((canvas) => canvas.width / canvas.getBoundingClientRect().width));
          for (const scale of scales) expect(scale).toBeCloseTo(deviceScaleFactor, 2);
        });
        await settle(page);
        const { data } = await devtools.send("Page.captureScreenshot");
        expectTrio(
          new Pixels(Buffer.from(data, "base64")).crop(
            0,
            0,
            Math.round(300 * deviceScaleFactor),
            Math.round(100 * deviceScaleFactor),
          ),
        );
        expect(await page.evaluate(() => [77, 79].map((x) => $("hud-minimap").pick(x, 60)?.id))).toEqual([
          "b",
          undefined,
        ]);
      }
    });

    test("printing shows widgets below the fold", async ({ page, open }) => {
      await open(`<div style="height:3000px"></div><div style="break-before:page">${trio(wrapper)}</div>`);
      await page.evaluate(feedTrio);
      await settle(page);
      const pdf = await page.pdf({ width: "400px", height: "3100px", pageRanges: "2" });
      const png = execFileSync("pdftoppm", ["-png", "-r", "192", "-W", "600", "-H", "200", "-singlefile"], {
        input: pdf,
      });
      expectTrio(new Pixels(png));
    });

    test("printing leaves a tinted card showing round each widget", async ({ page, open }) => {
      await open(`<div style="background:#0f0">${trio(wrapper)}</div>`);
      await page.evaluate(feedTrio);
      await settle(page);
      const pdf = await page.pdf({ width: "400px", height: "200px", printBackground: true });
      const pixels = new Pixels(execFileSync("pdftoppm", ["-png", "-r", "96", "-singlefile"], { input: pdf }));
      expect([50, 103, 203].map((x) => pixels.at(x, 50))).toEqual(Array(3).fill([0, 255, 0, 255]));
      expect(pixels.crop(0, 0, 299, 99).sum(([red, green, blue]) => red + green + blue > 700)).toBe(0);
      expect(pixels.at(270, 60)).toEqual([255, 0, 0, 255]);
    });

    test("forced colours and reduced motion apply to all three", async ({ page, open }) => {
      await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
      await open(trio(wrapper));
      await page.evaluate(() => {
        $("hud-ring").setProgress(0);
        $("hud-counter").setAmount(100);
        $("hud-minimap").glide = 60_000;
        $("hud-minimap").pushMarkers([{ id: "b", x: 0, y: 0 }]);
        $(".trio").style.setProperty("--hud-duration", "60s");
        return settle();
      });
      await page.evaluate(feedTrio);
      await settle(page);
      const pixels = await shootTrio(page);
      expect(pixels.sum(([red, green, blue]) => red !== green || green !== blue)).toBe(0);
      expect([pixels.at(94, 50), pixels.at(270, 60)]).toEqual([
        [0, 0, 0, 255],
        [0, 0, 0, 255],
      ]);
      expect(pixels.crop(100, 0, 100, 100).sum(([red]) => red === 0)).toBeGreaterThan(200);

      await page.emulateMedia({ forcedColors: "none" });
      await eventually(async () => expectTrio(await shootTrio(page)));
    });
  });
}

test("a hidden tab draws nothing, piles nothing up, and shows the last values on return", async ({ page, open }) => {
  await openTrio(page, open, "hud-stage");
  const grown = await page.evaluate(async () => {
    // Each write checks that there is memory to spare, which may grow it once.
    $("hud-minimap").pushMarkers([{ id: "b", y: 0 }]);
    await settle();
    await asleep();
    const [before, paused, { requestAnimationFrame }] = [hudlet.stats(), [], window];
    const setHidden = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      window.requestAnimationFrame = value ? (callback) => paused.push(callback) : requestAnimationFrame;
      document.dispatchEvent(new Event("visibilitychange"));
    };
    setHidden(true);
    for (let update = 0; update <= 20_000; update++) {
      $("hud-ring").setProgress(1 - (0.7 * update) / 20_000);
      $("hud-counter").setAmount(20_472 - update);
      $("hud-minimap").pushMarkers([{ id: "b", x: 70, y: update - 19_940 }]);
      if (update % 1000 === 0) await settle();
    }
    const after = hudlet.stats();
    setHidden(false);
    for (const callback of paused) requestAnimationFrame(callback);
    return [
      paused.length,
      after.frames - before.frames,
      after.wasmBytes - before.wasmBytes,
      $("hud-counter").formatted,
    ];
  });
  expect(grown).toEqual([1, 0, 0, "472"]);
  await eventually(async () => expectTrio(await shootTrio(page)));
});

test("a hud takes its canvas's colour, whatever the page's rules say of other elements", async ({ page, open }) => {
  await open(`<style>span, div { color: lime }</style>
    <canvas width=100 height=100 style="color:red"></canvas>`);
  await page.evaluate(async () => (await hudlet.createHud($("canvas"))).addRing({ value: 1, thickness: 20 }).settled);
  expect((await shoot(page)).at(48, 10)).toEqual([255, 0, 0, 255]);
});

test("axe finds nothing", async ({ page, open }) => {
  await open(`<main><h1>Instruments</h1>${trio()}${trio("hud-stage")}
    <hud-ring label=Busy indeterminate></hud-ring><hud-ring label=Heat meter value=0.2>20%</hud-ring><hud-ring label=Unknown meter></hud-ring>
    <p>Sold: <hud-counter value=12 look=drum></hud-counter></p><hud-minimap label=Fleet interactive></hud-minimap><canvas id=hud></canvas></main>`);
  await page.evaluate(feedTrio);
  await page.evaluate(async () => {
    const hud = await hudlet.createHud($("#hud"));
    hud.addRing({ label: "Shield", value: 0.5 });
    hud.addCounter({ label: "Score", value: 7 });
    hud.addMinimap({ label: "Radar", interactive: true });
    await Promise.all([hud.settled, settle()]);
  });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
