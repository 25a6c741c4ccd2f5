// What a newcomer does with the site: reads the manual, installs the package, and meets a failure.

import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { axeFindings, expect, expectSoundPage, shoot, stats, test } from "./support/site.js";

const SLOWLY = { timeout: 60_000 };
const run = promisify(execFile);

test.use({ viewport: { width: 1280, height: 760 } });

test("the site has every page of the manual, and every link and fragment leads somewhere", () => {
  const names = (folder, ending) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith(ending) && !file.startsWith("examples"))
      .map((file) => file.slice(0, -ending.length).replace("README", "index"));
  expect(names("dist/docs", ".html").sort()).toEqual([...names("docs", ".md"), "index", "changelog"].sort());
  const broken = readdirSync("dist", { recursive: true })
    .filter((file) => file.endsWith(".html") && !file.includes("examples"))
    .flatMap((file) =>
      [
        ...readFileSync(join("dist", file), "utf8").matchAll(
          /<\w+ [^>]*?(?:href|src)="(?!https:)([^"#?]*)[^"#]*#?([^"]*)"/g,
        ),
      ]
        .filter(([, path, fragment]) => {
          const target = join("dist", path ? join(dirname(file), path) : file);
          const needsId = fragment && target.includes("docs");
          return !existsSync(target) || (needsId && !readFileSync(target, "utf8").includes(`id="${fragment}"`));
        })
        .map(([link]) => `${file}: ${link}`),
    );
  expect(broken).toEqual([]);
});

// tests/unit/site-manual.test.js checks the order of the results.
test("the search lands on a row, works by keys, and keeps the query and the reader's place", async ({
  page,
  visit,
}) => {
  const [box, results, links] = [page.getByRole("searchbox"), page.locator("#results"), page.locator("#results a")];
  const scrolled = () => page.evaluate(() => scrollY);
  await visit("docs/architecture.html");
  await page.evaluate(() => scrollTo(0, 900));
  await box.pressSequentially("pickabl");
  await expect(links.first()).toContainText("pickable");
  for (const [key, focused] of [
    ["ArrowDown", links.first()],
    ["ArrowDown", links.nth(1)],
    ["ArrowUp", links.first()],
    ["Escape", box],
  ]) {
    await page.keyboard.press(key);
    await expect(focused).toBeFocused();
  }
  await expect(results).toBeHidden();
  await expect(box).toHaveValue("pickabl");
  await expect.poll(scrolled).toBe(900);

  await box.fill("follow");
  await expect(links.first()).toContainText("follow(");
  await box.fill("");
  await box.press("Enter");
  await expect(results).toBeHidden();
  await expect(page).toHaveURL(/architecture\.html\?backend=\w+$/);

  await box.fill("blur-strip");
  await box.press("Enter");
  await expect(page.locator("tr:target > :first-child")).toHaveText("blur-strip");
  await expect(page.locator("tr:target")).toBeInViewport({ ratio: 1 });
  await page.goBack();
  await expect(box).toHaveValue("blur-strip");
  await expect(links.first()).toContainText("blur-strip");
  expect(await axeFindings(page)).toEqual([]);
  await page.goBack();
  await expect(results).toBeHidden();
  await expect.poll(scrolled).toBe(900);
});

test("the manual's examples run beside their code, and its pages are sound", async ({ page, visit }) => {
  const hasDice = (file) =>
    /(?<!examples.*)\.html$/.test(file) && readFileSync(`dist/docs/${file}`).includes("dice.png");
  await visit(`docs/${readdirSync("dist/docs", { recursive: true }).find(hasDice)}`);
  const example = page.locator(".example", { hasText: "dice.png" });
  await example.scrollIntoViewIfNeeded();
  await expect(example.frameLocator("iframe").locator(".drawn")).toHaveCount(2, SLOWLY);
  expect((await shoot(example.frameLocator("iframe").locator("[strip]"))).isBlank).toBe(false);
  expect(await axeFindings(page, { iframes: false })).toEqual([]);

  await visit("docs/index.html");
  await expectSoundPage(page, "docs/index.html");
});

test("the front page's command installs the package, and its snippet draws a live gauge with a trend elsewhere", async ({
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
  await expect(page.locator(".drawn")).toHaveCount(2, SLOWLY);
  const trend = page.locator("hud-sparkline");
  await expect.poll(() => trend.evaluate(({ sampleCount }) => sampleCount)).toBeGreaterThan(3);
  expect(await page.evaluate(() => gauge.value)).not.toBe(72);
  expect((await shoot(trend)).sum(([red]) => red < 128)).toBeGreaterThan(10);
});

test("the wall shows the earthquakes that the source has up to the chosen time, and its end stops nothing else", async ({
  page,
  visit,
}) => {
  const { features } = JSON.parse(readFileSync("node_modules/vega-datasets/data/earthquakes.json", "utf8"));
  const minute = Date.UTC(2018, 1, 6, 16) / 60_000;
  const past = features
    .map(({ properties }) => properties)
    .filter(({ type, time }) => type === "earthquake" && time < (minute + 1) * 60_000);

  await visit("./");
  await expect(page.locator("#embed")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#backend")).toContainText("Drawn with", SLOWLY);
  await page.locator("#time").fill(String(minute));
  await expect(page.locator("#count")).toHaveJSProperty("value", past.length);
  await expect(page.locator("#map")).toHaveJSProperty("markerCount", past.length);
  // Ten minutes after the Hualien earthquake.
  await expect(page.locator("#magnitude")).toHaveJSProperty("value", 6.4);
  await expect(page.locator("#place")).toHaveText("Hualian, Taiwan");

  await page.locator("#time").press("ArrowRight");
  await expect(page.locator("#clock")).toHaveJSProperty("formatted", "17:00");

  const count = () => page.locator("#count").evaluate(({ value }) => value);
  const before = await count();
  // A small window spares the software GPU while things move.
  await page.setViewportSize({ width: 400, height: 400 });
  for (const id of ["#samples-playback", "#playback"]) await page.locator(id).press("Enter");
  await expect.poll(count, SLOWLY).toBeGreaterThan(before);

  await page.locator("#time").press("End");
  await expect(page.locator("#playback")).toHaveText("Play");
  const quakes = features.filter(({ properties }) => properties.type === "earthquake");
  expect(await count()).toBe(quakes.length);
  const isOnMap = await page.locator("#map").evaluate(
    (map, latitudes) =>
      latitudes
        .map((latitude) => map.project(180, latitude).y)
        .every((y) => y > 0.008 * map.clientHeight && y < 0.992 * map.clientHeight),
    quakes.map(({ geometry }) => geometry.coordinates[1]),
  );
  expect(isOnMap).toBe(true);

  const sample = page.locator("#counters hud-counter").first();
  await sample.scrollIntoViewIfNeeded();
  await expect(sample).not.toHaveJSProperty("value", await sample.evaluate(({ value }) => value));
});

test("the front page's service raises and clears its alarms, and follows its setpoint", async ({ page, siteUrl }) => {
  await page.clock.install();
  await page.goto(`${siteUrl}?backend=none`);
  const [alarms, cooling] = [page.locator("#service-alarms"), page.getByRole("slider", { name: "Cooling" })];
  await cooling.press("Home");
  const seen = new Set();
  await expect(async () => {
    await page.clock.runFor(2000);
    for (const alarm of (await alarms.textContent()).split(" · ")) seen.add(alarm);
    expect([...seen]).toEqual(expect.arrayContaining(["No alarms", "Memory: warning", "Latency: critical"]));
    expect(await cooling.evaluate(({ value }) => value)).toBeLessThan(17);
  }).toPass({ intervals: [0], ...SLOWLY });
});

test("data that fail to load are reported, and the rest of the page goes on", async ({ page, siteUrl }) => {
  await page.route("**/week.json", (route) => route.fulfill({ status: 503 }));
  await page.goto(`${siteUrl}?backend=none`);
  await expect(page.getByRole("alert")).toContainText("week.json could not be loaded (HTTP 503)");
  await expect(page.locator("#traffic figcaption")).toContainText("JFK");
});

test("the stress page builds what it is asked for, survives a window with no room, and switches backend", async ({
  page,
  visit,
}) => {
  const widgets = async () => (await stats(page)).widgets;
  await visit("stress.html?rings=10&counters=10&markers=1000");
  await expect(page.locator("#in-use")).toHaveText("WebGPU", SLOWLY);
  await expect.poll(widgets).toBe(10 + 10 + 1);
  for (const width of [40, 390]) {
    await page.setViewportSize({ width, height: 700 });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }
  await expect.poll(widgets).toBe(10 + 10 + 1);
  await page.getByRole("slider", { name: "Rings" }).press("ArrowRight");
  await expect.poll(widgets).toBe(50 + 10 + 1);

  await page.getByRole("radio", { name: "SVG" }).check();
  await expect(page.locator("#rings circle")).toHaveCount(100);
  expect(await widgets()).toBe(10 + 1);

  await page.getByRole("button", { name: "Play" }).click();
  await expect(page.locator("#frame-time")).toHaveText(/^\d+\.\d$/, SLOWLY);
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByRole("slider", { name: "Counters" }).press("ArrowRight");
  await expect(page.locator("#frame-time")).toHaveText("–");

  for (const name of ["WebGL2", "WebGPU"]) {
    await page.getByRole("radio", { name }).click();
    await expect(page.locator("#in-use")).toHaveText(name, SLOWLY);
    await expect(page.locator("#rings circle")).toHaveCount(100);
  }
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
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(`${siteUrl}plant.html?backend=none`);
  await expect(page.locator("#pressure")).toHaveAttribute("aria-valuetext", /^4\d\.\d\sbar$/);
  const alarm = (name) => page.locator("#alarms li", { hasText: name });
  const valve = page.getByLabel("Stick the steam valve");
  await valve.check();
  const place = await valve.boundingBox();
  await page.clock.runFor(11_000);
  expect(await valve.boundingBox()).toEqual(place);
  await expect(alarm("Steam pressure")).toContainText("Critical");
  await expect(alarm("Flue oxygen")).toContainText("No signal");
  await expect(page.locator("#plant [id]:state(stale)")).toHaveId("oxygen");
  await expect(alarm("Feed tank")).toHaveCount(0);

  for (const fault of ["Stick the steam valve", "Cut the oxygen"]) await page.getByLabel(fault).uncheck();
  await page.clock.runFor(11_000);
  await expect(alarm("Steam pressure")).toContainText(/Cleared.*Critical, raised at/);
  expect(await page.locator("#pressure").evaluate(({ held }) => held.max)).toBeGreaterThan(54);
  await page.getByRole("button", { name: "Acknowledge" }).click();
  await expect(page.locator("#alarms li")).toHaveCount(0);
  await page.getByRole("slider", { name: "Output" }).press("ArrowUp");
  await expect(page.locator("#setpoint")).toHaveText("21.5 MW");
});

test("with no GPU the lab says so, and keeps its recorded plots", async ({ page, siteUrl }) => {
  await page.goto(`${siteUrl}lab.html?backend=none#counter`);
  await expect(page.locator("#state")).toContainText("can't draw here");
  await expect(page.locator(".plot svg")).toHaveCount(3);
  await expect(page.locator(".specimen, .chart button")).toHaveCount(0);
});
