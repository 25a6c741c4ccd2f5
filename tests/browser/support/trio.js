// One widget of each kind, with state that only a script can give, for tests that apply to all.

import { expect, settle, shoot } from "./fixtures.js";

const TRIO_SIZE = { width: 300, height: 100 };

/** The widgets are red, in three 100px squares from the left. */
export function trio(wrapper = "div") {
  return `<style>
    .trio { display: flex; width: 300px; height: 100px; --hud-color: var(--brand, #f00); --hud-track-color: #00f }
    .trio > * { flex: none; width: 100px; height: 100px; --hud-thickness: 10px }
  </style>
  <${wrapper} class=trio><hud-ring label=Ring></hud-ring><div><hud-counter label=Count style="font-size:40px"></hud-counter></div><hud-minimap
    label=Map bounds="0 0 100 100"></hud-minimap></${wrapper}>`;
}

/** Runs in the page. */
export function feedTrio() {
  for (const trio of document.querySelectorAll(".trio")) {
    trio.querySelector("hud-ring").setProgress(0.3);
    trio.querySelector("hud-counter").setAmount(472);
    trio.querySelector("hud-minimap").pushMarkers([
      { id: "a", x: 20, y: 30, size: 16 },
      { id: "b", x: 70, y: 60, size: 16 },
    ]);
  }
}

export async function openTrio(page, open, wrapper, options) {
  await open(trio(wrapper), options);
  await page.evaluate(feedTrio);
  await settle(page);
}

export function shootTrio(page) {
  return shoot(page.locator(".trio").first());
}

/** Checks a picture of a fed trio on white against what its values mean. `channel` is that of its colour. */
export function expectTrio(pixels, { channel = 0, hasMarkers = true } = {}) {
  const ratio = pixels.width / TRIO_SIZE.width;
  const [ring, counter, minimap] = [0, 1, 2].map((index) =>
    pixels.crop(Math.round(index * 100 * ratio), 0, Math.round(100 * ratio), pixels.height),
  );
  // Over white, the colour's own channel stays full and blue falls with its coverage. The blue track leaves blue full.
  const inked = (part) => part.sum((pixel) => (pixel[channel] > 0 ? 1 - pixel[2] / 255 : 0)) / ratio ** 2;
  expect(inked(ring) / (Math.PI * (50 ** 2 - 40 ** 2)), "the ring's fill").toBeCloseTo(0.3, 1);
  expect(inked(counter), "the counter's ink").toBeGreaterThan(400);
  // A map that can't be drawn has a grey notice, and no dots.
  const dots = hasMarkers ? inked(minimap) : minimap.sum((pixel) => pixel[channel] - pixel[2] > 128) / ratio ** 2;
  expect(dots / (Math.PI * 8 ** 2), "the dots' area").toBeCloseTo(hasMarkers ? 2 : 0, 1);
  if (hasMarkers)
    expect(minimap.at(70 * ratio, 60 * ratio)).toEqual([channel === 0 ? 255 : 0, channel === 1 ? 255 : 0, 0, 255]);
}
