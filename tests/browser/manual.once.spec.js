// Runs the snippets of the README and the manual. tests/unit/manual.test.js checks their text.

import { basename, join } from "node:path";
import { root } from "../../scripts/lib/shell.js";
import { runnable } from "../../scripts/lib/snippets.js";
import { isGuide, isRecipe, read, snippets } from "../unit/support/manual.js";
import { expect, shoot, test } from "./support/fixtures.js";

const WIDGETS = "hud-ring, hud-bar, hud-counter, hud-sparkline, hud-minimap";

/** The files that snippets name, by their endings. */
const FILES = {
  svg: { contentType: "image/svg+xml", body: read("www/demo/media/plane.svg").replace("#fff", "teal") },
  png: { path: join(root, "docs/images/ring-basics.png") },
  json: { json: { truck: { x: 0, y: 0, width: 32, height: 32 } } },
  geojson: { json: { type: "Point", coordinates: [-0.12, 51.5] } },
};

function pageFor({ language, code }) {
  // A module's top-level awaits outlast the page's load event, so each says when it has ended.
  const body = runnable({ language, code }).replace(
    /(<script type="module">[\s\S]*?)(<\/script>)/g,
    "$1;window.ended++$2",
  );
  const importMap = `<script type="importmap">{ "imports": { "hudlet": "/pkg/hudlet.js" } }</script>`;
  return {
    scripts: body.split("window.ended++").length - 1,
    // Text is hidden, so that it can't stand in for a picture.
    html: `<!doctype html><html lang="en"><meta charset="utf-8"><script>window.ended = 0</script>
      <style>body { -webkit-text-fill-color: transparent }</style>
      ${code.includes("importmap") ? "" : importMap}
      <body>${body}`,
  };
}

/** In a guide, each piece of JavaScript goes at the end of the script of the page before it. */
function examples() {
  const all = [];
  for (const snippet of snippets) {
    if (!["html", "js"].includes(snippet.language) || isRecipe(snippet)) continue;
    if (snippet.language === "html" || !isGuide(snippet.path)) all.push({ ...snippet });
    else all.at(-1).code = all.at(-1).code.replace(/(?=<\/script>\s*$)/, () => snippet.code);
  }
  return all;
}

for (const snippet of examples()) {
  test(`the snippet at ${snippet.place} draws`, async ({ page, server }) => {
    // Every `hud-error` is also a warning that starts with Hudlet's name or a tag.
    const complaints = [];
    page.on("console", (message) => {
      if (message.type() === "error" || /^hud(let|-\w+):/.test(message.text())) complaints.push(message.text());
    });
    await page.route(/\.(svg|png|(geo)?json)$/, (route) =>
      route.fulfill(FILES[route.request().url().split(".").at(-1)]),
    );
    await page.route("**/node_modules/hudlet/pkg/*", (route) =>
      route.continue({ url: `${server.origin}/pkg/${basename(route.request().url())}` }),
    );
    const { html, scripts } = pageFor(snippet);
    await page.goto(server.add(html));
    await page.waitForFunction((count) => window.ended === count, scripts, { timeout: 20_000 });

    const { backend, boxes, undrawn } = await page.evaluate(async (selector) => {
      const { backend } = await (await import("hudlet")).ready();
      const widgets = [...document.querySelectorAll(selector)];
      await Promise.all(widgets.map((widget) => widget.settled));
      return {
        backend,
        boxes: [...widgets, ...document.querySelectorAll("canvas")].map((each) =>
          each.getBoundingClientRect().toJSON(),
        ),
        undrawn: widgets.filter((widget) => !widget.shadowRoot.querySelector(".drawn")).length,
      };
    }, WIDGETS);
    expect(backend).not.toBe("none");
    expect(undrawn).toBe(0);
    expect(boxes.length).toBeGreaterThan(0);
    // A hud's `settled` is out of reach here.
    await expect(async () => {
      const pixels = await shoot(page);
      const blank = boxes.filter(
        ({ x, y, width, height }) => pixels.crop(...[x, y, width, height].map(Math.floor)).isBlank,
      );
      expect(blank).toEqual([]);
    }).toPass({ timeout: 10_000 });
    expect(complaints).toEqual([]);
  });
}
