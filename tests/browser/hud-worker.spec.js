import { band, installReaders, redArea, toPixels } from "./support/canvas.js";
import { expect, shoot, test } from "./support/fixtures.js";

test.use({ viewport: { width: 400, height: 240 } });

/** Runs on the page and in the worker. */
async function fill(hud) {
  const icon = new OffscreenCanvas(8, 8);
  icon.getContext("2d").fillRect(0, 0, 8, 4);
  const font = "bold 20px 'DejaVu Sans'";
  const dial = { ticks: 25, tickLabels: true, readout: true, max: 100, zones: "teal, 80 red", locale: "en" };
  hud.addRing({ ...dial, width: 120, height: 120, value: 62, color: "crimson", font, easing: "linear(0, 0.8, 1)" });
  hud.addBar({ x: 130, y: 4, width: 130, value: 0.7, gradient: "teal, gold 60%, red", cap: "round" });
  hud.addCounter({
    x: 130,
    y: 20,
    width: 130,
    value: 1234.5,
    decimals: 1,
    font,
    color: "oklch(0.5 0.2 260)",
    locale: "de",
  });
  hud.addText({ x: 130, y: 70, width: 130, text: "Reactor", font, align: "center", opacity: 0.5 });
  hud.addImage({ x: 130, y: 100, width: 20, image: await icon.convertToBlob() });
  const map = hud.addMinimap({ x: 280, width: 120, height: 120, bounds: "0 0 100 100", color: "green", font });
  map.set({
    tiles: `${origin}/docs/images/ring-basics.png?{z}/{x}/{y}`,
    attribution: "Survey",
    showText: true,
    fog: true,
  });
  map.reveal(40, 45, 55);
  await map.setIcons({ flag: icon });
  map.setMarkers([
    { id: "a", text: "Base", x: 30, y: 30, size: 20, color: "rgb(200 90 0)" },
    { x: 70, y: 60, size: 16, icon: "flag" },
    { x: 20, y: 80, size: 12 },
  ]);
  await hud.settled;
  return map.pick(36, 36)?.id;
}

/** Gives `call(function, argument)`, which runs in a worker that has `hudlet`, and `canvas` from the page. */
async function startWorker(page, backend) {
  const source = `${installReaders}; installReaders(); globalThis.fill = ${fill};
    onmessage = async ({ data: { canvas, url, code, argument } }) => {
      if (canvas) Object.assign(globalThis, { canvas, hudlet: await import(url) }).hudlet.configure({ backend: "${backend}" });
      try { postMessage({ value: await (0, eval)(code)(argument) }); } catch (error) { postMessage({ error: error.stack }); }
    };`;
  await page.evaluate(async (source) => {
    const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
    window.call = (message, transfer) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.value));
        worker.onerror = ({ message }) => reject(new Error(message));
        worker.postMessage(message, transfer);
      });
    const canvas = $("canvas").transferControlToOffscreen();
    await call({ canvas, url: `${origin}/pkg/hudlet.js`, code: "() => {}" }, [canvas]);
  }, source);
  return (code, argument) => page.evaluate((message) => call(message), { code: String(code), argument });
}

test("a hud in a worker looks like one on the page, and moves while the page is busy", async ({
  page,
  open,
  backend,
}) => {
  const canvas = '<canvas width=400 height=120 style="display:block;width:400px;height:120px"></canvas>';
  // These headers let the page and the worker share memory.
  const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
  await open(canvas + canvas, { headers });
  const call = await startWorker(page, backend);
  const inWorker = await call(async () => {
    globalThis.hud = await hudlet.createHud(canvas);
    return [await fill(hud), hudlet.stats().backend];
  });
  expect(inWorker).toEqual(["a", backend]);
  await page.evaluate(`hudlet.createHud($$("canvas")[1]).then(${fill})`);
  const pixels = await shoot(page);
  for (const [x, width] of [
    [0, 125],
    [125, 150],
    [275, 125],
  ])
    expect(pixels.crop(x, 0, width, 120).difference(pixels.crop(x, 120, width, 120)).worst).toBeLessThanOrEqual(2);

  const messages = await call(async () => {
    const options = [
      { color: "var(--brand)" },
      { thickness: "2em" },
      { font: "2rem serif" },
      { zones: "1 var(--hot)" },
    ];
    const calls = [...options.map((each) => () => hud.addRing(each)), () => hud.addMinimap({ interactive: true })];
    const messages = [];
    for (const call of calls) await (async () => call())().catch((error) => messages.push(error.message));
    return messages;
  });
  const names = ["color", "thickness", "font", "zones", "interactive"];
  expect(messages).toEqual(names.map((name) => expect.stringMatching(new RegExp(`^${name}.* worker`))));

  await call(async () => {
    hud.destroy();
    globalThis.hud = await hudlet.createHud(canvas);
    hud.resize(200, 60, 2);
    globalThis.ring = hud.addRing({
      width: 60,
      height: 60,
      thickness: 8,
      value: 0,
      color: "red",
      trackColor: "blue",
      duration: 200,
    });
    await hud.settled;
  });
  // The page stays busy until the ring has arrived. If that needed the page, the test would time out.
  const picture = await page.evaluate(() => {
    const hasSettled = new Int32Array(new SharedArrayBuffer(4));
    const move = async (flag) => {
      ring.value = 0.4;
      await ring.settled;
      Atomics.store(flag, 0, 1);
      return decode(hud.toBlob());
    };
    const answer = call({ code: String(move), argument: hasSettled });
    while (Atomics.load(hasSettled, 0) === 0);
    return answer;
  });
  expect(redArea(toPixels(picture)) / band(120, 16)).toBeCloseTo(0.4, 2);
  expect(redArea((await shoot(page)).crop(0, 0, 120, 120)) / band(120, 16)).toBeCloseTo(0.4, 1);
});
