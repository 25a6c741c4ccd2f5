import { expect, settle, shoot, test } from "./support/fixtures.js";

const STYLE = `<style>
  body { background: #000; --hud-color: #f00; --hud-track-color: #00f; --hud-thickness: 20px }
  hud-ring { float: left; width: 200px }
</style>`;
const [RED, GREEN, BLUE, YELLOW, BLACK] = ["ff0000", "00ff00", "0000ff", "ffff00", "000000"];

const hex = (pixel) => Buffer.from(pixel.slice(0, 3)).toString("hex");
const filledShare = (pixels) => pixels.sum(([red]) => red / 255) / (Math.PI * (100 ** 2 - 80 ** 2));
const ring = (page, index = 0) => shoot(page.locator("hud-ring").nth(index));
const colorsAt = async (page, index, ...angles) => {
  const pixels = await ring(page, index);
  return angles.map((degrees) => hex(pixels.polar(degrees, 90)));
};

test("a ring at 0.3 is 30% filled, however the value is given", async ({ page, open }) => {
  const forms = [
    'value="0.3"',
    'value=" 30% " max="7"',
    'value="3e1" max="100" cap=" BUTT"',
    'min="10" max="0" value="7"',
    "",
    'laps="false" indeterminate="false" progress=".3"',
  ];
  await open(STYLE + forms.map((form) => `<hud-ring ${form}></hud-ring>`).join(""));
  await page.evaluate(() => $$("hud-ring")[4].setProgress("0.3"));
  await settle(page);
  for (const index of forms.keys()) expect(filledShare(await ring(page, index))).toBeCloseTo(0.3, 3);
  expect(await page.evaluate(() => [errors, $$("hud-ring").map((ring) => ring.value)])).toEqual([
    [],
    [0.3, 2.1, 30, 7, 0.3, 0.3],
  ]);
});

test("missing data and an empty range show the track alone", async ({ page, open }) => {
  await open(`${STYLE}${"<hud-ring value=0.5 sliver></hud-ring>".repeat(5)}<hud-ring min=5 max=5 value=5></hud-ring>`);
  await page.evaluate(() =>
    [null, undefined, "", NaN, Infinity].map((value, index) => $$("hud-ring")[index].setProgress(value)),
  );
  await settle(page);
  const pixels = await shoot(page);
  expect(pixels.sum(([red]) => red)).toBe(0);
  expect(pixels.sum(([, , blue]) => blue / 255) / (Math.PI * 3600)).toBeCloseTo(6, 2);
  expect(await page.evaluate(() => $$("hud-ring").map((ring) => [ring.progress, ring.ariaValueNow]))).toEqual(
    Array(6).fill([null, null]),
  );
});

test("thresholds, stacked parts and gradients take their colours", async ({ page, open }) => {
  const thresholds = 'thresholds="90% var(--alarm); rgb(0, 255, 0) 70" max=100 style="--alarm:#ff0"';
  await open(`${STYLE}${[69, 70, 95].map((value) => `<hud-ring value=${value} ${thresholds}></hud-ring>`).join("")}
    <hud-ring max=200></hud-ring>
    <hud-ring value=0.9 sweep=180 start-angle=90 style="--hud-gradient: #0f0, #f00"></hud-ring>
    <hud-ring value=1 style="--hud-gradient: #0f0 25%, #ff0 25% 50%, #f00 50%"></hud-ring>`);
  await page.evaluate(() => {
    $$("hud-ring")[3].stack = [
      { value: 50, color: "lime" },
      { value: null, color: "white" },
      { value: "25%", color: 0xffff00 },
      { value: 20 },
    ];
  });
  await settle(page);
  for (const [index, color] of [RED, GREEN, YELLOW].entries())
    expect(await colorsAt(page, index, 10, 240, 355)).toEqual([color, color, BLUE]);
  expect(await colorsAt(page, 3, 88, 92, 178, 182, 214, 218)).toEqual([GREEN, YELLOW, YELLOW, RED, RED, BLUE]);
  expect(await page.locator("hud-ring").nth(3).getAttribute("aria-valuenow")).toBe("120");
  const gradient = await ring(page, 4);
  for (const share of [0.05, 0.5, 0.85]) {
    const [red, green] = gradient.polar(90 + 180 * share, 90);
    expect(Math.abs(red - 255 * share) + Math.abs(green - 255 * (1 - share))).toBeLessThan(4);
  }
  expect(await colorsAt(page, 5, 1, 88, 92, 178, 182, 359)).toEqual([GREEN, GREEN, YELLOW, YELLOW, RED, RED]);

  await page.evaluate(() => $$("hud-ring")[2].style.setProperty("--alarm", "lime"));
  await settle(page);
  expect(await colorsAt(page, 2, 10)).toEqual([GREEN]);
});

test("a later lap shows its tip, and a mask gives the shape", async ({ page, open }) => {
  const frame = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10' width='10' height='10'><path fill-rule='evenodd' d='M0 0h10v10H0zM2 2h6v6H2z'/></svg>`;
  await open(`${STYLE}<hud-ring value=2.25 laps></hud-ring><hud-ring value=1.25 laps cap=round></hud-ring>
    <hud-ring value=0.25 mask="data:image/svg+xml,${encodeURIComponent(frame)}"></hud-ring><hud-ring value=0.25 mask=/missing.png></hud-ring>`);
  for (const index of [0, 1]) {
    expect(await colorsAt(page, index, 1, 88, 130, 359)).toEqual([RED, RED, RED, RED]);
    expect((await ring(page, index)).polar(91, 90)[2]).toBeGreaterThan(150);
  }
  const masked = await ring(page, 2);
  expect(
    [
      [197, 2],
      [197, 197],
      [150, 50],
      [170, 50],
    ].map(([x, y]) => hex(masked.at(x, y))),
  ).toEqual([RED, BLUE, BLACK, RED]);
  expect(filledShare(await ring(page, 3))).toBeCloseTo(0.25, 3);
  expect(await page.evaluate(() => errors)).toEqual([expect.stringContaining('mask "/missing.png" could not be read')]);
});

test.describe("motion", () => {
  /** The filled share after each of `steps` milliseconds, on a clock that the test holds. */
  const sharesAfter = (page, steps) =>
    page.evaluate((steps) => {
      const canvas = $("hud-ring").shadowRoot.querySelector("canvas");
      return steps.map((step) => {
        tick(step);
        const { data } = canvas.getContext("2d").getImageData(0, 0, 200, 200);
        let red = 0;
        for (let index = 0; index < data.length; index += 4) red += (data[index] / 255) * (data[index + 3] / 255);
        return red / (Math.PI * 3600);
      });
    }, steps);

  async function openWithHeldClock(page, open, body) {
    await open(STYLE + body);
    await page.evaluate(async () => {
      await asleep();
      let [now, waiting] = [performance.now(), []];
      performance.now = () => now;
      window.requestAnimationFrame = (callback) => waiting.push(callback);
      // A change is also drawn just before a real paint, which would come at any step.
      ResizeObserver.prototype.observe = () => {};
      window.tick = (step) => {
        now += step;
        for (const callback of waiting.splice(0)) callback(now);
        waiting = [...waiting];
      };
    });
  }
  const setProgress = (page, ...parameters) =>
    page.evaluate((parameters) => $("hud-ring").setProgress(...parameters), parameters);

  test("doesn't depend on the frame rate, and takes --hud-duration", async ({ page, open }) => {
    await openWithHeldClock(page, open, '<hud-ring value=0 style="--hud-duration:1s"></hud-ring>');
    await setProgress(page, 1);
    const coarse = await sharesAfter(page, [0, 300, 700]);
    await setProgress(page, 0, { animate: false });
    await setProgress(page, 1);
    const fine = await sharesAfter(page, [5000, ...Array(10).fill(30)]);
    expect(coarse[0]).toBe(0);
    expect(coarse[1]).toBeGreaterThan(0.3);
    expect(coarse[1]).toBeLessThan(0.7);
    expect(coarse[2]).toBeCloseTo(1, 2);
    expect(fine.at(-1)).toBeCloseTo(coarse[1], 3);
  });

  test("turns round without a jump, and keeps up with a fast feed", async ({ page, open }) => {
    await openWithHeldClock(page, open, "<hud-ring value=0></hud-ring>");
    await setProgress(page, 1);
    const [, before] = await sharesAfter(page, [0, 100]);
    await setProgress(page, 0.1);
    const [turning, soon, rest] = await sharesAfter(page, [0, 10, 400]);
    expect(turning).toBeCloseTo(before, 3);
    expect(soon, "it still has some of its speed").toBeGreaterThan(before);
    expect(rest).toBeCloseTo(0.1, 3);

    let shown;
    for (let step = 11; step <= 40; step++) {
      await setProgress(page, step / 100);
      [shown] = await sharesAfter(page, [16]);
    }
    expect(shown).toBeGreaterThan(0.38);
  });

  test("is off under reduced motion, where a spinner pulses in place", async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openWithHeldClock(page, open, "<hud-ring value=0></hud-ring>");
    await setProgress(page, 0.8);
    expect((await sharesAfter(page, [0]))[0]).toBeCloseTo(0.8, 3);
    await page.evaluate(() => $("hud-ring").toggleAttribute("indeterminate"));
    const shares = await sharesAfter(page, [0, 600, 600, 600]);
    expect(Math.max(...shares) - Math.min(...shares)).toBeGreaterThan(0.05);
    expect(await colorsAt(page, 0, 120, 200, 350)).toEqual([BLUE, BLUE, BLUE]);
  });

  test("a spinner settles, and goes on turning", async ({ page, open }) => {
    await open(`${STYLE}<hud-ring indeterminate></hud-ring>`);
    const first = await ring(page);
    await expect.poll(async () => first.difference(await ring(page)).worst).toBe(255);
  });
});

test("the role, name and values are right", async ({ page, open }) => {
  await open(`<hud-ring label=CPU value=150 max=100></hud-ring><hud-ring meter aria-label=Heat min=-5 max=5 value=-2></hud-ring>
    <hud-ring label=Busy indeterminate value=1></hud-ring><hud-ring role=img label=Own value=0.5></hud-ring><canvas></canvas>`);
  const values = (role, name) =>
    page.getByRole(role, { name }).evaluate((node) => [node.ariaValueMin, node.ariaValueNow, node.ariaValueMax]);
  expect(await values("progressbar", "CPU")).toEqual(["0", "100", "100"]);
  expect(await values("meter", "Heat")).toEqual(["-5", "-2", "5"]);
  expect(await values("progressbar", "Busy")).toEqual(["0", null, "1"]);
  await expect(page.getByRole("img", { name: "Own" })).toHaveCount(1);

  const seen = await page.evaluate(async () => {
    const [cpu] = $$("hud-ring");
    const kept = cpu.value;
    cpu.setProgress(0.07);
    const atOnce = cpu.ariaValueNow;
    cpu.setProgress(0.5);
    await cpu.settled;
    const hud = await hudlet.createHud($("canvas"));
    await hud.addRing({ label: "Shield", value: 0.4 }).settled;
    return [kept, atOnce, cpu.ariaValueNow, $("canvas [role=progressbar][aria-label=Shield]").ariaValueNow];
  });
  expect(seen).toEqual([150, "7", "50", "0.4"]);
});

test("with no styling it is 96px, in the text's colour, round its centred children", async ({ page, open }) => {
  await open(
    '<div style="color:#0f0;background:#000;display:flex"><hud-ring value=0.5><b>50%</b></hud-ring><hud-ring value=0.5 style="width:200px;height:60px;padding:10px"></hud-ring></div>',
  );
  await page.evaluate(() => $("div").style.setProperty("align-items", "start"));
  await settle(page);
  expect(await page.locator("hud-ring").first().boundingBox()).toEqual({ x: 0, y: 0, width: 96, height: 96 });
  const { x, y, width, height } = await page.locator("b").boundingBox();
  expect(Math.hypot(x + width / 2 - 48, y + height / 2 - 48)).toBeLessThan(1);
  const [square, wide] = [await ring(page, 0), await ring(page, 1)];
  expect([square.polar(90, 44), square.polar(270, 44)].map(hex)).toEqual([GREEN, "002900"]);
  expect([wide.polar(90, 28), wide.polar(90, 31), wide.polar(10, 28)].map(hex)).toEqual([GREEN, BLACK, GREEN]);
});
