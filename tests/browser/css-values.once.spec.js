// CSS values as people write them, good and bad.

import { expect, shoot, test } from "./support/fixtures.js";

/** Runs in the page. The thickness and the colour at the foot of each ring. */
function measureRings() {
  return $$("hud-ring").map((ring) => {
    const canvas = ring.shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, canvas.height / 2);
    const covered = data.reduce((sum, byte, index) => sum + (index % 4 === 3 ? byte / 255 : 0), 0);
    return { thickness: Math.round(covered), color: [...data.slice(-12, -8)].join() };
  });
}

test("any length means what CSS says, at any size", async ({ page, open }) => {
  // The thickness at a radius of 50px, and of 100px.
  const lengths = {
    "min(12px, 20%)": [10, 12],
    "max(12px, 20%)": [12, 20],
    "clamp(0.5em, 10%, 9px)": [8, 9],
    "round(up, 22%, 5px)": [15, 25],
    "calc(30px - 2 * min(10%, 7px))": [20, 16],
    "mod(50%, 18px)": [7, 14],
    "hypot(6%, 8%)": [5, 10],
    "calc(20% - 4px)": [6, 16],
  };
  const ring = (length) =>
    `<hud-ring value=1 style="width: var(--side, 100px); --hud-thickness: ${length}"></hud-ring>`;
  await open(Object.keys(lengths).map(ring).join(""));
  for (const size of [0, 1]) {
    const rings = await page.evaluate(measureRings);
    expect(rings.map(({ thickness }) => thickness)).toEqual(Object.values(lengths).map((pair) => pair[size]));
    await page.evaluate(() => {
      document.body.style.setProperty("--side", "200px");
      return settle();
    });
  }
});

test("a bad colour spoils no other, and a bad property is reported once", async ({ page, open }) => {
  await open(`<style>body { color: blue; --length: 2px }</style>
    <hud-ring value=95% thresholds="50% var(--nope), 70% var(--length), 90% red"></hud-ring>
    <hud-ring value=60% thresholds="50% var(--nope), 90% red"></hud-ring>
    <hud-ring value=1 style="--hud-gradient: red blue"></hud-ring>
    <hud-ring value=1 style="--hud-thickness: thick; --hud-duration: 200; --hud-color: rde"></hud-ring>
    <hud-ring value=0 style="--hud-gradient: none; --hud-track-color: none"></hud-ring>`);
  const colors = async () => (await page.evaluate(measureRings)).map(({ color }) => color);
  const [red, lime, blue, clear] = ["255,0,0,255", "0,255,0,255", "0,0,255,255", "0,0,0,0"];
  expect(await colors()).toEqual([red, blue, blue, blue, clear]);
  await page.evaluate(() => document.body.style.setProperty("--nope", "lime"));
  await expect.poll(colors).toEqual([red, lime, blue, blue, clear]);
  await page.evaluate(() => document.body.style.setProperty("color", "red"));
  await expect.poll(colors).toEqual([red, lime, red, red, clear]);
  expect((await page.evaluate(() => errors)).sort()).toEqual(
    [
      /^--hud-color .* "rde"/,
      /^--hud-duration .* "200"/,
      /^--hud-gradient .* "red blue"/,
      /^--hud-thickness .* "thick"/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("without CSS.registerProperty the DOM shows the widgets", async ({ page, open }) => {
  await open(
    `<script>delete CSS.registerProperty</script>
    <hud-stage><hud-ring value=0.5 style=--hud-color:red></hud-ring></hud-stage><hud-counter value=12></hud-counter>`,
    { backend: "auto" },
  );
  expect(await page.evaluate(() => [hudlet.stats().backend, $("hud-ring").ariaValueNow, errors])).toEqual([
    "none",
    "0.5",
    [],
  ]);
  await expect(page.locator("hud-counter")).toHaveText("12");
  expect((await shoot(page)).at(90, 40).slice(0, 3)).toEqual([255, 0, 0]);
});

test("a counter takes up a late font where `loadingdone` never fires, as in Safari", async ({ page, open }) => {
  await open(`<script>FontFaceSet.prototype.addEventListener = () => {}</script>
    <style>@font-face { font-family: Late; unicode-range: U+58; size-adjust: 300%;
      src: url(/node_modules/@fontsource-variable/geist/files/geist-latin-wght-normal.woff2) }</style>
    <hud-counter value=1 style="font: 40px Late, serif"></hud-counter><span style="font: 40px Late, serif">1</span>`);
  await page.evaluate(() => {
    $("hud-counter").suffixText = "X";
    $("span").append("X");
    return settle().then(() => document.fonts.ready);
  });
  const shortfall = () => page.evaluate(() => Math.abs($("span").offsetWidth - $("hud-counter").offsetWidth));
  await expect.poll(shortfall).toBeLessThanOrEqual(1);
});
