// A canvas that CSS enlarges needs more pixels to stay sharp. No observer reports a transform, so
// its usual causes are watched: an ancestor's attributes or `:hover`, and the end of a transition or an animation.

import { canResolveCss, isShadowRoot, viewOf } from "../runtime/realm.js";

const MOST = 8;
/** During a zoom, canvases are resized no more often than this. */
const CHECK_MS = 150;
const EVENTS = ["transitionend", "animationend", "pointerenter", "pointerleave"];

function parentOf(element: Element): Element | null {
  const parent = element.parentNode;
  return element.assignedSlot ?? (isShadowRoot(parent) ? parent.host : element.parentElement);
}

/** How much transforms and `zoom` enlarge an element: from 1 up. It reads layout. */
export function magnificationOf(element: HTMLElement): number {
  const { width, height } = element.getBoundingClientRect();
  if (width <= element.offsetWidth + 1 && height <= element.offsetHeight + 1) return 1;
  // The rectangle grows under a rotation too, so the transforms themselves are read.
  let [across, down] = [1, 1];
  for (let at: Element | null = element; at; at = parentOf(at)) {
    const { transform, scale, zoom } = getComputedStyle(at);
    const { a, b, c, d } = new DOMMatrix(transform.startsWith("matrix") ? transform : "none");
    const [x = 1, y = x] = scale === "none" ? [] : scale.split(" ").map(Number);
    across *= Math.hypot(a, b) * Math.abs(x) * (Number(zoom) || 1);
    down *= Math.hypot(c, d) * Math.abs(y) * (Number(zoom) || 1);
  }
  return Math.min(MOST, Math.max(1, Math.round(Math.max(across, down) * 100) / 100 || 1));
}

interface Watcher {
  /** The magnification that the widget was last drawn for. */
  drawnFor(): number;
  changed(): void;
}

const watchers = new Map<HTMLElement, Watcher>();
const touched = new Set<EventTarget | null>();
let observer: MutationObserver | undefined;
let checkedAt = -Infinity;

function touch(target: EventTarget | null): void {
  if (watchers.size === 0) return;
  if (touched.size === 0) setTimeout(check, checkedAt + CHECK_MS - performance.now());
  touched.add(target);
}

const onEvent = ({ target }: Event) => touch(target);

/** This is kept out of `watchMagnification`, where a closure would keep the first element alive. */
function onMutations(records: MutationRecord[]): void {
  for (const { target, attributeName } of records) if (!attributeName?.startsWith("aria-value")) touch(target);
}

function check(): void {
  checkedAt = performance.now();
  for (const [element, { drawnFor, changed }] of watchers) {
    let isTouched = touched.has(viewOf(element));
    for (let at: Element | null = element; at && !isTouched; at = parentOf(at)) isTouched = touched.has(at);
    if (isTouched && magnificationOf(element) !== drawnFor()) changed();
  }
  touched.clear();
}

/** Calls `changed` when the magnification differs from `drawnFor()`. Returns a function that stops watching. */
export function watchMagnification(element: HTMLElement, watcher: Watcher): () => void {
  if (!canResolveCss() || !element.isConnected) return () => {};
  observer ??= new MutationObserver(onMutations);
  watchers.set(element, watcher);
  for (let at: Element | null = element; at; at = parentOf(at)) {
    observer.observe(at, { attributes: true });
    // These events don't leave their tree.
    const root = at.parentNode;
    if (root === at.parentElement) continue;
    for (const type of EVENTS) root?.addEventListener(type, onEvent, true);
  }
  viewOf(element).addEventListener("resize", onEvent);
  return () => {
    if (watchers.delete(element) && watchers.size === 0) observer?.disconnect();
  };
}
