// Measures the pages that build.js made, and prints tables. docs/performance.md gives the method.
//   --backend webgl2|webgpu|svg   --scenes rings,icons   --only hudlet,floor   --repeats 5   --seconds 1
//   --window 1920x1080   --headed   --flags="<more Chromium flags>"   --json FILE   --pictures FOLDER
//   --baseline FOLDER (another build's pkg/, in this checkout, to run beside this one)   --profile

import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { serve } from "../scripts/lib/serve.js";
import { findChromium } from "../scripts/lib/setup.js";
import { fail, root } from "../scripts/lib/shell.js";
import { profile } from "./profile.js";
import { SCENES } from "./scenes.js";

const text = (initial) => ({ type: "string", default: initial });
const { values: options } = parseArgs({
  options: {
    backend: text("webgl2"),
    scenes: text(),
    only: text(""),
    repeats: text("5"),
    seconds: text("1"),
    window: text("1920x1080"),
    headed: { type: "boolean" },
    flags: text(),
    json: text(),
    pictures: text(),
    baseline: text(),
    profile: { type: "boolean" },
  },
});
const isSvg = options.backend === "svg";
const suitsBackend = (name) => Boolean(SCENES[name]?.isSvg) === isSvg;
options.scenes ??= [...Object.keys(SCENES), "start"].filter(suitsBackend).join();
options.flags ??= isSvg ? "--disable-gpu --disable-software-rasterizer" : "--enable-gpu";
const [width, height] = options.window.split("x").map(Number);
const repeats = Array.from({ length: Number(options.repeats) });

const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<style>body { margin: 0; overflow: hidden } canvas { display: block }</style>`;
const harness = (
  folder,
) => `${HEAD}<script type="importmap">{ "imports": { "hudlet": "/${folder}/hudlet.js" } }</script>
  <script type="module" src="/target/bench/harness.js"></script>`;
const PAGES = {
  "/": harness("pkg"),
  "/baseline": harness(options.baseline),
  "/start": `${HEAD}<hud-ring value="1" style="color:red"></hud-ring><hud-counter value="42"></hud-counter><hud-minimap></hud-minimap>
    <script type="module">
      import { stats } from "/pkg/hudlet.js?backend=${options.backend}";
      window.started = (async () => {
        while (stats().frames === 0) await new Promise((resolve) => setTimeout(resolve));
        await new Promise(requestAnimationFrame);
        return performance.now();
      })();
    </script>`,
};
const server = await serve(root, ({ url }, response) => {
  // Isolation gives the page a clock that is finer than 0.1 ms.
  response.setHeader("cross-origin-opener-policy", "same-origin");
  response.setHeader("cross-origin-embedder-policy", "require-corp");
  const page = PAGES[url.split("?")[0]];
  return page && response.setHeader("content-type", "text/html").end(page);
});
const flags = ["--disable-frame-rate-limit", "--disable-gpu-vsync", ...options.flags.split(" ").filter(Boolean)];
const browser = await chromium.launch({ executablePath: findChromium(), args: flags, headless: !options.headed });

const windowFor = (scene) => SCENES[scene]?.window ?? { width, height };

async function open(path, scene) {
  const page = await browser.newPage({ viewport: windowFor(scene) });
  page.on("pageerror", (error) => console.error(`${path}: ${error.message}`));
  page.on("console", (message) => message.text().startsWith("hud") && console.error(message.text()));
  await page.goto(server.origin + path);
  return page;
}

async function describeMachine() {
  const page = await open("/start");
  const adapter = await page.evaluate(async (backend) => {
    if (backend === "svg") return "none";
    if (backend === "webgl2") {
      const gl = document.createElement("canvas").getContext("webgl2");
      return gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
    }
    // A browser that has just started may refuse the first request.
    const { info } = (await navigator.gpu.requestAdapter()) ?? (await navigator.gpu.requestAdapter()) ?? {};
    return info && `${info.vendor} ${info.architecture}`;
  }, options.backend);
  await page.close();
  if (!adapter) fail(`This browser gives no ${options.backend} adapter`);
  const { gpu } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getInfo");
  const { backend, window } = options;
  return {
    chromium: browser.version(),
    backend,
    adapter,
    compositing: gpu.featureStatus.gpu_compositing,
    window,
    flags,
  };
}

function summary(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1) + 0.5)];
  return { median: at(0.5), p95: at(0.95), mean: sorted.reduce((sum, each) => sum + each) / sorted.length };
}

/** Throws unless the frames were drawn by the right backend, and pictures show the scene's work. */
async function vouchFor({ page, contender, runs }, name) {
  for (const { backend, drawn, intervals } of runs.filter((run) => run.backend)) {
    if (backend !== options.backend) throw new Error(`it ran on ${backend}`);
    if (drawn < intervals.length * 0.98 - 1 || drawn > intervals.length * 2 + 1)
      throw new Error(`it drew ${drawn} frames while ${intervals.length} were timed`);
  }
  await SCENES[name].check(SCENES[name].work(windowFor(name)), async (...moment) => {
    await page.evaluate(async (moment) => (await bench).hold(...moment), moment);
    const path = options.pictures && `${options.pictures}/${name}-${contender}.png`;
    const picture = await page.screenshot({ path, timeout: 120_000 });
    await page.evaluate(async () => (await bench).release());
    return PNG.sync.read(picture);
  });
}

async function startContender(scene, name, build) {
  const page = await open(
    `/${build}?${new URLSearchParams({ scene, contender: name, backend: options.backend })}`,
    scene,
  );
  const refusal = await page.evaluate(() => bench.then(() => undefined, String));
  const contender = build ? `${name}-${build}` : name;
  if (refusal) await page.close();
  return refusal ? { contender, refusal } : { contender, page, runs: [] };
}

async function measureScene(name) {
  const isWanted = (contender) =>
    options.only.split(",").some((part) => contender.includes(part)) &&
    (options.backend === "webgpu" || !contender.endsWith("-webgpu"));
  const buildsOf = (contender) => (options.baseline && contender.startsWith("hudlet") ? ["", "baseline"] : [""]);
  const wanted = SCENES[name].contenders.filter(isWanted);
  const started = await Promise.all(
    wanted.flatMap((contender) => buildsOf(contender).map((build) => startContender(name, contender, build))),
  );
  const [rows, failures] = [started.filter(({ refusal }) => !refusal), started.filter(({ refusal }) => refusal)];
  for (const _ of repeats) {
    for (const { page, runs } of rows) {
      await page.bringToFront();
      runs.push(await page.evaluate(async (span) => (await bench).measure(span), options.seconds * 1000));
    }
  }
  const results = [];
  for (const row of rows) {
    await row.page.bringToFront();
    const refusal = await vouchFor(row, name).catch((error) => error.message);
    const times = !refusal && summary(row.runs.flatMap((run) => run.intervals));
    results.push({ contender: row.contender, refusal, ...times });
    if (options.profile && row.contender.startsWith("hudlet") && !row.contender.endsWith("baseline")) {
      const play = () => row.page.evaluate(async () => (await bench).measure(3000));
      console.log(`\n${name}, ${row.contender}\n${await profile(row.page, play)}`);
    }
    await row.page.close();
  }
  return { title: SCENES[name].title, results: [...results, ...failures] };
}

async function measureStart() {
  const times = [];
  let refusal;
  for (const _ of repeats) {
    const page = await open("/start");
    times.push(await page.evaluate(() => started));
    const { data } = PNG.sync.read(await page.locator("hud-ring canvas").screenshot());
    if (!data.some((green, index) => index % 4 === 1 && green === 0)) refusal = "the ring is blank";
    await page.close();
  }
  const results = [{ contender: "hudlet", refusal, ...(!refusal && summary(times)) }];
  return { title: "From navigation to the first GPU frame, with an empty cache", results };
}

function print({ title, results }) {
  console.log(
    `\n${title}\n\n| | Median ms | 95th percentile | Mean | Median against the first |\n|---|---|---|---|---|`,
  );
  for (const { contender, refusal, median, p95, mean } of results) {
    const figures = refusal
      ? [`Refused: ${refusal}`]
      : [median, p95, mean, median / results[0].median].map((figure) => Number(figure.toPrecision(3)));
    console.log(`| ${contender} | ${figures.join(" | ")} |`);
  }
}

const report = { machine: await describeMachine(), scenes: [] };
console.log(report.machine);
for (const name of options.scenes.split(",")) {
  const scene = await (name === "start" ? measureStart() : measureScene(name));
  print(scene);
  report.scenes.push(scene);
  if (options.json) writeFileSync(options.json, JSON.stringify(report, null, 1));
}
await browser.close();
server.close();
if (report.scenes.some(({ results }) => results.some(({ refusal }) => refusal))) fail("Some rows were refused");
