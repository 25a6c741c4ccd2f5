// Notices when a stage's widgets may have moved, without polling. The browser has no event for
// that, so this listens to the causes: the DOM, sizes, scrolling, loading, hovering and animation.

import { layoutParent, widgetElements } from "./membership.js";
import { type AncestorListener, isIsolated } from "./surroundings.js";

interface Reactions {
  /** Boxes may have moved. */
  moved(): void;
  /** The style of an ancestor of a widget may have changed too. */
  restyled(): void;
  /** Another part of the content is nearly in view. */
  scrolled(): void;
}

/** Animating these moves nothing. */
const PAINT_ONLY = /color|shadow|background|outline|fill|stroke|decoration|^--hud/;
/** These move nothing but the element's own descendants. */
const LOCAL = /^(transform|translate|rotate|scale|opacity|filter|clip-path)$/;

export class LayoutWatcher implements AncestorListener {
  /** The scrollers that have a canvas of their own. */
  readonly scrollers = new WeakSet<EventTarget>();
  #stage: Element;
  #react: Reactions;
  #scrollStep: number;
  #inside = new WeakMap<Element, boolean>();
  #parents = new WeakSet<Element>();
  #outside = new WeakSet<Element>();
  #roots = new WeakSet<Node>();
  #offsets = new WeakMap<EventTarget, [left: number, top: number]>();
  #animations = new Set<Animation>();
  #stop = new AbortController();
  #mutations = new MutationObserver((records) => this.#mutated(records));
  // An ancestor's size changes when something above the stage opens or closes.
  #sizes = new ResizeObserver(() => this.#react.moved());
  #sight = new IntersectionObserver(() => this.#react.scrolled(), { threshold: [0, 0.25, 0.5, 0.75, 1] });

  /** `scrollStep` is how far scrolling may go, in CSS pixels, between calls of `scrolled`. */
  constructor(stage: Element, scrollStep: number, react: Reactions) {
    this.#stage = stage;
    this.#react = react;
    this.#scrollStep = scrollStep;
    this.#watchTree(stage);
    this.#sight.observe(stage);
    this.#mutations.observe(document.head, { childList: true, subtree: true, characterData: true });
    this.#listen(window, "resize", react.restyled);
    this.#listen(document.fonts, "loadingdone", react.moved);
    this.#listen(document.head, "load", react.restyled);
    for (const type of ["pointerover", "pointerout", "focusin", "focusout"])
      this.#listen(stage, type, (event) => this.#pointed(event));
    this.#watchEvents(document);
  }

  close(): void {
    this.#stop.abort();
    this.#mutations.disconnect();
    this.#sizes.disconnect();
    this.#sight.disconnect();
  }

  /** Call it after each pass. It asks for another until CSS animations have ended. */
  followAnimations(): void {
    if (this.#animations.size > 0) this.#react.restyled();
    for (const animation of this.#animations) if (animation.playState !== "running") this.#animations.delete(animation);
  }

  sawInside(element: Element, isolated: boolean): void {
    this.#inside.set(element, isolated);
    const parent = layoutParent(element);
    if (parent) this.#parents.add(parent);
    if (element.parentNode instanceof ShadowRoot && !this.#roots.has(element.parentNode)) {
      this.#watchTree(element.parentNode);
      this.#watchEvents(element.parentNode);
    }
    // Slotted in from outside, it is not in the stage's own tree.
    if (parent instanceof HTMLSlotElement) this.#watchTree(element);
  }

  sawOutside(element: Element): void {
    if (!this.#outside.has(element)) {
      this.#sizes.observe(element);
      if (element !== this.#stage) this.#mutations.observe(element, { attributes: true });
    }
    this.#outside.add(element);
    if (element.parentNode instanceof ShadowRoot) this.#watchEvents(element.parentNode);
  }

  sawClip(element: Element): void {
    if (!this.#offsets.has(element)) this.#offsets.set(element, [element.scrollLeft, element.scrollTop]);
  }

  #listen(target: EventTarget, type: string, listener: (event: Event) => void): void {
    target.addEventListener(type, listener, { capture: true, passive: true, signal: this.#stop.signal });
  }

  #watchTree(root: Node): void {
    this.#mutations.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  }

  // These events don't cross shadow boundaries, so each root needs its own listeners.
  #watchEvents(root: Document | ShadowRoot): void {
    if (this.#roots.has(root)) return;
    this.#roots.add(root);
    this.#listen(root, "scroll", ({ target }) => this.#scrolled(target));
    this.#listen(
      root,
      "load",
      ({ target }) => target instanceof Element && this.#isNearby(target) && this.#react.moved(),
    );
    for (const type of ["transitionrun", "animationstart"]) this.#listen(root, type, (event) => this.#animated(event));
  }

  #isNearby(element: Element): boolean {
    return this.#stage.contains(element) || element.getRootNode() !== this.#stage.getRootNode();
  }

  #holdsWidgets(element: Element): boolean {
    return this.#inside.has(element) || this.#outside.has(element);
  }

  /** A widget's size doesn't depend on its children, so they matter only if widgets are among them. */
  #isInsideLeafWidget(node: Node | null): boolean {
    for (let at = node; at && at !== this.#stage; at = at.parentNode) {
      if (this.#parents.has(at as Element)) return false;
      if (widgetElements.has(at as Element)) return true;
    }
    return false;
  }

  #mutated(records: MutationRecord[]): void {
    for (const { target, attributeName, addedNodes } of records) {
      if (attributeName === null) {
        if (document.head.contains(target)) this.#react.restyled();
        else if (this.#isInsideLeafWidget(target)) continue;
        // A new element may be an overlay.
        else if ([...addedNodes].some((node) => node instanceof Element)) this.#react.restyled();
        else this.#react.moved();
      } else if (widgetElements.has(target as Element)) {
        // Its other attributes are values and ARIA.
        if (/^(class|style|hidden|slot|data-.*)$/.test(attributeName)) this.#react.restyled();
      } else if (this.#holdsWidgets(target as Element)) this.#react.restyled();
      else if (!this.#isInsideLeafWidget(target)) this.#react.moved();
    }
  }

  #scrolled(target: EventTarget | null): void {
    if (!target) return;
    const isPage = target === document;
    const before = this.#offsets.get(target) ?? (isPage ? [Infinity, Infinity] : undefined);
    if (!before) return;
    const [left, top] = isPage ? [scrollX, scrollY] : [(target as Element).scrollLeft, (target as Element).scrollTop];
    const isFar = Math.max(Math.abs(left - before[0]), Math.abs(top - before[1])) > this.#scrollStep;
    if (isFar) {
      this.#offsets.set(target, [left, top]);
      this.#react.scrolled();
    }
    // An element that seemed only to clip has scrolled, so its widgets have moved and their canvas hasn't.
    if (this.#inside.has(target as Element) && !this.scrollers.has(target)) this.#react.restyled();
  }

  #animated(event: Event): void {
    const { target } = event;
    if (!(target instanceof Element)) return;
    const property = event instanceof TransitionEvent ? event.propertyName : undefined;
    const pushesNeighbours =
      property !== undefined && !LOCAL.test(property) && this.#isNearby(target) && !this.#isInsideLeafWidget(target);
    if (PAINT_ONLY.test(property ?? "") || !(pushesNeighbours || this.#holdsWidgets(target))) return;
    for (const animation of target.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) this.#animations.add(animation);
    }
    this.#react.restyled();
  }

  /** A `:hover` or `:focus` rule may lift or fade a card. */
  #pointed(event: Event): void {
    for (const target of event.composedPath()) {
      const wasIsolated = this.#inside.get(target as Element);
      if (wasIsolated !== undefined && wasIsolated !== isIsolated(target as Element)) this.#react.restyled();
    }
  }
}
