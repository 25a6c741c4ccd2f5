import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expect, shoot, test } from "./support/fixtures.js";
import { BLUE, maps, RED, shootMaps, WHITE } from "./support/minimap.js";

const DATA = "node_modules/vega-datasets/data";

test("a resize shows in queries at once, and gives one hud-view-change", async ({ page, open }) => {
  await open(`${maps({ lone: "" })}<hud-stage>${maps({ staged: "" })}</hud-stage>`);
  const seen = await page.evaluate(async () => {
    const results = [];
    for (const map of [lone, staged]) {
      map.setMarkers([{ x: 75, y: 25 }]);
      await map.settled;
      const heard = [];
      map.addEventListener("hud-view-change", () => heard.push(map.project(75, 25)));
      map.style.cssText = "width: 200px; height: 200px";
      results.push([map.project(75, 25), map.unproject(150, 50), map.pick(150, 50)?.index, heard]);
      await settle();
    }
    return results;
  });
  const expected = [{ x: 150, y: 50 }, { x: 75, y: 25 }, 0, [{ x: 150, y: 50 }]];
  expect(seen).toEqual([expected, expected]);
});

test("real airports, earthquakes and flights", async ({ page, open }) => {
  await open(`<style>hud-minimap { width: 400px; height: 280px; float: left }</style>
    <hud-minimap id="airports" geo></hud-minimap><hud-minimap id="quakes" geo></hud-minimap><hud-minimap id="flights" y-up></hud-minimap>
    <script src="/node_modules/apache-arrow/Arrow.es2015.min.js"></script>`);
  const rows = Papa.parse(readFileSync(`${DATA}/airports.csv`, "utf8"), { header: true, skipEmptyLines: true }).data;
  const seen = await page.evaluate(
    async ([rows, data]) => {
      airports.setMarkers(
        rows.map((row) => ({ id: row.iata, x: row.longitude, y: row.latitude, label: row.name, size: 3 })),
      );
      const geoJson = await (await fetch(`/${data}/earthquakes.json`)).json();
      quakes.setMarkers(geoJson);
      const table = Arrow.tableFromIPC(await (await fetch(`/${data}/flights-200k.arrow`)).arrayBuffer());
      const [x, y] = [table.getChild("distance"), table.getChild("delay")];
      flights.setMarkers({ x, y, size: 2 });
      await settle();

      const last = geoJson.features.at(-1);
      const at = (map, ...place) => map.pick(...Object.values(map.project(...place)));
      const latest = y.toArray().reduce((best, delay, index, all) => (delay >= all[best] ? index : best), 0);
      return {
        counts: [airports, quakes, flights].map((map) => map.markerCount),
        honolulu: airports.project(-157.9224072, 21.31869111),
        quake: [at(quakes, ...last.geometry.coordinates).id, quakes.getMarker(last.id).label],
        expected: [last.id, last.properties.title],
        flight: [at(flights, x.get(latest), y.get(latest)).index, latest],
        late: flights.project(x.get(latest), y.get(latest)),
      };
    },
    [rows, DATA],
  );
  expect(seen.counts).toEqual([3376, 1707, 200_000]);
  expect(seen.quake).toEqual(seen.expected);
  expect(seen.flight[0]).toBe(seen.flight[1]);
  const pixels = await shoot(page);
  expect(pixels.at(seen.honolulu.x, seen.honolulu.y)[0]).toBeLessThan(60);
  expect(pixels.at(seen.late.x, 280 + seen.late.y)[0]).toBeLessThan(160);

  // Zoomed in, only the markers near the view are drawn, and none that belongs is missing.
  const visible = await page.evaluate(async () => {
    flights.setView({ x: 2500, y: 100, zoom: 12 });
    await flights.settled;
    return Array.from({ length: 400 * 28 }, (_, step) => [
      (step % 400) + 0.5,
      Math.floor(step / 400) * 10 + 0.5,
    ]).filter((point) => flights.pick(...point));
  });
  const zoomed = await shoot(page.locator("#flights"));
  expect(visible.length).toBeGreaterThan(20);
  expect(visible.filter((point) => zoomed.at(...point)[0] > 140)).toEqual([]);
  expect(await page.evaluate(() => errors)).toEqual([]);
});

test("with no GPU it shows its background and children, and a feed doesn't pile up", async ({ page, open }) => {
  await open(maps({ map: 'bounds="0 0 200 100" label="Plan"' }).replace("></hud-minimap>", "><b>N</b></hud-minimap>"), {
    backend: "none",
  });
  const session = await page.context().newCDPSession(page);
  const heapAfterFeed = async () => {
    await page.evaluate(() => {
      for (let tick = 0; tick < 600; tick++)
        map.pushMarkers({ id: new Uint16Array(1000).map((_, id) => id), x: new Float64Array(1000), y: tick });
    });
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize;
  };
  const before = await heapAfterFeed();
  expect((await heapAfterFeed()) - before).toBeLessThan(1e6);

  await page.evaluate(() => (map.background = sheet(8, 8, ["red", 0, 0, 8, 8])));
  await expect(page.getByRole("group", { name: "Plan" })).toHaveText(/^NThis map needs a GPU/);
  await page.addStyleTag({ content: "hud-minimap::part(no-gpu) { display: none }" });
  (await shootMaps(page, shoot))("map").shows([50, 23, WHITE], [50, 27, RED]);
  expect(await page.evaluate(() => [map.markerCount, map.view, map.unproject(1, 1), errors])).toEqual([
    0,
    null,
    null,
    [],
  ]);
});

test("markers and shapes follow the theme, unless they have since been given a fixed colour", async ({
  page,
  open,
}) => {
  await open(`<style>body { --brand: red } .dark { --brand: blue }</style>${maps({ map: "", late: "" })}`);
  await page.evaluate(() => {
    const color = "var(--brand)";
    map.pushMarkers([{ x: 10, y: 10, color: "red" }]);
    map.pushMarkers({ id: ["moved", "fixed", null, "gone"], x: [0, 50, 70, 90], y: 10, color });
    map.pushMarkers([
      { id: "moved", x: 30 },
      { id: "fixed", color: "red" },
    ]);
    map.removeMarkers("gone");
    map.pushMarkers([{ id: "gone", x: 90, y: 10 }]);
    map.pushShapes([{ circle: [20, 60], radius: 10, color, width: 6 }]);
    const geometry = {
      type: "Polygon",
      coordinates: [
        [
          [50, 50],
          [90, 50],
          [90, 90],
        ],
      ],
    };
    map.pushShapes({ type: "Feature", geometry, properties: { fill: color, "fill-opacity": 0.2 } });
    // Outside the document, the variable has no value yet.
    const outside = late;
    outside.remove();
    outside.setMarkers([{ x: 50, y: 50, color }]);
    document.body.append(outside);
  });
  for (const [brand, tint] of [
    [RED, [255, 204, 204]],
    [BLUE, [204, 204, 255]],
  ]) {
    const of = await shootMaps(page, shoot);
    of("map").shows([10, 10, RED], [30, 10, brand], [50, 10, RED], [70, 10, brand], [90, 10, [0, 0, 0]]);
    of("map").shows([30, 60, brand], [80, 60, tint]);
    of("late").shows([50, 50, brand]);
    await page.evaluate(() => document.body.classList.add("dark"));
  }
});
