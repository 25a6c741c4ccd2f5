// A page of its own for each of the manual's examples, so that its styles and its selectors reach nothing else.

import { existsSync } from "node:fs";
import { runnable } from "../lib/snippets.js";
import { boroughsGeoJson } from "./data.js";

/** The images and data that examples name. They are copied beside the examples' pages. */
export const EXAMPLE_FILES = "www/demo/manual/files";

/** Those that are made from vega-datasets, each by a function that gives its text. */
export const EXAMPLE_DATA = { "boroughs.geojson": boroughsGeoJson };

const PACKAGE_PATH = /(?<=["'])(\.\/(node_modules\/hudlet\/)?)?pkg\//g;

/** Whether it needs a server, another library or a file that the site lacks. */
function needsMore(code) {
  const files = [...code.matchAll(/["'`]([^"'`\s]+\.(?:svg|png|jpg|json|geojson|css|js))["'`]/g)].map(
    ([, file]) => file,
  );
  return (
    /(from|import) "(?!hudlet(\/(ring|bar|counter|sparkline|minimap|stage))?")|\b(https?|wss?):\/\//.test(code) ||
    files.some(
      (file) => !/(^|\/)pkg\//.test(file) && !(file in EXAMPLE_DATA) && !existsSync(`${EXAMPLE_FILES}/${file}`),
    )
  );
}

/** Gives nothing for a snippet that can't run on the site. */
export function examplePage(snippet) {
  if (!["html", "js"].includes(snippet.language) || needsMore(snippet.code)) return undefined;
  const imports = { hudlet: "../../pkg/hudlet.js" };
  for (const [, entry] of snippet.code.matchAll(/"hudlet\/(\w+)"/g))
    imports[`hudlet/${entry}`] = `../../pkg/${entry}.js`;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Example</title>
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">
<style>
  @layer {
    body { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 24px; margin: 0; padding: 24px; font: 16px system-ui, sans-serif }
    body > hud-stage { flex: 100% }
    body > :is(hud-counter, p) { font-size: 28px }
    hud-minimap { background: #8882 }
    hud-minimap[shape="circle"] { border-radius: 50% }
  }
</style>
${snippet.code.includes("importmap") ? "" : `<script type="importmap">${JSON.stringify({ imports })}</script>`}
<body>${runnable(snippet).replace(PACKAGE_PATH, "../../pkg/")}</body></html>`;
}
