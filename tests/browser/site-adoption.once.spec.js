// What a newcomer does with the site: reads the manual, installs the package, and meets a failure.

import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import AxeBuilder from "@axe-core/playwright";
import { expect, shoot, test } from "./support/site.js";

const SLOWLY = { timeout: 60_000 };
const run = promisify(execFile);

test.use({ viewport: { width: 1280, height: 760 } });

test("the site has every page of the manual, and every link and fragment leads somewhere", () => {
  const names = (folder, ending) =>
    readdirSync(folder).flatMap((file) => (file.endsWith(ending) ? file.slice(0, -ending.length) : []));
  expect(names("dist/docs", ".html").sort()).toEqual([...names("docs", ".md"), "index", "changelog"].sort());
  const broken = readdirSync("dist", { recursive: true })
    .filter((file) => file.endsWith(".html") && !file.includes("examples"))
    .flatMap((file) =>
      [...readFileSync(join("dist", file), "utf8").matchAll(/<\w+ [^>]*?(?:href|src)="(?!https:)([^"#]*)#?([^"]*)"/g)]
        .filter(([, path, fragment]) => {
          const target = join("dist", path ? join(dirname(file), path) : file);
          const needsId = fragment && target.includes("docs");
          return !existsSync(target) || (needsId && !readFileSync(target, "utf8").includes(`id="${fragment}"`));
        })
        .map(([link]) => `${file}: ${link}`),
    );
  expect(broken).toEqual([]);
});

test("the search finds an option's key, and examples run beside their code", async ({ page, visit }) => {
  await visit("docs/limits.html");
  await page.getByRole("searchbox").fill("pickabl");
  await expect(page.locator("#results li").first()).toContainText("pickable");
  await page.getByRole("searchbox").fill("blur-strip");
  await page.getByRole("link", { name: "The counter › Reference" }).click();
  await expect(page.getByRole("heading", { name: "Reference" })).toBeInViewport();
  await expect(page.getByRole("cell", { name: "options.animate" }).first()).toBeVisible();

  const example = page.locator(".example", { hasText: "dice.png" });
  await example.scrollIntoViewIfNeeded();
  await expect(example.frameLocator("iframe").locator(".drawn")).toHaveCount(2, SLOWLY);
  expect((await shoot(example.frameLocator("iframe").locator("[strip]"))).isBlank).toBe(false);
  const { violations } = await new AxeBuilder({ page }).exclude("iframe").analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
});

test("the front page's command installs the package, and its snippet draws three widgets elsewhere", async ({
  page,
  visit,
  siteUrl,
  ownPage,
}) => {
  await visit("./");
  await expect(page.locator("#install-command")).toContainText(siteUrl);
  const [command, snippet] = await Promise.all(
    ["#install-command", "#embed"].map((id) => page.locator(id).textContent()),
  );
  await page.goto("about:blank");

  const cwd = test.info().outputPath("project");
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, "package.json"), "{}");
  await run("sh", ["-c", `${command} --no-audit --noproxy 127.0.0.1 --cache cache`], { cwd });
  expect(readdirSync(join(cwd, "node_modules/hudlet/pkg")).sort()).toEqual(readdirSync("dist/pkg").sort());
  const script = 'import * as hudlet from "hudlet"; console.log(typeof hudlet.createHud)';
  expect((await run("node", ["--input-type=module", "-e", script], { cwd })).stdout).toBe("function\n");

  await page.goto(ownPage(snippet));
  await expect(page.locator(".drawn")).toHaveCount(3, SLOWLY);
  const map = page.locator("hud-minimap");
  await expect.poll(async () => (await shoot(map)).sum(([red]) => red < 60)).toBeGreaterThan(100);
});

test("data that fail to load are reported, and the rest of the page goes on", async ({ page, siteUrl }) => {
  await page.route("**/week.json", (route) => route.fulfill({ status: 503 }));
  await page.goto(`${siteUrl}?backend=none`);
  await expect(page.getByRole("alert")).toContainText("week.json could not be loaded (HTTP 503)");
  await expect(page.locator("#traffic figcaption")).toContainText("JFK");
});

test("the stress page times nothing on a backend that the browser lacks, and keeps the choice to itself", async ({
  page,
  siteUrl,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.gpu);
  await page.goto(`${siteUrl}stress.html?backend=webgpu&rings=10&counters=10&markers=0`);
  await expect(page.locator("#obstacle")).toContainText("WebGPU was chosen, and this browser gives none");
  await page.waitForTimeout(1200);
  await expect(page.locator("#frame-time")).toHaveText("–");
  await expect(page.locator('a[href*="backend"]')).toHaveCount(0);
});

test("the plant raises alarms, notices a silent sensor, and clears both", async ({ page, siteUrl }) => {
  await page.clock.install();
  await page.goto(`${siteUrl}plant.html?backend=none`);
  await expect(page.locator("#pressure")).toHaveAttribute("aria-valuetext", /^4\d\.\d\sbar$/);
  const alarm = (name) => page.locator("#alarms li", { hasText: name });
  await page.getByLabel("Stick the steam valve").check();
  await page.clock.runFor(15_000);
  await expect(alarm("Steam pressure")).toContainText("Critical");
  await expect(alarm("Flue oxygen")).toContainText("No signal");
  await expect(page.locator("#plant :state(stale)")).toHaveId("oxygen");
  await expect(alarm("Drum level")).toHaveCount(0);

  for (const fault of ["Stick the steam valve", "Cut the oxygen"]) await page.getByLabel(fault).uncheck();
  await page.clock.runFor(15_000);
  await expect(alarm("Steam pressure")).toContainText("Cleared");
  expect(await page.locator("#pressure").evaluate(({ held }) => held.max)).toBeGreaterThan(54);
  await page.getByRole("button", { name: "Acknowledge" }).click();
  await expect(page.locator("#alarms li")).toHaveCount(0);
});
