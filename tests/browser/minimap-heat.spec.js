import { expect, shoot, test } from "./support/fixtures.js";
import { BLUE, maps, RED, shootMaps, WHITE } from "./support/minimap.js";

async function checkHeat({ page, open }) {
  await open(`<style>body { --hot: red }</style>${maps({ heat: "", dots: "" })}`);
  await page.evaluate(() => {
    // 12,000 markers on one spot, and 6,000 on another.
    heat.setLayer(0, { heat: 20, colors: "0% black, 100% var(--hot)" });
    heat.setMarkers({ x: Float32Array.from({ length: 18_000 }, (_, row) => (row % 3 ? 25.5 : 75.5)), y: 30.5 });
    dots.setLayer(0, { colors: "black, 50 var(--hot)" });
    dots.setMarkers({ x: [20, 50, 80], y: 50, value: [49, 50, 50], opacity: [1, 1, 0.5] });
  });
  for (const hot of [RED, BLUE]) {
    await page.evaluate((hot) => document.body.style.setProperty("--hot", `rgb(${hot})`), hot);
    const picture = await shootMaps(page, shoot);
    picture("heat").shows([25, 30, hot], [75, 30, hot.map((part) => part / 2)], [25, 70, WHITE], [50, 30, WHITE]);
    picture("dots").shows([20, 50, [0, 0, 0]], [50, 50, hot], [80, 50, hot.map((part) => (part + 255) / 2)]);
  }
}

test("heat adds up thousands of markers, and a layer's colours follow the theme", ({ page, open }) =>
  checkHeat({ page, open }));

test("heat adds up as well on a GPU that blends only 16-bit floats", async ({ page, open }) => {
  await page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      window.isHidden ||= name === "EXT_float_blend";
      return name === "EXT_float_blend" ? null : getExtension.call(this, name);
    };
    Object.defineProperty(GPUAdapter.prototype, "features", {
      get() {
        window.isHidden = true;
        return new Set();
      },
    });
  });
  await checkHeat({ page, open });
  expect(await page.evaluate(() => isHidden)).toBe(true);
});
