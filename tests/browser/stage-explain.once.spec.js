import { band, redArea } from "./support/canvas.js";
import { expect, settle, shoot, test } from "./support/fixtures.js";

test.use({ viewport: { width: 320, height: 240 } });

const STYLE =
  "<style>hud-ring { width: 40px; --hud-color: red; --hud-track-color: blue; --hud-thickness: 5px }</style>";

test("a stage says why widgets draw themselves, and warns once of many", async ({ page, open }) => {
  const warnings = [];
  page.on("console", (message) => message.text().startsWith("hud") && warnings.push(message.text()));
  const ring = "<hud-ring value=0.5></hud-ring>";
  await open(`${STYLE}<hud-stage><div id=faded style="opacity:0.5">${ring}</div><div hidden>${ring}</div>
    <div id=turned style="transform:rotate(3deg);margin:20px">${ring}</div><div id=many style="translate:1px">${ring.repeat(30)}</div></hud-stage>${ring}`);
  const state = async (change) => {
    await page.evaluate(change);
    await settle(page);
    return page.evaluate(() => {
      const { canvases, unstaged } = hudlet.stats();
      const entries = $("hud-stage").explain();
      const reasons = new Set(entries.map(({ widget, cause, reason }) => cause.contains(widget) && reason));
      return [canvases, unstaged, entries.length, ...reasons];
    });
  };
  const lasting = ['<div id="faded"> has opacity: 0.5', expect.stringMatching(/id="turned".* rotates/)];
  expect([await state(() => {}), warnings]).toEqual([[4, 2, 2, ...lasting], []]);
  const filter = () => many.style.setProperty("filter", "blur(1px)");
  expect(await state(filter)).toEqual([33, 32, 32, ...lasting, '<div id="many"> has filter: blur(1px)']);
  expect(await state(() => many.style.removeProperty("filter"))).toEqual([4, 2, 2, ...lasting]);
  await state(filter);
  expect(await state(() => $("hud-stage").replaceChildren())).toEqual([1, 0, 0]);
  expect(warnings).toEqual([expect.stringMatching(/32 widgets.*opacity.*explain\(\)/)]);
});

test("evenly scaled widgets stay in the stage, at their size", async ({ page, open }) => {
  const row = (css) =>
    `<div style="position:absolute;transform-origin:0 0;${css}"><hud-ring value=0.5></hud-ring></div>`;
  await open(`${STYLE}<hud-stage>${row("scale:3")}${row("transform:translate(200px) scale(0.75)")}</hud-stage>`);
  const pixels = await shoot(page);
  expect(await page.evaluate(() => hudlet.stats().canvases)).toBe(1);
  expect(redArea(pixels.crop(60, 0, 60, 120)) / band(120, 15)).toBeCloseTo(0.5, 2);
  expect(redArea(pixels.crop(215, 0, 15, 30)) / band(30, 3.75)).toBeCloseTo(0.5, 1);
});

test("a new item-key shows the new value at once", async ({ page, open }) => {
  await open(`${STYLE}<hud-stage style="--hud-duration:1000s"><hud-ring item-key=a value=1 hold=max></hud-ring>
    <hud-ring item-key=a value=0></hud-ring><hud-ring item-key=a value=0></hud-ring><hud-counter item-key=a value=1></hud-counter></hud-stage>`);
  const held = await page.evaluate(async () => {
    const [holding, recycled, kept, counter] = $("hud-stage").children;
    for (const widget of [holding, recycled, counter]) widget.itemKey = "b";
    [holding.value, recycled.value, kept.value, counter.value] = [0, 0.5, 0.5, 88];
    await Promise.all([holding.settled, recycled.settled, counter.settled]);
    return holding.held.max;
  });
  const shares = await Promise.all(
    [1, 2].map(async (index) => redArea(await shoot(page.locator("hud-ring").nth(index))) / band(40, 5)),
  );
  expect([held, ...shares.map((share) => Math.round(share * 10))]).toEqual([0, 5, 0]);
});
