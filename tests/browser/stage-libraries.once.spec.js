// Each app runs twice: with lone widgets, which the browser places, clips and stacks, and then in a stage.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, settle, shoot, test } from "./support/fixtures.js";

test.use({ viewport: { width: 400, height: 300 } });

const HEAD = `<link rel=stylesheet href=/node_modules/react-grid-layout/css/styles.css><style>
  hud-ring { width: 30px; --hud-color: #f00; --hud-track-color: #00f; --hud-thickness: 100% }
  .thin { --hud-thickness: 3px; font-size: 12px }
  .row { position: absolute; top: 0; width: 100%; height: 40px; display: flex; gap: 4px; align-items: center }
  .card { background: #cde; border-radius: 8px; padding: 8px; box-sizing: border-box; overflow: hidden; user-select: none }
</style>`;

test.beforeAll(() =>
  build({
    entryPoints: [fileURLToPath(new URL("support/layout-apps.jsx", import.meta.url))],
    outfile: "target/layout-apps.js",
    bundle: true,
    format: "esm",
    jsx: "automatic",
    define: { "process.env.NODE_ENV": '"production"' },
  }),
);

/** `story(look)` calls `look(name, mostCanvases)` at each moment that is compared. */
async function compare(page, open, app, story) {
  const [expected, warnings] = [[], []];
  page.on("console", (message) => message.text().startsWith("hud") && warnings.push(message.text()));
  for (const tag of ["div", "hud-stage"]) {
    await open(`${HEAD}<${tag} id=app></${tag}>`);
    await page.evaluate(async (app) => (await import("/target/layout-apps.js")).start(app), app);
    await page.locator("hud-ring").first().waitFor();
    await story(async (name, mostCanvases) => {
      await page.evaluate(async () => {
        for (let quiet = 0; quiet < 3; await nextFrame()) quiet = document.getAnimations().length > 0 ? 0 : quiet + 1;
      });
      await settle(page);
      if (tag === "div") return expected.push(await shoot(page));
      const wanted = expected.shift();
      expect(
        wanted.sum(([red, green]) => red > 250 && green < 5),
        name,
      ).toBeGreaterThan(2000);
      await expect
        .poll(async () => (await shoot(page)).difference(wanted).worst, { message: name })
        .toBeLessThanOrEqual(2);
      const { canvases, reasons } = await page.evaluate(() => ({
        canvases: hudlet.stats().canvases,
        reasons: $("hud-stage")
          .explain()
          .map(({ reason }) => reason),
      }));
      expect(canvases, `${name}: ${[...new Set(reasons)]}`).toBeLessThanOrEqual(mostCanvases);
    });
  }
  expect(warnings).toEqual([]);
}

/** The browser scrolls ahead of scripts. With none running, the picture must move with the rows. */
async function expectNoLag(page, selector) {
  const before = await shoot(page);
  await page.evaluate((selector) => {
    window.requestAnimationFrame = () => {};
    window.ResizeObserver.prototype.observe = () => {};
    addEventListener("scroll", (event) => event.stopImmediatePropagation(), true);
    $(selector).scrollBy(0, 17);
  }, selector);
  const after = await shoot(page);
  expect(after.crop(90, 100, 200, 150).difference(before.crop(90, 117, 200, 150)).worst).toBeLessThanOrEqual(2);
}

test("TanStack Virtual's rows share one canvas, which scrolls with them", async ({ page, open }) => {
  await compare(page, open, "VirtualList", async (look) => {
    await look("at first", 1);
    for (const top of [130, 60_013]) {
      await page.evaluate((top) => $(".scroller").scrollTo(0, top), top);
      await look(`at ${top}`, 1);
    }
  });
  expect(await page.evaluate(() => $(".scroller").children.length), "the page's own DOM").toBe(1);
  await expectNoLag(page, ".scroller");
});

test("react-grid-layout's cards share one canvas, but for one that is dragged over the others", async ({
  page,
  open,
}) => {
  await compare(page, open, "Dashboard", async (look) => {
    await look("at first", 1);
    await page.mouse.move(100, 90);
    await page.mouse.down();
    await page.mouse.move(150, 130, { steps: 2 });
    await look("in mid-drag", 11);
    await page.mouse.move(240, 200, { steps: 2 });
    await page.mouse.up();
    await page.mouse.move(399, 299);
    await look("dropped", 1);
  });
});

test("AG Grid's cells share one canvas, as it scrolls, sorts and is hovered", async ({ page, open }) => {
  const scroller = ".ag-grid-viewport";
  await compare(page, open, "Table", async (look) => {
    await page.mouse.move(399, 0);
    await look("at first", 1);
    await page.evaluate(() => grid.ensureIndexVisible(900, "top"));
    await look("scrolled", 1);
    await page.mouse.move(200, 150);
    await look("hovered", 1);
    await page.mouse.move(399, 0);
    await page.evaluate(() => grid.applyColumnState({ state: [{ colId: "b", sort: "desc" }] }));
    await look("sorted", 1);
    await page.evaluate(() => grid.ensureColumnVisible("c"));
    await look("under the pinned column", 30);
  });
  await expectNoLag(page, scroller);
});
