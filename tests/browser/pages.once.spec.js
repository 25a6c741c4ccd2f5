// Widgets in pages as people build them: in other windows, enlarged, and exported.

import { expect, shoot, test } from "./support/fixtures.js";
import { Pixels } from "./support/pixels.js";
import { expectTrio, feedTrio, trio } from "./support/trio.js";

/** Runs in the page. */
async function addHud() {
  window.hud = await hudlet.createHud($("#hud"));
  const box = (x) => ({ x, width: 100, height: 100, color: "var(--brand, red)" });
  hud.addRing({ ...box(0), value: 0.3, thickness: 10, trackColor: "blue" });
  hud.addCounter({ ...box(100), value: 472, font: "40px 'DejaVu Sans'" });
  hud.addMinimap({ ...box(200), bounds: "0 0 100 100" }).setMarkers({ x: [20, 70], y: [30, 60], size: 16 });
  await hud.settled;
}

const ALL = `<div id=all>${trio()}${trio("hud-stage")}<canvas id=hud width=300 height=100></canvas></div>`;

function expectAll(page, channel) {
  return expect(async () => {
    const pixels = await shoot(page);
    for (const top of [0, 100, 200]) expectTrio(pixels.crop(0, top, 300, 100), { channel });
  }).toPass({ timeout: 15_000 });
}

test("widgets, stages and huds work in an iframe, in another window, and back home", async ({ page, open }) => {
  await open(`${ALL}<iframe style="position:absolute; left:0; top:0; width:400px; height:400px; border:0"></iframe>`);
  await page.evaluate(feedTrio);
  await page.evaluate(addHud);
  await page.evaluate(() => {
    window.all = $("#all");
    window.moveInto = ({ document }, brand) => {
      document.body.style.cssText = `margin:0; font:16px "DejaVu Sans"; --brand:${brand}`;
      document.body.prepend(all);
      return Promise.all([hud, ...all.querySelectorAll("*")].map((each) => each.settled));
    };
    return moveInto(frames[0], "lime");
  });
  await expectAll(page, 1);
  await page.evaluate(() => frames[0].document.body.style.setProperty("--brand", "red"));
  await expectAll(page, 0);

  // The iframe's own font faces and classes are used.
  const seen = await page.evaluate(async () => {
    const { document, FontFace, ImageData } = frames[0];
    const counter = document.body.appendChild(window.document.createElement("hud-counter"));
    counter.value = 111;
    counter.style.font = "50px Wide, serif";
    document.fonts.add(await new FontFace("Wide", "local('DejaVu Sans')", { sizeAdjust: "200%" }).load());
    await counter.settled;
    const ring = Object.assign(window.document.createElement("hud-ring"), { mask: new ImageData(2, 2) });
    (await hudlet.createHud(document.createElement("canvas"))).destroy();
    await ring.settled;
    const seen = [Math.round(counter.offsetWidth / 10), errors];
    counter.remove();
    return seen;
  });
  expect(seen).toEqual([19, []]);

  const opened = page.waitForEvent("popup");
  await page.evaluate(() => {
    window.popup = window.open("", "", "width=400,height=400");
    Object.defineProperty(popup, "devicePixelRatio", { value: 2 });
    // As when the opener's tab is in the background.
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    window.homeFrames = requestAnimationFrame;
    window.requestAnimationFrame = () => 0;
    const moved = moveInto(popup, "lime");
    // One is left behind, and is freed.
    frames[0].document.body.append(document.createElement("hud-ring"));
    $("iframe").remove();
    return moved;
  });
  await expectAll(await opened, 1);
  expect(
    await page.evaluate(() => [
      all.querySelector("hud-ring").shadowRoot.querySelector("canvas").width,
      all.lastChild.width,
    ]),
  ).toEqual([200, 600]);

  const widgets = await page.evaluate(async () => {
    delete document.hidden;
    window.requestAnimationFrame = homeFrames;
    await new Promise((resolve) => {
      popup.addEventListener("pagehide", () => resolve(moveInto(window, "red")));
      popup.close();
    });
    return hudlet.stats().widgets;
  });
  expect(widgets).toBe(9);
  await expectAll(page, 0);
});

test("what CSS enlarges gets more pixels, and a huge ring fewer", async ({ page, open }) => {
  await open(`<style>hud-ring { width: 50px } .big { scale: 3; transition: scale 50ms } .lens:hover { scale: 1.5; transform-origin: 0 0 }</style>
    <div style="transform: scale(2) rotate(45deg)"><hud-ring value=1></hud-ring></div>
    <div id=late><hud-ring value=1></hud-ring><canvas width=50 height=50></canvas></div>`);
  await page.evaluate(async () => (await hudlet.createHud($("canvas"))).addRing().settled);
  const widths = () =>
    page.evaluate(() => $$("hud-ring, canvas").map((each) => (each.shadowRoot?.querySelector("canvas") ?? each).width));
  expect(await widths()).toEqual([100, 50, 50]);
  await page.mouse.move(790, 590);
  for (const [attribute, value, width] of [
    ["class", "big", 150],
    ["class", "lens", 50],
    ["style", "zoom: 2", 100],
  ]) {
    await page.locator("#late").evaluate((late, change) => late.setAttribute(...change), [attribute, value]);
    await expect.poll(widths).toEqual([100, width, width]);
  }
  await page.locator("#late > hud-ring").hover();
  await expect.poll(widths).toEqual([100, 150, 150]);
  await page.mouse.move(790, 590);
  await expect.poll(widths).toEqual([100, 100, 100]);

  await open(`<hud-ring value=1 style="width: 6400px; color: red; --hud-thickness: 100px"></hud-ring>`);
  const edges = await page.evaluate(() => {
    const canvas = $("hud-ring").shadowRoot.querySelector("canvas");
    const at = (x, y) => [...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data];
    return [canvas.offsetWidth, at(0.5, 0.005), at(0.995, 0.5), at(0.5, 0.995), at(0.005, 0.5), at(0.98, 0.5)];
  });
  expect(edges).toEqual([6400, ...Array(4).fill([255, 0, 0, 255]), [0, 0, 0, 0]]);
});

test("html2canvas exports a page of widgets", async ({ page, open }) => {
  await open(`${ALL}<hud-counter look=drum value=1></hud-counter>
    <div style="margin-top: 2000px"><hud-ring value=0.5></hud-ring><hud-counter look=drum value=1></hud-counter>
      <hud-bar value=0.5 readout></hud-bar><hud-ring value=0.5 readout></hud-ring><hud-minimap></hud-minimap></div>
    <script src="/node_modules/html2canvas/dist/html2canvas.js"></script>`);
  await page.evaluate(feedTrio);
  await page.evaluate(addHud);
  const exported = async () => {
    const url = await page.evaluate(async () => (await html2canvas(document.body, { logging: false })).toDataURL());
    return new Pixels(Buffer.from(url.split(",")[1], "base64"));
  };
  const plain = await exported();
  for (const top of [0, 200]) expectTrio(plain.crop(0, top, 300, 100));
  // Chromium copies nothing from a stage's WebGPU canvas between frames, so the manual says to export as for print.
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const printed = await exported();
  for (const top of [0, 100, 200]) expectTrio(printed.crop(0, top, 300, 100));
});
