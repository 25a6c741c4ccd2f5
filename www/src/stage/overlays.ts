// What is positioned with no `z-index` is painted in DOM order, and so is a widget. A stage's canvas comes
// before or after all its widgets, so one that overlaps such an overlay may be on the wrong side of it.

import { effectOf, hasBackground, isInDomOrder, isStacking, warpOf } from "./effects.js";
import { isInside, layoutChildren, layoutParent, widgetElements } from "./membership.js";

export interface Overlay {
  element: Element;
  pseudo?: "::before" | "::after";
  /** A pseudo-element's place in the element's padding box, where that is known. */
  part?: { x: number; y: number; width: number; height: number } | undefined;
  /** Whether the overlay stays in place when the content scrolls. */
  sticksX: boolean;
  sticksY: boolean;
  /** A value other than 0 takes the overlay out of DOM order, but only inside its stacking context. */
  zIndex: number;
  context?: Element | undefined;
}

/** What an element's own style says. */
interface Reading {
  own: Overlay;
  pseudos: Overlay[];
  isContext: boolean;
  /** Whether the element is painted with the positioned elements. */
  isLayer: boolean;
  hasInk: boolean;
}

/** After a change of style, this many of the elements nearest to widgets are read again. */
const MOST_REREAD = 400;
/** Any other element, such as an image or a control, may paint with no style to show for it. */
const BOXES = /^(div|span|section|ul|li|slot)$/;

function describe(element: Element, { position, top, right, bottom, left, zIndex }: CSSStyleDeclaration): Overlay {
  const sticks = (...insets: string[]) =>
    position === "fixed" || (position === "sticky" && insets.some((inset) => inset !== "auto"));
  const isSticky = /fixed|sticky/.test(position);
  return {
    element,
    sticksX: isSticky && sticks(left, right),
    sticksY: isSticky && sticks(top, bottom),
    zIndex: Number(zIndex) || 0,
  };
}

function pseudoOverlays(element: Element, isPositioned: boolean): Overlay[] {
  return (["::before", "::after"] as const).flatMap((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    if (style.content === "none" || style.position === "static") return [];
    if (style.content === '""' && !hasBackground(style)) return [];
    const pixels = (property: "left" | "top" | "width" | "height") => Number.parseFloat(style[property]);
    const isPlain = isPositioned && style.position === "absolute" && style.transform === "none";
    const part = { x: pixels("left"), y: pixels("top"), width: pixels("width"), height: pixels("height") };
    return [{ ...describe(element, style), pseudo, part: isPlain ? part : undefined }];
  });
}

function hasInk(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.opacity === "0" || style.visibility === "hidden") return false;
  return (
    !BOXES.test(element.localName) ||
    hasBackground(style) ||
    /[1-9]|\(/.test(style.borderWidth + style.boxShadow + style.backdropFilter) ||
    [...element.childNodes].some((node) => node.nodeType === node.TEXT_NODE && node.nodeValue?.trim())
  );
}

function read(element: Element, holdsWidgets: boolean): Reading {
  const style = getComputedStyle(element);
  const isPositioned = style.position !== "static";
  const isContext = isStacking(style) || (effectOf(element, style) ?? warpOf(element, style)) !== undefined;
  return {
    own: describe(element, style),
    pseudos: widgetElements.has(element) ? [] : pseudoOverlays(element, isPositioned),
    isContext: isContext || !isInDomOrder(style),
    isLayer: isPositioned || isContext,
    // A bare wrapper paints nothing but its widgets, which are on the canvas. A context is painted whole, as a card.
    hasInk: holdsWidgets ? isContext || hasBackground(style) : hasInk(element, style),
  };
}

export class OverlaySearch {
  #stage: Element;
  #known = new WeakMap<Element, Reading>();
  /** The schedule's count of style changes at the last search. */
  #restyles = 0;
  /** `#chains` has each widget's ancestors, starting with the widget. `#held` has the number of widgets in each ancestor. */
  #chains = new Map<Element, Element[]>();
  #held = new WeakMap<Element, number>();
  /** The children of a holder that hold no widgets. A long list is then passed over at once. */
  #others = new WeakMap<Element, Element[]>();

  constructor(stage: Element) {
    this.#stage = stage;
  }

  add(widget: Element): void {
    const chain: Element[] = [];
    for (let at: Element | null = widget; at && at !== this.#stage; at = layoutParent(at)) chain.push(at);
    this.#chains.set(widget, chain);
    this.#count(chain, 1);
  }

  remove(widget: Element): void {
    this.#count(this.#chains.get(widget) ?? [], -1);
    this.#chains.delete(widget);
  }

  #count(chain: Element[], change: number): void {
    for (const [index, element] of chain.entries()) {
      const before = this.#held.get(element) ?? 0;
      this.#held.set(element, before + change);
      if (before > 0 && before + change > 0) continue;
      this.#known.delete(element);
      if (element.isConnected) this.#others.delete(chain[index + 1] ?? this.#stage);
    }
  }

  /** The element's attributes or text changed. */
  forget(element: Element): void {
    this.#known.delete(element);
  }

  /** Elements were added somewhere. */
  forgetChildren(): void {
    this.#others = new WeakMap();
  }

  /** Passes over the branches that hold only other widgets, so that a long table costs what is in view. */
  around(widgets: readonly Element[], restyles: number): Overlay[] {
    const found: Overlay[] = [];
    let rereads = restyles > this.#restyles ? MOST_REREAD : 0;
    this.#restyles = restyles;
    const visit = (element: Element, isInLayer: boolean) => {
      if (rereads-- > 0) this.#known.delete(element);
      const { own, pseudos, isLayer, hasInk } = this.#read(element);
      const isLayered = isLayer || isInLayer;
      for (const overlay of isLayered && (hasInk || own.zIndex) ? [own, ...pseudos] : pseudos) {
        const context = overlay.zIndex ? this.#contextOf(overlay.pseudo ? element : layoutParent(element)) : undefined;
        if (context || !overlay.zIndex) found.push(context ? { ...overlay, context } : overlay);
      }
      const isHolder = this.#holds(element);
      if (widgetElements.has(element) || element.localName === "svg" || (own.zIndex && !isHolder)) return;
      visitChildren(element, isLayered && !hasInk && !isHolder);
    };
    const visitChildren = (element: Element, isInLayer: boolean) => {
      // A slot's children change with no sign in the DOM round it.
      let others = element.localName === "slot" ? undefined : this.#others.get(element);
      others ??= [...layoutChildren(element)].filter((child) => !this.#holds(child));
      this.#others.set(element, others);
      for (const child of others) if (child.isConnected) visit(child, isInLayer);
    };
    const seen = new Set<Element>();
    for (const widget of widgets) {
      for (let at: Element | null = widget; at && at !== this.#stage && !seen.has(at); at = layoutParent(at)) {
        seen.add(at);
        visit(at, false);
      }
    }
    visitChildren(this.#stage, false);
    return found;
  }

  #holds(element: Element): boolean {
    return Boolean(this.#held.get(element));
  }

  #read(element: Element): Reading {
    const reading = this.#known.get(element) ?? read(element, this.#holds(element));
    this.#known.set(element, reading);
    return reading;
  }

  #contextOf(element: Element | null): Element | undefined {
    if (!element || element === this.#stage) return undefined;
    return this.#read(element).isContext ? element : this.#contextOf(layoutParent(element));
  }
}

/** Whether the overlay is painted in DOM order, as seen from a canvas in `root`. */
export function liesIn({ element, context }: Overlay, root: Element): boolean {
  return context ? context !== root && isInside(context, root) : isInside(element, root);
}

/** Whether the overlay may be painted between the widget and a canvas before it or, if lifted, after it. */
export function isBetween({ element, pseudo, zIndex, context }: Overlay, widget: Element, isLifted: boolean): boolean {
  if (isInside(widget, element) && !pseudo) return false;
  if (context && isInside(widget, context)) return isLifted === zIndex > 0;
  if (isInside(widget, element)) return pseudo === (isLifted ? "::after" : "::before");
  const position = widget.compareDocumentPosition(element);
  const side = isLifted ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  return !isInside(element, widget) && (position & (side | Node.DOCUMENT_POSITION_DISCONNECTED)) !== 0;
}
