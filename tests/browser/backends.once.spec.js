import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { expect, pageHtml, settle, shoot, test } from "./support/fixtures.js";
import { expectTrio, feedTrio, shootTrio, trio } from "./support/trio.js";

test("the backends agree to within 3 levels of 255", async ({ page, open }) => {
  const pictures = [];
  for (const backend of ["webgpu", "webgl2"]) {
    await open(
      `<hud-stage style="background:#123;color:#fda;font-size:40px">${trio()}
      <hud-ring value=0.8 cap=round sweep=270 style="--hud-gradient:teal,gold,red"></hud-ring>
      <hud-ring value=0.6 segments=9 thresholds="50% orange" style="--hud-outline-width:1px"></hud-ring>
      <hud-counter value=90210 look=drum visible-symbols=1.6></hud-counter> <hud-counter value=314 look=digital></hud-counter>
      <hud-minimap shape=circle fade=20 style="width:128px;height:128px"></hud-minimap></hud-stage>`,
      { backend },
    );
    await page.evaluate(feedTrio);
    await page.evaluate(() =>
      $$("hud-minimap")[1].setMarkers(
        Array.from({ length: 500 }, (_, at) => ({ x: at * Math.sin(at), y: at * Math.cos(at), color: at * 33333 })),
      ),
    );
    await settle(page);
    pictures.push(await shoot(page.locator("hud-stage")));
  }
  const { worst, mean } = pictures[0].difference(pictures[1]);
  expect(worst).toBeLessThanOrEqual(3);
  expect(mean).toBeLessThan(0.05);
});

test("a browser with navigator.gpu but no adapter downloads WebGL2 alone", async ({ server }) => {
  const browser = await chromium.launch(launchOptions(["--enable-unsafe-swiftshader", "--use-angle=swiftshader"]));
  try {
    const page = await browser.newPage();
    const downloads = [];
    page.on(
      "request",
      (request) => request.url().includes("hudlet-") && downloads.push(request.url().split("/").pop()),
    );
    await page.goto(server.add(pageHtml(trio(), "auto")));
    expect(await page.evaluate(() => navigator.gpu.requestAdapter())).toBe(null);
    expect(await page.evaluate(() => hudlet.ready())).toEqual({ backend: "webgl2" });
    await page.evaluate(feedTrio);
    await settle(page);
    expectTrio(await shootTrio(page));
    expect(downloads.sort()).toEqual(["hudlet-webgl2.js", "hudlet-webgl2.wasm"]);
  } finally {
    await browser.close();
  }
});

test("the wasm is on its way before WebGL2 is tried, and serves SVG if that fails", async ({ page, server }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.gpu;
    window.steps = [];
    const [{ fetch }, { getContext }] = [window, HTMLCanvasElement.prototype];
    window.fetch = (url, options) => steps.push(String(url).split("/").pop()) && fetch(url, options);
    HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
      return type === "webgl2" && steps.push(type) ? null : getContext.call(this, type, ...rest);
    };
  });
  await page.goto(server.add(pageHtml("", "auto")));
  expect(await page.evaluate(async () => [await hudlet.ready(), steps])).toEqual([
    { backend: "svg" },
    ["hudlet-webgl2.wasm", "webgl2"],
  ]);
});

test("with no backend, nothing is downloaded and the DOM shows the values", async ({ page, open }) => {
  await page.route("**/hudlet-*", () => {
    throw new Error("a build was requested");
  });
  await open(trio("hud-stage"), { backend: "none" });
  await page.evaluate(feedTrio);
  await settle(page);
  expectTrio(await shootTrio(page), { hasMarkers: false });
  expect(await page.evaluate(() => [errors, hudlet.stats()])).toEqual([
    [],
    { backend: "none", frames: 0, drawCalls: 0, widgets: 3, canvases: 0, unstaged: 0, wasmBytes: 0, gpuBytes: 0 },
  ]);
});

test("baseUrl says where the wasm is", async ({ page, server }) => {
  await page.route("**/static/*", (route) =>
    route.fulfill({ path: `pkg/${route.request().url().split("/").pop()}`, contentType: "application/octet-stream" }),
  );
  await page.route("**/pkg/*.wasm", (route) => route.abort());
  await page.goto(server.add(pageHtml("", "auto").replace("configure({", 'configure({ baseUrl: "/static",')));
  expect(await page.evaluate(() => hudlet.ready())).toEqual({ backend: "webgpu" });
});
