// Notices when a stage's widgets may have moved, without polling. The browser has no event for
// that, so this listens to the causes: the DOM, sizes, scrolling, loading, hovering and animation.

import { isElement, isShadowRoot, viewOf } from "../runtime/realm.js";
import { PAINT_ONLY, STYLING_ATTRIBUTE, watchActivity } from "./activity.js";
import { summaryOf } from "./effects.js";
import { layoutParent, widgetElements } from "./membership.js";
import type { AncestorListener } from "./surroundings.js";

interface Reactions {
  /** Boxes may have moved. */
  moved(): void;
  /** The style of an ancestor of a widget may have changed too. */
  restyled(): void;
  /** Something happened that a selector or a media query might respond to, such as a hover. Most often none does. */
  mayHaveRestyled(): void;
  /** An attribute of this element changed. */
  attributeChanged(element: Element): void;
  /** This element's text or children changed. */
  contentChanged(element: Element | null, hasNewElements: boolean): void;
  /** What this widget holds changed, which moves nothing else. */
  widgetContentChanged(widget: Element): void;
  /** A scroller inside the stage came to rest. */
  scrollEnded(): void;
  /** Another part of the content is nearly in view. */
  scrolled(): void;
}

/** These move nothing but the element's own descendants. */
const LOCAL = /^(transform|translate|rotate|scale|opacity|filter|clip-path)$/;

export class LayoutWatcher implements AncestorListener {
  /** The scrollers that have a canvas of their own. */
  #anchors = new WeakSet<EventTarget>();
  /** Whether something is being scrolled sideways, under any columns that stick. */
  isSliding = false;
  #stage: Element;
  #react: Reactions;
  #scrollStep: number;
  #inside = new WeakMap<Element, string>();
  #parents = new WeakSet<Element>();
  #outside = new WeakSet<Element>();
  #roots = new WeakSet<Node>();
  #offsets = new WeakMap<EventTarget, [left: number, top: number]>();
  #animations = new Set<Animation>();
  #stop = new AbortController();
  #mutations = new MutationObserver((records) => this.#mutated(records));
  #sizes: ResizeObserver;
  #sight: IntersectionObserver;
  #document: Document;

  /** `scrollStep` is how far scrolling may go, in CSS pixels, between calls of `scrolled`. */
  constructor(stage: Element, scrollStep: number, react: Reactions) {
    const [view, document] = [viewOf(stage), stage.ownerDocument];
    this.#stage = stage;
    this.#document = document;
    this.#react = react;
    this.#scrollStep = scrollStep;
    // An ancestor's size changes when something above the stage opens or closes, and container queries follow it.
    this.#sizes = new view.ResizeObserver(() => {
      react.moved();
      react.mayHaveRestyled();
    });
    this.#sight = new view.IntersectionObserver(() => react.scrolled(), { threshold: [0, 0.25, 0.5, 0.75, 1] });
    this.#watchTree(stage);
    this.#sight.observe(stage);
    this.#listen(view, "resize", react.restyled);
    this.#listen(view, "hashchange", react.mayHaveRestyled);
    this.#listen(view.matchMedia("(prefers-color-scheme: dark)"), "change", react.mayHaveRestyled);
    this.#listen(document.fonts, "loadingdone", react.moved);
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

  /** Call this after each pass. It asks for another pass until CSS animations have ended. */
  followAnimations(): void {
    if (this.#animations.size > 0) this.#react.restyled();
    for (const animation of this.#animations) if (animation.playState !== "running") this.#animations.delete(animation);
  }

  sawInside(element: Element, style: CSSStyleDeclaration, isWarped: boolean): void {
    this.#inside.set(element, summaryOf(element, style));
    // A script's animation ends with no event on the element.
    for (const animation of isWarped ? element.getAnimations() : [])
      for (const type of ["finish", "cancel"]) this.#listen(animation, type, this.#react.restyled);
    const parent = layoutParent(element);
    if (parent) this.#parents.add(parent);
    if (isShadowRoot(element.parentNode) && !this.#roots.has(element.parentNode)) {
      this.#watchTree(element.parentNode);
      this.#watchEvents(element.parentNode);
    }
    // An element that is slotted in from outside is not in the stage's own tree.
    if (parent?.localName === "slot") this.#watchTree(element);
  }

  sawOutside(element: Element): void {
    if (!this.#outside.has(element)) {
      // The root is too shallow to be observed just before a paint. Its size follows the body's.
      if (element.parentNode !== this.#document) this.#sizes.observe(element);
      if (element !== this.#stage) this.#mutations.observe(element, { attributes: true });
    }
    this.#outside.add(element);
    if (isShadowRoot(element.parentNode)) this.#watchEvents(element.parentNode);
  }

  sawAnchor(element: Element): void {
    this.#anchors.add(element);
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
    watchActivity(root, this.#react.mayHaveRestyled, this.#stop.signal);
    this.#listen(root, "scrollend", ({ target }) => target && this.#scrollEnded(target));
    this.#listen(root, "scroll", ({ target }) => this.#scrolled(target));
    this.#listen(
      root,
      "contentvisibilityautostatechange",
      ({ target }) => this.#inside.has(target as Element) && this.#react.moved(),
    );
    this.#listen(root, "load", ({ target }) => isElement(target) && this.#isNearby(target) && this.#react.moved());
    for (const type of ["transitionrun", "animationstart"]) this.#listen(root, type, (event) => this.#animated(event));
  }

  #isNearby(element: Element): boolean {
    return this.#stage.contains(element) || element.getRootNode() !== this.#stage.getRootNode();
  }

  #holdsWidgets(element: Element): boolean {
    return this.#inside.has(element) || this.#outside.has(element);
  }

  /** A widget's size doesn't depend on its children, so they matter only if widgets are among them. */
  #leafWidgetAround(node: Node | null): Element | undefined {
    for (let at = node; at && at !== this.#stage; at = at.parentNode) {
      if (this.#parents.has(at as Element)) return undefined;
      if (widgetElements.has(at as Element)) return at as Element;
    }
    return undefined;
  }

  #mutated(records: MutationRecord[]): void {
    for (const { target, attributeName, addedNodes } of records) {
      const element = target as Element;
      if (attributeName === null) {
        // Children are placed from the box.
        if (widgetElements.has(element)) element.shadowRoot?.querySelector(".bare")?.classList.remove("bare");
        const widget = this.#leafWidgetAround(target);
        if (widget) this.#react.widgetContentChanged(widget);
        else
          this.#react.contentChanged(
            isElement(target) ? target : target.parentElement,
            [...addedNodes].some(isElement),
          );
      } else if (widgetElements.has(element) ? STYLING_ATTRIBUTE.test(attributeName) : this.#holdsWidgets(element)) {
        this.#react.attributeChanged(element);
        this.#react.restyled();
      } else if (!widgetElements.has(element) && !this.#leafWidgetAround(target)) this.#react.attributeChanged(element);
    }
  }

  #offsetOf(target: EventTarget): [left: number, top: number] {
    const element = (target === this.#document ? (this.#document.scrollingElement ?? this.#stage) : target) as Element;
    return [element.scrollLeft, element.scrollTop];
  }

  #scrollEnded(target: EventTarget): void {
    if (!(this.#anchors.has(target) || this.isSliding)) return;
    if (this.#offsets.has(target)) this.#offsets.set(target, this.#offsetOf(target));
    this.isSliding = false;
    this.#react.scrollEnded();
  }

  #scrolled(target: EventTarget | null): void {
    if (!target) return;
    const isPage = target === this.#document;
    const before = this.#offsets.get(target) ?? (isPage ? [Infinity, Infinity] : undefined);
    if (!before) return;
    const [left, top] = this.#offsetOf(target);
    const startsSliding = !this.isSliding && left !== before[0];
    this.isSliding ||= startsSliding;
    const isFar = Math.max(Math.abs(left - before[0]), Math.abs(top - before[1])) > this.#scrollStep;
    if (isFar || startsSliding) {
      this.#offsets.set(target, [left, top]);
      this.#react.scrolled();
    }
    // An element that seemed only to clip has scrolled, so its widgets have moved and their canvas hasn't.
    if (this.#inside.has(target as Element) && !this.#anchors.has(target)) this.#react.restyled();
  }

  #animated(event: Event): void {
    const { target } = event;
    if (!isElement(target)) return;
    const property = (event as Partial<TransitionEvent>).propertyName;
    const pushesNeighbours =
      property !== undefined && !LOCAL.test(property) && this.#isNearby(target) && !this.#leafWidgetAround(target);
    if (PAINT_ONLY.test(property ?? "") || !(pushesNeighbours || this.#holdsWidgets(target))) return;
    for (const animation of target.getAnimations({ subtree: Boolean((event as TransitionEvent).pseudoElement) })) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) this.#animations.add(animation);
    }
    this.#react.restyled();
  }

  /** A `:hover` or `:focus` rule may lift or fade a card. */
  #pointed(event: Event): void {
    for (const target of event.composedPath()) {
      const before = this.#inside.get(target as Element);
      if (before !== undefined && before !== summaryOf(target as Element)) this.#react.restyled();
    }
  }
}
