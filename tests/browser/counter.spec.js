// How a counter is drawn and how it moves.

import { bands, cells, inkOf, shootCells, stopClock } from "./support/counter.js";
import { expect, settle, test } from "./support/fixtures.js";

const tag = (attributes, style = "") => `<hud-counter ${attributes} style="${style}"></hud-counter>`;
const tags = (attributesById) =>
  Object.fromEntries(Object.entries(attributesById).map(([id, attributes]) => [id, tag(attributes)]));
const [RED, GREEN, BLUE, YELLOW] = ["255,0,0", "0,255,0", "0,0,255", "255,255,0"];
// At this size, a symbol of these strips is 40px square.
const SQUARES = { style: "font-size: 33.33px; line-height: 0", height: 160 };
const STRIP = `base="4" strip="${bands("#f00", "#0f0", "#00f", "#ff0")}"`;

/** The colours down a column, each with the number of rows that it fills. Thin edges and the page are left out. */
function runs(pixels, x) {
  const found = [];
  for (let y = 0; y < pixels.height; y++) {
    const color = pixels.at(x, y).slice(0, 3).join();
    if (found.at(-1)?.[0] === color) found.at(-1)[1]++;
    else found.push([color, 1]);
  }
  return found.filter(([color, rows]) => rows > 2 && color !== "255,255,255");
}
const wheel = (pixels, index) => runs(pixels, 28 + 40 * index);
const colors = (pixels, index) => wheel(pixels, index).map(([color]) => color);

test("it rests exactly at any size, whatever the exponent", async ({ page, open }) => {
  const html = tags({
    small: 'value="993"',
    huge: 'value="1"',
    most: 'value="1"',
    fluid: 'value="1" roll-exponent="-8"',
  });
  await open(cells(html, { width: 800, height: 32, style: "font: 15px 'Liberation Mono'" }));
  await page.evaluate(() => {
    $("#huge *").setAmount(10n ** 30n + 993n);
    $("#most *").setAmount(10n ** 63n + 993n);
    $("#fluid *").setAmount(993);
  });
  await settle(page);
  const cell = await shootCells(page);
  for (const id of ["huge", "most", "fluid"]) {
    const right = await page.evaluate((id) => $(`#${id} *`).getBoundingClientRect().right, id);
    expect(
      cell(id)
        .crop(Math.round(right) - 27, 0, 30, 32)
        .difference(cell("small").crop(8, 0, 30, 32)).worst,
      id,
    ).toBe(0);
  }
});

test("strips, windows, overlays, wheels and dividers", async ({ page, open }) => {
  const grey = `base="2" value="1" strip="${bands("#000", "#c86428")}"`;
  const html = tags({
    strip: `value="27" digits="4" ${STRIP}`,
    window: `value="0" visible-symbols="3" ${STRIP}`,
    analog: `value="7.25" analog ${STRIP}`,
    blurred: `value="0" blur-amount="1" motion-blur="cheap" blur-strip="${bands("#00f")}" blur-max="1" digits="2" ${STRIP}`,
    neutral: `${grey} overlay="${bands("#808080")}"`,
    neutralCover: `${grey} overlay="${bands("#808080")}" overlay-mode="cover"`,
    overlay: `${grey} overlay="${bands("#fff", "#000")}"`,
    cover: `${grey} overlay="${bands("#fff", "#000")}" overlay-mode="cover" overlay-strength="0.5"`,
  });
  html.divided = tag(
    `base="2" value="3" strip="${bands("none", "none")}"`,
    "--hud-wheel-color: lime; --hud-divider-width: 4px; --hud-divider-color: blue",
  );
  html.drum = tag('text="  " symbols=" 8" look="drum"', "--hud-wheel-color: red");
  await open(cells(html, { ...SQUARES, style: `${SQUARES.style}; padding-top: 28px` }));
  const cell = await shootCells(page);
  expect([0, 1, 2, 3].flatMap((index) => wheel(cell("strip"), index))).toEqual(
    [RED, GREEN, BLUE, YELLOW].map((color) => [color, 40]),
  );
  expect(wheel(cell("window"), 0)).toEqual([YELLOW, RED, GREEN].map((color) => [color, 40]));
  expect([wheel(cell("analog"), 0), wheel(cell("analog"), 1)]).toEqual([
    [[GREEN, 40]],
    [
      [YELLOW, 30],
      [RED, 10],
    ],
  ]);
  // Half of 255 may round either way, and not the same way in every row.
  expect(colors(cell("blurred"), 0).join(" ")).toMatch(/^(12[78],0,12[78] ?)+$/);
  expect(colors(cell("blurred"), 1)).toEqual([BLUE]);
  expect([colors(cell("neutral"), 0), colors(cell("neutralCover"), 0)]).toEqual([["200,100,40"], ["200,100,40"]]);
  expect(colors(cell("overlay"), 0)).toEqual(["255,200,80", "145,0,0"]);
  expect(colors(cell("cover"), 0)).toEqual(["228,178,148", "100,50,20"]);
  expect([45, 46, 49, 50].flatMap((x) => runs(cell("divided"), x))).toEqual(
    [GREEN, BLUE, BLUE, GREEN].map((color) => [color, 40]),
  );

  const reds = Array.from({ length: 140 }, (_, y) => cell("drum").at(24, y))
    .filter(([red, green]) => red > 2 * green)
    .map(([red]) => red);
  expect(Math.max(...reds)).toBeGreaterThan(240);
  expect(Math.max(reds[0], reds.at(-1))).toBeLessThan(140);
});

test("wheels carry, turn back, go direct, count and blur", async ({ page, open }) => {
  const sharp = `${STRIP} motion-blur="none" digits="2"`;
  const html = tags({
    carry: `value="3" data-to="4" ${sharp}`,
    noCarry: `value="1" data-to="2" ${sharp}`,
    down: `value="4" data-to="3" ${sharp}`,
    over: `value="15" data-to="16" wrap ${sharp}`,
    geared: `value="0" data-to="8" roll-exponent="0" ${sharp}`,
    fluid: `value="0" data-to="8" roll-exponent="-1" ${sharp}`,
    direct: `value="0" data-to="8" roll="direct" ${sharp}`,
    digital: `value="0" data-to="8" look="digital" ${sharp}`,
    none: 'value="1000" data-to="1020" motion-blur="none"',
    accurate: 'value="1000" data-to="1020"',
    cheap: 'value="1000" data-to="1020" motion-blur="cheap"',
    short: 'value="1000" data-to="1020" blur-length="0.2"',
    jump: `value="3" ${sharp}`,
    restart: `value="9" data-to="4" ${sharp}`,
  });
  await open(cells(html, { height: 80, style: `${SQUARES.style}; padding-top: 30px` }));
  await stopClock(page);
  await page.evaluate(async () => {
    $("#restart *").setAmount(3, { animate: false });
    for (const counter of $$("[data-to]")) counter.setAmount(counter.dataset.to);
    $("#jump *").setAmount(6, { animate: false });
    await advance(0);
    await advance(100);
  });
  // A quarter of the way through its time, a change has gone 1 - 0.75⁴ × 2 of its distance: 37%.
  const cell = await shootCells(page);
  const both = (id) => [wheel(cell(id), 0), wheel(cell(id), 1)];
  const between = (upper, lower, share) => [
    [upper, Math.floor(40 * (1 - share))],
    [lower, Math.floor(40 * share)],
  ];
  const gone = 1 - 0.75 ** 4 * 2;
  expect(both("carry")).toEqual([between(RED, GREEN, gone), between(YELLOW, RED, gone)]);
  expect(both("restart")).toEqual(both("carry"));
  expect(both("noCarry")).toEqual([[[RED, 40]], between(GREEN, BLUE, gone)]);
  expect(both("down")).toEqual([between(RED, GREEN, 1 - gone), between(YELLOW, RED, 1 - gone)]);
  expect(both("over")).toEqual([between(YELLOW, RED, gone), between(YELLOW, RED, gone)]);
  expect(both("geared")[0]).toEqual([[RED, 40]]);
  expect(both("fluid")[0]).toEqual(between(RED, GREEN, 2 * gone));
  expect(both("direct")).toEqual([between(RED, GREEN, 2 * gone), [[RED, 40]]]);
  expect(both("digital")).toEqual([[[RED, 40]], [[YELLOW, 40]]]);
  expect(both("jump")).toEqual([[[GREEN, 40]], [[BLUE, 40]]]);

  const sharpness = (id) => inkOf(cell(id).crop(82, 0, 22, 80)).sharpness;
  expect(sharpness("short")).toBeLessThan(0.85 * sharpness("none"));
  expect(Math.max(sharpness("accurate"), sharpness("cheap"))).toBeLessThan(0.8 * sharpness("short"));
  for (const id of ["accurate", "cheap"]) {
    expect(
      cell(id)
        .crop(0, 0, 58, 80)
        .difference(cell("none").crop(0, 0, 58, 80)).worst,
    ).toBe(0);
  }
});

test("a new wheel slides in, and moves its neighbours", async ({ page, open }) => {
  const line = (value) => `${tag(`value="${value}"`)}<hud-counter value="5"></hud-counter>`;
  await open(
    `<hud-stage>${cells({ grows: line(999), grown: line(1000), shrinks: line(1000), shrunk: line(999) })}</hud-stage>`,
  );
  const [before, half, after] = await page.evaluate(async () => {
    const counter = $("#grows *");
    const widths = [counter.offsetWidth];
    counter.setAmount(1000);
    $("#shrinks *").setAmount(999);
    await undefined;
    const [slide] = counter.shadowRoot.getAnimations();
    slide.currentTime = 130;
    widths.push(counter.offsetWidth);
    await slide.finished;
    await settle();
    return [...widths, counter.offsetWidth];
  });
  expect((half - before) / (after - before)).toBeCloseTo(0.5, 0.7);
  await settle(page);
  const cell = await shootCells(page);
  expect(cell("grows").difference(cell("grown")).worst).toBe(0);
  expect(cell("shrinks").difference(cell("shrunk")).worst).toBe(0);
});

test("it looks the same alone, in a stage and in a hud", async ({ page, open }) => {
  const html = {};
  for (const look of ["plain", "drum"]) {
    const counter = tag(`value="-1234.5" decimals="1" suffix-text="🚀" look="${look}"`);
    html[`${look}-alone`] = counter;
    html[`${look}-stage`] = `<hud-stage>${counter}</hud-stage>`;
    for (const align of ["start", "end"])
      html[`${look}-${align}`] = `<canvas width="380" height="50" data-look="${look}" data-align="${align}"></canvas>`;
  }
  await open(cells(html, { width: 400, style: "font-size: 24px; color: #036" }));
  await page.evaluate(() =>
    Promise.all(
      $$("canvas").map(async (canvas) => {
        const options = { ...canvas.dataset, value: -1234.5, decimals: 1, suffixText: "🚀", width: 380, height: 50 };
        await (await hudlet.createHud(canvas)).addCounter(options).settled;
      }),
    ),
  );
  const cell = await shootCells(page);
  for (const look of ["plain", "drum"]) {
    const alone = inkOf(cell(`${look}-alone`));
    expect(cell(`${look}-stage`).difference(cell(`${look}-alone`)).worst).toBe(0);
    for (const align of ["start", "end"]) {
      const drawn = inkOf(cell(`${look}-${align}`));
      expect(drawn.area / alone.area).toBeCloseTo(1, 2);
      expect(drawn.sharpness / alone.sharpness).toBeCloseTo(1, 2);
      if (align === "start") expect(drawn.x).toBeCloseTo(alone.x, 1);
      else expect(drawn.x).toBeGreaterThan(280);
    }
  }
});

test("counters in one font share a draw call, read no layout, and free their glyphs", async ({ page, open }) => {
  const many = Array.from({ length: 60 }, (_, index) =>
    tag(
      `value="100000" suffix-text=" u${index}" look="${index % 2 ? "drum" : "plain"}"`,
      `color: hsl(${index * 6} 80% ${index + 20}%)`,
    ),
  );
  await open(`<hud-stage style="font-size: 12px">${many.join(" ")}</hud-stage>`);
  const { drawCalls, reads, texts } = await page.evaluate(async () => {
    let [reads, texts] = [0, 0];
    for (const [owner, name] of [
      [Element.prototype, "getBoundingClientRect"],
      [window, "getComputedStyle"],
    ]) {
      const original = owner[name];
      owner[name] = function (...parameters) {
        reads++;
        return original.apply(this, parameters);
      };
    }
    const observer = new MutationObserver((records) => {
      texts += records.length;
    });
    observer.observe($("hud-counter").shadowRoot, {
      subtree: true,
      characterData: true,
      childList: true,
      attributes: true,
    });
    for (let step = 1; step <= 50; step++) {
      for (const counter of $$("hud-counter")) counter.setAmount(100000 + step * 731);
      await undefined;
    }
    await settle();
    return { drawCalls: hudlet.stats().drawCalls, reads, texts };
  });
  expect({ drawCalls, reads, texts }).toEqual({ drawCalls: 1, reads: 0, texts: 2 });

  const [level, raised, returned] = await page.evaluate(async () => {
    const bytes = [hudlet.stats().gpuBytes];
    const counter = $("hud-counter");
    for (const fontWeight of ["bold", ""]) {
      counter.style.fontWeight = fontWeight;
      for (let frame = 0; frame < 4; frame++) await nextFrame();
      await settle();
      bytes.push(hudlet.stats().gpuBytes);
    }
    return bytes;
  });
  expect(raised).toBeGreaterThan(level);
  expect(returned).toBe(level);

  await page.evaluate(() => $("hud-stage").remove());
  await expect.poll(() => page.evaluate(() => document.documentElement.children.length)).toBe(2);
});

test("in a hidden tab nothing piles up, and it comes back on the last value", async ({ page, open }) => {
  await open(cells(tags({ fed: 'value="0"', last: 'value="18500"' })));
  const frames = await page.evaluate(async () => {
    const setHidden = (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    await asleep();
    const [request, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => held.push(callback);
    setHidden(true);
    for (let tick = 1; tick <= 50; tick++) {
      $("#fed *").setAmount(tick * 370);
      await $("#fed *").settled;
    }
    window.requestAnimationFrame = request;
    setHidden(false);
    const before = hudlet.stats().frames;
    for (const callback of held) request(callback);
    await settle();
    return [held.length, hudlet.stats().frames - before];
  });
  expect(frames[0]).toBe(1);
  expect(frames[1]).toBeLessThanOrEqual(2);
  const cell = await shootCells(page);
  expect(cell("fed").difference(cell("last")).worst).toBe(0);
});

test("it comes back the same after a move in the page, and after a lost device", async ({ page, open, backend }) => {
  await page.addInitScript(() => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (...parameters) {
      if (window.lose) throw new Error("gone");
      const device = await requestDevice.apply(this, parameters);
      window.lose = () => device.destroy();
      return device;
    };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
      const context = getContext.call(this, type, ...rest);
      if (type === "webgl2") window.lose = () => context.getExtension("WEBGL_lose_context").loseContext();
      return context;
    };
  });
  const html = tag('value="-1234" look="drum"') + tag(`value="6" overlay="${bands("#ccc")}" ${STRIP}`);
  await open(cells({ both: html }), { backend: backend === "webgpu" ? "auto" : backend });
  const before = (await shootCells(page))("both");
  await page.evaluate(async () => {
    const counter = $("hud-counter");
    counter.remove();
    await nextFrame().then(nextFrame);
    $("#both").prepend(counter);
    await settle();
    // WebGPU gives no other device, so the glyphs have to be painted again for WebGL2's wasm.
    const { frames } = hudlet.stats();
    lose();
    while (hudlet.stats().frames === frames || hudlet.stats().backend !== "webgl2") await nextFrame();
    await settle();
  });
  expect((await shootCells(page))("both").difference(before).worst).toBeLessThanOrEqual(2);
});

test("extreme sizes and texts are drawn, as is a counter that was made hidden", async ({ page, open }) => {
  const symbols = Array.from({ length: 256 }, (_, digit) => String.fromCharCode(0x100 + digit)).join("");
  const html = {
    many: tag(`value="255" symbols="${symbols}"`, "font-size: 120px"),
    long: tag(`value="1" suffix-text="${"W".repeat(256)}"`, "font-size: 40px"),
    hidden: `<p hidden>${tag('value="42" look="drum"')}</p>`,
    nothing: tag('value="42" look="drum"', "font-size: 0"),
  };
  await open(cells(html, { height: 160, style: "overflow: hidden" }));
  await page.evaluate(async () => {
    $("p").hidden = false;
    for (let frame = 0; frame < 3; frame++) await nextFrame();
    await settle();
  });
  const cell = await shootCells(page);
  for (const id of ["many", "long", "hidden"]) {
    expect(inkOf(cell(id)).area, id).toBeGreaterThan(100);
    await expect(page.locator(`#${id} .drawn`)).toHaveCount(1);
  }
  expect(await page.evaluate(() => errors)).toEqual([]);
});
