// Rows that are transformed or clipped can't hold their scroller's canvas, and a child of ours among them would
// upset the page's selectors and its framework. So the scroller is given a shadow root, which is a slot between two layers.

import { isContainingBlock } from "./effects.js";
import { layeredScrollers } from "./membership.js";

/** Places for a canvas, before and after an element's content. */
export interface Layers {
  under: HTMLElement;
  over: HTMLElement;
}

const MAY_HAVE_SHADOW = /^(article|aside|blockquote|div|footer|header|main|nav|section|span)$/;

/** There are none for a scroller that turned out to have a closed root, or children that name a slot. */
const layersOf = new WeakMap<Element, Layers | undefined>();

export function canHoldCanvas(scroller: Element, style: CSSStyleDeclaration): boolean {
  // A layer in the flow would take a cell.
  if (/grid/.test(style.display) && !isContainingBlock(style)) return false;
  if (layersOf.has(scroller)) return layersOf.get(scroller) !== undefined;
  return !scroller.shadowRoot && MAY_HAVE_SHADOW.test(scroller.localName);
}

function attach(scroller: Element): Layers | undefined {
  if (scroller.querySelector(":scope>[slot]")) return undefined;
  const create = (tag: string) => Object.assign(scroller.ownerDocument.createElement(tag), { hidden: tag === "div" });
  const [under, over] = [create("div"), create("div")];
  try {
    scroller.attachShadow({ mode: "open" }).append(under, create("slot"), over);
  } catch {
    return undefined;
  }
  layeredScrollers.add(scroller);
  return { under, over };
}

/** A layer that scrolls with the content and takes no room. It changes the page only when that is new. */
export function openLayer(scroller: Element, side: keyof Layers): HTMLElement | undefined {
  if (!layersOf.has(scroller)) layersOf.set(scroller, attach(scroller));
  const layer = layersOf.get(scroller)?.[side];
  if (!layer) return undefined;
  const style = getComputedStyle(scroller);
  const ungap = (gap: string) => (/flex/.test(style.display) ? -Number.parseFloat(gap) || 0 : 0);
  const [across, down] = [style.columnGap, style.rowGap].map(ungap);
  const place = isContainingBlock(style)
    ? "absolute;left:0;top:0"
    : `relative;margin:${side === "under" ? `0 ${across}px ${down}px 0` : `${down}px 0 0 ${across}px`}`;
  if (layer.dataset.place !== place) {
    layer.dataset.place = place;
    layer.style.cssText = `position:${place};contain:size layout;overflow-anchor:none`;
  }
  if (layer.hidden) layer.hidden = false;
  return layer;
}

/** For a container that a canvas has left. */
export function closeLayer(container: HTMLElement | null): void {
  if (container?.dataset.place && !container.firstChild) container.hidden = true;
}
