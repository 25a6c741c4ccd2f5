// Popups, controls, dragging, tile functions and steering a base map. What needs no browser is in tests/built.

import AxeBuilder from "@axe-core/playwright";
import { expect, shoot, test } from "./support/fixtures.js";

const SIZE = "display: block; width: 300px; height: 200px";
const CARD = `<div slot="popup" id="card" style="width: 100px; height: 50px"><button id="call">Call</button></div>`;
const TYPES = ["hud-popup-close", "hud-marker-drag", "hud-marker-click", "hud-follow-change"];

function record(types) {
  window.heard = [];
  for (const type of types)
    map.addEventListener(type, ({ detail }) => heard.push(`${detail.phase ?? type} ${detail.id}`));
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

test("a popup keeps to its marker and the map, and takes and returns the focus", async ({ page, open }) => {
  await open(`<hud-minimap id="map" interactive glide="300" bounds="0 0 300 200" style="${SIZE}">${CARD}</hud-minimap>
    <button id="row" onclick="map.openPopup('a')">Van a</button>`);
  await page.evaluate(record, ["hud-popup-close"]);
  const [card, call] = [page.locator("#card"), page.locator("#call")];
  await page.evaluate(() => {
    map.setMarkers([100, 200].map((x, index) => ({ id: "ab"[index], x, y: 150, size: 10 })));
    map.addEventListener("hud-marker-click", ({ detail }) => map.openPopup(detail.id));
  });
  await expect(card).toBeHidden();
  await page.click("#row");
  await expect(call).toBeFocused();
  expect(await card.boundingBox()).toEqual({ x: 50, y: 87, width: 100, height: 50 });

  const misses = await page.evaluate(async () => {
    const [misses, context] = [[], new OffscreenCanvas(300, 1).getContext("2d", { willReadFrequently: true })];
    await map.settled;
    map.pushMarkers([{ id: "a", x: 160 }]);
    // This callback comes after the map's own in each frame.
    do {
      await nextFrame();
      context.reset();
      context.drawImage(map.shadowRoot.querySelector("canvas"), 0, -150);
      const alphas = context.getImageData(0, 0, 300, 1).data.filter((_, index) => index % 4 === 3);
      misses.push(Math.abs(alphas.findIndex((alpha) => alpha > 127) + 5 - 50 - card.getBoundingClientRect().x));
    } while (card.getBoundingClientRect().x < 110);
    return misses;
  });
  expect(Math.max(...misses)).toBeLessThanOrEqual(1);
  await page.keyboard.press("Escape");
  await expect(page.locator("#row")).toBeFocused();

  // The keyboard goes on from the marker whose popup it visited.
  await page.locator("#map").focus();
  for (const key of ["PageDown", "Enter", "Escape", "PageDown", "Enter"]) await page.keyboard.press(key);
  await expect(call).toBeFocused();
  await page.mouse.click(160, 150);
  await call.click();
  await page.mouse.click(20, 20);
  await page.evaluate(() => map.openPopup({ x: 295, y: 5 }));
  expect(await card.boundingBox()).toMatchObject({ x: 192, y: 13 });
  await expect(page.evaluate(() => map.openPopup("c"))).rejects.toThrow(/no marker has the id "c"/);
  await page.evaluate(() => [map.openPopup("b"), map.removeMarkers("b")]);
  await expect(card).toBeHidden();
  await page.evaluate(() => [map.openPopup("a"), map.pushMarkers([{ id: "a", opacity: 0 }])]);
  await expect(card).toBeHidden();
  expect(await page.evaluate(() => [heard, errors])).toEqual([[..."aaaba"].map((id) => `hud-popup-close ${id}`), []]);
});

test("controls, a double click, the cursor, a drag, and tiles from a function", async ({ page, open }) => {
  await open(`<main><h1 style="position: absolute; top: 300px">Map</h1>
    <hud-minimap id="map" geo glide="5000" label="Vans" controls="zoom scale compass" style="${SIZE}">
    <a slot="attribution" href="#credit">© Us</a></hud-minimap></main>`);
  await page.evaluate(record, TYPES);
  await page.evaluate(() => {
    const canvas = new OffscreenCanvas(1, 1);
    map.tiles = ({ z }) => {
      Object.assign(canvas.getContext("2d"), { fillStyle: z === 10 ? "#eef" : "#fee" }).fillRect(0, 0, 1, 1);
      return z === 10 ? canvas : canvas.convertToBlob().then((blob) => new Response(blob));
    };
    map.setView({ x: 0, y: 60, zoomLevel: 10, rotation: 40, pitch: 30 });
    map.setLayer("pins", { draggable: true });
    return map.settled;
  });
  const view = () => page.evaluate(() => map.settled.then(() => ({ ...map.view, level: map.zoomLevel })));
  const ground = async () => (await shoot(page)).at(150, 100).slice(0, 3);
  // At 60° north and level 10, a pixel is 76.35 m.
  await expect(page.locator("[part=scale]")).toHaveText("5 km");
  expect([(await page.locator("[part=scale]").boundingBox()).width, await ground()]).toEqual([65, [238, 238, 255]]);
  await expect(page.getByRole("group", { name: "Vans" }).getByRole("link", { name: "© Us" })).toBeVisible();
  await page.getByRole("link").click();
  expect(page.url()).toContain("#credit");

  await page.evaluate(() => (map.interactive = true));
  expect(
    (await new AxeBuilder({ page }).withRules(["button-name", "nested-interactive"]).analyze()).violations,
  ).toEqual([]);
  await page.getByRole("button", { name: "Reset to north" }).press("Enter");
  expect(await view()).toMatchObject({ rotation: 0, pitch: 0 });
  await page.getByRole("button", { name: "Zoom in" }).dblclick();
  expect([(await view()).level, await ground()]).toEqual([expect.closeTo(12, 6), [255, 238, 238]]);
  const place = await page.evaluate(() => map.unproject(60, 60));
  await page.mouse.dblclick(60, 60);
  await expect.poll(async () => (await view()).level).toBeCloseTo(13, 6);
  expect((await page.evaluate(({ x, y }) => map.project(x, y), place)).x).toBeCloseTo(60, 3);

  await page.evaluate(() => {
    map.setView({ pitch: 40 });
    map.setMarkers([
      { id: "pin", layer: "pins", size: 16, ...map.unproject(100, 100) },
      { id: "van", size: 16, ...map.unproject(200, 100) },
    ]);
  });
  const before = await view();
  const cursorAt = (x) =>
    page.mouse.move(x, 100).then(() => page.locator(".over").evaluate((over) => getComputedStyle(over).cursor));
  expect([await cursorAt(100), await cursorAt(200), await cursorAt(150)]).toEqual(["move", "pointer", "grab"]);
  await drag(page, [103, 100], [53, 60]);
  await page.mouse.down();
  await page.mouse.move(150, 150);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await page.mouse.click(50, 60);
  for (const key of ["PageDown", "ArrowRight"]) await page.keyboard.press(key);
  const { x, y } = await page.evaluate(() => map.project(map.getMarker("pin").x, map.getMarker("pin").y));
  expect([x, y, await view()]).toEqual([expect.closeTo(58, 3), expect.closeTo(60, 3), before]);
  const once = ["start pin", "move pin", "end pin"];
  expect(await page.evaluate(() => [heard, errors])).toEqual([[...once, ...once, "hud-marker-click pin", ...once], []]);

  // The user's drop wins over a feed that moved the marker during the drag.
  await page.mouse.move(58, 60);
  await page.mouse.down();
  await page.mouse.move(120, 140);
  await page.evaluate(() => map.pushMarkers([{ id: "pin", x: 0, y: 0 }]));
  await page.mouse.up();
  const dropped = await page.evaluate(() => map.project(map.getMarker("pin").x, map.getMarker("pin").y));
  expect(dropped).toEqual({ x: expect.closeTo(120, 3), y: expect.closeTo(140, 3) });
});

for (const library of ["MapLibre", "Leaflet"]) {
  test(`view calls move ${library}, and dragging it ends following`, async ({ page, open }) => {
    await open(`<link rel="stylesheet" href="/node_modules/leaflet/dist/leaflet.css">
      <link rel="stylesheet" href="/node_modules/maplibre-gl/dist/maplibre-gl.css">
      <div id="base" style="${SIZE}"></div><hud-minimap id="map" glide="200" controls="zoom">${CARD}</hud-minimap>`);
    await page.evaluate(record, TYPES);
    const levels = await page.evaluate(async (library) => {
      if (library === "MapLibre") {
        const maplibre = await import("/node_modules/maplibre-gl/dist/maplibre-gl.mjs");
        window.host = new maplibre.Map({ container: "base", style: { version: 8, sources: {}, layers: [] } });
        window.pointOf = ({ x, y }) => host.project([x, y]);
      } else {
        window.host = (await import("/node_modules/leaflet/dist/leaflet-src.esm.js")).map("base");
        window.pointOf = ({ x, y }) => host.latLngToContainerPoint([y, x]);
      }
      (await import(`/pkg/${library.toLowerCase()}.js`)).attach(map, host);
      map.setView({ x: 2, y: 48, zoomLevel: 9 });
      const levels = [host.getZoom(), map.zoomLevel];
      map.setView({ zoom: map.view.zoom * 2 });
      map.setMarkers([3, 4].map((x, index) => ({ id: "ab"[index], x, y: 50 })));
      levels.push(map.zoomLevel);
      map.fit({ padding: { left: 150, right: 10 } });
      return levels;
    }, library);
    expect(levels).toEqual([library === "Leaflet" ? 9 : 8, 9, 10]);
    const at = (id) => page.evaluate((id) => pointOf(map.getMarker(id)), id);
    const [a, b] = [await at("a"), await at("b")];
    expect([Math.abs((a.x + b.x) / 2 - 220) < 1.5, b.x - a.x > 66, b.x - a.x < 133]).toEqual([true, true, true]);

    await page.evaluate(() => {
      map.setLayer(0, { draggable: true });
      map.follow("a");
      map.openPopup("a");
      map.pushMarkers([{ id: "a", x: 3.3 }]);
    });
    await expect.poll(async () => Math.abs((await at("a")).x - 150)).toBeLessThan(1.5);
    await page.evaluate(() => (map.zoomLevel = 10));
    await page.locator("[part~=zoom-out]").dblclick();
    await expect(page.locator("#map")).toHaveJSProperty("zoomLevel", 8);
    await page.evaluate(() => map.settled);
    expect(Math.abs((await page.locator("#card").boundingBox()).x - 100)).toBeLessThan(1.5);
    const from = await at("b");
    await drag(page, [from.x, from.y], [250, 150]);
    expect([(await at("b")).y, await page.evaluate(() => map.following)]).toEqual([expect.closeTo(150, -0.5), "a"]);
    await page.mouse.move(60, 150);
    await page.mouse.down();
    await page.mouse.move(100, 150, { steps: 3 });
    await expect(page.locator("#map")).toHaveJSProperty("following", null);
    const expected = ["hud-follow-change a", "start b", "move b", "end b", "hud-follow-change null"];
    expect(await page.evaluate(() => [heard, errors])).toEqual([expected, []]);
  });
}
