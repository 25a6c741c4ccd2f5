import { expect, settle, shoot, test } from "./support/fixtures.js";
import { BLUE, GREEN, ink, maps, RED, shootMaps, WHITE } from "./support/minimap.js";

const BLACK = [0, 0, 0];

test("dots are where their coordinates say, in order", async ({ page, open }) => {
  await open(
    maps({
      dot: "",
      up: "y-up",
      turned: "",
      colors: 'style="--brand: red; color-scheme: dark"',
      layers: "",
      gaps: "",
      tight: 'bounds="5e6 5e6 5000000.05 5000000.05"',
      deep: 'bounds="0 0 1e7 1e7"',
    }),
  );
  await page.evaluate(() => {
    dot.pushMarkers([{ x: 30.25, y: 60.7, size: 21 }]);
    up.pushMarkers({ x: new Float32Array([20]), y: new Int16Array([10]) });
    turned.pushMarkers([{ x: 50, y: 40 }]);
    turned.setView({ zoom: 3, rotation: 90 });
    colors.pushMarkers({ x: [10, 30, 50, 70], y: 10, color: ["red", 0x00ff00, "var(--brand)", null] });
    colors.pushMarkers({ x: [10, 30], y: 50, color: new Uint32Array([0xff000080, 0x0000ffff]) });
    const themed = ["light-dark(red, lime)", "var(--unset, var(--brand))", "var(--unset)"];
    colors.pushMarkers({ x: [10, 30, 50], y: 80, color: themed });
    colors.style.setProperty("--brand", "blue");
    colors.pushMarkers({ x: 70, y: 80, color: "var(--brand)" });
    layers.setLayer("under");
    layers.pushMarkers([
      { x: 20, y: 20, color: "red", layer: "over" },
      { x: 20, y: 20, color: "lime", layer: "under" },
      { x: 50, y: 20, color: "red" },
      { x: 50, y: 20, color: "blue" },
      { x: 80, y: 20, color: "red", layer: 2 },
      { x: 80, y: 20, color: "blue", layer: 1 },
      { x: 20, y: 60, layer: "hidden" },
      { x: 50, y: 60, layer: "faint" },
    ]);
    layers.setLayer("hidden", { visible: false });
    layers.setLayer("faint", { opacity: 0.5 });
    gaps.pushMarkers({ x: [20, null, "", Infinity, 1e300, 80], y: 50 });
    for (const map of [tight, deep])
      map.pushMarkers({ x: [5000000.02, 5000000.03], y: 5000000.025, color: ["red", "blue"] });
    deep.setView({ x: 5000000.025, y: 5000000.025, zoom: 2e8 });
  });
  const map = await shootMaps(page, shoot);

  const exact = ({ x, y }) => {
    const samples = Array.from({ length: 256 }, (_, step) =>
      Math.hypot(x + ((step % 16) + 0.5) / 16 - 30.25, y + ((step >> 4) + 0.5) / 16 - 60.7),
    );
    return samples.filter((distance) => distance < 10.5).length / 256;
  };
  expect(Math.max(...map("dot").all.map((pixel) => Math.abs(1 - pixel.color[0] / 255 - exact(pixel))))).toBeLessThan(
    0.08,
  );
  expect(ink(map("up").all)).toEqual({
    area: expect.closeTo(Math.PI * 16, -0.3),
    x: expect.closeTo(20, 1),
    y: expect.closeTo(90, 1),
  });
  expect(ink(map("turned").all)).toMatchObject({ x: expect.closeTo(80, 1), y: expect.closeTo(50, 1) });
  map("colors").shows(
    [10, 10, RED],
    [30, 10, GREEN],
    [50, 10, BLUE],
    [70, 10, BLACK],
    [10, 50, [255, 127, 127]],
    [30, 50, BLUE],
    [10, 80, GREEN],
    [30, 80, BLUE],
    [50, 80, BLACK],
    [70, 80, BLUE],
  );
  map("layers").shows([20, 20, RED], [50, 20, BLUE], [80, 20, RED], [20, 60, WHITE], [50, 60, [127, 127, 127]]);
  expect(ink(map("gaps").all).area).toBeCloseTo(2 * Math.PI * 16, -0.5);
  expect(await page.evaluate(() => [gaps.pick(80, 50).index, layers.pick(20, 20).index, layers.pick(20, 60)])).toEqual([
    5,
    0,
    null,
  ]);
  for (const id of ["tight", "deep"]) map(id).shows([40, 50, RED], [50, 50, WHITE], [60, 50, BLUE]);

  // Far from the origin, a pan of a third of a pixel still moves a marker by just that.
  await page.evaluate(() => {
    deep.setView({ x: 9000000.025 + 1 / 6000 });
    deep.setMarkers([{ x: 9000000.02, y: 5000000.025 }]);
  });
  expect(ink((await shootMaps(page, shoot))("deep").all).x).toBeCloseTo(40 - 1 / 3, 1);
  expect(await page.evaluate(() => errors)).toEqual([]);
});

test("icons turn, tint and never bleed", async ({ page, open }) => {
  await open(maps({ bleed: 'atlas-grid="3 2"', turn: "", named: "", deck: "", libre: "", packer: "", unknown: "" }));
  await page.evaluate(async () => {
    bleed.atlas = sheet(93, 62, ["lime", 0, 0, 93, 62], ["red", 31, 0, 31, 31]).toDataURL();
    const sizes = [0.5, 1, 2, 3, 5, 7, 9, 12, 16];
    bleed.pushMarkers(
      sizes.flatMap((size, column) =>
        [0, 1, 2, 3].map((row) => ({ x: 4.3 + column * 10.5, y: 9 + row * 20.1, size, rotation: row * 29, icon: 1 })),
      ),
    );

    const flag = sheet(10, 20, ["red", 0, 0, 10, 10], ["blue", 0, 10, 10, 10]);
    turn.atlas = flag;
    turn.pushMarkers({
      x: [20, 60, 50],
      y: [20, 20, 65],
      icon: new Uint8Array(3),
      rotation: [0, 90, 180],
      size: [null, null, 20],
    });

    const svg = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"><path d="M0 0h5v10H0z" fill="#fff"/></svg>')}`;
    named.pushMarkers([
      { x: 50, y: 50, icon: "half", size: 60, color: "lime" },
      { x: 80, y: 20, icon: "flag" },
    ]);
    await named.setIcons({ flag, half: svg });

    const image = sheet(40, 20, ["red", 0, 0, 20, 20], ["lime", 20, 0, 10, 10], ["blue", 30, 0, 10, 10]);
    await deck.setIcons({ image, frames: { pin: { x: 0, y: 0, width: 20, height: 20, anchorY: 20, mask: true } } });
    await libre.setIcons({ image, frames: { pin: { x: 0, y: 0, width: 20, height: 20, pixelRatio: 2 } } });
    const frame = {
      frame: { x: 20, y: 0, w: 10, h: 20 },
      rotated: true,
      trimmed: true,
      spriteSourceSize: { x: 20, y: 0 },
      sourceSize: { w: 30, h: 20 },
    };
    await packer.setIcons({ image, frames: { frames: [{ filename: "pin", ...frame }], meta: { scale: "1" } } });
    for (const map of [deck, libre, packer])
      map.pushMarkers([{ x: 50, y: 50, icon: "pin", color: map === deck ? "blue" : null }]);
    unknown.pushMarkers({ x: [20, 50, 80], y: 50, icon: ["bus", "bus", 7] });
  });
  const map = await shootMaps(page, shoot);

  // Red over white keeps full red, and equal green and blue.
  expect(map("bleed").all.filter(({ color: [r, g, b] }) => r < 255 || g !== b)).toEqual([]);
  expect(ink(map("bleed").all).area).toBeGreaterThan(1800);
  map("turn").shows(
    [20, 14, RED],
    [20, 26, BLUE],
    [26, 20, WHITE],
    [66, 20, RED],
    [54, 20, BLUE],
    [60, 26, WHITE],
    [42, 48, BLUE],
    [42, 82, RED],
  );
  map("named").shows([21, 50, GREEN], [48, 50, GREEN], [51, 50, WHITE], [80, 14, RED]);
  map("deck").shows([41, 31, BLUE], [58, 48, BLUE], [50, 51, WHITE]);
  expect(ink(map("libre").all)).toEqual({
    area: expect.closeTo(100, 0),
    x: expect.closeTo(50, 1),
    y: expect.closeTo(50, 1),
  });
  map("packer").shows([60, 44, BLUE], [60, 56, GREEN], [50, 50, WHITE]);
  map("unknown").shows([20, 50, BLACK], [80, 50, BLACK]);
  expect(await page.evaluate(() => errors)).toEqual([expect.stringContaining('icon "bus" is unknown')]);
});

test("the outline cuts the finished picture, and pins wait inside it", async ({ page, open, server }) => {
  await open(
    maps({
      plan: 'bounds="0 0 200 100" y-up',
      round: 'shape="CIRCLE"',
      one: 'fade="20"',
      pile: 'fade="20"',
      masked: "",
      pins: 'shape="circle"',
      foreign: "",
    }),
  );
  await page.evaluate(
    (elsewhere) => {
      plan.background = sheet(64, 64, ["red", 0, 0, 64, 32], ["blue", 0, 32, 64, 32]);
      for (const map of [round, one]) map.pushMarkers([{ x: 50, y: 50, size: 200 }]);
      pile.pushMarkers({ x: new Float32Array(20).fill(50), y: 50, size: 200 });
      masked.mask = sheet(100, 100, ["red", 0, 0, 70, 100]);
      masked.pushMarkers([
        { x: 50, y: 50, size: 200 },
        { x: 900, y: 50, pinned: true, color: "red" },
      ]);
      pins.pushMarkers({ x: [50 + 300, 50, -900], y: [50 + 400, 40, 50], pinned: [true, true, false], color: "blue" });
      foreign.background = `${elsewhere}/node_modules/vega-datasets/data/ffox.png`;
      foreign.pushMarkers([{ x: 50, y: 50 }]);
    },
    server.origin.replace("127.0.0.1", "localhost"),
  );
  const map = await shootMaps(page, shoot);

  map("plan").shows([1, 24, WHITE], [1, 26, RED], [98, 73, BLUE], [98, 75, WHITE]);
  expect(ink(map("round").all).area).toBeCloseTo(Math.PI * 2500, -1);
  expect(map("pile").all).toEqual(map("one").all);
  map("one").shows([0, 50, WHITE], [9, 50, [137, 137, 137]], [21, 50, BLACK]);
  map("masked").shows([68, 20, BLACK], [71, 20, WHITE], [58, 50, RED]);
  map("pins").shows([50 + 38 * 0.6, 50 + 38 * 0.8, BLUE], [50, 40, BLUE], [50, 46, WHITE], [12, 50, WHITE]);
  expect(map("pins").at(50 + 45.5 * 0.6, 50 + 45.5 * 0.8)[0], "the pointer").toBeLessThan(80);
  map("foreign").shows([50, 50, BLACK]);
  const picks = await page.evaluate(() => [
    round.pick(3, 3),
    masked.pick(80, 50),
    masked.pick(58, 50).index,
    pins.pick(73, 80).index,
  ]);
  expect(picks).toEqual([null, null, 1, 0]);
  expect(await page.evaluate(() => errors)).toEqual([expect.stringContaining("CORS")]);
});

test("markers glide, the view follows, pings pass, and then it sleeps", async ({ page, open }) => {
  await open(maps({ slow: 'glide="600000"', chase: 'glide="300"', pinged: "" }));
  await page.evaluate(() => {
    slow.setMarkers([{ id: "a", x: 20, y: 50 }]);
    chase.setMarkers([
      { id: "me", x: 0, y: 0, rotation: 0, color: "red" },
      { x: 530, y: 500, color: "blue" },
    ]);
    chase.follow("me", { rotate: true });
  });
  await settle(page);
  const path = await page.evaluate(async () => {
    const seen = [];
    chase.addEventListener("hud-view-change", ({ detail }) => seen.push(detail.x));
    chase.pushMarkers([{ id: "me", x: 500, y: 500, rotation: 90 }]);
    seen.push(chase.view.x);
    await chase.settled;
    return { seen, view: chase.view };
  });
  expect(path.view).toEqual({ x: 500, y: 500, zoom: 1, rotation: 270, pitch: 0 });
  expect(path.seen[0]).toBeLessThan(250);
  expect(path.seen).toEqual(path.seen.toSorted((a, b) => a - b));
  (await shootMaps(page, shoot))("chase").shows([50, 50, RED], [50, 20, BLUE]);

  await page.evaluate(async () => {
    slow.setMarkers([
      { id: "b", x: 80, y: 80 },
      { id: "a", x: 120, y: 50 },
    ]);
    await nextFrame();
  });
  const gliding = await shoot(page.locator("#slow"));
  expect([gliding.at(21, 50), gliding.at(80, 80)]).toEqual([
    [...BLACK, 255],
    [...BLACK, 255],
  ]);
  expect(await page.evaluate(() => [slow.pick(21, 50).id, slow.getMarker("a").x])).toEqual(["a", 120]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate(() => {
    window.pinging = setInterval(() => pinged.ping(50, 50, { color: "red" }), 100);
  });
  await expect.poll(async () => (await shoot(page.locator("#pinged"))).at(65, 50)[1]).toBeLessThan(100);
  await page.evaluate(() => clearInterval(pinging));
  const map = await shootMaps(page, shoot);
  map("slow").shows([21, 50, WHITE]);
  expect(ink(map("pinged").all).area).toBe(0);
  const frames = () =>
    page.evaluate(() =>
      nextFrame()
        .then(nextFrame)
        .then(() => hudlet.stats().frames),
    );
  expect(await frames()).toBe(await frames());
});

test.describe("at a pixel ratio of 1.25", () => {
  test.use({ deviceScaleFactor: 1.25 });

  test("a map looks the same alone, in a stage and in a hud", async ({ page, open }) => {
    await open(`${maps({})}<style>body > * { float: left; width: 100px; height: 100px }</style>
      <hud-minimap></hud-minimap><hud-stage><hud-minimap></hud-minimap></hud-stage><canvas></canvas>`);
    const picks = await page.evaluate(async () => {
      const handle = (await hudlet.createHud($("body > canvas"))).addMinimap({
        width: 100,
        height: 100,
        color: "black",
      });
      const all = [...$$("hud-minimap"), handle];
      for (const map of all) {
        Object.assign(map, {
          bounds: [0, 0, 10, 10],
          shape: "circle",
          fade: 6,
          atlas: sheet(8, 8, ["red", 0, 0, 8, 4]),
        });
        map.pushMarkers([
          { x: 2, y: 5, size: 20 },
          { x: 6, y: 6, icon: 0, size: 30, rotation: 30 },
          { x: 5, y: 0, size: 25 },
        ]);
      }
      await Promise.all(all.map((map) => map.settled));
      return all.map((map) => [map.pick(29, 50)?.index, map.pick(31, 50)]);
    });
    expect(picks).toEqual(Array(3).fill([0, null]));
    const [alone, ...others] = [
      await shoot(page.locator("body > hud-minimap")),
      await shoot(page.locator("hud-stage")),
      await shoot(page.locator("body > canvas")),
    ];
    expect(alone.at(25, 62)).toEqual([...BLACK, 255]);
    for (const other of others) expect(other.difference(alone).worst).toBeLessThanOrEqual(2);
  });
});
