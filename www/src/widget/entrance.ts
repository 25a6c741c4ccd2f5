import { perDocument, viewOf } from "../runtime/realm.js";
import { Changed } from "./changed.js";
import type { Widget } from "./widget.js";

const watchersOf = perDocument((document) => {
  const waiting = new WeakMap<Element, Set<() => void>>();
  const observer = new (viewOf(document).IntersectionObserver)((entries) => {
    for (const { target, isIntersecting } of entries)
      if (isIntersecting) for (const seen of waiting.get(target) ?? []) seen();
  });
  return { waiting, observer };
});

/** Calls `seen` when any of the element is in view, until the returned function is called. A hud's handles share one. */
function watchInView(element: Element, seen: () => void): () => void {
  const { waiting, observer } = watchersOf(element.ownerDocument);
  const listeners = waiting.get(element) ?? new Set();
  waiting.set(element, listeners.add(seen));
  // An element is reported only when it is first observed, or changes.
  observer.unobserve(element);
  observer.observe(element);
  return () => {
    if (listeners.delete(seen) && listeners.size === 0) observer.unobserve(element);
  };
}

type Owner = Pick<Widget, "runtime" | "host" | "wasSeen" | "invalidate">;

/** A widget with a `from` counts up from there when it first comes into view. */
export class Entrance {
  /** Whether the widget's first value has been shown, or has set off. */
  isOver = false;
  #widget: Owner;
  #isInView = false;
  #stopWatching: (() => void) | undefined;

  constructor(widget: Owner) {
    this.#widget = widget;
  }

  /** Whether the widget shows `from` until it comes into view. */
  get isWaiting(): boolean {
    return this.#stopWatching !== undefined;
  }

  /** Says whether to show `from` for now, to start counting from there, or simply to show the value. */
  advance(hasFrom: boolean): "wait" | "start" | undefined {
    const widget = this.#widget;
    const { page, isPrinting } = widget.runtime;
    const countsUp = hasFrom && !page.preferences.reducedMotion && !isPrinting;
    if (countsUp && !(this.#isInView || widget.host.isOffPage)) {
      this.#stopWatching ??= watchInView(widget.host.element, () => {
        this.#isInView = true;
        widget.invalidate(Changed.css);
      });
      return "wait";
    }
    this.stopWatching();
    this.isOver = true;
    widget.wasSeen ||= countsUp;
    return countsUp ? "start" : undefined;
  }

  stopWatching(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }
}
