import { TIMER_FRAME } from "./frame-clock.js";
import { loadBuild } from "./loader.js";
import type { Page } from "./page.js";

/** A worker can't tell whether it is seen, or on what screen. */
export function workerPage(): Page {
  return {
    preferences: { reducedMotion: false },
    isHidden: false,
    pixelRatio: 1,
    now: () => performance.now(),
    frameStamp() {},
    // Only a dedicated worker has frames.
    requestFrame: (callback) =>
      "requestAnimationFrame" in globalThis
        ? requestAnimationFrame(callback)
        : setTimeout(() => callback(performance.now()), TIMER_FRAME),
    beforePaint() {},
    // Only elements and stages need more of a canvas than an offscreen one has.
    createCanvas: () => new OffscreenCanvas(1, 1) as unknown as HTMLCanvasElement,
    loadBuild,
    include() {},
    watch() {},
  };
}
