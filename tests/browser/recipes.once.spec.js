// Runs the modules of docs/guides/recipes.md and docs/guides/frameworks.md as they are written.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { root } from "../../scripts/lib/shell.js";
import { isRecipe, snippets } from "../unit/support/manual.js";
import { expect, shoot, test } from "./support/fixtures.js";
import { Pixels } from "./support/pixels.js";

const FOLDER = "target/recipes";
const SLOWLY = { timeout: 60_000 };

/** The modules' code, by the heading that they are under. */
const recipes = {};
for (const { heading, code } of snippets.filter(isRecipe)) recipes[heading] = [...(recipes[heading] ?? []), code];

// tests/built/jsdom.test.js runs this one.
const tested = ["Objects and listeners after hydration"];

/** Tests the recipe under this heading. `check` gets its modules' code. */
function recipe(heading, check) {
  tested.push(heading);
  test(heading, ({ page, server }) => check({ page, server }, ...recipes[heading]));
}

function write(name, code) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${name}`, code);
  return `${root}${FOLDER}/${name}`;
}

/** Hudlet stays outside the bundle, beside its wasm. */
async function bundle(name, contents) {
  const toPackage = ({ path }) => ({ path: `/pkg/${path.split("/").at(-1)}.js`, external: true });
  const hudlet = { name: "hudlet", setup: (plugin) => plugin.onResolve({ filter: /^hudlet/ }, toPackage) };
  const options = { bundle: true, format: "esm", jsx: "automatic", plugins: [hudlet], logLevel: "error" };
  await build({ ...options, stdin: { contents, loader: "jsx", resolveDir: root }, outfile: `${FOLDER}/${name}.js` });
}

async function open({ page, server }, name, code, head = "") {
  await bundle(name, code);
  const script = `<script type="module" src="/${FOLDER}/${name}.js"></script>`;
  await page.goto(server.add(`<!doctype html><meta charset="utf-8">${head}${script}<body style="margin: 0">`));
}

/** A promise, and the function that resolves it. */
function gate() {
  const parts = {};
  parts.promise = new Promise((resolve) => Object.assign(parts, { resolve }));
  return parts;
}

const crimson = async (target) =>
  (await shoot(target)).sum(([red, green, blue]) => red > 190 && green < 50 && blue < 90);

recipe("A WebSocket feed", async (fixtures, code) => {
  const [{ page }, sockets] = [fixtures, []];
  await page.routeWebSocket("**/feed", (socket) => sockets.push(socket));
  await open(fixtures, "feed", code);
  const [gauge, map] = [page.locator("hud-ring"), page.locator("hud-minimap")];
  await expect.poll(() => sockets.length).toBe(1);
  sockets[0].send(JSON.stringify({ load: 42, moved: ["van-3", "van-7"].map((id) => ({ id, x: -0.12, y: 51.5 })) }));
  await expect(gauge).toHaveAttribute("aria-valuetext", "42%");
  await expect(map).toHaveJSProperty("markerCount", 2, SLOWLY);
  await sockets[0].close();
  await expect(gauge).toHaveJSProperty("stale", true);
  await expect.poll(() => sockets.length).toBe(2);
  sockets[1].send(JSON.stringify({ load: 7, gone: ["van-3"] }));
  await expect(gauge).toHaveJSProperty("stale", false);
  await expect(map).toHaveJSProperty("markerCount", 1);
});

recipe("Playing back a day", async (fixtures, code) => {
  const { page } = fixtures;
  expect(code.split("\n").length).toBeLessThan(40);
  const fixes = Array.from({ length: 8641 }, (_, step) => {
    return { id: "van", x: step / 1e5, y: 51.5, time: new Date(Date.UTC(2026, 2, 1) + step * 10_000) };
  });
  await page.route("**/history.json", (route) => route.fulfill({ json: fixes }));
  await open(fixtures, "playback", code);
  const step = () => page.locator("hud-minimap").evaluate((map) => map.positionOf("van")?.x * 1e5);
  await expect.poll(step, SLOWLY).toBe(0);
  await page.getByRole("slider").press("End");
  expect(await step()).toBeCloseTo(8640);
  await page.getByRole("slider").press("Home");
  expect(await step()).toBe(0);
  await page.getByRole("button", { name: "Play" }).click();
  // It is seen between two fixes, so it glides.
  await expect.poll(async () => (await step()) % 1, { ...SLOWLY, intervals: [20] }).toBeGreaterThan(0.01);
  await page.getByRole("button", { name: "Pause" }).click();
  await page.locator("hud-minimap").evaluate((map) => map.settled);
  expect(await step()).toBeCloseTo(Math.round(await step()));
});

recipe("Drawing a geofence", async (fixtures, code) => {
  const { page } = fixtures;
  expect(code.split("\n").length).toBeLessThan(40);
  await open(fixtures, "geofence", code);
  await expect(page.locator(".drawn")).toHaveCount(1, SLOWLY);
  for (const corner of [
    [150, 100],
    [150, 300],
    [300, 200],
  ])
    await page.mouse.click(...corner);
  await expect(page.locator("output")).toHaveText("van-7");
  await page.mouse.down();
  await page.mouse.move(10, 200, { steps: 2 });
  await page.mouse.up();
  await expect(page.locator("output")).toHaveText("van-3");
  await page.getByRole("button").click();
  await expect(page.locator("hud-minimap")).toHaveJSProperty("markerCount", 2);
});

recipe("A virtual list", async (fixtures, code) => {
  const { page } = fixtures;
  const app = `import { createRoot } from "react-dom/client";
    const hosts = Array.from({ length: 10000 }, (_, index) => ({ name: "host " + index, load: index / 10000 }));
    createRoot(document.body.appendChild(document.createElement("div"))).render(<Hosts hosts={hosts} />);`;
  await open(fixtures, "list", code + app, "<style>hud-bar { --hud-color: crimson; --hud-track-color: gray }</style>");
  await page
    .locator("hud-stage > div")
    .first()
    .evaluate((scroller) => scroller.scrollTo(0, 7500 * 32));
  const bar = page.getByRole("progressbar", { name: "host 7502", exact: true });
  await expect.poll(async () => (await crimson(bar)) / (160 * 12), SLOWLY).toBeCloseTo(0.75, 1);
  expect(await page.evaluate(async () => (await import("/pkg/hudlet.js")).stats())).toMatchObject({ unstaged: 0 });
  expect(await page.locator("hud-bar").count()).toBeLessThan(20);
});

for (const [heading, name] of [
  ["A gauge in three.js", "three"],
  ["A hud in a worker", "page"],
]) {
  recipe(heading, async (fixtures, code, workerCode) => {
    if (workerCode) await bundle("worker", workerCode);
    await open(fixtures, name, code);
    const fill = () => crimson(fixtures.page.locator("canvas"));
    await expect.poll(fill, SLOWLY).toBeGreaterThan(1000);
    const before = await fill();
    await expect.poll(async () => Math.abs((await fill()) - before), SLOWLY).toBeGreaterThan(100);
  });
}

recipe("React", async (fixtures, code) => {
  const { page } = fixtures;
  await page.addInitScript(() => Object.assign(Math, { random: () => 0.9 }));
  await open(fixtures, "react", code, '<div id="root"></div>');
  await expect(page.locator("output")).toHaveText("Level: warning");
  await expect(page.locator(".drawn")).toHaveCount(2, SLOWLY);
  await expect(page.locator("hud-sparkline")).toHaveJSProperty("value", 90.5);
});

recipe("Server rendering", async ({ page, server }, code) => {
  const html = await (await import(write("server.mjs", code))).page({ load: 0.4, orders: 1280 });
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/pkg/hudlet.js", (route) => held.then(() => route.continue()));
  await page.goto(server.add(html), { waitUntil: "commit" });
  const boxes = () => Promise.all(["hud-ring", "hud-counter"].map((tag) => page.locator(tag).boundingBox()));
  await expect(page.locator("hud-ring")).toHaveCSS("width", "96px");
  await expect(page.getByText("1,280")).toBeVisible();
  const [early, picture] = [await boxes(), await shoot(page.locator("hud-ring"))];
  release();
  await expect(page.locator(".drawn")).toHaveCount(2, SLOWLY);
  await expect(page.locator("[slot=placeholder]")).toBeHidden();
  expect((await shoot(page.locator("hud-ring"))).difference(picture).mean).toBeLessThan(1.5);
  for (const [index, box] of (await boxes()).entries())
    for (const side in box) expect(Math.abs(box[side] - early[index][side])).toBeLessThan(1);
});

recipe("Server rendering with React", async ({ page, server }, component, serverCode, clientCode) => {
  write("boiler.jsx", component);
  const [forServer, forClient] = [serverCode, clientCode].map((code) => code.replace("./boiler", `./${FOLDER}/boiler`));
  const [stdin, outfile] = [{ contents: forServer, loader: "jsx", resolveDir: root }, `${root}${FOLDER}/react.mjs`];
  await build({ stdin, outfile, bundle: true, format: "esm", jsx: "automatic", packages: "external" });
  await bundle("client", forClient);
  const [script, wasm, complaints] = [gate(), gate(), []];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await page.route("**/client.js", (route) =>
    script.promise.then(() => route.fulfill({ path: `${FOLDER}/client.js` })),
  );
  await page.route("**/*.wasm", (route) => wasm.promise.then(() => route.continue()));
  await page.goto(server.add(await (await import(outfile)).page(96)), { waitUntil: "commit" });

  const gauge = page.locator("hud-ring");
  await expect(gauge).toHaveCSS("height", "200px");
  const [box, picture] = [await gauge.boundingBox(), await shoot(gauge)];
  script.resolve();
  await expect(gauge).toHaveAttribute("aria-valuetext", "96°C");
  expect((await shoot(gauge)).difference(picture).worst).toBe(0);
  wasm.resolve();
  await expect(page.locator("[slot=placeholder]")).toBeHidden(SLOWLY);
  expect([await gauge.boundingBox(), complaints]).toEqual([box, []]);
  // The server only estimates the text's width.
  expect((await shoot(gauge)).difference(picture).mean).toBeLessThan(3);
});

recipe("A PNG in an email", async (_, code) => {
  const { attachments } = await (await import(write("email.mjs", code))).report(75);
  const pixels = new Pixels(attachments[0].content);
  const isCrimson = (degrees) => String(pixels.polar(degrees, 148)) === "220,20,60,255";
  expect([pixels.width, isCrimson(265), isCrimson(275)]).toEqual([320, true, false]);
  expect(
    pixels.crop(120, 140, 80, 40).sum(([red]) => red < 60),
    "the readout's ink",
  ).toBeGreaterThan(300);
});

recipe("Unit tests", (_, code) => {
  const report = execFileSync("node", ["--test", "--test-reporter=tap", write("gauge.test.mjs", code)], {
    encoding: "utf8",
  });
  expect(report).toContain("# pass 1");
});

test("no recipe is untested", () => expect(tested.toSorted()).toEqual(Object.keys(recipes).sort()));
