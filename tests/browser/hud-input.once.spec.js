import { expect, test } from "./support/fixtures.js";

test.use({ viewport: { width: 300, height: 200 }, hasTouch: true });

test("the pointer reaches the game below, except on an interactive map", async ({ page, open }) => {
  await open(`<style>canvas { position: absolute; left: 0; top: 0 } button { position: absolute; left: 260px; top: 0 }</style>
    <canvas id=game width=300 height=200></canvas><canvas id=over width=300 height=200></canvas><button>?</button>`);
  await page.evaluate(async () => {
    const hud = await hudlet.createHud(over);
    hud.addRing({ value: 0.5 });
    const box = { width: 100, height: 100, bounds: "0 0 100 100" };
    window.maps = [hud.addMinimap({ ...box, x: 200, interactive: true }), hud.addMinimap({ ...box, y: 100 })];
    window.heard = [];
    for (const [index, map] of maps.entries()) {
      map.setMarkers([{ id: index, x: 50, y: 50, size: 20 }]);
      map.addEventListener("hud-marker-click", ({ detail }) => heard.push(`marker ${detail.id}`));
    }
    game.addEventListener("pointerdown", ({ isTrusted }) => heard.push(isTrusted ? "game" : "a copy"));
    game.addEventListener("pointerup", () => heard.push("up"));
    over.addEventListener("click", ({ offsetX, offsetY }) => offsetX < 100 && heard.push(`hud ${offsetX} ${offsetY}`));
    $("button").addEventListener("click", () => heard.push("button"));
    await hud.settled;
  });
  const hear = async (action) => {
    await action;
    return page.evaluate(() => heard.splice(0));
  };
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
  };
  const viewX = () => page.evaluate(() => maps[0].view.x);

  expect(await hear(page.touchscreen.tap(250, 50))).toEqual(["marker 0"]);
  expect(await hear(page.touchscreen.tap(150, 50))).toEqual(["game", "up"]);
  expect(await hear(page.mouse.click(40, 30))).toEqual(["game", "up", "hud 40 30"]);
  expect(await hear(page.mouse.click(250, 50))).toEqual(["marker 0"]);
  expect(await hear(page.mouse.click(50, 150))).toEqual(["game", "marker 1", "up", "hud 50 150"]);
  expect(await hear(page.mouse.click(268, 10))).toEqual(["button"]);
  expect([await hear(drag([150, 60], [250, 60])), await viewX()]).toEqual([["game", "up"], 50]);
  expect([await hear(drag([220, 60], [190, 60])), await viewX()]).toEqual([[], 80]);
});

test("bad input to a hud is refused by name, and changes nothing", async ({ page, open }) => {
  await open("<canvas></canvas>");
  const { messages, state } = await page.evaluate(async () => {
    const hud = await hudlet.createHud($("canvas"));
    const text = hud.addText({ text: "Kept", opacity: 0.3 - 0.1 - 0.2 });
    const calls = [
      () => hudlet.createHud(new OffscreenCanvas(1, 1), { lop: false }),
      () => text.set({ text: "Lost", opacity: 2 }),
      () => text.set({ zIndex: "top" }),
      () => text.set({ text: "a".repeat(2001) }),
      () => hud.addImage({ image: 7 }),
      () => hud.render(Number.NaN),
      () => hud.resize(-1, 10),
      () => hud.toBlob({ type: "image/gif" }),
      () => hud.toBlob({ scale: 100 }),
      () => hud.destroy() ?? hud.render(),
    ];
    const messages = [];
    for (const call of calls) await (async () => call())().catch((error) => messages.push(error.message));
    return { messages, state: [text.text, text.opacity] };
  });
  const causes = ["lop", "opacity", "zIndex", "2000", "image", "time", "width", "type", "8192", "destroyed"];
  expect(messages).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  expect(state).toEqual(["Kept", 0]);
});
