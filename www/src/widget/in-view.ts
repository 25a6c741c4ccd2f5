import { perDocument, viewOf } from "../runtime/realm.js";

const watchersOf = perDocument((document) => {
  const waiting = new WeakMap<Element, Set<() => void>>();
  const observer = new (viewOf(document).IntersectionObserver)((entries) => {
    for (const { target, isIntersecting } of entries)
      if (isIntersecting) for (const seen of waiting.get(target) ?? []) seen();
  });
  return { waiting, observer };
});

/** Calls `seen` when any of the element is in view, until the returned function is called. A hud's handles share one. */
export function watchInView(element: Element, seen: () => void): () => void {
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
