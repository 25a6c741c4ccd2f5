import { expect, shoot, test } from "./support/fixtures.js";
import { BLUE, GREEN, maps, RED, shootMaps, WHITE } from "./support/minimap.js";

const HALF_BLUE = [127, 127, 255];

test("shapes show in an element, a stage and a hud, and come back after a lost device", async ({
  page,
  open,
  backend,
}) => {
  await page.addInitScript(() => {
    const [{ requestDevice } = {}, { getContext }] = [window.GPUAdapter?.prototype, HTMLCanvasElement.prototype];
    if (requestDevice) {
      GPUAdapter.prototype.requestDevice = async function (descriptor) {
        const device = await requestDevice.call(this, descriptor);
        window.lose = () => device.destroy();
        return device;
      };
    }
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      const context = getContext.call(this, type, options);
      if (type === "webgl2") window.lose = () => context.getExtension("WEBGL_lose_context").loseContext();
      return context;
    };
  });
  await open(`${maps({ alone: "", round: 'shape="circle"' })}<hud-stage style="float: left">${maps({ staged: "" })}</hud-stage>
    <canvas id="hud" width="100" height="100"></canvas>`);
  await page.evaluate(async () => {
    const handle = (await hudlet.createHud($("#hud"))).addMinimap({
      x: 0,
      y: 0,
      width: 100,
      height: 100,
      bounds: [0, 0, 100, 100],
      color: "black",
    });
    const path = (text) => text.split(" ").map((point) => point.split(",").map(Number));
    for (const map of [...$$("hud-minimap"), handle]) {
      map.setShapes([
        { id: "plan", image: sheet(8, 8, ["lime", 0, 0, 8, 4], ["blue", 0, 4, 8, 4]), bounds: [60, 0, 100, 40] },
        { polygon: [path("0,0 50,0 50,50 0,50"), path("20,20 30,20 30,30 20,30")], fill: "red", width: 0 },
        { line: path("20,70 50,70 25,80"), color: "rgb(0 0 255 / 50%)", width: 10 },
        { line: path("60,50 100,50"), dash: [10, 10], width: 4 },
      ]);
      map.pushShapes([{ id: "plan", label: "Plan" }]);
    }
    await handle.settled;
  });
  const check = async () => {
    const mapOf = await shootMaps(page, shoot);
    for (const id of ["alone", "round", "staged", "hud"]) {
      mapOf(id).shows(
        [40, 40, RED],
        [25, 25, WHITE],
        [70, 12, GREEN],
        [70, 30, BLUE],
        [2, 2, id === "round" ? WHITE : RED],
      );
      mapOf(id).shows([25, 68, HALF_BLUE], [49, 70, HALF_BLUE], [65, 50, [0, 0, 0]], [75, 50, WHITE]);
    }
  };
  await check();
  await page.evaluate(async (backend) => {
    const { frames } = hudlet.stats();
    lose();
    while (hudlet.stats().frames === frames || hudlet.stats().backend !== backend) await nextFrame();
  }, backend);
  await check();
  expect(await page.evaluate(() => errors)).toEqual([]);
});

test("an edge keeps its place at a deep zoom, and simplestyle gives the colours", async ({ page, open }) => {
  await open(maps({ deep: "", styled: "" }));
  await page.evaluate(() => {
    const [x, y] = [41.23456789, 57.6543211];
    deep.setShapes([
      {
        polygon: [
          [
            [x - 30, y - 30],
            [x + 40, y + 40],
            [x - 30, y + 40],
          ],
        ],
        fill: "red",
        color: "blue",
        width: 6,
      },
    ]);
    deep.setView({ x: x + 2e-7, y, zoom: 1e8 });
    const properties = { fill: "#f00", stroke: "00f", "stroke-opacity": 0.5, "stroke-width": 10 };
    const coordinates = [
      [
        [20, 20],
        [80, 20],
        [80, 80],
        [20, 80],
        [20, 20],
      ],
    ];
    styled.setData({ type: "Feature", properties, geometry: { type: "Polygon", coordinates } });
  });
  const mapOf = await shootMaps(page, shoot);
  mapOf("deep").shows([24, 50, RED], [27, 50, BLUE], [33, 50, BLUE], [36, 50, WHITE], [70, 90, BLUE]);
  mapOf("styled").shows([50, 50, [255, 102, 102]], [17, 50, HALF_BLUE], [10, 50, WHITE]);
});

test("a shape is hovered and clicked, unless a marker is in the way", async ({ page, open }) => {
  await open(maps({ map: "" }));
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["shape-hover", "shape-click", "marker-click"])
      addEventListener(`hud-${type}`, ({ detail }) =>
        heard.push(`${type} ${detail && `${detail.id} ${detail.index}`}`),
      );
    map.setShapes([
      { id: "zone", circle: [30, 30], radius: 25, fill: "transparent", label: "<b>Zone</b>" },
      {
        id: "road",
        line: [
          [0, 80],
          [100, 80],
        ],
        width: 1,
      },
    ]);
    map.setMarkers([{ id: "van", x: 40, y: 40 }]);
    return map.settled;
  });
  await page.mouse.click(25, 25);
  await expect(page.getByRole("tooltip")).toHaveText("<b>Zone</b>");
  await page.mouse.click(40, 40);
  await page.mouse.click(50, 82);
  await page.evaluate(() => {
    map.removeShapes("road");
    return map.settled;
  });
  expect(await page.evaluate(() => heard)).toEqual([
    ...["shape-hover zone 0", "shape-click zone 0", "shape-hover null", "marker-click van 0"],
    ...["shape-hover road 1", "shape-click road 1", "shape-hover null"],
  ]);
});
