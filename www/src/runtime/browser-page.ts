import { beforePaint } from "./before-paint.js";
import { isAvailable, loadBuild } from "./loader.js";
import type { Page } from "./page.js";

/** It touches nothing until it is used, so that a server can import Hudlet. */
export function browserPage(): Page {
  const preferences = { reducedMotion: false };
  return {
    preferences,
    get isHidden() {
      return document.hidden;
    },
    get pixelRatio() {
      return devicePixelRatio;
    },
    now: () => performance.now(),
    requestFrame: (callback) => requestAnimationFrame(callback),
    beforePaint,
    createCanvas: () => Object.assign(document.createElement("canvas"), { width: 1, height: 1, ariaHidden: "true" }),
    async loadBuild(backend, baseUrl) {
      return "document" in globalThis && (await isAvailable(backend)) ? loadBuild(backend, baseUrl) : undefined;
    },
    watch({ displayChanged, visibilityChanged, printing }) {
      const motion = matchMedia("(prefers-reduced-motion: reduce)");
      preferences.reducedMotion = motion.matches;
      motion.addEventListener("change", () => {
        preferences.reducedMotion = motion.matches;
        displayChanged();
      });
      matchMedia("(forced-colors: active)").addEventListener("change", displayChanged);
      watchPixelRatio(displayChanged);
      document.addEventListener("visibilitychange", visibilityChanged);
      addEventListener("beforeprint", () => printing(true));
      addEventListener("afterprint", () => printing(false));
    },
  };
}

/** A media query can only match one ratio, so each change needs a new query. */
function watchPixelRatio(changed: () => void): void {
  const onChange = () => {
    watchPixelRatio(changed);
    changed();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
}
