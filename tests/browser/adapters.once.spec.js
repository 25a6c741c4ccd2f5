import { buildSync } from "esbuild";
import { expect, shoot, test } from "./support/fixtures.js";

const PLACE = { x: 2.35, y: 48.85 };
const pageWith = (css) => `<link rel="stylesheet" href="/node_modules/${css}">
<div id="base" style="width: 300px; height: 200px; background: white"></div>
<p><hud-minimap id="map" style="color: red; padding: 9px"></hud-minimap></p>`;

/**
 * Gives the page `watch(move)`, which runs `move` and gives each frame's distance between the marker in the minimap's
 * own canvas and `expected()`, both just before the paint.
 */
function addWatcher({ x, y }) {
  map.setMarkers([{ id: "paris", x, y, size: 10, label: "Paris" }]);
  window.heard = [];
  for (const type of ["hud-marker-click", "hud-map-click", "hud-select"])
    map.addEventListener(type, () => heard.push(type));
  const drawn = () => {
    const canvas = $$("#base div")
      .find(({ shadowRoot }) => shadowRoot)
      .shadowRoot.querySelector("canvas");
    const { width, height, left, top } = canvas.getBoundingClientRect();
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    context.drawImage(canvas, 0, 0, width, height);
    const [{ data }, sum] = [context.getImageData(0, 0, width, height), [0, 0, 0]];
    for (let pixel = 0; pixel < width * height; pixel++) {
      const alpha = data[pixel * 4 + 3];
      sum[0] += alpha * ((pixel % width) + 0.5);
      sum[1] += alpha * (Math.floor(pixel / width) + 0.5);
      sum[2] += alpha;
    }
    return { x: left + sum[0] / sum[2], y: top + sum[1] / sum[2] };
  };
  // An observer made in a frame's callbacks hears after those made before it, and a deeper element after all of those.
  const beforePaint = () =>
    new Promise((resolve) => {
      const observe = (element, then) => {
        const observer = new ResizeObserver(() => {
          observer.disconnect();
          then();
        });
        observer.observe(element);
      };
      requestAnimationFrame(() => observe(document.documentElement, () => observe(map, resolve)));
    });
  window.watch = async (move) => {
    const misses = [];
    let isOver = false;
    move(() => {
      isOver = true;
    });
    while (!isOver) {
      await beforePaint();
      const [found, wanted] = [drawn(), expected()];
      misses.push(Math.hypot(found.x - wanted.x, found.y - wanted.y));
    }
    return misses;
  };
}

async function expectInStep(page, moves) {
  for (const move of moves) {
    const misses = await page.evaluate(`watch(${move})`);
    expect(Math.max(...misses), `${move}: ${misses}`).toBeLessThan(0.5);
  }
}

/** Clicks reach markers and drags the base map, until `select` is set. It then detaches. */
async function expectSharedInput(page, centre) {
  const { x, y } = await page.evaluate(() => expected());
  await page.mouse.click(x, y);
  await expect(page.getByRole("tooltip")).toHaveText("Paris");
  const dragMoves = async () => {
    const before = await page.evaluate(centre);
    await page.mouse.move(x - 30, y - 30);
    await page.mouse.down();
    await page.mouse.move(x + 20, y + 20, { steps: 2 });
    await page.mouse.up();
    await page.evaluate(() => nextFrame().then(nextFrame));
    return before !== (await page.evaluate(centre));
  };
  await page.evaluate(() => map.setAttribute("select", "box"));
  expect([await dragMoves(), await page.evaluate(() => map.selection)]).toEqual([false, ["paris"]]);
  await page.evaluate(() => map.removeAttribute("select"));
  expect(await dragMoves()).toBe(true);
  expect(await page.evaluate(() => heard)).toEqual(["hud-marker-click", "hud-select"]);
  expect(
    await page.evaluate(() => {
      detach();
      const { zoom } = map.view;
      map.setView({ zoom: 3 });
      return [map.parentNode.tagName, map.style.cssText, map.geo, zoom, map.view.zoom];
    }),
  ).toEqual(["P", "color: red; padding: 9px;", false, 1, 3]);
}

test("over MapLibre, it keeps to the map in every frame, through a tilt too, and hides from a globe", async ({
  page,
  open,
}) => {
  await open(pageWith("maplibre-gl/dist/maplibre-gl.css"));
  await page.evaluate(addWatcher, PLACE);
  await page.evaluate(async ({ x, y }) => {
    const maplibre = await import("/node_modules/maplibre-gl/dist/maplibre-gl.mjs");
    const style = { version: 8, sources: {}, layers: [] };
    window.host = new maplibre.Map({ container: "base", style, center: [x, y], zoom: 16, attributionControl: false });
    await host.once("load");
    window.detach = (await import("/pkg/maplibre.js")).attach(map, host);
    window.expected = () => host.project([x, y]);
    await map.settled;
  }, PLACE);
  await expectInStep(page, [
    (done) =>
      host.once("moveend", done).easeTo({ center: [2.3502, 48.8501], zoom: 17, bearing: 70, padding: { left: 40 } }),
    (done) => host.once("moveend", done).easeTo({ pitch: 60, roll: 10 }),
    (done) => {
      host.once("resize", done);
      base.style.width = "361px";
    },
  ]);
  const { x, y } = await page.evaluate(() => expected());
  const shownAfter = async (type) => {
    await page.evaluate(
      (type) =>
        host
          .setProjection({ type })
          .once("idle")
          .then(() => map.settled),
      type,
    );
    const pixels = await shoot(page);
    return pixels.at(Math.floor(x), Math.floor(y))[1] === 0;
  };
  expect([await shownAfter("globe"), await shownAfter("mercator")]).toEqual([false, true]);
  expect(await page.evaluate(() => errors)).toEqual([expect.stringContaining("shows a globe")]);
  await expectSharedInput(page, () => host.getCenter().lng);
});

test("MapLibre can move while it has no style, and while its context is lost", async ({ page, open }) => {
  await open(pageWith("maplibre-gl/dist/maplibre-gl.css"));
  const longitudes = await page.evaluate(async () => {
    const maplibre = await import("/node_modules/maplibre-gl/dist/maplibre-gl.mjs");
    const host = new maplibre.Map({ container: "base", zoom: 5 });
    (await import("/pkg/maplibre.js")).attach(map, host);
    const jump = (x) => host.jumpTo({ center: [x, 0] }) && Math.round(map.view.x);
    const first = jump(10);
    await host.setStyle({ version: 8, sources: {}, layers: [] }).once("style.load");
    host.getCanvas().getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    await host.once("webglcontextlost");
    return [first, jump(20), errors];
  });
  expect(longitudes).toEqual([10, 20, []]);
});

test("over Leaflet, it keeps to the map in every frame, through a zoom's transition too", async ({ page, open }) => {
  await open(pageWith("leaflet/dist/leaflet.css"));
  await page.evaluate(addWatcher, PLACE);
  await page.evaluate(async ({ x, y }) => {
    const leaflet = await import("/node_modules/leaflet/dist/leaflet-src.esm.js");
    window.host = leaflet.map("base", { zoom: 3, zoomControl: false, attributionControl: false });
    window.detach = (await import("/pkg/leaflet.js")).attach(map, host);
    host.setView([y + 0.0002, x + 0.0004], 16);
    // Leaflet rounds its markers' places, so the truth is where the place is in a tile.
    const grid = leaflet.gridLayer().addTo(host);
    grid.createTile = (coords) => Object.assign(document.createElement("div"), { coords });
    grid.redraw();
    // The tiles that a zoom brings may start their transition a frame late, so the first ones are kept.
    grid._pruneTiles = () => {};
    window.expected = () => {
      const tile = $(".leaflet-tile");
      const [{ left, top, width }, point] = [tile.getBoundingClientRect(), host.project([y, x], tile.coords.z)];
      return { x: left + (point.x / 256 - tile.coords.x) * width, y: top + (point.y / 256 - tile.coords.y) * width };
    };
    await map.settled;
  }, PLACE);
  await expectInStep(page, [
    (done) => host.once("moveend", done).panBy([15, -20]),
    (done) => {
      // On a busy page, the transition outlasts Leaflet's timer as this one does.
      $("style").append("#base .leaflet-zoom-anim .leaflet-zoom-animated { transition-duration: 0.6s }");
      host.once("zoomend", () => setTimeout(done, 700)).zoomIn();
    },
    (done) => {
      // Between whole zooms, Leaflet rounds its tiles' places too.
      window.expected = () => host.project([48.85, 2.35]).subtract(host.getPixelBounds().min);
      host.once("moveend", done).flyTo([48.8501, 2.3501], 16, { duration: 0.3 });
    },
    (done) => {
      base.style.width = "361px";
      host.invalidateSize();
      requestAnimationFrame(done);
    },
  ]);
  await expectSharedInput(page, () => host.getCenter().lng);
});

test("React can reorder and unmount attached minimaps, which stay under the base map's popups", async ({
  page,
  open,
}) => {
  const outfile = "target/attach-app.js";
  buildSync({
    entryPoints: ["tests/browser/support/attach-app.jsx"],
    bundle: true,
    format: "esm",
    jsx: "automatic",
    outfile,
  });
  await open(`<link rel="stylesheet" href="/node_modules/leaflet/dist/leaflet.css">
    <div id="base" style="position: relative; z-index: 0; width: 300px; height: 200px; margin-left: 20px; background: white"></div>
    <hud-stage><div id="app" dir="rtl"></div></hud-stage>`);
  await page.evaluate(async (app) => {
    const leaflet = await import("/node_modules/leaflet/dist/leaflet-src.esm.js");
    const { attach } = await import("/pkg/leaflet.js");
    window.host = leaflet.map("base", { zoomControl: false, fadeAnimation: false }).setView([0, 0], 5);
    host.openPopup("&nbsp;", [0, 0]);
    window.clicked = [];
    const attachLayer = (minimap) => {
      const detach = attach(minimap, host);
      const [x, color] = minimap.id === "a" ? [50, "#f00"] : [250, "#00f"];
      minimap.setMarkers([x, 150].map((across) => ({ ...minimap.unproject(across, 68), size: 10, color })));
      // The second layer is never detached.
      return minimap.id === "a" ? detach : undefined;
    };
    window.show = (await import(app)).mount($("#app"), { attach: attachLayer, hear: (name) => clicked.push(name) });
  }, `/${outfile}`);
  const after = async (step) => {
    await page.evaluate(step);
    await page.evaluate(() => nextFrame().then(settle));
    const pixels = await shoot(page);
    const colors = [70, 170, 270].map((x) => pixels.at(x, 68).slice(0, 3).join());
    return [await page.evaluate(() => [...app.children].map(({ id }) => id || "p").join("")), ...colors];
  };
  const [red, white, blue] = ["255,0,0", "255,255,255", "0,0,255"];
  const panes = await page.locator(".leaflet-pane").count();

  expect(await after(() => show(["a", "b"]))).toEqual(["abp", red, white, blue]);
  expect(await after(() => show(["b", "a"]))).toEqual(["bap", red, white, blue]);
  expect(await page.locator("#a").boundingBox()).toEqual(await page.locator("#base").boundingBox());
  expect(await after(() => (a.hidden = true))).toEqual(["bap", white, white, blue]);
  await page.getByRole("button", { name: "b", exact: true }).click();
  expect(await after(() => (b.style.opacity = 0))).toEqual(["bap", white, white, white]);
  expect(await after(() => show(["c"]))).toEqual(["cp", white, white, blue]);
  expect(await after(() => show([]))).toEqual(["p", white, white, white]);
  expect(await page.locator(".leaflet-pane").count()).toBe(panes);
  expect(await page.evaluate(() => [clicked, hudlet.stats().widgets, errors])).toEqual([["b"], 0, []]);
});
