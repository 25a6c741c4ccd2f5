// The entry points that have one element each, and early.css.

import { expect, shoot, test } from "./support/fixtures.js";

const STYLE = "<style>body { margin: 0; color: red; --hud-track-color: transparent }</style>";
const RING = '<hud-ring value="0.5" style="display: block; --hud-thickness: 10px"></hud-ring>';
const HALF_A_RING = (Math.PI * 10 * 86) / 2;
const inkOf = async (locator) => (await shoot(locator)).sum(([, green]) => 1 - green / 255);

/** Opens a page with these entry points, and gives the names of the files that it has asked for. */
async function openWith({ page, server, backend }, entries, body) {
  const files = [];
  page.on("request", (request) => files.push(new URL(request.url()).pathname.split("/").pop()));
  const scripts = entries.map((name) => `<script type="module" src="/pkg/${name}.js?backend=${backend}"></script>`);
  await page.goto(server.add(`<!doctype html>${STYLE}${scripts.join("")}${body}`));
  return files;
}

const wasmAmong = (files) => files.filter((file) => file.endsWith(".wasm"));

test("rings in a stage load nothing of the map, and the stage and a map can come later", async ({
  page,
  server,
  backend,
}) => {
  const map = '<hud-minimap bounds="0 0 100 100" style="display: block; width: 100px"></hud-minimap>';
  const files = await openWith({ page, server, backend }, ["ring"], `<hud-stage>${RING}${map}</hud-stage>`);
  const defined = await page.evaluate(async () => {
    await document.querySelector("hud-ring").settled;
    await import("/pkg/stage.js");
    await document.querySelector("hud-stage").settled;
    return ["ring", "bar", "counter", "minimap", "stage"].filter((name) => customElements.get(`hud-${name}`));
  });
  expect(defined).toEqual(["ring", "stage"]);
  expect(wasmAmong(files)).toEqual([`hudlet-${backend}-lean.wasm`]);
  for (const file of files.filter((name) => name.endsWith(".js") && !name.startsWith("hudlet-")))
    expect(await (await page.request.get(`${server.origin}/pkg/${file}`)).text()).not.toContain("pushMarkers");
  expect((await inkOf(page.locator("hud-ring"))) / HALF_A_RING).toBeCloseTo(1, 1);

  const seen = await page.evaluate(async () => {
    const { stats } = await import("/pkg/minimap.js");
    const [ring, map] = document.querySelectorAll("hud-ring, hud-minimap");
    map.setMarkers([{ id: "a", x: 50, y: 50, size: 40 }]);
    ring.value = 0.25;
    await Promise.all([ring.settled, map.settled]);
    return [stats().backend, stats().widgets, map.pick(50, 50).id, ring.shadowRoot.querySelectorAll("canvas").length];
  });
  expect(seen).toEqual([backend, 2, "a", 0]);
  expect(wasmAmong(files)).toEqual([`hudlet-${backend}-lean.wasm`, `hudlet-${backend}.wasm`]);
  expect((await inkOf(page.locator("hud-ring"))) / HALF_A_RING).toBeCloseTo(0.5, 1);
  expect((await inkOf(page.locator("hud-minimap"))) / (Math.PI * 400)).toBeCloseTo(1, 1);
});

test("a map that arrives while the lean wasm loads is drawn", async ({ page, server, backend }) => {
  const held = [];
  await page.route("**/*-lean.wasm", (route) => held.push(route));
  await openWith({ page, server, backend }, ["ring"], `${RING}<hud-minimap bounds="0 0 2 2"></hud-minimap>`);
  await expect.poll(() => held.length).toBe(1);
  await page.evaluate(async () => {
    await import("/pkg/hudlet.js");
    document.querySelector("hud-minimap").setMarkers([{ x: 1, y: 1, size: 40 }]);
  });
  await held[0].continue();
  await page.evaluate(() => document.querySelector("hud-minimap").settled);
  expect((await inkOf(page.locator("hud-ring"))) / HALF_A_RING).toBeCloseTo(1, 1);
  expect((await inkOf(page.locator("hud-minimap"))) / (Math.PI * 400)).toBeCloseTo(1, 1);
});

test("while the map's wasm fails, rings keep the GPU, and the maps are drawn when it comes", async ({
  page,
  server,
  backend,
}) => {
  let isDown = true;
  await page.route(`**/hudlet-${backend}.wasm`, (route) =>
    isDown ? route.fulfill({ status: 503 }) : route.continue(),
  );
  const map = '<hud-minimap bounds="0 0 2 2" show-text style="display: block; width: 100px"></hud-minimap>';
  await openWith({ page, server, backend }, ["ring", "stage"], `<hud-stage>${RING}${map}</hud-stage>${map}`);
  const during = await page.evaluate(async () => {
    const [ring, ...maps] = document.querySelectorAll("hud-ring, hud-minimap");
    const errors = [];
    addEventListener("hud-error", ({ target, detail }) => errors.push([target.localName, detail.message.slice(-3)]));
    await ring.settled;
    window.stats = (await import("/pkg/minimap.js")).stats;
    for (const map of maps) map.setMarkers([{ x: 1, y: 1, size: 40 }]);
    ring.value = 0.25;
    await Promise.all([ring, ...maps].map(({ settled }) => settled));
    const refusal = await maps[1].toBlob().catch(({ message }) => message);
    return [stats().backend, ring.shadowRoot.querySelectorAll(".drawn").length, errors, refusal];
  });
  expect(during).toEqual([backend, 1, [["hud-minimap", "503"]], "toBlob needs a GPU, and there is none"]);
  expect((await inkOf(page.locator("hud-ring"))) / HALF_A_RING).toBeCloseTo(0.5, 1);
  isDown = false;
  await expect(page.locator("hud-minimap .drawn")).toHaveCount(2, { timeout: 30_000 });
  await page.evaluate(() => document.querySelector("hud-stage").settled);
  expect((await inkOf(page.locator("hud-ring"))) / HALF_A_RING).toBeCloseTo(0.5, 1);
  for (const map of await page.locator("hud-minimap").all())
    expect((await inkOf(map)) / (Math.PI * 400)).toBeCloseTo(1, 1);
});

test("with early.css, nothing shifts when the script arrives", async ({ page, server, backend }) => {
  const tags = `<hud-stage>Load ${RING.replace("display: block;", "")} <hud-ring style="width: 40px">7%</hud-ring>
    <hud-bar value="1"></hud-bar> <hud-bar vertical></hud-bar> <hud-bar hidden></hud-bar> <hud-bar class="wide"></hud-bar>
    <hud-counter value="1204">1,204</hud-counter> km <hud-minimap></hud-minimap></hud-stage><p>After</p>`;
  const styles = '<link rel="stylesheet" href="/pkg/early.css"><style>.wide { width: 50% }</style>';
  await openWith({ page, server, backend }, [], styles + tags);
  const boxes = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("hud-stage, hud-stage > *, p")].flatMap((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x, y, width, height];
      }),
    );
  const before = await boxes();
  expect(await inkOf(page.locator("hud-counter"))).toBeGreaterThan(50);
  await page.evaluate(async (backend) => {
    await Promise.all(["bar", "counter", "hudlet"].map((name) => import(`/pkg/${name}.js?backend=${backend}`)));
    await document.querySelector("hud-stage").settled;
  }, backend);
  expect(await boxes()).toEqual(before.map((length) => expect.closeTo(length, 1)));
});
