import { existsSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { serve } from "../../../scripts/lib/serve.js";
import { pages } from "../../../scripts/site/pages.js";
import { test as base, expect } from "./fixtures.js";

const PREFIX = "/someone/hudlet/";

export { shoot } from "./fixtures.js";
export { expect };

export const test = base.extend({
  /** The URL of dist/, served under a sub-path. Anything outside that path is a 404. */
  siteUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (!existsSync("dist/index.html")) throw new Error("There is no dist/: run `npm run build` first");
      const { origin, close } = await serve("dist", (request, response) => {
        if (!request.url.startsWith(PREFIX)) return response.writeHead(404).end();
        request.url = request.url.slice(PREFIX.length - 1);
        return false;
      });
      await use(origin + PREFIX);
      close();
    },
    { scope: "worker" },
  ],

  /** `ownPage(html)` gives the URL of a user's page, on another server that has only a copy of pkg/ beside it. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  ownPage: async ({}, use) => {
    let page = "";
    const { origin, close } = await serve("dist", (request, response) => {
      if (request.url === "/mine/") return response.writeHead(200, { "content-type": "text/html" }).end(page);
      if (!request.url.startsWith("/mine/pkg/")) return response.writeHead(404).end();
      request.url = request.url.slice("/mine".length);
      return false;
    });
    await use((html) => {
      page = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${html}`;
      return `${origin}/mine/`;
    });
    close();
  },

  /**
   * `visit("game.html")` opens a page on the project's backend. A console error, a failed request or a request
   * to anywhere but the site and `ownPage` fails the test.
   */
  visit: async ({ page, siteUrl, backend }, use) => {
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "response",
      (response) => response.status() >= 400 && faults.push(`${response.status()} ${response.url()}`),
    );
    await page.route(
      ({ href, pathname }) => !href.startsWith(siteUrl) && !pathname.startsWith("/mine/"),
      (route) => {
        faults.push(`a request for ${route.request().url()}`);
        return route.abort();
      },
    );
    // Under reduced motion the pages open paused, which spares a software GPU.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await use(async (path) => {
      const url = new URL(path, siteUrl);
      url.searchParams.set("backend", backend);
      await page.goto(url.href);
    });
    expect(faults).toEqual([]);
  },
});

/** What the page's own copy of Hudlet reports, once it has loaded. */
export function stats(page) {
  return page.evaluate(async () => {
    const hudlet = await import("hudlet");
    await hudlet.ready();
    return hudlet.stats();
  });
}

/**
 * Checks what is true of the open page on any backend: its title and its place in the navigation, that axe finds
 * nothing in either theme, and that it fits a phone. It leaves the page dark and narrow.
 */
export async function expectSoundPage(page, file) {
  const { name, title } = pages.find((each) => each.file === file);
  await expect(page).toHaveTitle(title);
  await expect(page.locator(".masthead [aria-current]")).toHaveText(name);
  expect(await axeFindings(page)).toEqual([]);
  // A theme changes only colours.
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await axeFindings(page, { runOnly: ["color-contrast", "link-in-text-block"] })).toEqual([]);

  await page.setViewportSize({ width: 320, height: 700 });
  const rightmost = () =>
    Math.max(
      document.documentElement.scrollWidth,
      ...[...document.querySelectorAll(".masthead a")].map((link) => link.getBoundingClientRect().right),
    );
  await expect.poll(() => page.evaluate(rightmost), { timeout: 30_000 }).toBe(320);
}

export async function axeFindings(page, options) {
  // The legacy mode opens no second tab, and `resultTypes` saves describing each element that passed.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"], ...options });
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** How many pixels are within a little of a colour. */
export function countColor(pixels, color) {
  return pixels.sum((pixel) => color.every((channel, index) => Math.abs(channel - pixel[index]) < 24));
}
