// Notations, alarms and setpoints, where they need layout, pixels or input.

import { expect, settle, shoot, test } from "./support/fixtures.js";

const ALARMS = "lime, 80% orange warning, 95% red critical";
const count = async (locator, color) => (await shoot(locator)).sum((pixel) => String(pixel) === String(color));

test("a counter with a notation keeps its width, and changes its prefix without rolling", async ({ page, open }) => {
  await open(`<hud-counter notation=si unit=B value=950e6 style="--hud-duration: 100s"></hud-counter>`);
  const seen = await page.evaluate(async () => {
    const [counter, seen] = [$("hud-counter"), []];
    // With so long a duration, the counter settles only if it doesn't roll.
    for (const value of [1.11e9, 999e6, 1e9, 5]) {
      counter.value = value;
      await counter.settled;
      seen.push([counter.formatted, counter.getBoundingClientRect().width]);
    }
    return seen;
  });
  expect(seen).toEqual(["1.11 GB", "999 MB", "1 GB", "5 B"].map((text) => [text, seen[0][1]]));
});

test("levels reach CSS, events, ARIA and pixels, and a deadband holds the colour too", async ({ page, open }) => {
  await open(`<script>changes = []; addEventListener("hud-level-change", ({ target, detail }) => changes.push(target.localName + " " + detail.level))</script>
    <hud-bar value=96 thresholds="${ALARMS}" max=100 deadband=3 caption=Load></hud-bar>
    <hud-counter value=96 thresholds="90 red critical" deadband=3 style="font: bold 40px sans-serif"></hud-counter>
    <hud-ring hidden max=100 thresholds="${ALARMS}"></hud-ring>`);
  const reds = async (value) => {
    await page.evaluate((value) => {
      [$("hud-bar").value, $("hud-counter").value] = [value, value - 5];
    }, value);
    await settle(page);
    const counts = [];
    for (const tag of ["hud-bar", "hud-counter"]) counts.push(await count(page.locator(tag), [255, 0, 0, 255]));
    return counts.map((pixels) => pixels > 100);
  };
  expect(await reds(93)).toEqual([true, true]);
  await expect(page.locator(":state(critical)")).toHaveCount(2);
  await expect(page.getByRole("progressbar", { name: "Load" })).toHaveAttribute("aria-valuetext", "93, critical");
  expect(await page.locator("hud-counter").ariaSnapshot()).toMatch(/88 ?, critical/);
  expect(await reds(92)).toEqual([false, false]);

  const changes = await page.evaluate(async () => {
    const ring = $("hud-ring");
    ring.value = 120;
    const wasOut = ring.matches(":state(out-of-range):state(critical)");
    ring.value = 5;
    await ring.settled;
    return [...changes, wasOut, ...errors];
  });
  expect(changes).toEqual([
    ...["hud-bar critical", "hud-counter critical", "hud-bar warning", "hud-counter null"],
    ...["hud-ring critical", "hud-ring null", true],
  ]);
});

const LOG = `log = []; for (const type of ["input", "change"]) gauge.addEventListener(type, () => log.push(type + " " + gauge.target))`;
const takeLog = (page) => page.evaluate(() => log.splice(0));

test("an adjustable gauge is a slider for the keys and the mouse", async ({ page, open }) => {
  await open(`<hud-stage><hud-ring id=gauge adjustable caption=Room min=10 max=30 step=0.5 value=19 target=20 unit=°C
    start-angle=270 sweep=180 style="width: 200px"></hud-ring></hud-stage>`);
  await page.evaluate(LOG);
  const slider = page.getByRole("slider", { name: "Room" });
  for (const key of ["Tab", "ArrowUp", "PageDown", "End", "ArrowRight", "Home", "ArrowRight"])
    await page.keyboard.press(key);
  expect(await takeLog(page)).toEqual(
    [20.5, 18.5, 30, 10, 10.5].flatMap((value) => [`input ${value}`, `change ${value}`]),
  );
  await expect(slider).toHaveAttribute("aria-valuenow", "10.5");
  await expect(slider).toHaveAttribute("aria-valuetext", "10.5°C");
  await expect(slider).toHaveAttribute("aria-description", "Now 19°C");

  expect(await page.evaluate(() => gauge.valueAt(160, 40))).toBeCloseTo(25, 3);
  await page.mouse.click(100, 170);
  await page.mouse.move(100, 10);
  await page.mouse.down();
  await page.mouse.move(300, -100);
  await page.mouse.up();
  await page.mouse.move(40, 40);
  await page.mouse.down();
  await page.keyboard.press("Escape");
  await page.mouse.up();
  expect(await takeLog(page)).toEqual(["input 20", "input 25", "change 25", "input 15", "input 25"]);
  await page.evaluate(() => gauge.removeAttribute("adjustable"));
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("tabindex");
});

test("a drag stays at the end that it has passed, and is over once the page has moved the gauge", async ({
  page,
  open,
}) => {
  await open(`<hud-ring id=gauge adjustable max=100 start-angle=225 sweep=270 style="width: 200px"></hud-ring>`);
  const moveTo = (degrees) => {
    const angle = (degrees * Math.PI) / 180;
    return page.mouse.move(100 + 90 * Math.sin(angle), 100 - 90 * Math.cos(angle));
  };
  await moveTo(108);
  await page.mouse.down();
  for (const degrees of [150, 210, 270]) await moveTo(degrees);
  await page.mouse.up();
  await expect(page.locator("#gauge")).toHaveJSProperty("target", 100);

  await page.evaluate(LOG);
  await moveTo(0);
  await page.mouse.down();
  await page.evaluate(() => document.body.append(gauge));
  await page.mouse.move(100, 230);
  await page.mouse.up();
  await moveTo(54);
  expect(await takeLog(page)).toEqual(["input 50", "change 50"]);
});

test("a finger drags a handle's target, and the keys then move it", async ({ page, open }) => {
  await open(`<canvas style="width: 300px; height: 100px"></canvas><div style="height: 200vh"></div>`);
  await page.evaluate(async () => {
    const hud = await hudlet.createHud($("canvas"));
    window.gauge = hud.addBar({ x: 50, y: 40, width: 200, height: 20, max: 100, step: 5, adjustable: true });
    await hud.settled;
  });
  await page.evaluate(LOG);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 100, y: 50 });
  await touch("touchMove", { x: 200, y: 5 });
  await touch("touchEnd");
  await expect.poll(() => page.evaluate(() => log.length)).toBe(3);
  await page.keyboard.press("ArrowLeft");
  expect(await takeLog(page)).toEqual(["input 25", "input 75", "change 75", "input 70", "change 70"]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
