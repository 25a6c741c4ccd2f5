import { expect, shoot, test } from "./support/fixtures.js";
import { BLUE, maps, RED, shootMaps, WHITE } from "./support/minimap.js";

/** The same long run of writes, which ends with a red icon at (20, 20) and a blue dot at (60, 60) on the screen. */
function feed() {
  window.write = (map) => {
    map.setIcons({ box: sheet(10, 10, ["red", 0, 0, 10, 10]) });
    map.setMarkers({ x: new Float32Array([1000]), y: 0 });
    for (let tick = 0; tick <= 3000; tick++) {
      map.pushMarkers([{ id: `truck ${tick % 50}`, x: 2000 + tick, ...(tick < 50 && { y: tick, size: 3 }) }]);
      if (tick % 7 === 0) map.removeMarkers([`truck ${tick % 40}`]);
    }
    map.pushMarkers([
      { id: "a", x: 35, y: 35, icon: "box", label: "A" },
      { id: "b", x: 55, y: 55, color: "blue" },
      { x: 50, y: 60, layer: "off" },
    ]);
    map.setLayer("off", { visible: false });
    map.setView({ zoom: 2 });
  };
  window.read = (map) => [
    map.markerCount,
    map.view,
    map.pick(20, 20),
    map.getMarker("a"),
    ...Array.from({ length: 50 }, (_, truck) => map.getMarker(`truck ${truck}`)),
  ];
}

const SHOWN = [
  [16, 16, RED],
  [60, 60, BLUE],
  [50, 70, WHITE],
];

test("writes are kept before the wasm loads, out of the page, and through lost devices", async ({
  page,
  open,
  backend,
}) => {
  await page.addInitScript(feed);
  await page.addInitScript(() => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (...parameters) {
      if (window.gpuIsGone) throw new Error("gone");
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
  const early = `<script type="module">write(early); window.before = [early.markerCount, early.pick(20, 20), early.project(1, 1), early.getMarker("a")]</script>`;
  await open(maps({ early: "", late: "" }) + early, { backend: backend === "webgpu" ? "auto" : backend });
  await page.evaluate(() => write(late));
  const expected = await page.evaluate(() => read(late));
  const check = async () => {
    const map = await shootMaps(page, shoot);
    for (const id of ["early", "late"]) map(id).shows(...SHOWN);
    expect(await page.evaluate(() => [read(early), read(late)])).toEqual([expected, expected]);
  };
  expect(await page.evaluate(() => before)).toEqual([0, null, null, null]);
  await check();

  await page.evaluate(async () => {
    const map = late;
    map.remove();
    await nextFrame().then(nextFrame);
    document.body.append(map);
  });
  await check();

  // WebGPU then gives no other device, so the markers have to move to WebGL2's wasm.
  await page.evaluate(async (backend) => {
    const { frames } = hudlet.stats();
    window.gpuIsGone = true;
    if (backend === "webgpu") device.destroy();
    else gl.getExtension("WEBGL_lose_context").loseContext();
    while (hudlet.stats().frames === frames || hudlet.stats().backend !== "webgl2") await nextFrame();
  }, backend);
  await check();
});

test("memory comes back after many maps have come and gone", async ({ page, open }) => {
  await open(maps({ stays: "" }));
  const [first, last] = await page.evaluate(async () => {
    const round = async (count) => {
      for (let batch = 0; batch < count; batch++) {
        const stage = document.body.appendChild(document.createElement("hud-stage"));
        stage.style.height = "200px";
        for (let index = 0; index < 10; index++) {
          const map = stage.appendChild(document.createElement("hud-minimap"));
          map.atlas = sheet(64, 64);
          map.pushMarkers({
            x: new Float64Array(5000).map((_, x) => x),
            y: 1e6,
            id: new Uint32Array(5000).map((_, id) => id),
          });
          map.bounds = "0 0 1 1";
        }
        await settle();
        stage.remove();
        await nextFrame().then(nextFrame);
      }
      const { wasmBytes, gpuBytes, widgets } = hudlet.stats();
      return { wasmBytes, gpuBytes, widgets };
    };
    return [await round(3), await round(9)];
  });
  expect(last).toEqual({ ...first, wasmBytes: expect.closeTo(first.wasmBytes, -6) });
});

test("a map made out of sight follows its theme, its size and the page's zoom", async ({ page, open }) => {
  await open(`${maps({ map: 'style="display: none; --hud-color: var(--brand)"' })}
    <style>:root { --brand: red } .dark { --brand: blue }</style>`);
  await page.evaluate(() => map.pushMarkers({ x: new Float32Array([20]), y: new Float32Array([60]), size: 10 }));
  const dot = async (x, y) => (await shoot(page)).at(x, y).slice(0, 3);
  await page.evaluate(() => (map.style.display = ""));
  await expect.poll(() => dot(20, 60)).toEqual(RED);
  await page.evaluate(() => document.body.classList.add("dark"));
  await expect.poll(() => dot(20, 60)).toEqual(BLUE);
  await page.evaluate(() => Object.assign(map.style, { width: "200px", height: "200px", zoom: 1.1 }));
  await expect.poll(() => dot(44, 132)).toEqual(BLUE);

  await page.evaluate(() => {
    window.clicked = [];
    map.addEventListener("hud-marker-click", ({ detail }) => clicked.push(detail.index));
  });
  for (const x of [48, 51]) await page.mouse.click(x, 132);
  expect(await page.evaluate(() => clicked)).toEqual([0]);
});

test("a feed of Float32Arrays is drawn whole, and later calls upload only what they change", async ({ page, open }) => {
  await page.addInitScript(() => {
    window.uploaded = 0;
    const watched = [
      [GPUQueue.prototype, "writeTexture", (call) => call[3].width * call[3].height],
      [WebGL2RenderingContext.prototype, "texSubImage2D", (call) => call[4] * call[5]],
    ];
    for (const [prototype, name, texels] of watched) {
      const original = prototype[name];
      prototype[name] = function (...call) {
        uploaded += texels(call);
        original.apply(this, call);
      };
    }
  });
  await open(maps({ map: "y-up" }));
  const [first, moved, same, recolored, one, panned] = await page.evaluate(async () => {
    const column = (Typed, value) => new Typed(20_000).map((_, row) => value(row));
    const batch = {
      id: column(Uint32Array, (row) => row),
      x: column(Float32Array, (row) => (row % 200) / 10),
      y: column(Float32Array, (row) => row / 1000),
      color: column(Uint32Array, (row) => row * 256 + 255),
      size: 2,
    };
    const calls = [
      () => map.setMarkers(batch),
      () => map.setMarkers(Object.assign(batch, { x: batch.x.map((x) => x + 50) })),
      () => map.setMarkers(batch),
      () => map.pushMarkers({ id: batch.id, color: column(Uint32Array, () => 0xff0000ff) }),
      () => map.pushMarkers([{ id: 7000, x: 20.1, y: 80.1, color: "blue" }]),
      () => map.setView({ x: 40 }),
    ];
    const texels = [];
    for (const call of calls) {
      uploaded = 0;
      call();
      await map.settled;
      texels.push(uploaded);
    }
    return texels;
  });
  expect(first).toBeGreaterThanOrEqual(40_000);
  expect({ moved, same, recolored, one, panned }).toEqual({
    moved: 20_000,
    same: 0,
    recolored: 20_000,
    one: 96,
    panned: 0,
  });
  const map = (await shootMaps(page, shoot))("map");
  map.shows([10, 90, WHITE], [61, 81, RED], [78, 98, RED], [70, 77, WHITE]);
  expect(map.at(30, 19)[0]).toBeLessThan(60);
});
