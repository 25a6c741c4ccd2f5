// Times selection and clustering beside their peers, on the pages that ../build.js made, and prints tables.
//   --backend webgl2|webgpu   --scenes lasso,clusters,moving   --share 1 (of the markers)   --repeats 5
//   --window 1920x1080   --headed   --flags="<more Chromium flags>"

import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { serve } from "../../scripts/lib/serve.js";
import { findChromium } from "../../scripts/lib/setup.js";
import { fail, root } from "../../scripts/lib/shell.js";

const SCENES = {
  lasso: ["A lasso over %, main thread", 1_000_000, ["hudlet-pick", "hudlet-drag", "regl-scatterplot"]],
  clusters: ["From % to their first clusters", 1_000_000, ["hudlet-first-clusters", "supercluster-first"]],
  moving: ["A frame of %, all moving and clustered", 100_000, ["hudlet-moving-clusters", "supercluster-moving"]],
};
const text = (initial) => ({ type: "string", default: initial });
const { values: options } = parseArgs({
  options: {
    backend: text("webgl2"),
    scenes: text(Object.keys(SCENES).join()),
    share: text("1"),
    repeats: text("5"),
    window: text("1920x1080"),
    headed: { type: "boolean" },
    flags: text("--enable-gpu"),
  },
});
const [width, height] = options.window.split("x").map(Number);

const PAGE = `<!doctype html><link rel="icon" href="data:,"><style>body { margin: 0; overflow: hidden }</style>
  <script type="importmap">{ "imports": { "hudlet": "/pkg/hudlet.js" } }</script><body></body>`;
const server = await serve(
  root,
  ({ url }, response) => url.split("?")[0] === "/" && response.setHeader("content-type", "text/html").end(PAGE),
);
const args = ["--disable-frame-rate-limit", "--disable-gpu-vsync", ...options.flags.split(" ").filter(Boolean)];
const browser = await chromium.launch({ executablePath: findChromium(), args, headless: !options.headed });

/** Runs in the page. The first run warms up. */
async function measure([scene, name, count, repeats]) {
  const { contenders, countInLasso } = await import("/target/bench/choosing/contenders.js");
  const [contender, times] = [await contenders[name](count), []];
  for (let run = 0; run <= repeats; run++) times.push(await contender.run());
  const median = times.slice(1).sort((a, b) => a - b)[repeats >> 1];
  return { median, found: contender.count(), wanted: scene === "lasso" ? countInLasso(count) : count };
}

async function showsRed(page) {
  const { data } = PNG.sync.read(await page.screenshot({ timeout: 120_000 }));
  return data.filter((red, at) => at % 4 === 0 && red - data[at + 1] > 100).length > 500;
}

for (const scene of options.scenes.split(",")) {
  const [title, fullCount, names] = SCENES[scene];
  const count = Math.round(fullCount * options.share);
  console.log(
    `\n${title.replace("%", `${count.toLocaleString("en")} markers`)}\n\n| | Median ms | Markers |\n|---|---|---|`,
  );
  for (const name of names) {
    const page = await browser.newPage({ viewport: { width, height } });
    page.on("pageerror", (error) => console.error(`${name}: ${error.message}`));
    await page.goto(`${server.origin}/?backend=${options.backend}`);
    const { median, found, wanted } = await page.evaluate(measure, [scene, name, count, Number(options.repeats)]);
    // A pointer's place is rounded, and regl-scatterplot keeps its points in 32 bits.
    let refusal = Math.abs(found - wanted) > (scene === "lasso" ? wanted / 100 : 0) && `it has ${found} of ${wanted}`;
    if (!name.startsWith("supercluster") && !(await showsRed(page))) refusal ||= "the picture is blank";
    console.log(refusal ? `| ${name} | Refused: ${refusal} | |` : `| ${name} | ${median.toPrecision(3)} | ${found} |`);
    if (refusal) process.exitCode = 1;
    await page.close();
  }
}
await browser.close();
server.close();
if (process.exitCode) fail("Some rows were refused");
