import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";
import { test as base, expect } from "../browser/support/fixtures.js";
import { expectTrio, feedTrio, shootTrio, trio } from "../browser/support/trio.js";

const test = base.extend({
  source: ["pack", { option: true, scope: "worker" }],

  /** A copy of app/ in a temporary folder, with Hudlet installed. */
  app: [
    async ({ source }, use) => {
      const folder = mkdtempSync(join(tmpdir(), "hudlet-app-"));
      const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8" });
      cpSync(join(root, "tests/package/app"), folder, { recursive: true });
      run("npm", "ci");
      const packed = () => `./${run("npm", "pack", "--silent", root).trim().split("\n").at(-1)}`;
      run("npm", "install", source === "git" ? `git+${pathToFileURL(root)}` : packed());
      const servers = [];
      await use({
        folder,
        run,
        write: (name, text) => writeFileSync(join(folder, name), text),
        async host(path, intercept) {
          servers.push(await serve(join(folder, path), intercept));
          return servers.at(-1).origin;
        },
      });
      for (const server of servers) server.close();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 1_800_000 },
  ],
});

const HEAD = `<!doctype html><meta charset=utf-8><style>body { margin: 0; font: 16px "DejaVu Sans" }</style>`;
const pageWith = (script) => `${HEAD}${trio("hud-stage")}<script type=module src="${script}"></script>`;

/** Opens a page as it is, and then with no WebGPU, so that each wasm must be found. */
async function expectWorks(page, app, url, feed = () => page.evaluate(feedTrio)) {
  for (const backend of ["webgpu", "webgl2"]) {
    const wasm = page.waitForResponse((response) => response.url().includes(".wasm"));
    await page.goto(url);
    // A bundler may rename the file.
    const { size } = statSync(join(app.folder, `node_modules/hudlet/pkg/hudlet-${backend}.wasm`));
    expect(Number((await wasm).headers()["content-length"])).toBe(size);
    await expect(page.locator(".drawn")).toHaveCount(3, { timeout: 30_000 });
    await feed();
    await page.evaluate(() => document.querySelector("hud-stage").settled);
    expectTrio(await shootTrio(page));
    await page.addInitScript(() => delete Navigator.prototype.gpu);
  }
}

test("from a script tag", async ({ page, app }) => {
  app.write("tag.html", pageWith("node_modules/hudlet/pkg/hudlet.js"));
  await expectWorks(page, app, `${await app.host(".")}/tag.html`);
});

test("from another origin, as on a CDN", async ({ page, app }) => {
  const cdn = await app.host(
    "node_modules",
    (_, response) => void response.setHeader("access-control-allow-origin", "*"),
  );
  app.write("cdn.html", pageWith(`${cdn}/hudlet/pkg/hudlet.js`));
  await expectWorks(page, app, `${await app.host(".")}/cdn.html`);
});

test("under Vite's dev server", async ({ page, app }) => {
  app.write("index.html", pageWith("./main.js"));
  const vite = spawn("node", ["node_modules/vite/bin/vite.js", "--host", "127.0.0.1"], {
    cwd: app.folder,
    env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined },
  });
  try {
    let said = "";
    vite.stdout.on("data", (text) => {
      said += text;
    });
    await expect.poll(() => said, { timeout: 60_000 }).toMatch(/http:\S+\//);
    await expectWorks(page, app, /http:\S+\//.exec(said)[0]);
  } finally {
    vite.kill();
  }
});

test("built by Vite", async ({ page, app }) => {
  app.write("index.html", pageWith("./main.js"));
  app.run("npx", "vite", "build", "--base", "./");
  await expectWorks(page, app, `${await app.host(".")}/dist/index.html`);
});

test("built by webpack", async ({ page, app }) => {
  app.run("npx", "webpack", "--mode", "production", "--entry", "./main.js", "--output-path", "packed");
  app.write("webpack.html", pageWith("packed/main.js").replace("type=module", "defer"));
  await expectWorks(page, app, `${await app.host(".")}/webpack.html`);
});

const BUNDLERS = {
  Vite(app) {
    app.write("index.html", pageWith("./entries.js"));
    app.run("npx", "vite", "build", "--base", "./");
    return "dist/index.html";
  },
  webpack(app) {
    app.run("npx", "webpack", "--mode", "production", "--entry", "./entries.js", "--output-path", "mixed");
    app.write("mixed.html", pageWith("mixed/main.js").replace("type=module", "defer"));
    return "mixed.html";
  },
};

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`entry points mix under ${name}, and a map's wasm waits for a map`, async ({ page, app }) => {
    const sizes = [];
    page.on("response", (file) => file.url().includes(".wasm") && sizes.push(Number(file.headers()["content-length"])));
    const sizeOf = (suffix) => statSync(join(app.folder, `node_modules/hudlet/pkg/hudlet-webgpu${suffix}.wasm`)).size;
    const path = bundle(app);
    await page.goto(`${await app.host(".")}/${path}`);
    await expect(page.locator(".drawn")).toHaveCount(2, { timeout: 30_000 });
    expect(sizes).toEqual([sizeOf("-lean")]);
    await page.evaluate(() => addMap());
    await page.evaluate(feedTrio);
    await page.evaluate(() => document.querySelector("hud-stage").settled);
    expect(sizes).toEqual([sizeOf("-lean"), sizeOf("")]);
    expectTrio(await shootTrio(page));
  });
}

for (const entry of ["react.tsx", "vue.js", "svelte.js"]) {
  test(`in an app: ${entry}`, async ({ page, app }) => {
    app.write(
      "index.html",
      `${HEAD}${trio().split("</style>")[0]}</style><div id=root></div><script type=module src="./${entry}"></script>`,
    );
    app.run("npx", "vite", "build", "--base", "./", "--config", "frameworks.config.js");
    await expectWorks(page, app, `${await app.host(".")}/dist/index.html`, async () => {
      // The first state has a bad value. The second takes it away, and unsets a number.
      await expect(page.locator("output")).toContainText("ambiguous");
      await page.getByRole("button").click();
    });
    expect(await page.locator("hud-ring").evaluate((ring) => [ring.sweep, ring.startAngle])).toEqual([360, 0]);
  });
}

for (const entry of ["attach-react.jsx", "attach-vue.js", "attach-svelte.js"]) {
  test(`attached minimaps are reordered, replaced and removed: ${entry}`, async ({ page, app }) => {
    const body = `<div id=base style="height: 200px"></div><div id=root></div>`;
    app.write("index.html", `${HEAD}${body}<script type=module src="./${entry}"></script>`);
    app.run("npx", "vite", "build", "--base", "./", "--config", "frameworks.config.js");
    await page.goto(`${await app.host(".")}/dist/index.html`);
    const children = () =>
      page.locator("#root > *").evaluateAll((all) => all.map((each) => each.label ?? "+").join(""));
    for (const [step, names] of ["ab", "ba", "cb", ""].entries()) {
      if (step > 0) await page.getByRole("button", { name: "Next" }).click();
      await expect.poll(children).toBe(`${names}+`);
      await expect(page.locator("#base .drawn canvas")).toHaveCount(names.length, { timeout: 30_000 });
    }
  });
}

test("on a server", ({ app }) => {
  const script = `import * as hudlet from "hudlet"; console.log(JSON.stringify([await hudlet.ready(), hudlet.stats().widgets]))`;
  expect(JSON.parse(app.run("node", "--input-type=module", "--eval", script))).toEqual([{ backend: "none" }, 0]);
});

test("its types check, with JSX and without", ({ app }) => {
  const strict = ["--noEmit", "--strict", "--target", "es2022", "--lib", "es2022,dom", "--types", ""];
  expect(app.run("tsc", ...strict, "--module", "preserve", "--jsx", "react-jsx", "react.tsx")).toBe("");
  expect(app.run("tsc", ...strict, "--module", "nodenext", "types.ts")).toBe("");
});

test("its manifest names each element, and publint passes", ({ app }) => {
  const read = (path) => JSON.parse(readFileSync(join(app.folder, "node_modules/hudlet", path)));
  const { declarations } = read(read("package.json").customElements).modules[0];
  expect(declarations.map(({ tagName }) => tagName)).toEqual([
    "hud-ring",
    "hud-bar",
    "hud-counter",
    "hud-sparkline",
    "hud-minimap",
    "hud-stage",
  ]);
  expect(app.run("publint", "node_modules/hudlet", "--strict", "--pack", "false")).toContain("All good");
});
