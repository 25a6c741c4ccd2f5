// The SVG painter in a page. tests/render/svg.rs compares it with the GPU for every shape; this adds text and images.

import { execFileSync } from "node:child_process";
import { Resvg } from "@resvg/resvg-js";
import { renderToSVG } from "../../pkg/server.js";
import { cells, shootCells } from "./support/counter.js";
import { expect, pageHtml, shoot, test } from "./support/fixtures.js";
import { Pixels } from "./support/pixels.js";

const CELL = { width: 210, height: 176 };
const MEDIA = "/www/demo/media";
const DIAL =
  'max="120" value="96" start-angle="225" sweep="270" ticks="20" tick-labels readout indicator="fill needle"';
const ring = (attributes, style = "") => `<hud-ring ${attributes} style="width: 168px; ${style}"></hud-ring>`;
const bar = (attributes, style = "") => `<hud-bar ${attributes} style="width: 190px; ${style}"></hud-bar>`;
const counter = (attributes, style = "") =>
  `<hud-counter ${attributes} style="font-size: 30px; ${style}"></hud-counter>`;

const SCENES = {
  dial: ring(`${DIAL} unit="°C" zones="teal, 80 gold, 100 red" target="70"`, "--hud-color: teal"),
  stacked: ring('max="240" value="128" readout unit="km/h" ticks="auto" tick-labels scale-position="outside"'),
  compass: ring(
    'max="360" value="300" tick-labels="N E S W" indicator="arrow" shortest-turn',
    "font: italic 700 1em serif",
  ),
  captioned: ring('caption="Memory" value="7e10" max="6e10" unit="B" notation="binary" readout', "--hud-color: tan"),
  pie: ring('value="0.7" readout', "--hud-thickness: 100%; --hud-color: purple"),
  mask: ring(`value="0.6" mask="${MEDIA}/heart.svg"`, "--hud-color: red; --hud-outline-width: 2px"),
  needle: ring(`value="0.3" sweep="270" needle-image="${MEDIA}/needle.svg" indicator="needle"`),
  hebrew: ring('value="-5" min="-20" max="40" readout unit="מעלות" dir="rtl"'),
  bar: bar('value="1200" max="2000" tick-labels readout unit="rpm"', "height: 44px; --hud-gradient: teal, red"),
  pips: bar(`value="0.6" mask="${MEDIA}/pips.svg"`, "height: 30px"),
  tape: bar('tape max="360" span="90" value="350" shortest-turn tick-labels minor-ticks="2" readout'),
  parts: counter('value="1234.5" decimals="2" prefix-text="$"', "--hud-fraction-scale: 0.6; --hud-affix-color: red"),
  drum: counter('value="9021" look="drum" visible-symbols="1.8"', "color: white"),
  housed: counter('value="12.4" analog', "--hud-wheel-color: gold; --hud-divider-width: 2px; letter-spacing: 4px"),
  hex: counter('value="48879" base="16"', "--hud-gradient: red, blue"),
  dice: counter('value="20" base="6" strip="/www/demo/manual/files/dice.png"'),
};

/** The largest difference between two pictures, in the mean of any square of 8 pixels. That ignores antialiasing. */
function blockDifference(one, other) {
  let worst = 0;
  for (let y = 0; y + 8 <= one.height; y += 4) {
    for (let x = 0; x + 8 <= one.width; x += 4) {
      const sums = [0, 0, 0, 0];
      for (let index = 0; index < 8 * 32; index++) {
        const at = 4 * ((y + (index >> 5)) * one.width + x) + (index % 32);
        sums[index % 4] += one.data[at] - other.data[at];
      }
      worst = Math.max(worst, ...sums.map((sum) => Math.abs(sum) / 64));
    }
  }
  return worst;
}

test("text, masks and images look the same on both painters, and in a file", async ({ page, open }) => {
  await page.setViewportSize({
    width: 4 * CELL.width,
    height: Math.ceil(Object.keys(SCENES).length / 4) * CELL.height,
  });
  await open(cells(SCENES, CELL), { backend: "webgl2" });
  const gpu = await shootCells(page);
  const file = await page.evaluate(() => $("#mask hud-ring").toSVG());
  await open(cells(SCENES, CELL), { backend: "svg" });
  const svg = await shootCells(page);
  const differences = Object.keys(SCENES).map((id) => [id, blockDifference(gpu(id), svg(id))]);
  expect(differences.filter(([id, worst]) => worst > 40 || svg(id).isBlank)).toEqual([]);
  expect(await page.evaluate(() => errors)).toEqual([]);

  const drawn = new Resvg(file, { background: "white", font: { loadSystemFonts: false } }).render().asPng();
  expect(blockDifference(new Pixels(drawn), gpu("mask").crop(8, 4, 168, 168))).toBeLessThan(40);
});

test("with no GPU a stage's gauges are live, a map says why it is empty, and a hud gives documents", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.gpu;
    delete window.WebGL2RenderingContext;
  });
  const body = `<hud-stage>${ring(DIAL)}<hud-counter value="1"></hud-counter><hud-minimap></hud-minimap></hud-stage>
    <hud-minimap><b slot="no-gpu">Try another screen</b></hud-minimap><canvas></canvas>`;
  const policy = "require-trusted-types-for 'script'; trusted-types 'none'";
  await page.goto(server.add(pageHtml(body, "auto"), { "content-security-policy": policy }));
  const seen = await page.evaluate(async () => {
    const { backend } = await hudlet.ready();
    await settle();
    const [gauge, changes] = [$("hud-ring"), []];
    const picture = gauge.shadowRoot.querySelector("svg");
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((records) => changes.push(...records)).observe(picture, everything);
    gauge.style.setProperty("--hud-duration", "1s");
    gauge.value = 20;
    $("hud-counter").value = 4200;
    await settle();
    const moved = changes.splice(0);
    gauge.style.setProperty("--hud-color", "#123456");
    await settle();
    const hud = await hudlet.createHud($("canvas"));
    const handle = hud.addBar({ value: 0.5, readout: true, unit: "<b>" });
    await hud.settled;
    return {
      backend,
      kinds: [...new Set(moved.map(({ attributeName, type }) => attributeName ?? type))].sort(),
      nodes: new Set(moved.map(({ target }) => target)).size,
      isAnimated: moved.length > 8,
      isThemed: picture.querySelector('[fill="#123456"]') !== null,
      texts: [picture.lastChild, $("hud-counter").shadowRoot.querySelector("svg")].map((each) => each.textContent),
      hasUnit: (await handle.toSVG()).includes("&lt;b&gt;"),
      unstaged: $("hud-stage").explain().length,
      errors,
    };
  });
  expect(seen).toEqual({
    ...{ backend: "svg", kinds: ["characterData", "d"], nodes: 3, isAnimated: true, isThemed: true },
    ...{ texts: ["20", "4,200"], hasUnit: true, unstaged: 0, errors: [] },
  });
  await expect(page.locator("hud-stage [part=no-gpu]")).toBeVisible();
  await expect(page.getByText("Try another screen")).toBeVisible();
  await expect(page.locator("body > hud-minimap [part=no-gpu]")).toBeHidden();
});

test("a printed gauge is vectors and text, in the page's print styles, and then goes back to the GPU", async ({
  page,
  open,
}) => {
  const style = "<style>hud-ring { --hud-color: #00f } @media print { hud-ring { --hud-color: #f00 } }</style>";
  const counter = `<style>hud-counter { position: absolute; inset: 175px auto auto 0; font: 40px/20px sans-serif }
    @media print { hud-counter { font-size: 20px } }</style><hud-counter value="555"></hud-counter>`;
  await open(`${style}<hud-stage>${ring(DIAL, "--hud-duration: 60s")}</hud-stage>${counter}`, { backend: "webgl2" });
  await page.evaluate(() => ($("hud-ring").value = 117));
  const input = await page.pdf({ width: "200px", height: "200px" });
  expect(execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" })).toMatch(/100.*117|117.*100/s);
  expect(execFileSync("pdfimages", ["-list", "-"], { input, encoding: "utf8" })).not.toMatch(/ (image|smask) /);
  const paper = new Pixels(execFileSync("pdftoppm", ["-png", "-r", "96", "-singlefile"], { input }));
  // At the print style's 20px, the counter's last figure reaches past 25px.
  expect(paper.crop(25, 175, 8, 20).sum(([red]) => red < 128)).toBeGreaterThan(5);
  expect(paper.crop(0, 0, 168, 168).polar(122, 77)).toEqual([255, 0, 0, 255]);
  await expect(page.locator("hud-ring svg")).toHaveCount(0);
  expect((await shoot(page.locator("hud-ring"))).polar(0, 77)).toEqual([0, 0, 255, 255]);
});

test("a server reads colours as the browser does, and refuses options in the same words", async ({ page, open }) => {
  const colors = ["RebeccaPurple", "#1a28", "rgba(9, 99, 199, .5)", "rgb(10% 20% 30% / 40%)", "hsl(-.2turn 80% 40%)"];
  colors.push(
    "hwb(90 20% 30%)",
    "oklch(62.3% 0.14 259.8)",
    "oklab(0.5 -0.05 0.1)",
    "color-mix(in srgb, red 30%, #00f8)",
  );
  const good = colors.map((color) => ({ value: 1, color, trackColor: "transparent" }));
  const bad = [
    { color: "bleu" },
    { thickness: "thick" },
    { gradient: "red, bleu" },
    { font: "big" },
    { easing: "fast" },
  ];
  bad.push({ duration: "soon" }, { zones: "50 bleu" }, { sweep: "wide" }, { vaule: 1 });
  await open("<canvas></canvas>", { backend: "svg" });
  const inHud = await page.evaluate(
    async (all) => {
      const hud = await hudlet.createHud($("canvas"));
      return Promise.all(all.map((options) => (async () => hud.addRing(options).toSVG())().catch(String)));
    },
    [...good, ...bad],
  );
  expect(await Promise.all([...good, ...bad].map((options) => renderToSVG("ring", options).catch(String)))).toEqual(
    inHud,
  );
  expect(inHud.filter((result) => result.startsWith("<svg"))).toHaveLength(good.length);
});
