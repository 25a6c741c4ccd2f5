import { expect, settle, shoot, test } from "./support/fixtures.js";

const red = ([r, g]) => (r - g) / 255;

test("a sparkline looks the same alone, in a stage and in a hud, and tells what is pointed at", async ({
  page,
  open,
}) => {
  const html = '<hud-sparkline type="area" unit="ms" readout style="display:block; color:red"></hud-sparkline>';
  await open(
    `${html}<hud-stage>${html}</hud-stage><canvas width="120" height="32" style="display:block; color:red"></canvas>`,
  );
  await page.evaluate(async () => {
    const hud = await hudlet.createHud($("canvas"));
    for (const each of [...$$("hud-sparkline"), hud.addSparkline({ type: "area", unit: "ms", readout: true })]) {
      each.setSamples([3, 9], [1e12, 1e12 + 2000]);
      await each.settled;
      each.push(4, 1e12 + 3000);
      each.push(1, 1e12 + 1000);
    }
    await hud.settled;
  });
  await settle(page);
  const picture = await shoot(page);
  const [alone, ...others] = [0, 32, 64].map((top) => picture.crop(0, top, 120, 32));
  expect(alone.crop(95, 0, 25, 32).sum(red)).toBeGreaterThan(20);
  for (const other of others) expect(alone.difference(other).worst).toBeLessThan(3);

  const time = await page.evaluate(() => new Date(1e12 + 1000).toLocaleTimeString("en"));
  for (const y of [16, 48, 80]) {
    await page.mouse.move(26, y);
    await expect(page.getByRole("tooltip")).toHaveText(new RegExp(`^1\\sms\\s.*2001.*${time.replace(/\s/g, "\\s")}`));
    await page.mouse.move(300, y);
    await expect(page.getByRole("tooltip")).toHaveCount(0);
  }
});

test("a window follows a hud's clock, and a picture of it is of the present", async ({ page, open }) => {
  await open('<canvas width="100" height="10"></canvas>');
  const edges = await page.evaluate(async () => {
    const hud = await hudlet.createHud($("canvas"), { loop: false });
    const strip = hud.addSparkline({ width: 100, height: 10, type: "states", window: 10_000 });
    const filled = (source) => {
      const context = new OffscreenCanvas(100, 10).getContext("2d");
      context.drawImage(source, 0, 0);
      return context.getImageData(0, 5, 100, 1).data.filter((byte, index) => index % 4 === 3 && byte > 0).length;
    };
    hud.render(50_000);
    strip.push(1);
    hud.render(53_000);
    const early = filled($("canvas"));
    hud.render(57_000);
    return [early, filled($("canvas")), filled(await createImageBitmap(await strip.toBlob()))];
  });
  expect(edges).toEqual([31, 71, 71]);
});

test("a hidden sparkline draws nothing, and a million pushes leave memory level", async ({ page, open }) => {
  await open(`<hud-sparkline points="50000"></hud-sparkline><hud-sparkline window="200" hidden></hud-sparkline>
    <hud-sparkline window="200" style="display:block; margin-top:9000px"></hud-sparkline>`);
  const { frames, memory } = await page.evaluate(async () => {
    const [shown, ...unseen] = $$("hud-sparkline");
    const before = hudlet.stats().frames;
    for (let step = 0; step < 5; step++) {
      for (const each of unseen) each.push(step);
      await nextFrame();
    }
    const [frames, memory] = [hudlet.stats().frames - before, []];
    for (let round = 0; round < 25; round++) {
      for (let step = 0; step < 40_000; step++) shown.push(Math.sin(step));
      await nextFrame();
      const { wasmBytes, gpuBytes } = hudlet.stats();
      memory.push(`${wasmBytes} ${gpuBytes}`);
    }
    return { frames, memory };
  });
  expect(frames).toBe(0);
  expect(memory.at(-1)).toBe(memory[8]);
});

test("a window scrolls by itself and then rests, and a sparkline far from view is printed", async ({ page, open }) => {
  await open(`<hud-sparkline window="300"></hud-sparkline>
    <hud-sparkline values="3 5 4" caption="Orders" style="display:block; margin-top:9000px"></hud-sparkline>`);
  const range = await page.evaluate(() => {
    $("hud-sparkline").push(1);
    return $("hud-sparkline").getAttribute("aria-description");
  });
  expect(range).toBe("Range: 1 to 1");
  await expect(page.locator("hud-sparkline").first()).not.toHaveAttribute("aria-description");
  const { frames, printed } = await page.evaluate(async () => {
    // The picture scrolls on for a tenth of the window.
    await new Promise((resolve) => setTimeout(resolve, 60));
    await settle();
    const before = hudlet.stats().frames;
    for (let step = 0; step < 5; step++) await nextFrame();
    const frames = hudlet.stats().frames - before;
    dispatchEvent(new Event("beforeprint"));
    const picture = $$("hud-sparkline")[1].shadowRoot.querySelector("svg.picture");
    const printed = [picture.textContent, picture.querySelectorAll("path").length];
    dispatchEvent(new Event("afterprint"));
    return { frames, printed };
  });
  expect([frames, printed]).toEqual([0, ["Orders", 1]]);
});
