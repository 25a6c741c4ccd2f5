import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";

const PAGE = `<main style="height: 3000px"><h1 hidden>Fleet</h1>
<hud-minimap id="map" interactive label="Fleet" bounds="0 0 200 200" style="display: block; width: 200px; height: 200px; padding: 10px">
<button>Home</button></hud-minimap><canvas width="400" height="200" style="position: absolute; left: 300px; top: 0"></canvas></main>`;

test.beforeEach(async ({ page, open }) => {
  await open(PAGE);
  await page.evaluate(() => {
    window.heard = [];
    window.listen = (target, name) => {
      for (const type of ["click", "hover"])
        target.addEventListener(`hud-marker-${type}`, ({ detail }) =>
          heard.push(`${name} ${type} ${detail?.index ?? null}`),
        );
    };
    listen(map, "map");
    map.pushMarkers([
      { id: "gone", x: 0, y: 0 },
      { id: "a", x: 100, y: 100, size: 20, label: "<b>Truck</b>" },
      { x: 150, y: 150, label: "Depot" },
    ]);
    map.removeMarkers("gone");
    return map.settled;
  });
});

const view = (page) => page.evaluate(() => map.view);
const near = (parts) =>
  Object.fromEntries(Object.entries(parts).map(([name, value]) => [name, expect.closeTo(value, 3)]));

test("the mouse and the keys", async ({ page }) => {
  const tooltip = page.getByRole("tooltip");
  await page.mouse.click(112, 112);
  await expect(tooltip).toHaveText("<b>Truck</b>");
  await page.keyboard.press("Escape");
  await expect(tooltip).toBeHidden();
  await page.mouse.move(160, 160);
  await expect(tooltip).toHaveText("Depot");
  expect((await new AxeBuilder({ page }).disableRules("page-has-heading-one").analyze()).violations).toEqual([]);

  await page.mouse.down();
  await page.mouse.move(130, 140, { steps: 3 });
  await page.mouse.up();
  expect(await view(page)).toEqual(near({ x: 130, y: 120, zoom: 1, rotation: 0, pitch: 0 }));
  await page.mouse.wheel(0, -300);
  await expect
    .poll(() => page.evaluate(() => ({ ...map.project(150, 150), zoom: map.view.zoom, scrollY })))
    .toEqual(near({ x: 130, y: 140, zoom: 2, scrollY: 0 }));
  await page.evaluate(() => map.setView({ x: 0 }));
  await expect(tooltip).toBeHidden();
  const hovers = ["map hover 1", "map hover null", "map hover 1", "map hover null"];
  expect(await page.evaluate(() => heard.splice(0))).toEqual(["map hover 0", "map click 0", ...hovers]);

  await page.mouse.move(250, 250);
  for (const key of ["Home", "Enter", "+", "+", "ArrowRight", "ArrowUp", "Shift+ArrowRight"])
    await page.keyboard.press(key);
  expect(await view(page)).toEqual(near({ x: 116, y: 84, zoom: 2, rotation: 15, pitch: 0 }));
  expect(await page.evaluate(() => heard)).toEqual(["map click 0"]);
  await page.getByRole("button").click();
  await page.keyboard.press("Home");
  expect((await view(page)).rotation).toBe(15);

  // Once the map is zoomed right out, the wheel is the page's again.
  await page.mouse.move(110, 110);
  await expect
    .poll(() => page.mouse.wheel(0, 300).then(() => page.evaluate(() => scrollY)), { intervals: [50] })
    .toBeGreaterThan(0);
  expect((await view(page)).zoom).toBe(0.5);
});

test("a drag ends with no click, and a click still is one", async ({ page }) => {
  await page.evaluate(() => {
    window.clicks = 0;
    document.addEventListener("click", () => clicks++, true);
  });
  await page.mouse.move(60, 160);
  await page.mouse.down();
  await page.mouse.move(90, 160, { steps: 2 });
  await page.mouse.up();
  expect(await page.evaluate(() => [clicks, map.view.x])).toEqual([0, 70]);
  await page.mouse.click(90, 160);
  expect(await page.evaluate(() => clicks)).toBe(1);
});

test("on a shared canvas, the top map hears the pointer", async ({ page }) => {
  await page.evaluate(async () => {
    const hud = await hudlet.createHud($("main > canvas"));
    const options = { width: 200, height: 200, bounds: "0 0 200 200", interactive: true };
    const halfTurn = new DOMMatrix().rotate(180);
    window.handles = [hud.addMinimap(options), hud.addMinimap({ ...options, x: 100, transform: halfTurn })];
    for (const [index, handle] of handles.entries()) {
      listen(handle, index);
      handle.pushMarkers([
        { x: 50, y: 50 },
        { x: 150, y: 50 },
        { x: 150, y: 150, label: "Turned" },
      ]);
    }
    await hud.settled;
  });
  await page.mouse.click(350, 50);
  await page.mouse.click(450, 50);
  await expect(page.getByRole("tooltip")).toHaveText("Turned");
  await page.keyboard.press("ArrowLeft");
  expect(await page.evaluate(() => handles.map((handle) => handle.view.x))).toEqual([100, 68]);
  await page.evaluate(() =>
    nextFrame()
      .then(() => handles[1].remove())
      .then(nextFrame)
      .then(nextFrame),
  );
  await page.mouse.click(451, 50);
  expect(await page.evaluate(() => heard.filter((line) => line.includes("click")))).toEqual([
    "0 click 0",
    "1 click 2",
    "0 click 1",
  ]);
});

test.describe("with a touch screen", () => {
  test.use({ hasTouch: true });

  test("fingers pan, pinch and turn, and still scroll the page", async ({ page }) => {
    const session = await page.context().newCDPSession(page);
    const swipe = async (...fingers) => {
      for (let step = 0; step <= 4; step++) {
        const touchPoints = fingers.map(([x, y, toX, toY], id) => ({
          id,
          x: x + ((toX - x) * step) / 4,
          y: y + ((toY - y) * step) / 4,
        }));
        await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe([180, 60, 100, 60]);
    expect(await view(page)).toEqual(near({ x: 180, y: 100, zoom: 1, rotation: 0, pitch: 0 }));
    await swipe([90, 110, 110, 70], [130, 110, 110, 150]);
    expect(await view(page)).toMatchObject(near({ zoom: 2 }));
    expect((await view(page)).rotation).toBeGreaterThan(70);

    await page.evaluate(() => (map.view = null));
    await swipe([60, 200, 60, 100]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await view(page)).toMatchObject({ y: 100 });
  });

  test("a tap may miss by a little, and gives the map the fingers", async ({ page }) => {
    await page.touchscreen.tap(170, 160);
    await expect(page.getByRole("tooltip")).toHaveText("Depot");
    await expect(page.locator("#map")).toBeFocused();
    expect(await page.evaluate(() => heard)).toEqual(["map click 1", "map hover 1"]);
  });
});
