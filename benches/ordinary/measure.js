// Measures an ordinary dashboard: a few gauges with no stage, at the screen's own frame rate.
//   --backend webgl2|webgpu|svg   --scenes steady,first-load   --only hudlet   --repeats 3   --seconds 3
//   --headed   --flags="<more Chromium flags>"   --baseline FOLDER (another build's pkg/, in this checkout)

import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { serve } from "../../scripts/lib/serve.js";
import { findChromium } from "../../scripts/lib/setup.js";
import { fail, root } from "../../scripts/lib/shell.js";
import { faultOfGauges } from "../gauge-check.js";
import { gaugeWork } from "../workloads.js";

const text = (initial) => ({ type: "string", default: initial });
const { values: options } = parseArgs({
  options: {
    backend: text("webgl2"),
    scenes: text("steady,first-load"),
    only: text(""),
    repeats: text("3"),
    seconds: text("3"),
    headed: { type: "boolean" },
    flags: text("--enable-gpu"),
    baseline: text(),
  },
});

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 100_000 };
const TYPES = { ".js": "text/javascript", ".wasm": "application/wasm" };
const windowFor = (count) => ({ width: 960, height: (count / 6) * 160 });
const workFor = (count) => ({ ...gaugeWork(count, windowFor(count)), duration: 400 });
/** The value of a gauge after some number of updates. Each update moves it a long way. */
const readingOf = (index, turn) => 10 + ((index * 13 + turn * 31) % 80);
const valuesOf = (count, turn) => Array.from({ length: count }, (_, index) => readingOf(index, turn));

function hudletPage(folder, work, wrapper = "div") {
  const { count, side, sweep, ticks, minorTicks, zones, colors, duration } = work;
  const gauge = (value, index) => `<hud-ring meter label="Load ${index}" value="${value}" max="100"
    start-angle="${-sweep / 2}" sweep="${sweep}" ticks="${ticks.join(" ")}" minor-ticks="${minorTicks}" tick-labels
    indicator="needle" readout zones="${zones.map(({ from, color }) => `${from} ${color}`).join(", ")}"></hud-ring>`;
  return `<style>hud-ring { width: ${side}px; font-family: "DejaVu Sans"; --hud-track-color: #ddd; --hud-duration: ${duration}ms;
      --hud-needle-color: ${colors.needle}; --hud-tick-color: ${colors.scale}; --hud-readout-color: ${colors.readout} }</style>
    <script type="module" src="/${folder}/ring.js?backend=${options.backend}"></script>
    <${wrapper} style="display:flex;flex-wrap:wrap">${valuesOf(count, 0).map(gauge).join("")}</${wrapper}>
    <script>const gauges = document.querySelectorAll("hud-ring"); window.set = (index, value) => { gauges[index].value = value };</script>`;
}

const peerPage = (name, work) => `<body><script type="module">
  import start from "/target/bench/ordinary/${name}.js";
  window.set = start(${JSON.stringify(work)});
  ${JSON.stringify(valuesOf(work.count, 0))}.forEach((value, index) => set(index, value));
</script>`;

const PRELOAD = `<link rel="preload" as="fetch" crossorigin href="/pkg/hudlet-${options.backend === "webgpu" ? "webgpu" : "webgl2"}-lean.wasm">`;

const CONTENDERS = {
  hudlet: (work) => hudletPage("pkg", work),
  ...(options.baseline && { "hudlet-baseline": (work) => hudletPage(options.baseline, work) }),
  "hudlet-preloaded": (work) => PRELOAD + hudletPage("pkg", work),
  "hudlet-stage": (work) =>
    `${hudletPage("pkg", work, "hud-stage")}<script type="module" src="/pkg/stage.js"></script>`,
  svg: (work) => peerPage("svg", work),
  echarts: (work) => peerPage("echarts", work),
};

const zipped = new Map();
const server = await serve(root, ({ url }, response) => {
  const { pathname, searchParams } = new URL(url, server.origin);
  if (pathname === "/") {
    const body = CONTENDERS[searchParams.get("contender")](workFor(Number(searchParams.get("count"))));
    const head =
      '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><style>body { margin: 0 }</style>';
    return response.setHeader("content-type", "text/html").end(head + body);
  }
  const type = TYPES[extname(pathname)];
  if (!type) return false;
  if (!zipped.has(pathname)) zipped.set(pathname, gzipSync(readFileSync(root + pathname), { level: 9 }));
  return response.setHeader("content-type", type).setHeader("content-encoding", "gzip").end(zipped.get(pathname));
});
const args = options.flags.split(" ").filter(Boolean);
const browser = await chromium.launch({ executablePath: findChromium(), args, headless: !options.headed });
const system = await browser.newBrowserCDPSession();

async function processorSeconds() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Runs in the page. The gauges take turns evenly, as readings from separate sensors do. */
async function feed(turns) {
  const [start, count] = [performance.now(), turns[0].length];
  for (const [step, value] of turns.flat().entries()) {
    await new Promise((resolve) => setTimeout(resolve, start + (step * 1000) / count - performance.now()));
    set(step % count, value);
  }
}

async function steady(page, url, work) {
  const seconds = Number(options.seconds);
  const turns = Array.from({ length: seconds + 1 }, (_, turn) => valuesOf(work.count, turn + 1));
  await page.goto(url, { waitUntil: "networkidle" });
  await page.evaluate(feed, turns.slice(0, 1));
  const [before, start] = [await processorSeconds(), performance.now()];
  await page.evaluate(feed, turns.slice(1));
  const share = ((await processorSeconds()) - before) / ((performance.now() - start) / 1000);
  await sleep(work.duration + 200);
  const fault = faultOfGauges(work, PNG.sync.read(await page.screenshot()), turns.at(-1));
  if (fault) throw new Error(fault);
  return [share * 100];
}

/** Films the page as it loads, and finds the first frame in which each gauge has all its parts. */
async function firstLoad(page, url, work) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINK);
  await page.addInitScript(() => {
    window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask", buffered: true });
  });
  const film = [];
  session.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    film.push({ data, time: metadata.timestamp * 1000 });
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await session.send("Page.startScreencast", { format: "png" });
  await page.goto(url, { waitUntil: "networkidle" });
  await sleep(700);
  const [start, longest] = await page.evaluate(() => [
    performance.timeOrigin,
    Math.max(0, ...tasks.map(({ duration }) => duration)),
  ]);
  const faultOf = ({ data }, values) => faultOfGauges(work, PNG.sync.read(Buffer.from(data, "base64")), values);
  const fault = faultOf(film.at(-1), valuesOf(work.count, 0));
  if (fault) throw new Error(fault);
  return [film.find((frame) => !faultOf(frame)).time - start, longest];
}

const SCENES = {
  steady: ["24 gauges with no stage, each set once a second", 24, steady, ["% of a core, in all processes"]],
  "first-load": [
    "12 gauges on 1.6 Mbit/s with 150 ms of latency, and an empty cache",
    12,
    firstLoad,
    ["Milliseconds until whole", "The longest task, or 0 if none is over 50 ms"],
  ],
};

const { gpu } = await system.send("SystemInfo.getInfo");
console.log(options.backend, gpu.auxAttributes.glRenderer, `compositing: ${gpu.featureStatus.gpu_compositing}`);
for (const scene of options.scenes.split(",")) {
  const [title, count, measure, headings] = SCENES[scene];
  console.log(`\n${title}\n\n| | ${headings.join(" | ")} |\n|---|${"---|".repeat(headings.length)}`);
  for (const contender of Object.keys(CONTENDERS)) {
    if (!options.only.split(",").some((part) => contender.includes(part))) continue;
    const runs = [];
    try {
      for (let run = 0; run < Number(options.repeats); run++) {
        // Each page has a context of its own, and so an empty cache.
        const page = await browser.newPage({ viewport: windowFor(count) });
        const url = `${server.origin}/?${new URLSearchParams({ contender, count })}`;
        runs.push(await measure(page, url, workFor(count)).finally(() => page.close()));
      }
      const medians = headings.map((_, at) => runs.map((run) => run[at]).sort((a, b) => a - b)[runs.length >> 1]);
      console.log(`| ${contender} | ${medians.map(Math.round).join(" | ")} |`);
    } catch (error) {
      console.log(`| ${contender} | Refused: ${error.message} |`);
      process.exitCode = 1;
    }
  }
}
await browser.close();
server.close();
if (process.exitCode) fail("Some rows were refused");
