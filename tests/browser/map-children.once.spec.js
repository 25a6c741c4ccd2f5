import { expect, test } from "./support/fixtures.js";

const CARD = `<div id="card" style="position: absolute; left: 0; top: 0; width: 150px; height: 70px; background: white">
<span>Details</span><input style="display: block; width: 60px"></div>`;
const SIZE = "display: block; width: 300px; height: 200px";
const LIBRARIES = `<link rel="stylesheet" href="/node_modules/leaflet/dist/leaflet.css">
<link rel="stylesheet" href="/node_modules/maplibre-gl/dist/maplibre-gl.css">`;

/** Gives the page `viewNow()`, and a minimap with one marker under the card and one just below it. */
async function setUp(kind) {
  window.viewNow = () => JSON.stringify(map.view);
  if (kind.includes("MapLibre")) {
    const { Map: BaseMap } = await import("/node_modules/maplibre-gl/dist/maplibre-gl.mjs");
    (await import("/pkg/maplibre.js")).attach(
      map,
      new BaseMap({ container: "base", zoom: 5, style: { version: 8, sources: {}, layers: [] } }),
    );
  } else if (kind.includes("Leaflet")) {
    const leaflet = await import("/node_modules/leaflet/dist/leaflet-src.esm.js");
    const host = leaflet.map("base", { zoomControl: false, wheelDebounceTime: 0 }).setView([0, 0], 5);
    (await import("/pkg/leaflet.js")).attach(map, host);
  }
  const at = (id, x, y) => ({ id, label: id, size: 12, ...map.unproject(x, y) });
  map.setMarkers([at("Under", 120, 40), at("Below", 100, 80)]);
  window.heard = [];
  for (const type of ["hud-marker-click", "hud-map-click", "click"])
    document.addEventListener(type, ({ target }) => heard.push(`${type} ${target.id}`));
  await map.settled;
}

const minimap = (attributes, children = CARD) =>
  `<hud-minimap id="map" ${attributes} style="${SIZE}">${children}</hud-minimap>`;

for (const [kind, html] of Object.entries({
  "an interactive map": minimap(
    'interactive bounds="0 0 300 200"',
    `<div style="position: absolute; inset: 0">${CARD}</div>`,
  ),
  "a minimap beside MapLibre": `<div id="base" style="${SIZE}"></div>${minimap("")}`,
  "a minimap inside Leaflet's container": `<div id="base" style="${SIZE}">${minimap("")}</div>`,
})) {
  test(`a card on ${kind} keeps its own events, and no tooltip covers it`, async ({ page, open }) => {
    await open(LIBRARIES + html);
    await page.evaluate(setUp, kind);
    const viewAtRest = () => page.evaluate(() => nextFrame().then(nextFrame).then(settle).then(viewNow));
    const drag = async (x, y, across) => {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + across, y, { steps: 3 });
      await page.mouse.up();
    };
    const before = await viewAtRest();

    await page.mouse.click(120, 40);
    expect(await page.evaluate(() => heard)).toEqual(["click card"]);
    await expect(page.getByRole("tooltip")).toBeHidden();
    await page.mouse.wheel(0, -300);
    await drag(1, 9, 90);
    expect(await page.evaluate(() => String(getSelection()))).toBe("Details");
    await page.mouse.dblclick(120, 60);
    await page.locator("input").click();
    for (const key of ["+", "ArrowLeft", "-"]) await page.keyboard.press(key);
    await expect(page.locator("input")).toHaveValue("-+");
    expect(await viewAtRest()).toBe(before);

    await page.mouse.move(100, 80);
    await expect(page.getByRole("tooltip")).toHaveText("Below");
    expect((await page.getByRole("tooltip").boundingBox()).y).toBeGreaterThanOrEqual(70);
    await drag(200, 150, 40);
    expect(await viewAtRest()).not.toBe(before);
  });
}
