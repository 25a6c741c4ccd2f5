// Runs the snippets of the README and the manual, and follows their links.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { root } from "../../scripts/lib/shell.js";
import { anchorOf, runnable } from "../../scripts/lib/snippets.js";
import { expect, shoot, test } from "./support/fixtures.js";

const FENCE = /^```(\w*)\n([\s\S]*?)^```$/gm;
const WIDGETS = "hud-ring, hud-bar, hud-counter, hud-minimap";

const read = (path) => readFileSync(join(root, path), "utf8");
const filesIn = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const documents = ["README.md", "CHANGELOG.md", ...filesIn("docs").filter((path) => path.endsWith(".md"))];
const prose = (path) => read(path).replace(FENCE, "");
const snippets = documents.flatMap((path) =>
  [...read(path).matchAll(FENCE)].map(({ 1: language, 2: code, index, input }) => ({
    place: `${path}:${input.slice(0, index).split("\n").length}`,
    language,
    code,
  })),
);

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

// recipes.once.spec.js runs the recipes, which need other libraries.
const isRunHere = ({ language, place }) => ["html", "js"].includes(language) && !place.startsWith("docs/recipes.md");

for (const snippet of snippets.filter(isRunHere)) {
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

test("every snippet is in a language that is checked, and every npm script that is named exists", () => {
  // tests/built/jsdom.test.js runs the JSX, and "text" is a diagram.
  expect(new Set(snippets.map(({ language }) => language))).toEqual(
    new Set(["html", "js", "jsx", "rust", "sh", "text"]),
  );
  const { scripts } = JSON.parse(read("package.json"));
  for (const path of documents) {
    for (const [, name] of read(path).matchAll(/npm run ([\w:]*\w)/g))
      expect(Object.keys(scripts), path).toContain(name);
  }
});

test("a Rust snippet's lines are the example's, in order", () => {
  const lines = (code) => code.match(/\S.*/g);
  const example = lines(read("examples/render_png/main.rs"));
  for (const { place, code } of snippets.filter(({ language }) => language === "rust")) {
    let at = -1;
    for (const line of lines(code)) {
      at = example.indexOf(line, at + 1);
      expect(at, `${place}: ${line}`).not.toBe(-1);
    }
  }
});

test("links, their headings and images exist", () => {
  const anchors = (path) => [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));
  const links = documents.flatMap((path) =>
    [...prose(path).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
      path,
      target: file ? join(dirname(path), file) : path,
      anchor,
    })),
  );
  const isBroken = ({ target, anchor }) =>
    !existsSync(join(root, target)) || (anchor && !anchors(target).includes(anchor));
  expect(links.filter(isBroken)).toEqual([]);
  const listed = links.filter(({ path }) => path === "README.md").map(({ target }) => target);
  expect(listed).toEqual(expect.arrayContaining(documents.slice(1)));
});
