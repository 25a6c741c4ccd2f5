import { PNG } from "pngjs";
import { expect, shoot, test } from "./support/fixtures.js";
import { BLUE, ink, maps, RED, shootMaps, WHITE } from "./support/minimap.js";

const svg = (attributes, content) => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;
const dataUrl = (text) => `data:image/svg+xml,${encodeURIComponent(text)}`;

test("a fit in a hidden tab comes out as it does in a visible one", async ({ page, open }) => {
  const tab = (id, hidden) => `<div ${hidden} style="width: 600px"><hud-minimap id="${id}"></hud-minimap></div>`;
  await open(`<style>hud-minimap { width: 100%; height: 150px }</style>
    ${tab("visible", "")}${tab("never", "hidden")}${tab("once", "")}`);
  const views = await page.evaluate(async () => {
    const all = $$("hud-minimap");
    once.parentElement.hidden = true;
    for (const map of all) {
      map.setMarkers({ id: ["a", "b", "c"], x: [10, 40, 90], y: [50, 52, 10] });
      map.fit({ ids: ["a", "b"], padding: 20 });
    }
    await nextFrame().then(nextFrame);
    for (const map of all) map.parentElement.hidden = false;
    const atOnce = never.project(10, 50).x;
    await nextFrame().then(nextFrame).then(settle);
    return [atOnce, ...all.map((map) => map.project(10, 50).x)];
  });
  expect(views).toEqual(Array(4).fill(expect.closeTo(24, 3)));
});

test("each fit that a map makes by itself gives one hud-view-change", async ({ page, open }) => {
  await open(`<hud-minimap id="map"></hud-minimap>`);
  const heard = await page.evaluate(async () => {
    const [events, steps] = [[], []];
    map.addEventListener("hud-view-change", ({ detail }) => events.push(detail));
    for (const x of [[0, 10], [5], [100]]) {
      map.pushMarkers({ x, y: x });
      await map.settled.then(nextFrame);
      steps.push(events.splice(0));
    }
    return steps;
  });
  expect(heard).toEqual([
    [{ x: 5, y: 5, zoom: 1, rotation: 0, pitch: 0 }],
    [],
    [{ x: 50, y: 50, zoom: 1, rotation: 0, pitch: 0 }],
  ]);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("an enlarged SVG icon is as sharp as an <img>", async ({ page, open, server }) => {
    const text = svg('width="24" height="24"', '<path d="M3 3h18v18H3zm3 3v12h12V6zm3 3h6v6H9z" fill-rule="evenodd"/>');
    await open(
      `${maps({ named: "", nameless: "", framed: "" })}<img src="${dataUrl(text)}" style="margin: 18px" width="64">`,
    );
    await page.evaluate(
      async ([url, nameless, image]) => {
        const [first, second, third] = $$("hud-minimap");
        await first.setIcons({ pin: url });
        await second.setIcons({ pin: nameless });
        await third.setIcons({ image, frames: { pin: { x: 0, y: 0, width: 24, height: 24 } } });
        for (const size of [24, 64]) {
          for (const map of [first, second, third]) map.setMarkers([{ x: 50, y: 50, icon: "pin", size }]);
          await settle();
        }
      },
      [dataUrl(text), server.add(text, { "content-type": "image/svg+xml" }), dataUrl(text.replace("24", "480"))],
    );
    const pixels = await shoot(page, { clip: { x: 0, y: 0, width: 400, height: 100 } });
    const [named, nameless, sheet, img] = [0, 200, 400, 600].map((x) => pixels.crop(x, 0, 200, 200));
    for (const icon of [named, nameless, sheet]) expect.soft(icon.difference(img).worst).toBeLessThanOrEqual(3);
  });
});

test("an SVG with only a viewBox has an icon's size, and a white icon takes the map's colour", async ({
  page,
  open,
}) => {
  await open(maps({ small: "", large: "", sized: "", white: 'style="color: blue"' }));
  const square = (attributes, fill = "red") => svg(attributes, `<path d="M0 0h999v999H0z" fill="${fill}"/>`);
  await page.evaluate(
    async (sources) => {
      for (const [id, pin] of Object.entries(sources)) {
        await window[id].setIcons({ pin });
        window[id].setMarkers([{ x: 50, y: 50, icon: "pin" }]);
      }
      white.pushMarkers([{ x: 20, y: 20, icon: "pin", color: "red" }]);
    },
    {
      small: dataUrl(square('viewBox="0 0 24 24"')),
      large: `data:image/svg+xml;base64,${btoa(square('viewBox="0 0 512 256"'))}`,
      sized: dataUrl(square('width="60" height="150" viewBox="0 0 4 10"')),
      white: dataUrl(square('width="20" height="20"', "white")),
    },
  );
  const map = await shootMaps(page, shoot);
  const areas = ["small", "large", "sized"].map((id) => ink(map(id).all).area);
  expect(areas).toEqual([24 * 24, 32 * 16, 60 * 100].map((area) => expect.closeTo(area, -1.5)));
  map("white").shows([50, 50, BLUE], [20, 20, RED], [80, 80, WHITE]);
});

test("a saved fog comes back in its place with no bounds, and with no hole where a marker was", async ({
  page,
  open,
}) => {
  await open(`<hud-minimap id="first" fog></hud-minimap><hud-minimap id="second" fog glide="300"></hud-minimap>`);
  const { bytes, clear } = await page.evaluate(async () => {
    first.setMarkers({ x: [0, 100], y: [0, 100] });
    for (const x of [10, 150]) first.reveal(x, 50, 5);
    first.setMarkers({ x: [60, 70], y: [45, 55] });
    first.fit();
    const bytes = new Uint8Array(await (await first.saveFog()).arrayBuffer());

    second.setLayer("party", { reveal: 5 });
    second.setMarkers({ x: [0, 200], y: [0, 100] });
    second.pushMarkers([{ id: "hero", x: 50, y: 50, layer: "party" }]);
    await second.loadFog(`data:image/png;base64,${bytes.toBase64()}`);
    await second.settled;
    second.pushMarkers([{ id: "hero", x: 150 }]);
    await second.settled;
    const places = [10, 50, 100, 150];
    second.setMarkers({ id: places, x: places, y: 50 });
    return { bytes: [...bytes], clear: second.pickRect(0, 0, 256, 256).ids };
  });
  expect(clear).toEqual([10, 150]);
  // This reader checks each chunk's checksum.
  expect(PNG.sync.read(Buffer.from(bytes)).width).toBe(1024);
});
