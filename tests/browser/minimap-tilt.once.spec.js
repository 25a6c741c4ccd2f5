import { expect, test } from "./support/fixtures.js";

const PAGE = `<hud-minimap id="map" interactive max-pitch="50" bounds="0 0 200 200"
style="display: block; width: 200px; height: 200px"></hud-minimap>`;

const view = (page) => page.evaluate(() => map.view);

test.describe("with a touch screen", () => {
  test.use({ hasTouch: true });

  test("a right drag, Shift with an arrow and two fingers tilt as far as max-pitch", async ({ page, open }) => {
    await open(PAGE);
    await page.evaluate(() => {
      window.menus = [];
      addEventListener("contextmenu", (event) => menus.push(event.defaultPrevented));
      return map.settled;
    });
    const rightDrag = async () => {
      await page.mouse.move(100, 150);
      await page.mouse.down({ button: "right" });
      await page.mouse.move(100, 90, { steps: 2 });
      await page.mouse.up({ button: "right" });
    };
    await rightDrag();
    expect(await view(page)).toEqual({ x: 100, y: 100, zoom: 1, rotation: 0, pitch: 30 });
    for (const key of ["Up", "Up", "Up", "Down"]) await page.keyboard.press(`Shift+Arrow${key}`);
    expect(await page.evaluate(() => map.pitch)).toBe(40);

    const session = await page.context().newCDPSession(page);
    const swipe = async (...fingers) => {
      for (let step = 0; step <= 8; step++) {
        const touchPoints = fingers.map(([x, across, down], id) => ({ id, x: x + across * step, y: 80 + down * step }));
        await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe([70, 0, 8], [130, 0, 8]);
    const tilted = await view(page);
    expect(tilted).toEqual({ x: 100, y: 100, zoom: 1, rotation: 0, pitch: expect.closeTo(10, -1) });
    await swipe([80, -5, 0], [120, 5, 0]);
    expect(await view(page)).toMatchObject({ zoom: expect.closeTo(3), pitch: tilted.pitch });

    await page.evaluate(() => map.removeAttribute("max-pitch"));
    await rightDrag();
    expect(await page.evaluate(() => [map.pitch, menus])).toEqual([tilted.pitch, [true, false]]);
  });
});

test("a marker is dragged over tilted ground, and its popup stays with it", async ({ page, open }) => {
  await open(PAGE.replace("></", ' pitch="60"><p slot="popup">Van</p></'));
  await page.evaluate(() => {
    map.setLayer(0, { draggable: true });
    map.setMarkers([{ id: "van", x: 100, y: 100, size: 12 }]);
    return map.settled;
  });
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(130, 70, { steps: 2 });
  await page.mouse.up();
  const point = await page.evaluate(async () => {
    map.openPopup("van");
    await map.settled;
    const { x, y } = map.getMarker("van");
    return map.project(x, y);
  });
  expect(point).toEqual({ x: expect.closeTo(130), y: expect.closeTo(70) });
  await expect(page.getByText("Van")).toBeVisible();
  const { x, width } = await page.getByText("Van").boundingBox();
  expect(Math.abs(x + width / 2 - 130)).toBeLessThan(1);
});

test("it projects and fits as MapLibre sees, at any pitch, bearing, roll, padding and zoom", async ({ page, open }) => {
  await open(`<link rel="stylesheet" href="/node_modules/maplibre-gl/dist/maplibre-gl.css">
<div id="base" style="width: 300px; height: 200px"></div><hud-minimap id="map"></hud-minimap>`);
  const { misses, margins, pitches } = await page.evaluate(async () => {
    const maplibre = await import("/node_modules/maplibre-gl/dist/maplibre-gl.mjs");
    const host = new maplibre.Map({ container: "base", maxPitch: 89, maxZoom: 24, attributionControl: false });
    (await import("/pkg/maplibre.js")).attach(map, host);
    await map.settled;
    const [misses, margins] = [[], []];
    for (let step = 0; step < 60; step++) {
      const share = (stride) => (step * stride) % 1;
      const padding = { left: 90 * share(0.31), top: 120 * share(0.77), right: 0, bottom: 0 };
      host.setVerticalFieldOfView(20 + 35 * share(0.53));
      host.jumpTo({
        center: [340 * share(0.618) - 170, 120 * share(0.414) - 60],
        zoom: 5 + 19 * share(0.732),
        bearing: 360 * share(0.236),
        pitch: 88 * share(0.141),
        roll: step % 2 ? 360 * share(0.449) : 0,
        padding,
      });
      for (let index = 0; index < 12; index++) {
        const { lng, lat } = host.unproject([10 + 90 * (index % 4), 10 + 90 * Math.floor(index / 4)]);
        const [theirs, ours] = [host.project([lng, lat]), map.project(lng, lat)];
        // A point of the sky has no place, and the world's other copies have no markers.
        if (ours && Math.abs(lat) < 85 && Math.abs(lng - host.getCenter().lng) < 45)
          misses.push(Math.hypot(theirs.x - ours.x, theirs.y - ours.y));
      }
      if (step % 2) continue;
      const places = [0, 1, 2, 3].map((index) => ({ x: index % 3, y: 50 + (index % 2) }));
      map.setMarkers(places);
      map.fit({ padding: 8 });
      const points = places.map(({ x, y }) => host.project([x, y]));
      margins.push(Math.min(...points.flatMap(({ x, y }) => [x - padding.left, y - padding.top, 300 - x, 200 - y])));
    }
    map.setView({ pitch: 25 });
    const first = host.getPitch();
    map.pitch = 50;
    const second = host.getPitch();
    host.jumpTo({ pitch: 75 });
    const saved = map.view;
    host.jumpTo({ pitch: 0 });
    map.setView(saved);
    return { misses, margins, pitches: [first, second, host.getPitch()] };
  });
  expect(misses.length).toBeGreaterThan(550);
  expect(Math.max(...misses)).toBeLessThan(0.05);
  expect(pitches).toEqual([25, 50, expect.closeTo(75)]);
  expect(Math.min(...margins)).toBeCloseTo(12, 1);
});
