// Any element's attribute or state may restyle any other, through `+`, `~` or `:has()`. This hears of
// them in a whole document or shadow tree, once for all its stages.

import { isElement } from "../runtime/realm.js";
import { widgetElements } from "./membership.js";

/** Each comes with a change of a pseudo-class, of a style sheet or of an animated value. */
const EVENTS = [
  ...["pointerover", "pointerout", "pointerdown", "pointerup", "focusin", "focusout"],
  ...["input", "change", "reset", "invalid", "toggle", "fullscreenchange", "load"],
  ...["transitionend", "animationstart", "animationend"],
];

/** Animating these moves and hides nothing. */
export const PAINT_ONLY = /color|shadow|background|outline|fill|stroke|decoration|^--hud/;
/** A widget's other attributes are values and ARIA, which a feed rewrites. */
export const STYLING_ATTRIBUTE = /^(class|style|id|hidden|slot|popover|inert|data-(?!hud-aria).*)$/;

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

const watches = new WeakMap<Node, ActivityWatch>();

class ActivityWatch {
  #root: Node;
  #lastCrossing = "";
  #listeners = new Set<() => void>();
  #mutations = new MutationObserver((records) => records.some(mayRestyle) && this.#notify());

  constructor(root: Node) {
    this.#root = root;
    watches.set(root, this);
    this.#mutations.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    for (const type of EVENTS) root.addEventListener(type, this, { capture: true, passive: true });
  }

  handleEvent(event: Event): void {
    // Scrolling passes one element after another under a pointer that is still.
    if (event.type === "pointerover" || event.type === "pointerout") {
      const { clientX, clientY } = event as PointerEvent;
      const crossing = `${clientX} ${clientY}`;
      if (crossing === this.#lastCrossing) return;
      this.#lastCrossing = crossing;
    }
    if (!PAINT_ONLY.test((event as Partial<TransitionEvent>).propertyName ?? "")) this.#notify();
  }

  add(listener: () => void): void {
    this.#listeners.add(listener);
  }

  remove(listener: () => void): void {
    this.#listeners.delete(listener);
    if (this.#listeners.size > 0) return;
    watches.delete(this.#root);
    this.#mutations.disconnect();
    for (const type of EVENTS) this.#root.removeEventListener(type, this, { capture: true });
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

export function watchActivity(root: Document | ShadowRoot, listener: () => void, signal: AbortSignal): void {
  const watch = watches.get(root) ?? new ActivityWatch(root);
  watch.add(listener);
  signal.addEventListener("abort", () => watch.remove(listener));
}
