// Any element's attribute or state may restyle any other, through `+`, `~` or `:has()`. This hears of
// them in a whole document or shadow tree, once for all its stages.

import { isElement, widgetElements } from "./membership.js";

/** Each comes with a change of a pseudo-class, of a style sheet or of an animated value. */
const EVENTS = [
  ...["pointerover", "pointerout", "pointerdown", "pointerup", "focusin", "focusout"],
  ...["input", "change", "reset", "invalid", "toggle", "fullscreenchange", "load"],
  ...["transitionend", "animationstart", "animationend"],
];

/** Animating these moves and hides nothing. */
export const PAINT_ONLY = /color|shadow|background|outline|fill|stroke|decoration|^--hud/;
/** A widget's other attributes are values and ARIA, which a feed rewrites. */
export const STYLING_ATTRIBUTE = /^(class|style|id|hidden|slot|popover|inert|data-.*)$/;

function mayRestyle({ target, attributeName, addedNodes, removedNodes }: MutationRecord): boolean {
  // Selectors seldom look at `style`, and animation libraries rewrite it in every frame.
  if (attributeName === "style") return false;
  if (widgetElements.has(target as Element)) return STYLING_ATTRIBUTE.test(attributeName ?? "");
  for (let at: Node | null = target; at; at = at.parentNode) {
    if (at.nodeName === "STYLE") return true;
    if (at.nodeName === "CANVAS" || widgetElements.has(at as Element)) return false;
  }
  return attributeName !== null || [...addedNodes, ...removedNodes].some(isElement);
}

interface Watch {
  listeners: Set<() => void>;
  stop(): void;
}

const watches = new WeakMap<Node, Watch>();

function startWatch(root: Node): Watch {
  const listeners = new Set<() => void>();
  const notify = () => {
    for (const listener of listeners) listener();
  };
  const heard = (event: Event) => PAINT_ONLY.test((event as TransitionEvent).propertyName ?? "") || notify();
  const mutations = new MutationObserver((records) => records.some(mayRestyle) && notify());
  mutations.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  for (const type of EVENTS) root.addEventListener(type, heard, { capture: true, passive: true });
  const stop = () => {
    mutations.disconnect();
    for (const type of EVENTS) root.removeEventListener(type, heard, { capture: true });
    watches.delete(root);
  };
  return { listeners, stop };
}

export function watchActivity(root: Document | ShadowRoot, listener: () => void, signal: AbortSignal): void {
  const watch = watches.get(root) ?? startWatch(root);
  watches.set(root, watch);
  watch.listeners.add(listener);
  signal.addEventListener("abort", () => {
    watch.listeners.delete(listener);
    if (watch.listeners.size === 0) watch.stop();
  });
}
