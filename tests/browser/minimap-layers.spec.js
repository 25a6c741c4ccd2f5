import { expect, shoot, test } from "./support/fixtures.js";
import { BLUE, maps, RED, shootMaps, WHITE } from "./support/minimap.js";
import { Pixels } from "./support/pixels.js";
import { serveTiles, tileColor } from "./support/tile-server.js";

test("tiles, fog, trails and texts are the same alone, in a stage and in a hud, and after a lost GPU", async ({
  page,
  open,
  backend,
}) => {
  await page.addInitScript(() => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (...parameters) {
      window.device = await requestDevice.apply(this, parameters);
      return device;
    };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
      const context = getContext.call(this, type, ...rest);
      if (type === "webgl2") window.gl = context;
      return context;
    };
  });
  const tiles = await serveTiles();
  const attributes = `tiles="${tiles.template}" tile-size="50" fog show-text shape="circle"`;
  await open(`<style>body { display: flex; --hud-fog-color: blue } #map, #staged, canvas { color: white }</style>
    ${maps({ map: attributes })}<hud-stage>${maps({ staged: attributes })}</hud-stage>
    <canvas id="canvas" style="width: 100px; height: 100px"></canvas>`);
  await page.evaluate(async (tiles) => {
    const hud = await hudlet.createHud(canvas);
    const box = { x: 0, y: 0, width: 100, height: 100, bounds: [0, 0, 100, 100] };
    const all = [
      map,
      staged,
      hud.addMinimap({ ...box, tiles, tileSize: 50, fog: true, showText: true, shape: "circle" }),
    ];
    for (const each of all) {
      each.setLayer("scouts", { trail: 86_400_000, reveal: 12 });
      each.reveal(30, 30, 20);
      each.setMarkers([
        { id: "scout", x: 20, y: 70, size: 12, color: "red", layer: "scouts", text: "II" },
        { x: 70, y: 25, color: "red", label: "Hidden" },
      ]);
    }
    await Promise.all(all.map(({ settled }) => settled));
    for (const each of all) each.pushMarkers([{ id: "scout", x: 60 }]);
    await Promise.all(all.map(({ settled }) => settled));
  }, tiles.template);

  const check = async () => {
    const pixels = await shoot(page, { clip: { x: 0, y: 0, width: 300, height: 100 } });
    const [alone, ...others] = [0, 100, 200].map((x) => pixels.crop(x, 0, 100, 100));
    const at = (x, y) => alone.at(x, y).slice(0, 3);
    expect([at(3, 3), at(30, 30), at(20, 64), at(70, 25), at(40, 70), at(60, 70)]).toEqual([
      WHITE,
      tileColor(1, 0, 0),
      tileColor(1, 0, 1),
      BLUE,
      BLUE,
      RED,
    ]);
    expect(at(24, 70)[0]).toBeGreaterThan(110);
    expect(alone.crop(67, 62, 16, 16).sum(([, green]) => green > 180)).toBeGreaterThan(15);
    expect(alone.crop(72, 20, 12, 12).sum(([, green]) => green)).toBe(0);
    for (const other of others) expect(alone.difference(other).worst).toBeLessThanOrEqual(2);
  };
  await check();
  const asked = tiles.asked.length;
  await page.evaluate(async (backend) => {
    const old = window.device ?? gl;
    if (backend === "webgpu") device.destroy();
    else gl.getExtension("WEBGL_lose_context").loseContext();
    while ((window.device ?? gl) === old) await nextFrame();
    const { frames } = hudlet.stats();
    while (hudlet.stats().frames < frames + 2) await nextFrame();
  }, backend);
  await check();
  expect([tiles.asked.length, await page.evaluate(() => errors)]).toEqual([asked, []]);
  tiles.close();
});

test("the fog is saved as a PNG, and comes back from one and after time out of the page", async ({ page, open }) => {
  const early = `<script type="module">map.reveal(25, 75, 15); window.saving = map.saveFog()</script>`;
  await open(`<body style="--hud-fog-color: blue">${maps({ map: "fog y-up", loaded: "fog y-up" })}${early}`);
  const { type, bytes, refusal } = await page.evaluate(async () => {
    const blob = await saving;
    const loading = loaded.loadFog(blob);
    loaded.reveal(75, 25, 10);
    await loading;
    const refusal = await loaded.loadFog(new Blob(["no image"])).catch(String);
    const element = map;
    element.remove();
    await nextFrame().then(nextFrame);
    document.body.append(element);
    return { type: blob.type, bytes: [...new Uint8Array(await blob.arrayBuffer())], refusal };
  });
  const png = new Pixels(Buffer.from(bytes));
  expect([type, png.width, png.height, png.at(256, 256), png.at(256, 768)]).toEqual([
    "image/png",
    1024,
    1024,
    [0, 0, 0, 0],
    [0, 0, 0, 255],
  ]);
  expect(Math.sqrt(png.sum(([, , , alpha]) => alpha < 128) / Math.PI) / 10.24).toBeCloseTo(15, 1);
  expect(refusal).toMatch(/image could not be read/);
  const shown = await shootMaps(page, shoot);
  shown("map").shows([25, 25, WHITE], [75, 75, BLUE]);
  shown("loaded").shows([25, 25, WHITE], [75, 75, WHITE], [25, 75, BLUE]);
  await page.evaluate(() => loaded.resetFog());
  (await shootMaps(page, shoot))("loaded").shows([25, 25, BLUE]);
});

test("a text is what the page would set there, upright, and follows the font", async ({ page, open }) => {
  const texts = ["Truck 7", "<b>&amp;", "مرحبا 12", "שלום!", "e\u0301\u0323 Ångström"];
  const rows = texts.map((_, row) => `<span dir="auto" style="left: 226px; top: ${10 + 36 * row}px"></span>`);
  await open(`<style>span { position: absolute; line-height: 20px; white-space: pre }</style>
    <hud-minimap id="map" show-text bounds="0 0 200 200" style="width: 200px"></hud-minimap>${rows.join("")}`);
  await page.evaluate((texts) => {
    map.setView({ rotation: 90 });
    map.setMarkers(texts.map((text, row) => ({ ...map.unproject(20, 20 + 36 * row), text, label: "No", size: 4 })));
    for (const [row, span] of $$("span").entries()) span.textContent = texts[row];
  }, texts);
  for (const font of ['16px "DejaVu Sans"', 'bold 13px "DejaVu Serif"']) {
    await page.evaluate((font) => Object.assign(document.body.style, { font }) && settle(), font);
    const pixels = await shoot(page, { clip: { x: 0, y: 0, width: 400, height: 200 } });
    for (const [row, text] of texts.entries()) {
      const [drawn, set] = [23, 223].map((x) => {
        const part = pixels.crop(x, 2 + 36 * row, 170, 36);
        const total = (weigh) => part.sum(([, green], x, y) => (1 - green / 255) * weigh(x, y));
        const area = total(() => 1);
        return { area, x: total((x) => x) / area, y: total((_, y) => y) / area };
      });
      expect(Math.abs(drawn.area / set.area - 1), text).toBeLessThan(0.2);
      expect(Math.hypot(drawn.x - set.x, drawn.y - set.y), text).toBeLessThan(2.5);
    }
  }
});

test("the upper marker's text wins, and texts follow updates by id", async ({ page, open }) => {
  await open(maps({ map: "show-text", expected: "show-text" }));
  await page.evaluate(() => {
    map.setMarkers([
      { id: 1, x: 10, y: 20, label: "Lower" },
      { id: 2, x: 10, y: 24, label: "Upper" },
      { id: 3, x: 10, y: 60, label: "Label", text: "Old" },
      { id: 4, x: 10, y: 85, text: "Gone" },
    ]);
    expected.setMarkers({ x: 10, y: [20, 24, 60, 85], text: [null, "Upper", "Label", "New"] });
    return settle();
  });
  await page.evaluate(() => {
    map.removeMarkers(4);
    map.pushMarkers([
      { id: 3, text: null },
      { id: 5, x: 10, y: 85, text: "New" },
    ]);
    return settle();
  });
  const [drawn, wanted] = [await shoot(page.locator("#map")), await shoot(page.locator("#expected"))];
  expect(drawn.difference(wanted).worst).toBe(0);
  expect(drawn.crop(16, 0, 84, 100).sum(([red]) => red < 128)).toBeGreaterThan(300);
});
