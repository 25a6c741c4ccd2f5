// Before version 8, Vite's dev server moves a dependency's script to its cache, and leaves the wasm behind.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/shell.js";
import { expect, test } from "../browser/support/fixtures.js";
import { expectTrio, feedTrio, shootTrio, trio } from "../browser/support/trio.js";

const PAGE = `<!doctype html><meta charset=utf-8><style>body { margin: 0; font: 16px "DejaVu Sans" }</style>
  ${trio("hud-stage")}<script type=module>import "hudlet"</script>`;

test("under Vite 7's dev server, in a plain project and in a workspace with a base path", async ({ page }) => {
  test.setTimeout(300_000);
  const top = mkdtempSync(join(tmpdir(), "hudlet-vite-"));
  writeFileSync(join(top, "package.json"), '{ "workspaces": [] }');
  execFileSync("npm", ["install", "vite@7"], { cwd: top });
  // The tests of `npm pack` come first, and leave a build in pkg/.
  for (const file of ["package.json", "pkg"])
    cpSync(join(root, file), join(top, "node_modules/hudlet", file), { recursive: true });
  const { createServer } = await import(pathToFileURL(join(top, "node_modules/vite/dist/node/index.js")));
  for (const [folder, base] of [
    [top, "/"],
    [join(top, "apps/web"), "/wall/"],
  ]) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), folder === top ? '{ "workspaces": ["apps/*"] }' : "{}");
    writeFileSync(join(folder, "index.html"), PAGE);
    const warnings = [];
    const vite = await createServer({ root: folder, base, logLevel: "warn", server: { host: "127.0.0.1" } });
    vite.config.logger.warn = (message) => warnings.push(message);
    try {
      await vite.listen();
      const moved = page.waitForRequest("**/.vite/deps/hudlet.js*");
      await page.goto(vite.resolvedUrls.local[0]);
      await moved;
      await expect(page.locator(".drawn")).toHaveCount(3, { timeout: 30_000 });
      await page.evaluate(feedTrio);
      await page.evaluate(() => document.querySelector("hud-stage").settled);
      expectTrio(await shootTrio(page));
      expect(warnings).toEqual([]);
      await page.goto("about:blank");
    } finally {
      await vite.close();
    }
  }
  rmSync(top, { recursive: true });
});
