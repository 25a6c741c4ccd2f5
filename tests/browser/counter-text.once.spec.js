// The counter at rest against the browser's own text.

import { cells, footOf, inkOf, shootCells } from "./support/counter.js";
import { expect, settle, test } from "./support/fixtures.js";

// Each cell is a layer, so that its text has grey edges, as a canvas's must.
const TEXT = "will-change: opacity; font-variant-numeric: tabular-nums; font-kerning: none";
// Text beside it. By default it is as wide as a whole number of pixels at every ratio.
const LEAD = '<span style="display: inline-block; width: var(--lead, 16px); font-size: 12px">x</span>';
const GEIST = "/node_modules/@fontsource-variable/geist/files/geist-latin-wght-normal.woff2";

/** Each case twice: `[text, attributes, style]` as text, and as a counter. */
function pairs(cases, size) {
  const both = cases.flatMap(([text, attributes, style = ""], index) => [
    [`text${index}`, `<div style="${style}">${LEAD}<span style="display: inline-block">${text}</span></div>`],
    [`counter${index}`, `<div style="${style}">${LEAD}<hud-counter ${attributes}></hud-counter></div>`],
  ]);
  return cells(Object.fromEntries(both), size);
}

async function expectAlike(page, cases) {
  const cell = await shootCells(page);
  for (const [index, [text, , style]] of cases.entries()) {
    const [wanted, drawn] = [inkOf(cell(`text${index}`)), inkOf(cell(`counter${index}`))];
    const name = `${text} ${style}`;
    expect.soft(Math.abs(drawn.area / wanted.area - 1), `ink of ${name}`).toBeLessThan(0.02);
    expect.soft(drawn.sharpness / wanted.sharpness, `sharpness of ${name}`).toBeGreaterThan(0.99);
    // The browser gives very large text a softer edge.
    const drop = footOf(cell(`counter${index}`)) - footOf(cell(`text${index}`));
    expect.soft(Math.abs(drop), `baseline of ${name}`).toBeLessThan(0.25);
    // From 162 to 324 device pixels, Chromium draws text from distance fields, which stray from the font's outlines.
    const slack = style?.includes("200px") ? 0.5 : 0.13;
    expect.soft(Math.abs(drawn.x - wanted.x), `place of ${name}`).toBeLessThan(slack);
  }
  expect(await page.evaluate(() => $$("hud-counter").every((each) => each.shadowRoot.querySelector(".drawn")))).toBe(
    true,
  );
}

for (const deviceScaleFactor of [1, 1.25, 2]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("it is as sharp as text, and on its baseline, from 12px to 200px", async ({ page, open }) => {
      const cases = [
        ["1,234,567.89", 'value="1234567.89" decimals="2"', "font-size: 12px"],
        ["-40,961", 'value="-40961"', "font: bold 13px 'Liberation Serif'; line-height: 1"],
        ["(7,305 km)", 'value="7305" prefix-text="(" suffix-text=" km)"', "font: italic 17px/31px 'Liberation Sans'"],
        ["2,048", 'value="2048"', "font-size: 33px; letter-spacing: 3px"],
        ["12", 'value="12"', "font-size: 200px; line-height: 170px"],
      ];
      const style = `${TEXT} } .cell:nth-of-type(n + 9) { height: 200px } #text1, #counter1 { color: #fff; background: #000`;
      await open(pairs(cases, { width: 400, height: 48, style }));
      await expectAlike(page, cases);
    });

    // Under an emulated ratio the browser snaps a stage's canvas to CSS pixels, which a real screen doesn't.
    for (const tag of Number.isInteger(deviceScaleFactor) ? ["div", "hud-stage"] : ["div"]) {
      test(`in a ${tag}, it keeps text's place after a fraction of a pixel`, async ({ page, open }) => {
        const cases = ["14px 'DejaVu Sans'", "italic 40px 'Liberation Serif'"].flatMap((font) =>
          [16.1, 16.3, 16.45, 16.55, 16.8].map((lead) => ["1,074", 'value="1074"', `font: ${font}; --lead: ${lead}px`]),
        );
        await open(`<${tag}>${pairs(cases, { style: TEXT.replace("will-change: opacity;", "") })}</${tag}>`);
        const cell = await shootCells(page);
        for (const [index, [, , style]] of cases.entries())
          expect
            .soft(Math.abs(inkOf(cell(`counter${index}`)).x - inkOf(cell(`text${index}`)).x), style)
            .toBeLessThan(0.13);
      });
    }
  });
}

test("numerals, signs and units stand where the browser puts them", async ({ page, open }) => {
  const formats = [
    ["ar-EG", 12, {}],
    ["ar-EG", -1234.5, { style: "currency", currency: "EGP" }],
    ["ar-AE", -98.7, { style: "currency", currency: "USD", currencySign: "accounting" }],
    ["he", -1234.5, { style: "currency", currency: "ILS" }],
    ["ar-EG", 0.56, { style: "percent" }],
    ["he", 120, { style: "unit", unit: "kilometer", unitDisplay: "long" }],
    ["en", -15, {}],
  ];
  const cases = formats.flatMap(() => ["ltr", "rtl"].map((direction) => ["", "", `--direction: ${direction}`]));
  // Only the number has the direction, so that it starts on a whole pixel either way.
  const directed = "<style>span + * { direction: var(--direction) }</style>";
  await open(directed + pairs(cases, { height: 32, style: `${TEXT}; font: 16px "DejaVu Sans Mono"` }));
  await page.evaluate((formats) => {
    for (const [index, counter] of $$("hud-counter").entries()) {
      const [locale, value, format] = formats[index >> 1];
      Object.assign(counter, { locale, value, format });
      $(`#text${index} span + span`).textContent = new Intl.NumberFormat(locale, format).format(value);
    }
  }, formats);
  await settle(page);
  const cell = await shootCells(page);
  for (const index of cases.keys()) {
    // A sign at the wrong end shifts every glyph by a whole letter.
    const { mean } = cell(`text${index}`).difference(cell(`counter${index}`));
    const ink = (inkOf(cell(`text${index}`)).area * 255 * 0.75) / (200 * 32);
    expect.soft(mean / ink, JSON.stringify([formats[index >> 1], cases[index][2]])).toBeLessThan(0.3);
  }
});

test("it is redrawn in a web font that arrives late, or in a new size", async ({ page, open }) => {
  const cases = ["Linked", "Added"].map((family) => ["11,407", 'value="11407"', `font-family: ${family}, serif`]);
  let arrive;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route("**/*.woff2?late", (route) => arrival.then(() => route.continue()));
  await open(pairs(cases, { style: `${TEXT}; font-size: 24px` }));
  const widths = () => page.evaluate(() => $$("hud-counter").map((counter) => counter.offsetWidth));
  const [before] = await widths();

  await page.evaluate(async (url) => document.fonts.add(await new FontFace("Added", `url(${url})`).load()), GEIST);
  await expect.poll(async () => (await widths())[1]).not.toBe(before);
  await page.addStyleTag({
    content: `@font-face { font-family: Linked; font-display: swap; src: url(${GEIST}?late) }`,
  });
  await settle(page);
  expect((await widths())[0]).toBe(before);
  arrive();
  await expect.poll(async () => (await widths())[0]).not.toBe(before);
  await settle(page);
  await expectAlike(page, cases);

  await page.addStyleTag({ content: ".cell { font-size: 31px !important }" });
  await expect.poll(async () => (await widths())[0]).toBeGreaterThan(before * 1.3);
  await settle(page);
  await expectAlike(page, cases);
});
