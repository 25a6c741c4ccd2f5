import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/lib/serve.js";
import { root } from "../../../scripts/lib/shell.js";

export { shoot } from "./pixels.js";
export { expect };

/**
 * Runs in the page. Resolves between two frames, once nothing is waiting for another. A test must wait for this before
 * it takes over the page's frames: `settled` resolves in the middle of a frame, and may leave one more on its way.
 */
async function asleep() {
  const request = requestAnimationFrame;
  let isAwake = true;
  window.requestAnimationFrame = (callback) => {
    isAwake = true;
    return request(callback);
  };
  while (isAwake) {
    isAwake = false;
    await new Promise(request);
    await new Promise((resolve) => setTimeout(resolve));
  }
  window.requestAnimationFrame = request;
}

/** A page that holds `body`. In it, `hudlet` is the module, `$` and `$$` select, and `errors` lists each `hud-error`. */
export function pageHtml(body, backend) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
<style>body { margin: 0; font: 16px "DejaVu Sans", sans-serif }</style>
<script type="module">
  import * as hudlet from "/pkg/hudlet.js";
  hudlet.configure({ backend: ${JSON.stringify(backend)} });
  Object.assign(window, {
    hudlet,
    errors: [],
    $: (selector) => document.querySelector(selector),
    $$: (selector) => [...document.querySelectorAll(selector)],
    nextFrame: () => new Promise(requestAnimationFrame),
    asleep: ${asleep},
    settle: () => Promise.all($$("hud-ring, hud-bar, hud-counter, hud-sparkline, hud-minimap, hud-stage").map((element) => element.settled)),
  });
  addEventListener("hud-error", (event) => errors.push(event.detail.message));
</script>
<body>${body}</body></html>`;
}

/** Waits until every element on the page is drawn and at rest. */
export function settle(page) {
  return page.evaluate(() => settle());
}

export const test = base.extend({
  backend: ["auto", { option: true, scope: "worker" }],

  /** Serves the checkout. `add(html, headers)` gives the URL of a new page. */
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const pages = new Map([["/favicon.ico", { html: "" }]]);
      const { origin, close } = await serve(root, ({ url }, response) => {
        const page = pages.get(url);
        return page && response.writeHead(200, { "content-type": "text/html", ...page.headers }).end(page.html);
      });
      const add = (html, headers) => {
        const path = `/page-${pages.size}`;
        pages.set(path, { html, headers });
        return origin + path;
      };
      await use({ origin, add });
      close();
    },
    { scope: "worker" },
  ],

  /** Any uncaught error, panic or GPU validation error fails the test. */
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on(
      "console",
      (message) =>
        /panicked|GL_INVALID|WebGL: INVALID|Invalid \w+|WGSL/.test(message.text()) && faults.push(message.text()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },

  /** `open(body)` loads a page on the project's backend, checks that it got it, and waits for rest. */
  open: async ({ page, server, backend: projectBackend }, use) => {
    await use(async (body, { backend = projectBackend, wait = true, headers } = {}) => {
      await page.goto(server.add(pageHtml(body, backend), headers));
      if (!wait) return;
      const loaded = await page.evaluate(() => hudlet.ready());
      if (backend !== "auto") expect(loaded).toEqual({ backend });
      await settle(page);
    });
  },
});
