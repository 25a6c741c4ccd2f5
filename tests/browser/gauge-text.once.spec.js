// Whether a gauge's text says the right thing, and can be read.

import { cells, shootCells } from "./support/counter.js";
import { expect, settle, test } from "./support/fixtures.js";

const CELL = { width: 200, height: 190 };
const ring = (attributes, style = "", children = "") =>
  `<hud-ring ${attributes} style="width: 180px; ${style}">${children}</hud-ring>`;
const isRed = ([red, green]) => red - green > 100;

test("each tick's text is drawn at that tick", async ({ page, open }) => {
  const dial = (max, ticks, texts) => ring(`sweep="270" max="${max}" ticks="${ticks}" tick-labels="${texts}"`);
  const dials = {
    shuffled: dial(100, "100 0 15", "Full Empty Reserve"),
    sorted: dial(100, "0 15 100", "Empty Reserve Full"),
    swapped: dial(100, "0 15 100", "Full Empty Reserve"),
    beyond: dial(80, "0 15 100", "Empty Reserve Full"),
    within: dial(80, "0 15", "Empty Reserve"),
  };
  await open(cells(dials, CELL));
  const cell = await shootCells(page);
  expect(cell("shuffled").difference(cell("sorted")).worst).toBeLessThan(3);
  expect(cell("shuffled").difference(cell("swapped")).worst).toBeGreaterThan(100);
  expect(cell("beyond").difference(cell("within")).worst).toBeLessThan(3);
});

for (const [title, options] of [
  ["on the GPU", {}],
  ["with no GPU", { backend: "svg" }],
]) {
  test(`${title}, a readout can be read right to left, on a pie and beside children`, async ({ page, open }) => {
    const cold = 'value="-5" min="-20" max="40" readout unit="°C"';
    const [red, child] = ["--hud-readout-color: red", "<cite>Boiler</cite>"];
    const gauges = {
      ltr: ring(cold),
      rtl: ring(`${cold} dir="rtl"`),
      pie: ring('value="100" max="100" readout', "--hud-thickness: 100%"),
      ring: ring(cold, red, child),
      half: ring(`${cold} start-angle="270" sweep="180" fit="arc"`, `${red}; height: 100px`, child),
      needle: ring(`${cold} start-angle="225" sweep="270" indicator="needle"`, red, child),
      bar: `<hud-bar ${cold} style="width: 130px; height: 24px; ${red}">${child}</hud-bar>`,
      full: `<hud-bar value="1" readout style="width: 130px; height: 24px">${child}</hud-bar>`,
    };
    await open(cells(gauges, CELL), options);
    await settle(page);
    const cell = await shootCells(page);
    expect(cell("rtl").difference(cell("ltr")).worst).toBeLessThan(3);

    const middle = cell("pie").crop(73, 82, 50, 24);
    const [ink, paper] = [([grey]) => grey < 60, ([grey]) => grey > 200].map((is) => middle.sum(is) / (50 * 24));
    expect(Math.min(ink, paper)).toBeGreaterThan(0.15);

    // The bar's child is black, and lies on the black fill.
    expect(
      cell("full")
        .crop(20, 8, 50, 16)
        .sum(([grey]) => grey > 150),
    ).toBeGreaterThan(100);

    for (const id of ["ring", "half", "needle", "bar"]) {
      const [origin, box] = await Promise.all(
        [`#${id}`, `#${id} cite`].map((each) => page.locator(each).boundingBox()),
      );
      const underChild = cell(id).crop(...[box.x - origin.x, box.y - origin.y, box.width, box.height].map(Math.round));
      expect([cell(id).sum(isRed) > 50, underChild.sum(isRed)], id).toEqual([true, 0]);
    }
  });
}

test("a unit is as dark as its number, and over half as tall", async ({ page, open }) => {
  const style = "width: 130px; --hud-color: transparent; --hud-track-color: transparent";
  await open(cells({ speed: ring('value="128" max="240" readout unit="km/h"', style) }, CELL));
  const pixels = (await shootCells(page))("speed");
  const rows = Array.from({ length: pixels.height }, (_, y) => pixels.crop(0, y, pixels.width, 1));
  const lines = rows.map((row) => (row.sum(([grey]) => grey < 30) > 0 ? "#" : " ")).join("");
  const [number, unit] = lines.match(/#+/g).map((line) => line.length);
  expect(unit).toBeGreaterThan(Math.max(14, number / 2));
});

test("a bare hold marks the maximum, and Grafana's steps colour the fill", async ({ page, open }) => {
  const bar = (hold) => `<hud-bar ${hold} value="900" max="1000" style="--hud-needle-color: red"></hud-bar>`;
  await open(cells({ bare: bar("hold"), named: bar('hold="max"') }));
  await page.evaluate(() => {
    const steps = [{ color: "green" }, { value: 40, color: "semi-dark-blue" }, { value: 80, color: "dark-red" }];
    for (const bar of $$("hud-bar")) Object.assign(bar, { value: 500, thresholds: { mode: "percentage", steps } });
    return settle();
  });
  const cell = await shootCells(page);
  expect(cell("bare").difference(cell("named")).worst).toBeLessThan(3);
  expect(cell("bare").sum(isRed)).toBeGreaterThan(10);
  expect(cell("bare").sum((pixel) => String(pixel) === String([0x32, 0x74, 0xd9, 255]))).toBeGreaterThan(800);
});
