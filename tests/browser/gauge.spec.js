// What a gauge needs a browser for: its text, its CSS and its DOM. tests/render checks its geometry.

import { cells, inkOf, shootCells, stopClock } from "./support/counter.js";
import { expect, settle, shoot, test } from "./support/fixtures.js";

const BOILER = `label="Boiler" value="96" max="120" start-angle="240" sweep="240" fit="arc" ticks="20" minor-ticks="3"
  tick-labels zones="teal, 80 orange, 100 red" indicator="needle" target="70" readout unit="°C"`;
const BAR = "display: block; width: 200px; height: 10px; --hud-track-color: transparent";

/** How many pixels of a row differ from the page's white. */
const filled = (pixels, y) => inkOfRow(pixels.crop(0, y, pixels.width, 1));
const inkOfRow = (row) => Math.round(row.sum(([, green]) => 1 - green / 255));

for (const deviceScaleFactor of [1, 2]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("labels have the ink and the sharpness of the browser's text", async ({ page, open }) => {
      // A ring of 200px has labels of 13px. Its four ticks are drawn again alone, to be taken away.
      const ring = (labels) => `<hud-ring ticks="25%" indicator="" tick-labels="${labels}"
        style="width: 200px; --hud-track-color: transparent"></hud-ring>`;
      const text = '<div style="font-size: 13px; will-change: opacity">Nord   East   207   W</div>';
      await open(
        cells({ text, labels: ring("Nord, East, 207, W"), ticks: ring("false") }, { width: 220, height: 210 }),
      );
      const cell = await shootCells(page);
      const [wanted, drawn, ticks] = ["text", "labels", "ticks"].map((id) => inkOf(cell(id)));
      const area = drawn.area - ticks.area;
      expect(Math.abs(area / wanted.area - 1)).toBeLessThan(0.02);
      const sharpness = (drawn.sharpness * drawn.area - ticks.sharpness * ticks.area) / area;
      expect(sharpness / wanted.sharpness).toBeGreaterThan(0.98);
    });
  });
}

test("a full gauge is the same alone, in a stage and in a hud", async ({ page, open }) => {
  const tags = `<hud-ring ${BOILER} style="display: block; width: 200px; height: 160px"></hud-ring><hud-bar value="218" max="300"
    ticks="50" tick-labels target="250" readout unit="k" style="display: block; width: 200px; height: 40px"></hud-bar>`;
  const hud = '<canvas style="display: block; width: 200px; height: 200px"></canvas>';
  await open(cells({ lone: tags, staged: `<hud-stage>${tags}</hud-stage>`, hud }, { width: 220, height: 210 }));
  const texts = await page.evaluate(async () => {
    const hud = await hudlet.createHud($("#hud canvas"));
    const copy = (element) =>
      Object.fromEntries(
        element
          .getAttributeNames()
          .filter((name) => !/^(style|role|aria-|data-)/.test(name))
          .map((name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()))
          .map((name) => [name, element[name]]),
      );
    const ring = hud.addRing({ ...copy($("hud-ring")), width: 200, height: 160 });
    const bar = hud.addBar({ ...copy($("hud-bar")), y: 160, width: 200, height: 40 });
    await hud.settled;
    return [ring.formatted, bar.formatted, $("hud-ring").getAttribute("aria-valuetext"), errors];
  });
  expect(texts).toEqual(
    ["96 °C", "218 k", "96 °C", []].map((text) =>
      text.length ? expect.stringMatching(text.replace(" ", "\\s?")) : text,
    ),
  );
  const cell = await shootCells(page);
  expect(cell("lone").difference(cell("staged")).worst).toBeLessThan(3);
  expect(cell("lone").difference(cell("hud")).worst).toBeLessThan(3);
});

test("a readout rolls to the picture that the value would have had from the start", async ({ page, open }) => {
  const ring = (value) => `<hud-ring ${BOILER.replace("96", value)} readout-roll style="width: 180px"></hud-ring>`;
  await open(cells({ rolled: ring(7), fresh: ring(1250), before: ring(7) }, { width: 200, height: 190 }));
  await page.evaluate(() => {
    $("#rolled hud-ring").value = 1250;
  });
  await settle(page);
  const cell = await shootCells(page);
  expect(cell("rolled").difference(cell("fresh")).worst).toBeLessThan(3);
  expect(cell("rolled").difference(cell("before")).worst).toBeGreaterThan(200);
});

test("with fit=arc a half gauge fills its box, and its children stand at its centre", async ({ page, open }) => {
  const ring = `<hud-ring value="1" start-angle="270" sweep="180" fit="arc" style="display: block; width: 200px; height: 100px">
    <i style="display: block; width: 0; height: 0; margin: auto"></i></hud-ring>`;
  await open(`${ring}<hud-stage>${ring}</hud-stage>`);
  const centres = await page.evaluate(() =>
    $$("i")
      .map((child) => child.getBoundingClientRect())
      .map(({ x, y }) => [x, y]),
  );
  expect(centres).toEqual([
    [100, 100],
    [100, 200],
  ]);
  for (const element of await page.locator("hud-ring").all()) {
    const pixels = await shoot(element);
    const ink = pixels.sum(([red]) => 1 - red / 255);
    expect(ink / ((Math.PI / 2) * (100 ** 2 - 84 ** 2))).toBeCloseTo(1, 1);
    expect([pixels.at(1, 98), pixels.at(198, 98), pixels.at(100, 1)].map(([red]) => red)).toEqual([0, 0, 0]);
  }
});

test("it counts up from `from` when it comes into view, along its easing", async ({ page, open }) => {
  await open(`<div style="height: 700px"></div><hud-bar value="100" max="100" from="20"
    style="${BAR}; --hud-duration: 1s; --hud-easing: linear(0, 0.9 25%, 1)"></hud-bar>`);
  await stopClock(page);
  await page.evaluate(() => advance(5000));
  expect(await page.locator("hud-bar").getAttribute("aria-valuenow")).toBe("100");
  await page.evaluate(async () => {
    scrollTo(0, 200);
    for (let turn = 0; turn < 3; turn++) await advance(0);
  });
  const widths = [];
  for (const step of [0, 125, 125, 750]) {
    await page.evaluate((step) => advance(step), step);
    widths.push(filled(await shoot(page, { clip: { x: 0, y: 590, width: 220, height: 10 } }), 5));
  }
  expect(widths).toEqual([0, 0.45, 0.9, 1].map((eased) => 40 + 160 * eased));
});

test("a stale widget is dimmed and says so, until it is written to", async ({ page, open }) => {
  await open(
    `<hud-bar value="1" style="${BAR}"></hud-bar><hud-counter value="8" style="font-size: 40px"></hud-counter>`,
  );
  const look = async () => ({
    states: await page.evaluate(() =>
      $$("hud-bar, hud-counter").map((each) => each.matches(":state(stale)") && each.stale),
    ),
    ink: (await shoot(page)).sum(([red]) => 255 - red),
  });
  const fresh = await look();
  await page.evaluate(async () => {
    for (const each of $$("hud-bar, hud-counter")) each.staleAfter = 1;
    while ($$(":state(stale)").length < 2) await nextFrame();
    await settle();
  });
  const stale = await look();
  expect([fresh.states, stale.states]).toEqual([
    [false, false],
    [true, true],
  ]);
  expect(stale.ink / fresh.ink).toBeCloseTo(0.38, 1);
  expect(await page.locator("hud-bar").getAttribute("aria-description")).toBe("Stale");
  await page.evaluate(() => {
    for (const each of $$("hud-bar, hud-counter")) Object.assign(each, { value: each.value, staleAfter: 1e6 });
    return settle();
  });
  expect(await look()).toEqual(fresh);
});

test("with no wasm, the DOM shows the fill and the readout", async ({ page, open }) => {
  await open(
    `<hud-bar value="0.3" style="${BAR}"></hud-bar><div dir="rtl" style="width: 200px"><hud-bar value="0.3" style="${BAR}"></hud-bar></div>
    <hud-ring ${BOILER} style="width: 200px"></hud-ring>`,
    { backend: "none" },
  );
  const pixels = await shoot(page);
  expect([filled(pixels, 5), filled(pixels, 15)]).toEqual([60, 60]);
  expect([pixels.at(5, 5), pixels.at(195, 15)].map(([red]) => red)).toEqual([0, 0]);
  await expect(page.locator("hud-ring").getByText(/96\s?°C/)).toBeVisible();
});

test("a counter's decimals and affixes take their own size and colour, and a gradient runs across it", async ({
  page,
  open,
}) => {
  const counter = (style, more = "") =>
    `<hud-counter value="8888.88" decimals="2" suffix-text="M" ${more} style="font-size: 40px; ${style}"></hud-counter>`;
  const colors = "color: #f00; --hud-fraction-color: #0f0; --hud-affix-color: #00f";
  await open(
    cells(
      {
        full: counter(colors),
        small: counter(`${colors}; --hud-fraction-scale: 0.5; --hud-affix-scale: 0.75`),
        gradient: counter("--hud-gradient: #f00, #00f", 'grouping="false"'),
      },
      { width: 260 },
    ),
  );
  const cell = await shootCells(page);
  const inkIn = (pixels, channel) =>
    pixels.sum(
      (rgba) =>
        rgba[channel] - Math.max(...[1, 2].map((step) => rgba[(channel + step) % 3])) > 0 &&
        rgba[channel] - rgba[(channel + 1) % 3],
    );
  const ratios = [0, 1, 2].map((channel) => inkIn(cell("small"), channel) / inkIn(cell("full"), channel));
  for (const [channel, scale] of [1, 0.5, 0.75].entries())
    expect(Math.abs(ratios[channel] / scale ** 2 - 1)).toBeLessThan(0.15);
  const [left, right] = [8, 160].map((x) => cell("gradient").crop(x, 0, 40, 60));
  expect([inkIn(left, 2), inkIn(right, 0)]).toEqual([0, 0]);
  expect(Math.min(inkIn(left, 0), inkIn(right, 2))).toBeGreaterThan(10_000);
  expect(await page.evaluate(() => $("#gradient hud-counter").formatted)).toBe("8888.88M");
});

test("with no wasm, a counter with smaller parts keeps its text within its box", async ({ page, open }) => {
  const style = "font-size: 40px; --hud-fraction-scale: 0.5; --hud-affix-scale: 0.5";
  await open(`<hud-counter value="1234.5" decimals="2" suffix-text=" kg" style="${style}"></hud-counter>`, {
    backend: "none",
  });
  const [box, text] = await Promise.all(["hud-counter", ".text"].map((name) => page.locator(name).boundingBox()));
  expect(Math.abs(text.width - box.width)).toBeLessThan(3);
});

test("a bar's handle has its element's size, and a write is fresh in the next render", async ({ page, open }) => {
  await open("<hud-bar vertical tick-labels></hud-bar><canvas></canvas>");
  const { sizes, states } = await page.evaluate(async () => {
    const hud = await hudlet.createHud($("canvas"), { loop: false });
    const bar = hud.addBar({ vertical: true, tickLabels: true, staleAfter: 500 });
    const boxes = [$("hud-bar").getBoundingClientRect(), bar, hud.addBar({ width: 300 })];
    const states = [0.2, 0.4, undefined].map((value, step) => {
      if (value) bar.value = value;
      hud.render(1000 * (step + 1));
      return bar.stale;
    });
    return { sizes: boxes.map(({ width, height }) => [width, height]), states };
  });
  expect(sizes).toEqual([[sizes[0][0], 160], sizes[0], [300, 12]]);
  expect(states).toEqual([false, false, true]);
});

test("a feed sets a hud's bars from one array, frame after frame", async ({ page, open }) => {
  await open('<canvas width="200" height="30" style="display: block"></canvas>');
  const seen = await page.evaluate(async () => {
    const hud = await hudlet.createHud($("canvas"));
    const look = { width: 200, height: 10, trackColor: "transparent", duration: 0 };
    const bars = [0, 10, 20].map((y) => hud.addBar({ ...look, y, max: 50 }));
    const feed = hud.createFeed(bars);
    await hud.settled;
    for (let frame = 1; frame <= 12; frame++) {
      feed.setProgress(Float64Array.of(frame / 16, frame / 48, frame < 10 ? frame / 20 : Number.NaN));
      hud.render();
      if (frame < 12) await nextFrame();
    }
    const { data } = $("canvas").getContext("2d").getImageData(0, 0, 200, 30);
    const widths = [5, 15, 25].map((y) => data.slice(y * 800, y * 800 + 800).filter((byte) => byte > 127).length);
    const mistakes = [() => feed.setProgress(new Float32Array(2)), () => hud.createFeed([bars[0], hud.addCounter()])];
    const messages = mistakes.map((mistake) => {
      try {
        return mistake();
      } catch ({ message }) {
        return message;
      }
    });
    return { widths, messages, values: bars.map((bar) => bar.value) };
  });
  expect(seen).toEqual({
    widths: [150, 50, 0],
    messages: ["the feed has 3 handles, but got 2 fractions", "item 1 is not a ring or a bar of this hud"],
    values: [37.5, 12.5, null],
  });
});

test("a stage reads no styles for gauges that only change their values", async ({ page, open }) => {
  await open(`<hud-stage><div><hud-ring ${BOILER}></hud-ring></div></hud-stage>`);
  const reads = await page.evaluate(async () => {
    let reads = 0;
    const original = getComputedStyle;
    window.getComputedStyle = (element, ...rest) => {
      if (element.localName === "div" && element.getRootNode() === document) reads++;
      return original(element, ...rest);
    };
    $("hud-ring").value = 12;
    await $("hud-ring").settled;
    return reads;
  });
  expect(reads).toBe(0);
});
