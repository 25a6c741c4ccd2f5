// On black, with a red fill, a blue track and a green outline, each channel is one part's coverage.

import { arc, coverageError, nearBand, roundArc, turns } from "./support/exact.js";
import { expect, shoot, test } from "./support/fixtures.js";

const [FILL, OUTLINE, TRACK] = [0, 1, 2];
const STYLE = `<style>
  body { background: #000; --hud-color: #f00; --hud-track-color: #00f; --hud-outline-color: #0f0; --hud-thickness: 20px }
  hud-ring { float: left; width: 200px }
</style>`;
const BAND = { radius: 100, thickness: 20 };

/** The reference has 16 samples across a pixel, so it can itself be 1/32 out. */
function expectExact(name, error, worst = 0.04) {
  test
    .info()
    .annotations.push({ type: name, description: `mean ${error.mean.toFixed(4)}, worst ${error.worst.toFixed(3)}` });
  expect.soft(error.mean, `${name}: mean`).toBeLessThanOrEqual(0.02);
  expect.soft(error.worst, `${name}: worst`).toBeLessThanOrEqual(worst);
}

/** Draws 200px rings, and returns a function that measures a channel of one of them. */
async function drawAll(page, open, attributes) {
  await page.setViewportSize({ width: 800, height: Math.ceil(attributes.length / 4) * 200 });
  await open(STYLE + attributes.map((each) => `<hud-ring ${each}></hud-ring>`).join(""));
  expect(await page.locator("hud-ring .drawn").count()).toBe(attributes.length);
  const pixels = await shoot(page);
  return (index, channel, inside, mayCover = nearBand(100, 20)) =>
    coverageError(pixels, channel, inside, {
      left: (index % 4) * 200,
      top: Math.floor(index / 4) * 200,
      side: 200,
      mayCover,
    });
}

// tests/render tries many more values and angles. These check the browser's own shader compiler.
test("fill and track match exact coverage", async ({ page, open }) => {
  const cases = [
    { value: 0.002, startAngle: 0 },
    { value: 0.2, startAngle: 37.3 },
    { value: 0.5, startAngle: 45 },
    { value: 0.998, startAngle: -100.6 },
  ];
  const measure = await drawAll(
    page,
    open,
    cases.map(({ value, startAngle }) => `value=${value} start-angle=${startAngle}`),
  );
  for (const [index, { value, startAngle }] of cases.entries()) {
    expectExact(`fill ${value} at ${startAngle}`, measure(index, FILL, arc({ ...BAND, startAngle, to: value })));
    // A fringe of track round the fill would show here.
    expectExact(
      `track ${value} at ${startAngle}`,
      measure(index, TRACK, arc({ ...BAND, startAngle, from: value, to: 1 })),
    );
  }
});

test("partial arcs, origins, directions, round caps and thin bands are exact", async ({ page, open }) => {
  const mirrored = (inside) => (x, y) => inside(-x, y);
  const cases = [
    [
      "value=0.5 sweep=270 start-angle=225",
      arc({ ...BAND, startAngle: 225, to: 0.375 }),
      arc({ ...BAND, startAngle: 225, from: 0.375, to: 0.75 }),
    ],
    ["value=0.3 counterclockwise start-angle=20", mirrored(arc({ ...BAND, startAngle: -20, to: 0.3 }))],
    ["min=-11 max=11 origin=0 value=-4", arc({ ...BAND, from: 7 / 22, to: 0.5 })],
    ["value=100 max=100", arc({ ...BAND, to: 1 })],
    ["value=0.4 cap=round start-angle=13", roundArc({ ...BAND, startAngle: 13, to: 0.4 })],
    ["value=0.97 cap=round", roundArc({ ...BAND, to: 0.97 })],
    ["value=0.998 cap=round", roundArc({ ...BAND, to: 0.998 })],
    ["value=0.02 cap=round", roundArc({ ...BAND, to: 0.02 })],
    ["value=0.04 cap=round", roundArc({ ...BAND, to: 0.04 })],
    ["value=0 cap=round sweep=200", () => false, roundArc({ ...BAND, to: 200 / 360 })],
    ["value=1 cap=round sweep=200", roundArc({ ...BAND, to: 200 / 360 }), () => false],
    ["value=0.77 style=--hud-thickness:0.5px", arc({ radius: 100, thickness: 0.5, to: 0.77 })],
  ];
  const measure = await drawAll(
    page,
    open,
    cases.map(([attributes]) => attributes),
  );
  for (const [index, [name, fill, track]] of cases.entries()) {
    expectExact(name, measure(index, FILL, fill));
    if (track) expectExact(`${name} track`, measure(index, TRACK, track));
  }
  expect(measure(9, FILL, () => false).worst, "a round cap at zero shows nothing").toBe(0);
});

test("segments have parallel gaps, and outlines straight caps", async ({ page, open }) => {
  const clearOf = (angles, by) => (x, y) =>
    angles.every((degrees) => {
      const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
      return x * sin - y * cos < 0 || Math.abs(x * cos + y * sin) >= by;
    });
  const all =
    (...tests) =>
    (x, y) =>
      tests.every((inside) => inside(x, y));
  const not = (inside) => (x, y) => !inside(x, y);
  const sevenths = [0, 1, 2, 3, 4, 5, 6].map((index) => (index * 360) / 7);
  const dial = arc({ ...BAND, to: 0.75 });
  const dialInside = all(arc({ radius: 97, thickness: 14, to: 0.75 }), clearOf([0, 270], 3));
  const blocks = all(dial, clearOf([90, 180], 2));
  const blocksInside = all(dialInside, clearOf([90, 180], 5));

  const measure = await drawAll(page, open, [
    "value=0.5 segments=7 segment-gap=6",
    "value=1 segments=7 segment-gap=0.5",
    "value=0.5 sweep=270 style=--hud-outline-width:3px",
    "value=0.5 sweep=270 segments=3 segment-gap=4 style=--hud-outline-width:3px",
  ]);
  expectExact("segments", measure(0, FILL, all(arc({ ...BAND, to: 0.5 }), clearOf(sevenths, 3))));
  expectExact("hairline gaps", measure(1, FILL, all(arc({ ...BAND, to: 1 }), clearOf(sevenths, 0.25))));
  expectExact("outline", measure(2, OUTLINE, all(dial, not(dialInside))));
  expectExact(
    "outlined fill",
    measure(
      2,
      FILL,
      all(dialInside, (x, y) => turns(x, y) < 0.375),
    ),
  );
  expectExact("outlined segments", measure(3, OUTLINE, all(blocks, not(blocksInside))));
});

test("a pie's centre is exact, on a pixel's corner and on its middle", async ({ page, open }) => {
  const cases = [40, 41].flatMap((side) => [0.002, 0.1, 0.25, 0.5, 0.77, 1].map((value) => ({ side, value })));
  const pie = ({ side, value }) =>
    `<hud-ring value=${value} start-angle=31 style="width:${side}px;margin-right:${50 - side}px;--hud-thickness:100%"></hud-ring>`;
  await open(STYLE + cases.map(pie).join(""));
  const pixels = await shoot(page);
  for (const [index, { side, value }] of cases.entries()) {
    const inside = arc({ radius: side / 2, thickness: side, startAngle: 31, to: value });
    // With an odd side the wedge's point is inside a pixel, where the shader estimates how the two cuts overlap.
    const worst = side % 2 === 1 ? 0.08 : undefined;
    expectExact(`pie ${side} ${value}`, coverageError(pixels, FILL, inside, { left: index * 50, side }), worst);
  }
});

for (const [side, thickness] of [
  [16, 3],
  [2000, 40],
]) {
  test(`a ${side}px ring is exact`, async ({ page, open }) => {
    await page.setViewportSize({ width: side, height: side });
    await open(
      `${STYLE}<hud-ring value=0.77 start-angle=11 style="width:${side}px;--hud-thickness:${thickness}px"></hud-ring>`,
    );
    const inside = arc({ radius: side / 2, thickness, startAngle: 11, to: 0.77 });
    expectExact(
      `${side}px`,
      coverageError(await shoot(page), FILL, inside, { mayCover: nearBand(side / 2, thickness) }),
    );
  });
}

test("edges stay exact under perspective", async ({ page, open }) => {
  await open(`${STYLE}<canvas width=300 height=300></canvas>`);
  const [tilt, eye] = [1, 300];
  await page.evaluate(async (css) => {
    const hud = await hudlet.createHud($("canvas"));
    hud.addRing({
      x: 50,
      y: 50,
      width: 200,
      height: 200,
      value: 0.6,
      startAngle: 20,
      transform: new DOMMatrix(css).toFloat32Array(),
    });
    await hud.settled;
  }, `perspective(${eye}px) rotateX(${tilt}rad)`);
  const flat = arc({ ...BAND, startAngle: 20, to: 0.6 });
  const inside = (x, y) => {
    const v = y / (Math.cos(tilt) + (y * Math.sin(tilt)) / eye);
    return flat(x * (1 - (v * Math.sin(tilt)) / eye), v);
  };
  const error = coverageError(await shoot(page.locator("canvas")), FILL, inside, {
    mayCover: (x, y) => Math.abs(x) < 110 && Math.abs(y) < 80,
  });
  expect(error.area).toBeGreaterThan(3000);
  // The shader takes a pixel to be a parallelogram, which under perspective is only nearly true.
  expectExact("perspective", error, 0.07);
});

test("translucent colours blend with the page and leave no rim", async ({ page, open }) => {
  await open(`${STYLE}<style>body { background: #fff; --hud-color: rgb(255 0 0 / 0.5); --hud-track-color: rgb(0 0 255 / 0.25) }</style>
    <hud-ring value=0.3></hud-ring>`);
  const pixels = await shoot(page.locator("hud-ring"));
  for (const [degrees, expected] of [
    [50, [255, 127, 127]],
    [200, [191, 191, 255]],
  ]) {
    for (const channel of [0, 1, 2])
      expect(Math.abs(pixels.polar(degrees, 90)[channel] - expected[channel])).toBeLessThanOrEqual(1);
  }
  // Over white, each colour leaves its own channel full however little of a pixel it covers.
  expect(pixels.sum(([red], x, y) => x > 101 && y < 99 && red < 254)).toBe(0);
  expect(pixels.sum(([, , blue], x) => x < 99 && blue < 254)).toBe(0);
});
