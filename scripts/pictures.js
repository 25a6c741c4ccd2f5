// Draws the manual's pictures into docs/images/ from the built package. Each module in pictures/
// exports { name: { html, script? } }; `script` runs in the page. Name modules to draw only those.

import { readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./lib/chromium.js";
import { serve } from "./lib/serve.js";
import { root } from "./lib/shell.js";

const shell = (html) => `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<style>
  body { margin: 0; font: 13px "Noto Sans", sans-serif }
  #picture { display: inline-block }
  .light, .dark { display: flex; align-items: end; gap: 28px; padding: 24px 28px; width: max-content }
  .light { background: #fff; color: #1b2230; color-scheme: light }
  .dark { background: #0e131c; color: #e8edf5; color-scheme: dark }
  figure { margin: 0; display: grid; justify-items: center; gap: 12px }
  figcaption { font-size: 12px; opacity: 0.7; text-align: center }
</style>
<script type="module">import * as hudlet from "/pkg/hudlet.js"; window.hudlet = hudlet;</script>
<div id="picture">${html}</div></html>`;

let current = "";
const server = await serve(
  root,
  ({ url }, response) => url === "/" && response.setHeader("content-type", "text/html").end(current),
);
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ deviceScaleFactor: 2, viewport: { width: 1200, height: 800 } });
page.on("console", (message) => console.log(message.text()));

const named = process.argv.slice(2);
for (const module of named.length > 0
  ? named
  : readdirSync("scripts/pictures").map((file) => file.replace(".js", ""))) {
  for (const [name, { html, script }] of Object.entries((await import(`./pictures/${module}.js`)).default)) {
    current = shell(html);
    await page.goto(server.origin);
    const { backend } = await page.evaluate(() => hudlet.ready());
    if (backend === "none") throw new Error("The browser gave no GPU");
    if (script) await page.evaluate(script);
    await page.evaluate(() => Promise.all([...document.querySelectorAll("*")].map((element) => element.settled)));
    await page.locator("#picture").screenshot({ path: `docs/images/${name}.png` });
    console.log(`docs/images/${name}.png`);
  }
}
await browser.close();
server.close();
