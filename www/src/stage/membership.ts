// How an element finds its stage, without the two modules importing each other.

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
  /** It, and so perhaps its neighbours, changed size or place. */
  moved(member: Member): void;
}

export const stages = new WeakMap<Element, Stage>();
export const widgetElements = new WeakSet<Element>();

/** The element that lays this one out. The insides of widgets and stages are passed over. */
export function layoutParent(element: Element): Element | null {
  const parent = element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  return widgetElements.has(parent) || stages.has(parent) ? parent : (element.assignedSlot ?? parent);
}

export function stageAround(element: Element): Stage | undefined {
  for (let parent = layoutParent(element); parent; parent = layoutParent(parent)) {
    const stage = stages.get(parent);
    if (stage) return stage;
  }
  return undefined;
}
