// What is positioned with no `z-index` is painted in DOM order, and so is a widget. A stage's canvas comes
// before or after all its widgets, so one that overlaps such an overlay may be on the wrong side of it.

import { isInside, layoutChildren, layoutParent, widgetElements } from "./membership.js";
import { hasBackground, isIsolated } from "./surroundings.js";

export interface Overlay {
  element: Element;
  pseudo?: "::before" | "::after";
  /** A pseudo-element's place in the element's padding box, where that is known. */
  part?: { x: number; y: number; width: number; height: number } | undefined;
  /** Whether it stays behind when the content scrolls. */
  sticksX: boolean;
  sticksY: boolean;
}

/** After a change of style, this many of the elements nearest to widgets are read again. */
const MOST_REREAD = 400;

const isInDomOrder = ({ zIndex }: CSSStyleDeclaration) => zIndex === "auto" || zIndex === "0";

function describe(element: Element, { position, top, right, bottom, left }: CSSStyleDeclaration): Overlay {
  const sticks = (...insets: string[]) =>
    position === "fixed" || (position === "sticky" && insets.some((inset) => inset !== "auto"));
  return { element, sticksX: sticks(left, right), sticksY: sticks(top, bottom) };
}

function pseudoOverlays(element: Element, isPositioned: boolean): Overlay[] {
  return (["::before", "::after"] as const).flatMap((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    if (style.content === "none" || style.position === "static" || !isInDomOrder(style)) return [];
    if (style.content === '""' && !hasBackground(style)) return [];
    const pixels = (property: "left" | "top" | "width" | "height") => Number.parseFloat(style[property]);
    const isPlain = isPositioned && style.position === "absolute" && style.transform === "none";
    const part = { x: pixels("left"), y: pixels("top"), width: pixels("width"), height: pixels("height") };
    return [{ ...describe(element, style), pseudo, part: isPlain ? part : undefined }];
  });
}

/** The overlays that an element itself makes, or `null` if a `z-index` takes it and its content out of DOM order. */
function read(element: Element, holdsWidgets: boolean): Overlay[] | null {
  const style = getComputedStyle(element);
  if (!isInDomOrder(style)) return null;
  const isPositioned = style.position !== "static";
  // A bare wrapper paints nothing but its widgets, which are on the canvas.
  const paints = (isPositioned && (!holdsWidgets || hasBackground(style))) || isIsolated(element, style);
  const own = paints ? [describe(element, style)] : [];
  return widgetElements.has(element) ? own : [...own, ...pseudoOverlays(element, isPositioned)];
}

export class OverlaySearch {
  #stage: Element;
  #known = new WeakMap<Element, Overlay[] | null>();
  #holders = new WeakSet<Element>();

  constructor(stage: Element) {
    this.#stage = stage;
  }

  /** Takes all the stage's widgets. */
  setWidgets(widgets: readonly Element[]): void {
    this.#holders = new WeakSet();
    for (const widget of widgets) this.#climb(widget, this.#holders, () => {});
  }

  forget(element: Element): void {
    this.#known.delete(element);
  }

  /** Passes over the branches that hold only other widgets, so that a long table costs what is in view. */
  around(widgets: readonly Element[], isRestyled: boolean): Overlay[] {
    const found: Overlay[] = [];
    let rereads = isRestyled ? MOST_REREAD : 0;
    const visit = (element: Element) => {
      const isHolder = this.#holders.has(element);
      if (!this.#known.has(element) || rereads-- > 0) this.#known.set(element, read(element, isHolder));
      const overlays = this.#known.get(element);
      if (!overlays) return;
      found.push(...overlays);
      if (!widgetElements.has(element) && element.localName !== "svg") visitChildren(element);
    };
    const visitChildren = (element: Element) => {
      for (const child of layoutChildren(element)) if (!this.#holders.has(child)) visit(child);
    };
    const seen = new WeakSet<Element>();
    for (const widget of widgets) this.#climb(widget, seen, visit);
    visitChildren(this.#stage);
    return found;
  }

  #climb(widget: Element, seen: WeakSet<Element>, visit: (element: Element) => void): void {
    for (let at: Element | null = widget; at && at !== this.#stage && !seen.has(at); at = layoutParent(at)) {
      seen.add(at);
      visit(at);
    }
  }
}

/** Whether the overlay may be painted between the widget and a canvas before it or, if lifted, after it. */
export function isBetween({ element, pseudo }: Overlay, widget: Element, isLifted: boolean): boolean {
  if (isInside(widget, element)) return pseudo === (isLifted ? "::after" : "::before");
  const position = widget.compareDocumentPosition(element);
  const side = isLifted ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  return !isInside(element, widget) && (position & (side | Node.DOCUMENT_POSITION_DISCONNECTED)) !== 0;
}
