// One observer of each sort serves every element.

type Watch<Value> = (element: Element, changed: (value: Value) => void) => () => void;

function shared<Value>(
  create: (notify: (element: Element, value: Value) => void) => ResizeObserver | IntersectionObserver,
): Watch<Value> {
  const listeners = new WeakMap<Element, (value: Value) => void>();
  let observer: ResizeObserver | IntersectionObserver | undefined;
  // Made out here, or it would keep the first element alive.
  const notify = (element: Element, value: Value) => listeners.get(element)?.(value);
  return (element, changed) => {
    observer ??= create(notify);
    listeners.set(element, changed);
    observer.observe(element);
    return () => {
      listeners.delete(element);
      observer?.unobserve(element);
    };
  };
}

/** Each element has one listener. Returns a function that stops watching. */
export const watchSize: Watch<void> = shared(
  (notify) =>
    new ResizeObserver((entries) => {
      for (const entry of entries) notify(entry.target);
    }),
);

/** Further than this from being seen, a standalone element has no canvas and shows its DOM fallback. */
export const NEAR_MARGIN = 600;

export const watchNearness: Watch<boolean> = shared((notify) => {
  const onEntries = (entries: IntersectionObserverEntry[]) => {
    for (const entry of entries) notify(entry.target, entry.isIntersecting);
  };
  const margin = `${NEAR_MARGIN}px`;
  // With the implicit root, a frame from another origin would get no margin.
  return new IntersectionObserver(onEntries, { root: document, rootMargin: margin, scrollMargin: margin });
});
