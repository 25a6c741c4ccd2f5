// How an element finds its stage, without the two modules importing each other.

import { isElement, isShadowRoot } from "../runtime/realm.js";
import type { Widget } from "../widget/widget.js";

/** An element, as a stage sees it. */
export interface Member {
  readonly element: HTMLElement;
  readonly box: HTMLElement;
  readonly widget: Widget;
  setStandalone(isStandalone: boolean): void;
}

export interface Stage {
  /** Returns whether the member should watch its own size while the stage draws it. */
  add(member: Member): boolean;
  remove(member: Member): void;
  /** The member changed its size or place, and so its neighbours may have too. */
  moved(member: Member): void;
}

export const stages = new WeakMap<Element, Stage>();
export const widgetElements = new WeakSet<Element>();
/** Scrollers whose shadow root is ours. */
export const layeredScrollers = new WeakSet<Element>();

const hasOurRoot = (element: Element) => stages.has(element) || layeredScrollers.has(element);

/** The element that lays this one out. Shadow roots of ours are passed over. */
export function layoutParent(element: Element): Element | null {
  const parent = element.parentNode;
  if (isShadowRoot(parent)) return parent.host;
  if (!isElement(parent)) return null;
  return widgetElements.has(parent) || hasOurRoot(parent) ? parent : (element.assignedSlot ?? parent);
}

export function layoutChildren(element: Element): Iterable<Element> {
  const slotted = element.localName === "slot" ? (element as HTMLSlotElement).assignedElements() : [];
  return slotted.length > 0 ? slotted : ((!hasOurRoot(element) && element.shadowRoot) || element).children;
}

/** Whether `element` is `outer`, or is laid out inside it. */
export function isInside(element: Element | null, outer: Element): boolean {
  return element !== null && (element === outer || isInside(layoutParent(element), outer));
}

export function stageAround(element: Element): Stage | undefined {
  for (let parent = layoutParent(element); parent; parent = layoutParent(parent)) {
    const stage = stages.get(parent);
    if (stage) return stage;
  }
  return undefined;
}

/** Calls back only if the element is in a `<hud-stage>` whose entry point has yet to load. */
export function whenStageIsDefined(element: Element, defined: () => void): void {
  if (customElements.get("hud-stage")) return;
  let parent = layoutParent(element);
  while (parent && parent.localName !== "hud-stage") parent = layoutParent(parent);
  if (parent) void customElements.whenDefined("hud-stage").then(defined);
}

export function byDomOrder(a: Member, b: Member): number {
  return b.element.compareDocumentPosition(a.element) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1;
}
