// One observer of each sort serves every element of a document.

import { canResolveCss, perDocument, viewOf } from "../runtime/realm.js";

type Watch<Value> = (element: Element, changed: (value: Value) => void) => () => void;

function shared<Value>(
  create: (
    document: Document,
    notify: (element: Element, value: Value) => void,
  ) => ResizeObserver | IntersectionObserver,
): Watch<Value> {
  const listeners = new WeakMap<Element, (value: Value) => void>();
  const observerOf = perDocument((document) => create(document, (element, value) => listeners.get(element)?.(value)));
  return (element, changed) => {
    const observer = canResolveCss() ? observerOf(element.ownerDocument) : undefined;
    listeners.set(element, changed);
    observer?.observe(element);
    return () => {
      listeners.delete(element);
      observer?.unobserve(element);
    };
  };
}

/** Each element has one listener. Returns a function that stops watching. */
export const watchSize: Watch<void> = shared(
  (document, notify) =>
    new (viewOf(document).ResizeObserver)((entries) => {
      for (const entry of entries) notify(entry.target);
    }),
);

/** Further than this from being seen, a standalone element has no canvas and shows its DOM fallback. */
export const NEAR_MARGIN = 600;

export const watchNearness: Watch<boolean> = shared((document, notify) => {
  const onEntries = (entries: IntersectionObserverEntry[]) => {
    for (const entry of entries) notify(entry.target, entry.isIntersecting);
  };
  const margin = `${NEAR_MARGIN}px`;
  // With the implicit root, a frame from another origin would get no margin.
  const options = { root: document, rootMargin: margin, scrollMargin: margin };
  return new (viewOf(document).IntersectionObserver)(onEntries, options);
});
