// Neither gives WebGL2 without a display, so both run on a virtual one.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { which } from "../../scripts/lib/shell.js";
import { BUSY_RING, expectQuarters, feedBusyRing } from "./support/busy-ring.js";
import { test as base, expect, pageHtml } from "./support/fixtures.js";
import { Pixels } from "./support/pixels.js";
import { PROBE_SCRIPT, RESTYLED, restyleProbe } from "./support/probe-kind.js";
import { expectTrio, feedTrio, trio } from "./support/trio.js";

const test = base.extend({
  /** The environment for a program that needs a window. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  display: async ({}, use) => {
    const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "800x700x24", "-nolisten", "tcp"]);
    const [number] = await once(xvfb.stdout, "data");
    await use({ ...process.env, DISPLAY: `:${String(number).trim()}` });
    xvfb.kill();
  },
});

const BODY = `${trio()}${trio("hud-stage")}<canvas id=hud width=300 height=100></canvas>
  <div style="position:absolute; left:300px; top:0">${BUSY_RING}</div>${PROBE_SCRIPT}`;

/** `run(script)` gives what an async function returns in the page, and `shoot()` a PNG of the window. */
async function expectDraws(run, shoot) {
  await run(feedTrio);
  const state = await run(async () => {
    const hud = await hudlet.createHud($("#hud"));
    const box = (x) => ({ x, width: 100, height: 100, color: "var(--brand, red)" });
    hud.addRing({ ...box(0), value: 0.3, thickness: 10, trackColor: "blue" });
    hud.addCounter({ ...box(100), value: 472, font: "40px 'DejaVu Sans'" });
    hud.addMinimap({ ...box(200), bounds: "0 0 100 100" }).setMarkers({ x: [20, 70], y: [30, 60], size: 16 });
    await Promise.all([hud.settled, settle()]);
    return [
      hudlet.stats().backend,
      errors,
      $$(".trio *").filter((each) => each.shadowRoot?.querySelector(".drawn")).length,
    ];
  });
  expect(state).toEqual(["webgl2", [], 6]);
  const expectAll = (channel) =>
    expect(async () => {
      const png = await shoot();
      writeFileSync(test.info().outputPath("window.png"), png);
      const pixels = new Pixels(png);
      for (const top of [0, 100, 200]) expectTrio(pixels.crop(0, top, 300, 100), { channel });
    }).toPass({ timeout: 15_000 });
  await expectAll(0);
  await run(() => document.body.style.setProperty("--brand", "oklch(0.86644 0.294827 142.4953)"));
  await expectAll(1);

  expect(await run(feedBusyRing)).toBe(true);
  const showsQuarters = (filled) =>
    expect(async () => expectQuarters(new Pixels(await shoot()).crop(300, 0, 320, 320), filled)).toPass({
      timeout: 15_000,
    });
  await showsQuarters(1);
  await run(() => {
    window.level = undefined;
    busy.setProgress(0.5);
    return settle();
  });
  await showsQuarters(2);

  expect(await run(restyleProbe)).toEqual(RESTYLED);
  expect(await run(drawCrowd)).toEqual(Array.from({ length: 32 }, (_, index) => [index * 8, 0]));
}

/** Runs in the page. Two passes of the shared canvas in one frame, and the red and alpha that each ring then shows. */
async function drawCrowd() {
  const rings = Array.from({ length: 32 }, (_, index) => {
    const ring = Object.assign(document.createElement("hud-ring"), { value: 1, thresholds: `0 rgb(${index * 8} 0 0)` });
    ring.style.cssText = "position:absolute; left:0; top:0; width:512px; --hud-thickness:min(20px, 50%)";
    return ring;
  });
  document.body.replaceChildren(...rings);
  await settle();
  return rings.map((ring) => {
    const { data } = ring.shadowRoot.querySelector("canvas").getContext("2d").getImageData(256, 10, 1, 20);
    return [data[0], data.at(-1)];
  });
}

function launchFirefox(display, preferences) {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: which("firefox-esr", "firefox"),
    headless: false,
    env: display,
    extraPrefsFirefox: { "webgl.force-enabled": true, ...preferences },
  });
}

test("Firefox draws all three, alone, staged and in a hud, and follows the theme", async ({ server, display }) => {
  const browser = await launchFirefox(display);
  try {
    const page = await browser.newPage();
    await page.goto(server.add(pageHtml(BODY, "auto")));
    await expectDraws(
      (script) => page.evaluate(script),
      async () => Buffer.from(await page.screenshot()),
    );
  } finally {
    await browser.close();
  }
});

test("where Firefox resists fingerprinting, widgets are SVG and images say why they fail", async ({
  server,
  display,
}) => {
  const browser = await launchFirefox(display, { "privacy.resistFingerprinting": true });
  try {
    const page = await browser.newPage();
    const body = "<hud-ring value=1 mask=/www/demo/media/heart.svg></hud-ring><hud-counter value=472></hud-counter>";
    await page.goto(server.add(pageHtml(body, "auto")));
    const seen = await page.evaluate(async () => {
      await settle();
      return [$$("body > *").map(({ shadowRoot }) => shadowRoot.querySelector(".drawn > svg") !== null), errors];
    });
    expect(seen).toEqual([[true, true], [expect.stringMatching(/^mask could not be read: .* fingerprinting/)]]);
  } finally {
    await browser.close();
  }
});

test("WebKit does too", async ({ server, display }) => {
  const placeholder = createServer().listen(0, "127.0.0.1");
  await once(placeholder, "listening");
  const { port } = placeholder.address();
  await new Promise((resolve) => placeholder.close(resolve));
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env: display, stdio: "ignore" });
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session;
  try {
    await expect(() => send("/status")).toPass();
    session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send(`${session}/url`, { url: server.add(pageHtml(BODY, "auto")) });
    // The driver answers before the page's modules have run.
    await expect.poll(() => send(`${session}/execute/sync`, { script: "return !!window.hudlet", args: [] })).toBe(true);
    await expectDraws(
      (script) => send(`${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
      async () => Buffer.from(await send(`${session}/screenshot`), "base64"),
    );
  } finally {
    if (session) await send(session, undefined, "DELETE");
    driver.kill();
  }
});
