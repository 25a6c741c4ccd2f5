import { test as base, expect, pageHtml, shoot } from "./support/fixtures.js";
import { maps, shootMaps, WHITE } from "./support/minimap.js";
import { serveTiles, tileColor } from "./support/tile-server.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  tiles: async ({}, use) => {
    const tiles = await serveTiles();
    await use(tiles);
    tiles.close();
  },
});

const colorAt = async (page, x, y) => (await shoot(page, { clip: { x, y, width: 1, height: 1 } })).at(0, 0).slice(0, 3);

test("a coarser tile stands in, requests out of view are cancelled, and a missing tile leaves its parent", async ({
  page,
  open,
  tiles,
}) => {
  await open(maps({ map: `tiles="${tiles.template}" tile-size="50" attribution="<b>© Us</b>"` }));
  expect(tiles.asked.map(({ key }) => key).sort()).toEqual(["1/0/0", "1/0/1", "1/1/0", "1/1/1"]);
  await expect(page.locator("#map [part=attribution]")).toHaveText("<b>© Us</b>");

  tiles.answer = () => new Promise(() => {});
  await page.evaluate(() => map.setView({ x: 75, y: 25, zoom: 4 }));
  await expect.poll(() => [...tiles.open].sort()).toEqual(["3/5/1", "3/5/2", "3/6/1", "3/6/2"]);
  expect(await colorAt(page, 25, 25)).toEqual(tileColor(1, 1, 0));

  tiles.answer = (z, x) => (z === 3 && x === 1 ? 404 : 200);
  await page.evaluate(() => map.setView({ x: 25, y: 75 }));
  (await shootMaps(page, shoot))("map").shows([49, 25, tileColor(2, 0, 2)], [50, 25, tileColor(3, 2, 5)]);
  expect(tiles.cancelled).toHaveLength(4);

  const count = tiles.asked.length;
  await page.evaluate(() => (map.view = null));
  (await shootMaps(page, shoot))("map").shows([25, 60, tileColor(1, 0, 1)]);
  await page.evaluate(() => (map.tiles = null));
  (await shootMaps(page, shoot))("map").shows([25, 60, WHITE]);
  expect([tiles.asked.length, await page.evaluate(() => errors)]).toEqual([count, []]);
});

test("under the manual's policy, tiles load, a hole shows its parent, and old tiles stay until new ones come", async ({
  page,
  server,
  backend,
  tiles,
}) => {
  const { origin } = new URL(tiles.template);
  const policy = `default-src 'none'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; connect-src 'self' ${origin}`;
  const html = pageHtml(maps({ map: `tiles="${tiles.template}" tile-size="25"` }), backend);
  const shown = async () => (await shootMaps(page, shoot))("map");
  tiles.answer = (z, x, y) => (z === 2 && x === 0 && y === 0 ? 403 : 200);
  await page.goto(server.add(html, { "content-security-policy": policy }));
  await page.evaluate(() => hudlet.ready());
  (await shown()).shows([10, 10, tileColor(1, 0, 0)], [90, 90, tileColor(2, 3, 3)]);

  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  tiles.hidesErrors = true;
  tiles.answer = (z, x, y) => held.then(() => (z === 2 && x + y > 0 ? 404 : 200));
  const change = (query) => page.evaluate((template) => (map.tiles = template), tiles.template + query);
  await change("?next");
  await expect.poll(() => tiles.open.size).toBeGreaterThan(0);
  expect(await colorAt(page, 90, 90)).toEqual(tileColor(2, 3, 3));
  release();
  (await shown()).shows([10, 10, tileColor(2, 0, 0)], [90, 90, tileColor(1, 1, 1)]);
  expect(await page.evaluate(() => errors)).toEqual([]);

  tiles.hidesErrors = false;
  tiles.answer = () => 500;
  await change("?down");
  (await shown()).shows([90, 90, tileColor(1, 1, 1)]);
  tiles.answer = () => 200;
  await expect.poll(() => colorAt(page, 90, 90)).toEqual(tileColor(2, 3, 3));

  tiles.answer = () => 404;
  await change("?mistyped");
  (await shown()).shows([90, 90, WHITE]);
  expect(await page.evaluate(() => errors)).toEqual([
    expect.stringMatching(/^tile 2\/.* the server answered 500/),
    expect.stringMatching(/^no tile was found .* 404 for .*mistyped$/),
  ]);
});

test("few requests are in flight, and they end with the map", async ({ page, open, tiles }) => {
  tiles.answer = () => new Promise(() => {});
  await open(maps({ map: 'tile-size="16"' }));
  const fetches = await page.evaluate(async (template) => {
    const [signals, original] = [[], fetch];
    window.fetch = (url, options) => signals.push(options.signal) && original(url, options);
    map.tiles = template;
    for (let frame = 0; frame < 5; frame++) await nextFrame();
    map.remove();
    await nextFrame().then(nextFrame);
    return signals.map(({ aborted }) => aborted);
  }, tiles.template);
  expect(fetches).toEqual(Array(8).fill(true));
  expect(await page.evaluate(() => errors)).toEqual([]);
});
