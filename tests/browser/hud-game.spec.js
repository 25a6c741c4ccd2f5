// A hud as a game uses it: ordered, hidden, timed and copied by the game's own loop.

import { band, installReaders, redArea, toPixels } from "./support/canvas.js";
import { expect, shoot, test } from "./support/fixtures.js";

test.use({ viewport: { width: 300, height: 200 } });
test.beforeEach(({ page }) => page.addInitScript(installReaders));

test("handles are ordered, faded, hidden and hit, and render shows it in the same task", async ({ page, open }) => {
  await open("<canvas width=100 height=100></canvas>");
  const steps = await page.evaluate(async () => {
    const hud = await hudlet.createHud($("canvas"));
    const pie = { value: 1, thickness: "100%" };
    const handles = {
      red: hud.addRing({ ...pie, color: "#f00", label: "Red" }),
      green: hud.addRing({ ...pie, color: "#0f0" }),
      blue: hud.addBar({ value: 1, color: "#00f", width: 96, height: 96, zIndex: -1 }),
    };
    const { red, green, blue } = handles;
    const changes = [
      () => {},
      () => red.set({ zIndex: 1 }),
      () => green.set({ zIndex: 1 }),
      () => green.set({ visible: false }),
      () => red.set({ opacity: 0.4 }),
      () => red.set({ visible: false }),
      () => blue.set({ transform: new DOMMatrix().translate(60) }),
      () => green.set({ visible: true }),
    ];
    return changes.map((change) => {
      change();
      const hit = Object.keys(handles).find((name) => handles[name] === hud.hitTest(40, 30)) ?? null;
      hud.render();
      return { hit, picture: read($("canvas")), isSpoken: $("[aria-label=Red]") !== null };
    });
  });
  expect(steps.map(({ hit, picture, isSpoken }) => [hit, `${toPixels(picture).at(40, 30)}`, isSpoken])).toEqual([
    ["green", "0,255,0,255", true],
    ["red", "255,0,0,255", true],
    ["green", "0,255,0,255", true],
    ["red", "255,0,0,255", true],
    ["red", "102,0,153,255", true],
    ["blue", "0,0,255,255", false],
    [null, "0,0,0,0", false],
    ["green", "0,255,0,255", false],
  ]);
});

for (const direct of [false, true]) {
  test(`with loop: false${direct ? " and direct" : ""}, only render draws, by its own clock`, async ({
    page,
    open,
  }) => {
    await open("<canvas width=100 height=100></canvas><hud-ring indeterminate></hud-ring>");
    const { pictures, states } = await page.evaluate(async (direct) => {
      const hud = await hudlet.createHud($("canvas"), { loop: false, direct });
      const ring = hud.addRing({ value: 0, color: "red", trackColor: "#00f", thickness: 10, duration: 1000 });
      ring.set({ easing: "linear", staleAfter: 60_000 });
      const [pictures, states] = [[], []];
      const look = (time) => {
        if (time !== undefined) hud.render(time);
        pictures.push(read($("canvas")));
      };
      await hud.settled;
      look();
      look(5e6);
      ring.value = 1;
      look(5e6);
      look(5e6 + 250);
      let isSettled = false;
      const settled = ring.settled.then(() => (isSettled = true));
      for (let frame = 0; frame < 8; frame++) await nextFrame();
      look(5e6 + 250);
      states.push(isSettled);
      // The clock starts again, as for a new level.
      look(0);
      look(500);
      look(750);
      await settled;
      states.push(ring.stale);
      hud.render(61_000);
      return { pictures, states: [...states, ring.stale] };
    }, direct);
    const shares = pictures.map((picture) => redArea(toPixels(picture)) / band(96, 10));
    expect(pictures.map((picture) => toPixels(picture).isBlank).slice(0, 2)).toEqual([true, false]);
    expect(shares.map((share) => Math.round(share * 100))).toEqual([0, 0, 0, 25, 25, 25, 75, 100]);
    expect(states).toEqual([false, false, true]);
  });
}

test("a paused hud asks for no frames", async ({ page, open }) => {
  await open("<canvas></canvas>");
  const requests = await page.evaluate(async () => {
    const hud = await hudlet.createHud($("canvas"), { loop: false });
    const ring = hud.addRing({ value: 0 });
    hud.render(0);
    ring.value = 1;
    hud.render(16);
    for (let frame = 0; frame < 8; frame++) await nextFrame();
    let requests = 0;
    window.requestAnimationFrame = () => requests++;
    await new Promise((resolve) => setTimeout(resolve, 200));
    return requests;
  });
  expect(requests).toBe(0);
});

test("text matches the page's, and an image keeps its pixels and its shape", async ({ page, open }) => {
  await open(`<canvas width=300 height=100 style="display:block;color:#b00;--hud-color:#b00"></canvas>
    <div style="height:50px;display:grid;place-content:center end;text-align:right;font:bold 18px 'DejaVu Sans';color:#b00">Wave &lt;3&gt;<br>AVATAR</div>`);
  const sizes = await page.evaluate(async () => {
    const hud = await hudlet.createHud($("canvas"));
    const text = hud.addText({ text: "Old", width: 300, height: 50, font: "bold 18px 'DejaVu Sans'", align: "right" });
    const image = new ImageData(new Uint8ClampedArray([255, 255, 255, 255, 0, 255, 0, 255]), 2, 1);
    const images = [hud.addImage({ image, y: 60 }), hud.addImage({ image, x: 20, y: 60, width: 40, color: "#00f" })];
    await hud.settled;
    text.text = "Wave <3>\nAVATAR";
    await hud.settled;
    return images.map(({ width, height }) => [width, height]);
  });
  expect(sizes.flat()).toEqual([2, 1, 40, 20]);
  const pixels = await shoot(page);
  expect(pixels.crop(200, 0, 100, 50).difference(pixels.crop(200, 100, 100, 50)).mean).toBeLessThan(4);
  expect([1, 23, 57].map((x) => `${pixels.at(x, x > 1 ? 70 : 60)}`)).toEqual([
    "0,255,0,255",
    "0,0,255,255",
    "0,0,0,255",
  ]);
});

test("a hud is a three.js texture", async ({ page, open }) => {
  await open("");
  await page.evaluate(async () => {
    const three = await import("/node_modules/three/build/three.module.js");
    const canvas = Object.assign(document.createElement("canvas"), { width: 200, height: 200 });
    const hud = await hudlet.createHud(canvas, { loop: false });
    const ring = hud.addRing({ width: 200, height: 200, thickness: 20, value: 0, color: "red", trackColor: "#00f" });
    const map = Object.assign(new three.CanvasTexture(canvas), { colorSpace: three.SRGBColorSpace });
    const material = new three.MeshBasicMaterial({ map, transparent: true });
    const scene = new three.Scene().add(new three.Mesh(new three.PlaneGeometry(2, 2), material));
    const renderer = new three.WebGLRenderer();
    renderer.setSize(200, 200);
    document.body.append(renderer.domElement);
    for (const time of [0, 10, 1000]) {
      hud.render(time);
      map.needsUpdate = true;
      renderer.render(scene, new three.OrthographicCamera(-1, 1, 1, -1, -1, 1));
      ring.value = 0.3;
    }
  });
  expect(redArea((await shoot(page)).crop(0, 0, 200, 200)) / band(200, 20)).toBeCloseTo(0.3, 1);
});
