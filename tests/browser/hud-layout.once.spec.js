import { expect, shoot, test } from "./support/fixtures.js";

const RED = [255, 0, 0, 255];
const CANVAS = `<canvas style="width: 200px; height: 100px"></canvas>`;

test("anchored handles keep to their points of the canvas through a resize", async ({ page, open }) => {
  await open(CANVAS);
  const anchors = "top-left top top-right left center right bottom-left bottom bottom-right".split(" ");
  const first = await page.evaluate(async (anchors) => {
    window.hud = await hudlet.createHud($("canvas"));
    const look = { width: 20, height: 10, value: 1, color: "red" };
    window.bars = anchors.map((anchor) => hud.addBar({ ...look, anchor, x: anchor.endsWith("right") ? -4 : 4 }));
    return hud.hitTest(180, 95)?.anchor;
  }, anchors);
  expect(first).toBe("bottom-right");

  await page.evaluate(async () => {
    $("canvas").style.cssText = "width: 300px; height: 160px";
    bars[8].width = 30;
    await hud.settled;
  });
  const pixels = await shoot(page.locator("canvas"));
  expect(pixels.sum((pixel) => String(pixel) === String(RED))).toBe(8 * 200 + 300);
  for (const left of [4, 144, 276]) {
    for (const top of [0, 75, 150]) expect([pixels.at(left, top), pixels.at(left + 19, top + 9)]).toEqual([RED, RED]);
  }
  await expect(page.evaluate(() => bars[0].set({ anchor: "middle" }))).rejects.toThrow(/anchor must be/);
});

test("a feed places its handles, hides those at NaN, and gives way to a later x", async ({ page, open }) => {
  await open(CANVAS);
  const seen = await page.evaluate(async () => {
    const hud = await hudlet.createHud($("canvas"));
    const look = { width: 20, height: 4, value: 1, color: "red" };
    const bars = [{}, {}, { anchor: "bottom-right" }, {}, {}].map((more) => hud.addBar({ ...look, ...more }));
    const feed = hud.createFeed(bars);
    await hud.settled;
    feed.setPositions(Float32Array.of(10, 20, NaN, NaN, -30, -6, 60, 40, 90, 60));
    bars[3].x = 120;
    bars[4].remove();
    const refusals = [new Float32Array(5), [1, 2]].map((xy) => {
      try {
        return feed.setPositions(xy);
      } catch (error) {
        return error.message;
      }
    });
    await hud.settled;
    const hits = [hud.hitTest(12, 21), hud.hitTest(1, 1), hud.hitTest(151, 91)].map((hit) => bars.indexOf(hit));
    return { refusals, hits, place: [bars[2].x, bars[2].y] };
  });
  expect(seen).toEqual({
    refusals: [expect.stringContaining("needs 10 numbers, but got 5"), expect.stringContaining("typed array")],
    hits: [0, -1, 2],
    place: [-30, -6],
  });
  const pixels = await shoot(page.locator("canvas"));
  expect(pixels.sum((pixel) => String(pixel) === String(RED))).toBe(3 * 80);
  expect([pixels.at(10, 20), pixels.at(150, 90), pixels.at(120, 40)]).toEqual([RED, RED, RED]);
});

test("a long tape that has travelled far has the labels of one that started there", async ({ page, open }) => {
  const tape = (value) =>
    `<hud-bar tape vertical max="1000000" span="500" ticks="100" tick-labels value="${value}" style="display: block"></hud-bar>`;
  await open(`${tape(200)}${tape(735_240)}<hud-bar tape shortest-turn max="360" value="-10" unit="°"></hud-bar>`);
  const bars = page.locator("hud-bar");
  const [before, wanted] = [await shoot(bars.nth(0)), await shoot(bars.nth(1))];
  await page.evaluate(async () => {
    $("hud-bar").value = 735_240;
    await settle();
  });
  expect(before.data.equals(wanted.data)).toBe(false);
  expect((await shoot(bars.nth(0))).data.equals(wanted.data)).toBe(true);
  expect(await page.evaluate(() => [$$("hud-bar")[2].formatted, errors])).toEqual(["350°", []]);
});
