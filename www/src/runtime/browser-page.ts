import { beforePaint } from "./before-paint.js";
import { FrameClock } from "./frame-clock.js";
import { loadBuild } from "./loader.js";
import type { Page, PageListener } from "./page.js";
import { canResolveCss, type View, viewOf } from "./realm.js";

/** The page touches no browser API until it is used, so that a server can import Hudlet. */
export function browserPage(): Page {
  const preferences = { reducedMotion: false };
  const clock = new FrameClock();
  let listener: PageListener | undefined;
  const displayChanged = () => listener?.displayChanged();

  function include(document: Document): void {
    if (!clock.add(document)) return;
    const view = viewOf(document);
    watchPixelRatio(view, displayChanged);
    document.addEventListener("visibilitychange", () => listener?.visibilityChanged());
    watchPrinting(view, (isPrinting) => listener?.printing(isPrinting));
    view.addEventListener("pagehide", ({ persisted }) => {
      if (persisted) return;
      clock.remove(document);
      listener?.visibilityChanged();
    });
  }

  return {
    preferences,
    get isHidden() {
      return clock.isHidden;
    },
    get pixelRatio() {
      return devicePixelRatio;
    },
    now: () => performance.now(),
    frameStamp: () => document.timeline?.currentTime,
    requestFrame: (callback) => clock.request(callback),
    beforePaint,
    createCanvas: () => Object.assign(document.createElement("canvas"), { width: 1, height: 1, ariaHidden: "true" }),
    loadBuild: async (...parameters) => (canResolveCss() ? loadBuild(...parameters) : undefined),
    include,
    watch(newListener) {
      listener = newListener;
      include(document);
      const motion = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
      preferences.reducedMotion = motion?.matches ?? false;
      motion?.addEventListener?.("change", () => {
        preferences.reducedMotion = motion.matches;
        displayChanged();
      });
      globalThis.matchMedia?.("(forced-colors: active)")?.addEventListener?.("change", displayChanged);
    },
  };
}

/** A media query can only match one ratio, so each change needs a new query. */
function watchPixelRatio(view: View, changed: () => void): void {
  if (!canResolveCss()) return;
  const onChange = () => {
    watchPixelRatio(view, changed);
    changed();
  };
  view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
}

/** `beforeprint` comes before print styles apply. Chromium changes the media query afterwards, in time to paint again. */
function watchPrinting(view: View, changed: (isPrinting: boolean) => void): void {
  const media = view.matchMedia?.("print");
  let isBetweenEvents = false;
  const notify = () => changed(isBetweenEvents || (media?.matches ?? false));
  for (const type of ["beforeprint", "afterprint"]) {
    view.addEventListener(type, () => {
      isBetweenEvents = type === "beforeprint";
      notify();
    });
  }
  media?.addEventListener?.("change", notify);
}
