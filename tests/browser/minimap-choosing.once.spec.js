import AxeBuilder from "@axe-core/playwright";
import { expect, shoot, test } from "./support/fixtures.js";

// A unit of the world is a pixel.
const PAGE = `<main style="height: 3000px"><h1 hidden>Fleet</h1>
<hud-minimap id="map" interactive label="Fleet" bounds="0 0 200 200"
  style="display: block; width: 200px; height: 200px; --hud-selection-color: red"></hud-minimap>
<canvas width="200" height="200" style="position: absolute; left: 300px; top: 0"></canvas></main>`;

test.beforeEach(async ({ page, open }) => {
  await open(PAGE);
  await page.evaluate(() => {
    window.heard = [];
    window.prepare = (target) => {
      for (const type of ["select", "map-click", "marker-click", "cluster-click"]) {
        target.addEventListener(`hud-${type}`, ({ detail }) => {
          const what = detail.ids ?? detail.id ?? [detail.x, detail.y].map(Math.round);
          heard.push(`${type} ${what} ${detail.originalEvent?.type ?? detail.indices}`);
        });
      }
      target.setMarkers([
        { id: "a", x: 40, y: 40, size: 20, label: "Truck" },
        { id: "b", x: 160, y: 40 },
        { id: "far", x: 900, y: 40 },
        { id: "c", x: 150, y: 150 },
        { id: "d", x: 160, y: 150 },
      ]);
      return target.settled;
    };
    return prepare(map);
  });
});

const take = (page) => page.evaluate(() => heard.splice(0));

/** Leaves the button down. */
async function drag(page, first, ...rest) {
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point);
}

test("a box and a lasso select, Shift adds, and Escape cancels", async ({ page }) => {
  await page.evaluate(() => map.setAttribute("select", "box"));
  await drag(page, [10, 10], [1000, 80]);
  const [red, green] = (await shoot(page)).at(100, 60);
  expect(red - green).toBeGreaterThan(20);
  await page.mouse.up();
  await page.evaluate(() => map.setAttribute("select", "lasso"));
  await page.keyboard.down("Shift");
  await drag(page, [120, 120], [190, 120], [120, 185]);
  await page.mouse.up();
  await page.keyboard.up("Shift");
  await drag(page, [120, 120], [190, 120], [190, 190]);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await page.mouse.click(100, 90);
  expect(await take(page)).toEqual(["select a,b 0,1", "select a,b,c 0,1,3", "map-click 100,90 pointerup"]);
  expect(await page.evaluate(() => [map.selection, map.view.x])).toEqual([["a", "b", "c"], 100]);

  await page.evaluate(() => {
    map.setMarkers([
      { id: "new", x: 40, y: 40, size: 20 },
      { id: "a", x: 100.5, y: 100.5, size: 20 },
    ]);
    return map.settled;
  });
  const pixels = await shoot(page);
  expect([pixels.at(112, 100), pixels.at(51, 40)].map((color) => color.slice(0, 3))).toEqual([
    [255, 0, 0],
    [255, 255, 255],
  ]);
});

test.describe("with a touch screen", () => {
  test.use({ hasTouch: true });

  test("a finger selects on a hud's map, without scrolling the page", async ({ page }) => {
    await page.evaluate(async () => {
      const hud = await hudlet.createHud($("main > canvas"));
      window.handle = hud.addMinimap({ width: 200, height: 200, bounds: [0, 0, 200, 200], select: "box" });
      return prepare(handle);
    });
    const session = await page.context().newCDPSession(page);
    for (const [step, y] of [190, 160, 120, 100].entries()) {
      const touchPoints = [{ x: 440 + 5 * step, y }];
      await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect
      .poll(() => page.evaluate(() => [heard, handle.selection, scrollY]))
      .toEqual([["select c 3"], ["c"], 0]);
  });
});

test("a click on a cluster zooms in unless it is cancelled, and one spot fans out", async ({ page }) => {
  await page.evaluate(() => {
    map.setLayer(0, { cluster: 40 });
    map.addEventListener("hud-cluster-click", (event) => event.preventDefault(), { once: true });
  });
  const zoom = () => page.evaluate(() => map.settled.then(() => map.view.zoom));
  await page.mouse.click(155, 150);
  expect(await zoom()).toBe(1);
  await page.mouse.click(155, 150);
  expect(await zoom()).toBeCloseTo(14);
  await page.mouse.click(30, 100);
  await page.evaluate(() => map.pushMarkers({ id: ["c", "d"], x: 155 }));
  await page.mouse.click(100, 100);
  await page.mouse.click(100, 127);
  const cluster = "cluster-click c,d pointerup";
  expect(await take(page)).toEqual([cluster, cluster, "marker-click c pointerup", cluster, "marker-click d pointerup"]);
});

test("the keys step through what is in view, and a screen reader hears each", async ({ page }) => {
  await page.evaluate(() => {
    map.setLayer(0, { cluster: 40 });
    map.select = "box";
  });
  await page.keyboard.press("Tab");
  for (const [key, spoken] of [
    ["PageDown", "Truck"],
    ["]", "Marker b"],
    ["PageDown", "Cluster of 2 markers"],
    ["PageDown", "Truck"],
    [" ", "Truck, selected"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("status")).toHaveText(spoken);
  }
  await expect(page.getByRole("tooltip")).toHaveText("Truck");
  expect((await new AxeBuilder({ page }).disableRules("page-has-heading-one").analyze()).violations).toEqual([]);
  const ringIsDark = async () => {
    await page.evaluate(() => map.settled);
    return (await shoot(page)).at(40, 55)[0] < 40;
  };
  expect(await ringIsDark()).toBe(true);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  expect([await take(page), await ringIsDark()]).toEqual([["select a 0", "marker-click a keydown"], false]);
});

test("a flight tells of its way and yields to a press, and a drag glides on only with inertia", async ({ page }) => {
  const places = await page.evaluate(async () => {
    const places = [];
    map.addEventListener("hud-view-change", ({ detail }) => places.push(detail.x));
    map.setView({ x: 300 }, { duration: 1000 });
    await map.settled;
    return places.splice(0);
  });
  expect([places.some((x) => x > 101 && x < 299), places.at(-1)]).toEqual([true, 300]);
  await page.evaluate(() => map.setView({ x: 900 }, { duration: 600_000 }));
  await page.mouse.click(100, 100);
  expect(await page.evaluate(() => map.settled.then(() => map.view.x))).toBeLessThan(310);

  const flick = (inertia) =>
    page.evaluate(async (inertia) => {
      Object.assign(map, { inertia, view: null });
      const make = (type, clientX) => new PointerEvent(type, { clientX, clientY: 100, isPrimary: true });
      // Made together, so that their times don't depend on the machine.
      for (const event of [make("pointerdown", 150), make("pointermove", 100), make("pointerup", 100)])
        map.dispatchEvent(event);
      await map.settled;
      return map.view.x;
    }, inertia);
  expect(await flick(false)).toBeCloseTo(150);
  expect(await flick(true)).toBeGreaterThan(200);
});

test("adding to a selection keeps the ids whose markers are away", async ({ page }) => {
  await page.evaluate(() => Object.assign(map, { select: "box", selection: ["away", "a"] }).settled);
  await page.keyboard.down("Shift");
  await drag(page, [120, 10], [190, 80]);
  await page.mouse.up();
  await page.evaluate(() => map.pushMarkers([{ id: "away", x: 10, y: 190 }]));
  expect(await page.evaluate(() => map.selection)).toEqual(["a", "b", "away"]);
});

test("a click on a cluster zooms no further than its layer shows", async ({ page }) => {
  await page.evaluate(() => {
    map.setLayer(0, { cluster: 40, maxZoom: 2 });
    map.interactive = true;
    return map.settled;
  });
  await page.mouse.click(155, 150);
  expect(await page.evaluate(() => map.settled.then(() => map.view.zoom))).toBe(2);
  await page.mouse.click(100, 100);
  await page.mouse.click(100, 127);
  expect((await take(page)).at(-1)).toBe("marker-click d pointerup");
});

test("a map that is focused as it is inserted speaks", async ({ page }) => {
  await page.evaluate(() => {
    const fresh = Object.assign(document.createElement("hud-minimap"), { interactive: true, bounds: "0 0 2 2" });
    document.body.replaceChildren(fresh);
    fresh.setMarkers([{ x: 1, y: 1, label: "Depot" }]);
    fresh.focus();
    return fresh.settled;
  });
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("status")).toHaveText("Depot");
});
