// What a minimap costs the main thread, the bus and memory: `npm run bench:minimap [-- webgl2]`, after `npm run build`.
// It times the calls and the library's frame callback, and not the GPU. Name scenes, such as `pan`, to run only those.
// A row counts only if a screenshot shows its last state.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/serve.js";
import { fail, root } from "../scripts/lib/shell.js";
import { shoot } from "../tests/browser/support/pixels.js";

const backend = process.argv.includes("webgl2") ? "webgl2" : "webgpu";
const MILLION = 1_000_000;
const SIDE = 512;
const HTML = `<!doctype html><link rel="icon" href="data:,"><body style="margin:0">
<hud-minimap id="map" bounds="0 0 1000 1000" style="width:${SIDE}px;color:black"></hud-minimap>
<script type="module">
  import * as hudlet from "/pkg/hudlet.js";
  hudlet.configure({ backend: "${backend}" });
  window.hudlet = hudlet;
</script>`;

/** In the page: counts what is uploaded, and adds what the scenes share. */
function instrument() {
  let uploaded = 0;
  const [gl, queue, pass] = [WebGL2RenderingContext, GPUQueue, GPURenderPassEncoder].map(({ prototype }) => prototype);
  const watch = (prototype, name, bytes) => {
    const original = prototype[name];
    prototype[name] = function (...parameters) {
      uploaded += bytes(parameters);
      original.apply(this, parameters);
    };
  };
  watch(
    gl,
    "texSubImage2D",
    ([, , , , width, height, format, , data]) =>
      width * height * ({ [gl.RED_INTEGER]: 1, [gl.RG_INTEGER]: 2 }[format] ?? 4) * data.BYTES_PER_ELEMENT,
  );
  watch(queue, "writeTexture", ([, data]) => data.byteLength);

  // A software GPU takes seconds over a million quads, on the cores that are being timed. So it draws only the
  // last state, zoomed in.
  const draws = [gl.drawElementsInstanced, pass.drawIndexed];
  gl.drawElementsInstanced = pass.drawIndexed = () => {};
  window.drawLastState = () => {
    [gl.drawElementsInstanced, pass.drawIndexed] = draws;
    map.setView({ rotation: 0.001, zoom: Math.sqrt(map.markerCount / 80_000) });
    return map.settled;
  };

  let seed = 1;
  window.random = () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
  window.column = (Typed, length, range) => new Typed(length).map(() => random() * range);
  window.places = (Typed, length) => ({ x: column(Typed, length, 1000), y: column(Typed, length, 1000) });
  window.ids = (length) => new Uint32Array(length).map((_, id) => id);
  /** The median time and the mean upload of a step and its frame, in rounds of `frames`. `prepare` isn't timed. */
  window.measure = async (step, prepare, { rounds = 7, frames = 1 } = {}) => {
    await map.settled;
    const times = [];
    uploaded = 0;
    for (let round = 0; round < rounds; round++) {
      const inputs = Array.from({ length: frames }, (_, frame) => prepare(round * frames + frame));
      const start = await scriptTime();
      for (const input of inputs) await new Promise((resolve) => requestAnimationFrame(() => resolve(step(input))));
      await map.settled;
      times.push(((await scriptTime()) - start) / frames);
    }
    return { ms: times.sort((a, b) => a - b)[rounds >> 1], uploaded: uploaded / (rounds * frames) };
  };
}

async function feed({ count, Typed = "Float32Array", named = false, glide = 0, geo = false }) {
  const atlas = Object.assign(document.createElement("canvas"), { width: 32, height: 8 });
  atlas.getContext("2d").fillRect(0, 0, 32, 8);
  Object.assign(map, { atlas, atlasGrid: "4 1", glide, geo, bounds: geo ? "0 0 60 60" : map.bounds });
  await map.settled;
  const [x, y] = [0, 1].map(() => column(window[Typed], count, geo ? 60 : 1000));
  const [rotation, icon] = [column(Float32Array, count, 360), column(Uint8Array, count, 4)];
  const batch = { x, y, rotation, icon, size: 1, id: named ? ids(count) : undefined };
  const move = () => {
    for (const values of [x, y, rotation]) for (let row = 0; row < count; row++) values[row] += 0.01;
  };
  map.setMarkers(batch);
  await measure(() => map.setMarkers(batch), move, { rounds: 2 });
  return measure(() => map.setMarkers(batch), move);
}

async function everyField({ count, named = false, glide = 0 }) {
  map.glide = glide;
  const batch = {
    rotation: column(Float32Array, count, 360),
    size: column(Float32Array, count, 2),
    color: column(Uint32Array, count, 2 ** 32),
    icon: column(Uint8Array, count, 2),
    layer: column(Uint8Array, count, 3),
    pinned: new Uint8Array(count).fill(1, 0, 5),
    id: named ? ids(count) : undefined,
  };
  const atlas = Object.assign(document.createElement("canvas"), { width: 16, height: 8 });
  atlas.getContext("2d").fillRect(0, 0, 16, 8);
  Object.assign(map, { atlas, atlasGrid: "2 1" });
  await map.settled;
  const before = hudlet.stats();
  for (let round = 0; round < 2; round++) {
    map.setMarkers({ ...batch, ...places(Float64Array, count) });
    await map.settled;
  }
  map.pick(1, 1);
  const { wasmBytes, gpuBytes } = hudlet.stats();
  return { wasm: (wasmBytes - before.wasmBytes) / count, gpu: (gpuBytes - before.gpuBytes) / count };
}

async function recolor({ count }) {
  const batch = { ...places(Float32Array, count), size: 1 };
  map.setMarkers(batch);
  return measure(
    (color) => map.setMarkers({ ...batch, color }),
    () => column(Uint32Array, count, 2 ** 32),
  );
}

async function update({ count, some }) {
  map.setMarkers({ ...places(Float64Array, count), id: ids(count), size: 1 });
  return measure(
    (batch) => map.pushMarkers(batch),
    () => ({ id: column(Uint32Array, some, count), ...places(Float64Array, some) }),
    { frames: 8 },
  );
}

async function pan({ count, zoom }) {
  map.setMarkers({ ...places(Float32Array, count), size: 1 });
  map.setView({ x: 400, y: 500, zoom });
  // Four pixels a frame.
  const length = zoom > 1 ? { rounds: 3, frames: 20 } : { frames: 5 };
  return measure(
    (x) => map.setView({ x }),
    (step) => 400 + ((step + 1) * 7.8) / zoom,
    length,
  );
}

async function pick({ count, first }) {
  map.setMarkers({ ...places(Float64Array, count), size: 2 });
  const picks = (times) => {
    let hits = 0;
    for (let index = 0; index < times; index++) hits += map.pick(random() * 512, random() * 512) ? 1 : 0;
    if (hits < times * 0.9) throw new Error("The picks missed");
  };
  const building = await measure(picks, () => 1, { rounds: 1 });
  return { ms: first ? building.ms : (await measure(picks, () => 500)).ms / 500 };
}

const ROWS = [
  ["Move and turn 100,000 icons, `Float32Array`", feed, { count: 100_000 }],
  ["Move and turn 1,000,000", feed, { count: MILLION }],
  ["The same, `Float64Array`", feed, { count: MILLION, Typed: "Float64Array" }],
  ["The same, with ids", feed, { count: MILLION, named: true }],
  ["The same, `geo`", feed, { count: MILLION, geo: true }],
  ["The same, `glide`", feed, { count: MILLION, glide: 200 }],
  ['The same, `glide="auto"`', feed, { count: MILLION, glide: "auto" }],
  ["Recolour 1,000,000", recolor, { count: MILLION }],
  ["Move 100 of 100,000 by id", update, { count: 100_000, some: 100 }],
  ["Move 100 of 1,000,000 by id", update, { count: MILLION, some: 100 }],
  ["Move 1,000 of 1,000,000 by id", update, { count: MILLION, some: 1000 }],
  ["Pan over 1,000,000, all in view", pan, { count: MILLION, zoom: 0.8 }],
  ["Pan over 5,000,000, 1% in view", pan, { count: 5 * MILLION, zoom: 10 }],
  ["First `pick` of 1,000,000, which builds the index", pick, { count: MILLION, first: true }],
  ["Each later `pick`", pick, { count: MILLION }],
  ["Hold 1,000,000 with every field and an index", everyField, { count: MILLION }],
  ["The same, with ids", everyField, { count: MILLION, named: true }],
  ["The same, with ids and `glide`", everyField, { count: MILLION, named: true, glide: 200 }],
];

const headers = { "content-type": "text/html" };
const server = await serve(root, ({ url }, response) => url === "/" && response.writeHead(200, headers).end(HTML));
const browser = await chromium.launch(launchOptions());
const only = process.argv.slice(2).filter((word) => !word.startsWith("webg"));
const figure = (value) => (value === undefined ? "" : Number(value.toPrecision(2)).toLocaleString("en"));

console.log(`${backend}, Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log(
  "| Work | Main thread, ms | Uploaded, kB | wasm, bytes a marker | GPU, bytes a marker |\n|---|--:|--:|--:|--:|",
);
for (const [name, scene, options] of ROWS.filter(([, scene]) => only.length === 0 || only.includes(scene.name))) {
  const page = await browser.newPage({ viewport: { width: SIDE, height: SIDE } });
  const session = await page.context().newCDPSession(page);
  // The thread's own processor time, which waiting for the GPU or for other programs doesn't add to.
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.exposeFunction("scriptTime", async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ScriptDuration").value * 1000;
  });
  await page.addInitScript(instrument);
  await page.goto(server.origin);
  if ((await page.evaluate(() => hudlet.ready())).backend !== backend) fail(`The browser gave no ${backend}`);
  const { ms, uploaded, wasm, gpu } = await page.evaluate(scene, options);
  await page.evaluate(() => drawLastState());
  const pixels = await shoot(page, { timeout: 120_000 });
  if (pixels.sum(([red]) => red < 240) < SIDE ** 2 / 20) fail(`"${name}" drew too little`);
  console.log(`| ${[name, ...[ms, uploaded && uploaded / 1000, wasm, gpu].map(figure)].join(" | ")} |`);
  await page.close();
}
await browser.close();
server.close();
