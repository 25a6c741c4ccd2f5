import { BUSY_RING, expectQuarters, feedBusyRing } from "./support/busy-ring.js";
import { expect, settle, shoot, test } from "./support/fixtures.js";

const CLIP = { x: 0, y: 0, width: 420, height: 320 };
const OTHER = `<hud-ring id=other value=0 style="position:absolute; left:320px; top:0; color:lime"></hud-ring>`;

for (const wrapper of ["div", "hud-stage"]) {
  test(`a large ring in a ${wrapper} is drawn directly while it alone moves`, async ({ page, open, backend }) => {
    await open(`<${wrapper} style="width:320px">${BUSY_RING}</${wrapper}>${OTHER}`);
    const shows = (check) => expect(async () => check(await shoot(page, { clip: CLIP }))).toPass({ timeout: 10_000 });
    expect(await page.evaluate(feedBusyRing)).toBe(true);
    await shows((pixels) => expectQuarters(pixels, 1));

    await page.evaluate(() => {
      window.level = 0.5;
      other.setProgress(1, { animate: false });
    });
    await shows((pixels) => {
      expectQuarters(pixels, 2);
      expect(pixels.at(368, 4)).toEqual([0, 255, 0, 255]);
    });

    await page.waitForFunction(() => isDirect());
    await page.evaluate(() => {
      window.level = undefined;
      busy.setProgress(0.75);
    });
    await settle(page);
    const atRest = await page.evaluate(async () => {
      const before = hudlet.stats().frames;
      for (let frame = 0; frame < 3; frame++) await nextFrame();
      return [hudlet.stats().frames - before, isDirect()];
    });
    // On WebGPU a stage's canvas is its own surface.
    expect(atRest).toEqual([0, backend === "webgpu" && wrapper === "hud-stage"]);
    expectQuarters(await shoot(page, { clip: CLIP }), 3);
  });
}

test("removing a ring that is drawn directly leaves the others able to draw", async ({ page, open }) => {
  await open(BUSY_RING + OTHER);
  expect(await page.evaluate(feedBusyRing)).toBe(true);
  await page.evaluate(() => {
    window.level = undefined;
    busy.remove();
    other.setProgress(1);
  });
  await settle(page);
  const pixels = await shoot(page, { clip: { ...CLIP, height: 100 } });
  expect([pixels.at(259, 61), pixels.at(368, 4)]).toEqual([
    [255, 255, 255, 255],
    [0, 255, 0, 255],
  ]);
});
