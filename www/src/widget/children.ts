// The page's own elements over a map, such as cards. They keep their events, and tooltips keep clear of them.

/** An element with no background that covers the whole map only lays out its own children. */
function isWrapper(child: Element, map: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(child);
  if (child.localName !== "div" || backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none") return false;
  const [own, area] = [child, map.shadowRoot?.querySelector(".over") ?? map].map((each) =>
    each.getBoundingClientRect(),
  ) as [DOMRect, DOMRect];
  return own.width > area.width - 1 && own.height > area.height - 1;
}

export function isOnChild(event: Event, map: Element): boolean {
  const [target, path] = [event.target as Element, event.composedPath() as Element[]];
  // The map's own buttons are in its shadow root, so their events seem to be on the map itself.
  if (target === map) return path.includes(map.shadowRoot?.querySelector(".controls") as Element);
  return path.includes(map) && !isWrapper(target, map);
}

/** The rectangles, in the window, of the children that take the pointer. */
export function childRects(map: Element, parent = map): DOMRect[] {
  const slotted = (parent as HTMLSlotElement).assignedElements?.() ?? [];
  return [...(slotted.length > 0 ? slotted : parent.children)].flatMap((child) => {
    const { display, pointerEvents, visibility } = getComputedStyle(child);
    if (display === "none") return [];
    const passes =
      display === "contents" || pointerEvents === "none" || visibility === "hidden" || isWrapper(child, map);
    return passes ? childRects(map, child) : [child.getBoundingClientRect()];
  });
}
