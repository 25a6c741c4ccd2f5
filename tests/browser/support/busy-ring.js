// A large ring that changes in every frame, and so is drawn straight onto the page.

import { expect } from "./fixtures.js";

export const BUSY_RING = `<hud-ring id=busy style="display:block; width:320px; color:red;
  --hud-track-color:blue; --hud-thickness:40px"></hud-ring>`;

/** Runs in the page. It keeps the ring at `window.level` until that is unset, and resolves once the GPU's canvas is in the page. */
export async function feedBusyRing() {
  const ring = document.querySelector("#busy");
  window.isDirect = () =>
    (ring.closest("hud-stage") ?? ring).shadowRoot.querySelector("canvas").getContext("2d") === null;
  window.level = 0.1;
  const feed = () => {
    if (window.level === undefined) return;
    ring.setProgress(window.level, { animate: false });
    requestAnimationFrame(feed);
  };
  feed();
  for (let frame = 0; frame < 40; frame++) await new Promise(requestAnimationFrame);
  window.level = 0.25;
  return window.isDirect();
}

/** `pixels` start at the ring's corner. */
export function expectQuarters(pixels, filled) {
  const middles = [
    [259, 61],
    [259, 259],
    [61, 259],
    [61, 61],
  ];
  const colors = middles.map((_, quarter) => (quarter < filled ? [255, 0, 0, 255] : [0, 0, 255, 255]));
  expect(middles.map(([x, y]) => pixels.at(x, y))).toEqual(colors);
  expect(pixels.at(160, 160)).toEqual([255, 255, 255, 255]);
}
