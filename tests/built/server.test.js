// `hudlet/server`, in Node with no DOM. resvg draws its documents.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Resvg } from "@resvg/resvg-js";
import { JSDOM } from "jsdom";
import { PNG } from "pngjs";
import { renderToSVG } from "../../pkg/server.js";

const { DOMParser } = new JSDOM().window;
const BOILER = {
  width: 200,
  height: 200,
  max: 120,
  value: 96,
  ticks: 40,
  tickLabels: true,
  readout: true,
  locale: "en",
};

function parse(svg) {
  const document = new DOMParser().parseFromString(svg, "image/svg+xml");
  assert.equal(document.documentElement.localName, "svg", document.documentElement.textContent);
  return document;
}

const textsOf = (svg) => Array.from(parse(svg).querySelectorAll("text"), (text) => text.textContent);

function draw(svg) {
  const { width, data } = PNG.sync.read(new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng());
  return (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
}

test("labels, a readout and a counter are whole texts", async () => {
  assert.deepEqual(textsOf(await renderToSVG("ring", { ...BOILER, sweep: 270, unit: "°C" })), [
    "0",
    "40",
    "80",
    "120",
    "96°C",
  ]);
  const money = { value: 1234.5, locale: "de", format: { style: "currency", currency: "EUR" }, fractionScale: 0.5 };
  assert.deepEqual(textsOf(await renderToSVG("counter", money)), ["1.234,50\u00a0€"]);
  assert.deepEqual(textsOf(await renderToSVG("counter", { value: 7, from: 0, digits: 2, look: "drum" })), ["0", "7"]);
});

test("another renderer draws the value, in the colour of its threshold", async () => {
  const options = { value: 0.75, thresholds: "teal, 70% hsl(0 100% 50%)", trackColor: "#00f", width: 100, height: 10 };
  const at = draw(await renderToSVG("bar", options));
  assert.deepEqual([at(74, 5), at(75, 5)].map(String), ["255,0,0,255", "0,0,255,255"]);
});

test("colours that aren't given follow the surrounding text", async () => {
  const at = draw((await renderToSVG("bar", { value: 0.5 })).replace("<svg", '<svg color="#0f0"'));
  assert.deepEqual([at(10, 5), at(150, 5)].map(String), ["0,255,0,255", "0,255,0,41"]);
});

test("text, fonts and URLs can't add markup", async () => {
  const odd = `"'></text><a b="&amp;\u0000`;
  const options = {
    ...BOILER,
    width: 900,
    height: 60,
    label: odd,
    unit: odd,
    ticks: 120,
    tickLabels: [odd, "#000001"],
  };
  const document = parse(await renderToSVG("bar", { ...options, mask: `m.png?${odd}`, font: '9px "A&B"' }));
  const clean = odd.replace("\u0000", " ");
  assert.equal(document.querySelector("a"), null);
  assert.equal(document.querySelector("image").getAttribute("href"), `m.png?${clean}`);
  assert.equal(document.querySelector("text").getAttribute("font-family"), '"A&B"');
  assert.equal(document.documentElement.textContent, `${clean}#00000196${clean}`);
});

test("bad options reject with their cause, and the next call works", async () => {
  for (const [kind, options, message] of [
    ["minimap", {}, /^kind must be one of "ring", "bar", "counter"/],
    ["ring", { vaule: 1 }, /vaule/],
    ["ring", { color: 'red" x="' }, /^color must be a CSS colour or 0xRRGGBB/],
    ["ring", { color: "var(--brand)" }, /that a server can resolve/],
    ["ring", { thickness: "2em" }, /on a server, which has no CSS/],
    ["ring", { logarithmic: true }, /above 0/],
    ["bar", { width: 0 }, /size/],
    ["counter", { value: "many" }, /^value is "many"/],
  ])
    await assert.rejects(renderToSVG(kind, options), { message });
  assert.match(await renderToSVG("ring"), /^<svg /);
});

test("calls may overlap, and each gives what it would alone", async () => {
  const render = (value) => renderToSVG("ring", { ...BOILER, value, gradient: "teal, red" });
  const together = await Promise.all([10, 60, 110].map(render));
  assert.deepEqual(together, [await render(10), await render(60), await render(110)]);
  assert.equal(new Set(together).size, 3);
});

test("the process ends after a render, even with a timer's option", () => {
  const script = `import { renderToSVG } from "./pkg/server.js"; await renderToSVG("ring", { value: 1, staleAfter: 1e9 })`;
  execFileSync("node", ["--input-type=module", "--eval", script], { timeout: 60_000 });
});

test("notations, mappings, captions, marks, knobs and alarms all reach the document", async () => {
  const memory = {
    ...BOILER,
    ticks: "auto",
    value: 41e9,
    max: 2 ** 36,
    unit: "B",
    notation: "binary",
    caption: "<RAM>",
  };
  const texts = textsOf(await renderToSVG("ring", memory));
  for (const text of ["16Gi", "<RAM>", "38.2", "GiB"]) assert.ok(texts.join(" ").includes(text), `${text} in ${texts}`);

  const mappings = [{ value: 96, text: "Hot", color: "#123456" }];
  const counter = await renderToSVG("counter", { value: 96, mappings });
  assert.deepEqual([textsOf(counter), counter.includes("#123456")], [["Hot"], true]);

  // Each of these must add shapes, whatever their colours are.
  const needle = { ...BOILER, indicator: "needle", target: 20 };
  const shapes = async (options) => (await renderToSVG("ring", { ...needle, ...options })).match(/[MA]-?\d/g).length;
  const plain = await shapes({});
  for (const options of [
    { thresholds: "90 black hot" },
    { value: 130 },
    { marks: [{ value: 5 }] },
    { adjustable: true },
  ])
    assert.ok((await shapes(options)) > plain, JSON.stringify(options));
});

test("a sparkline is a few paths and its readout, however many samples it has", async () => {
  const values = Float32Array.from({ length: 200_000 }, (_, index) => index % 1000);
  const options = { values, window: 864e5, width: 200, readout: true, unit: "ms", thresholds: "900 red", label: "Lag" };
  const svg = await renderToSVG("sparkline", options);
  assert.match(textsOf(svg).join(""), /^999\sms$/);
  assert.match(svg, /stroke="currentColor".*stroke="#ff0000"/);
  assert.ok(svg.length < 40_000, `${svg.length} characters`);
});
