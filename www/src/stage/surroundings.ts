// Works out, from the styles of a widget's ancestors, whether and where a stage can draw it.

import { layoutParent, widgetElements } from "./membership.js";

/** An ancestor that hides its overflow. */
export interface Clip {
  element: Element;
  clipsX: boolean;
  clipsY: boolean;
  /** Its corner radii, as CSS. */
  radius: string[];
}

export interface Surroundings {
  /** A stage's canvas can't reproduce the styles here, so the widget needs its own. */
  isStandalone: boolean;
  /** How much the stage's own ancestors enlarge it. */
  scale: number;
  /** What the widget scrolls with: the nearest scroller, or the stage. */
  anchor: Element;
  /** Every scroller round it, up to the stage. */
  scrollers: Element[];
  /** Widgets with the same root share a canvas. */
  root: Element;
  /** Those inside the root. */
  clips: Clip[];
  /** A positioned ancestor's background would cover the canvas, so the canvas must come after it in the DOM. */
  needsLift: boolean;
  isInWidget: boolean;
  isInPositioned: boolean;
  /** An absolutely positioned element here would escape a clip or a scroller. */
  isEscapable: boolean;
}

/** Each makes a stacking context, an effect or a movement that a canvas outside it wouldn't share. */
const NEUTRAL = Object.entries({
  transform: "none",
  translate: "none",
  rotate: "none",
  scale: "none",
  perspective: "none",
  opacity: "1",
  filter: "none",
  "backdrop-filter": "none",
  "mix-blend-mode": "normal",
  isolation: "auto",
  "clip-path": "none",
  clip: "auto",
  "offset-path": "none",
  "mask-image": "none",
  "content-visibility": "visible",
  "z-index": "auto",
  zoom: "1",
});

export function isIsolated(element: Element, style = getComputedStyle(element)): boolean {
  return (
    NEUTRAL.some(([property, neutral]) => (style.getPropertyValue(property) || neutral) !== neutral) ||
    /fixed|sticky|layout|paint|strict|content|transform|translate|rotate|scale|opacity|filter/.test(
      style.position + style.contain + style.willChange,
    ) ||
    element.localName === "dialog" ||
    element.hasAttribute("popover") ||
    (style.animationName !== "none" && element.getAnimations().length > 0)
  );
}

function scrolls(element: Element, { overflowX, overflowY }: CSSStyleDeclaration): boolean {
  const canScroll = (overflow: string) => overflow === "auto" || overflow === "scroll";
  return (
    (canScroll(overflowY) && element.scrollHeight > element.clientHeight) ||
    (canScroll(overflowX) && element.scrollWidth > element.clientWidth)
  );
}

export function hasBackground({ backgroundColor, backgroundImage }: CSSStyleDeclaration): boolean {
  return backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
}

/** The box round a `<details>`'s content is no element, so its clip and its motion can't be measured. */
function isInStyledDetails({ parentElement, localName }: Element): boolean {
  if (parentElement?.localName !== "details" || localName === "summary") return false;
  const style = getComputedStyle(parentElement, "::details-content");
  return isIsolated(parentElement, style) || /hidden|clip|auto|scroll/.test(style.overflow);
}

/** What a scan saw, so that changes to it can be watched for. */
export interface AncestorListener {
  /** A widget or an ancestor of one, inside the stage. */
  sawInside(element: Element, isIsolated: boolean): void;
  /** The stage or an ancestor of it. */
  sawOutside(element: Element): void;
  /** One that hides its overflow, and so may scroll. */
  sawClip(element: Element): void;
}

/** One pass over a stage. Each ancestor is read once. */
export class AncestorScan {
  #stage: Element;
  #listener: AncestorListener;
  #known = new Map<Element, Surroundings>();

  constructor(stage: Element, listener: AncestorListener) {
    this.#stage = stage;
    this.#listener = listener;
  }

  /** The surroundings of what is inside `element`. */
  within(element: Element): Surroundings {
    let surroundings = this.#known.get(element);
    if (!surroundings) {
      const parent = element === this.#stage ? null : layoutParent(element);
      surroundings = parent ? this.#enter(element, this.within(parent)) : this.#enterStage(element !== this.#stage);
      this.#known.set(element, surroundings);
    }
    return surroundings;
  }

  #enterStage(isOutside: boolean): Surroundings {
    const stage = this.#stage;
    let [scale, isStandalone] = [1, isOutside];
    for (let element: Element | null = stage; element; element = layoutParent(element)) {
      const style = getComputedStyle(element);
      this.#listener.sawOutside(element);
      if (style.overflow !== "visible") this.#listener.sawClip(element);
      const { a, b, c, d, is2D } = new DOMMatrixReadOnly(style.transform || "none");
      const ownScale = Number(style.scale === "none" ? 1 : style.scale);
      isStandalone ||= !is2D || b !== 0 || c !== 0 || a !== d || !(a * ownScale > 0) || style.rotate !== "none";
      scale *= a * ownScale * Number(style.zoom || 1);
    }
    const scrollers = scrolls(stage, getComputedStyle(stage)) ? [stage] : [];
    const flags = { needsLift: false, isInWidget: false, isInPositioned: false, isEscapable: false };
    return { isStandalone, scale, anchor: stage, scrollers, root: stage, clips: [], ...flags };
  }

  #enter(element: Element, outer: Surroundings): Surroundings {
    const style = getComputedStyle(element);
    const isolated = isIsolated(element, style);
    this.#listener.sawInside(element, isolated);
    if (outer.isStandalone) return outer;

    const { position, overflowX, overflowY } = style;
    const inner = { ...outer, isInWidget: outer.isInWidget || widgetElements.has(element) };
    if (position !== "static") [inner.isInPositioned, inner.isEscapable] = [true, false];
    const covers = (inner.isInPositioned || outer.isInWidget) && hasBackground(style);
    inner.needsLift ||= covers;
    // A widget's children lie above any canvas, so a background there would hide what is inside it.
    inner.isStandalone =
      isolated ||
      (position === "absolute" && outer.isEscapable) ||
      (covers && outer.isInWidget) ||
      isInStyledDetails(element);

    const [clipsX, clipsY] = [overflowX !== "visible", overflowY !== "visible"];
    if (!(clipsX || clipsY) || /^(inline|contents|table-(row|.*group))$/.test(style.display)) return inner;
    this.#listener.sawClip(element);
    inner.isStandalone ||= !/^(0px)?$/.test(style.overflowClipMargin ?? "");
    inner.isEscapable = position === "static";
    if (scrolls(element, style)) [inner.anchor, inner.scrollers] = [element, [...outer.scrollers, element]];
    // Scrolling happens off the main thread, so a scroller's canvas must be inside it. That canvas
    // sits in one of the widgets and is clipped with it, so each clip inside a scroller starts a new root.
    if (inner.anchor !== this.#stage)
      return { ...inner, root: element, clips: [], needsLift: false, isInPositioned: false };
    return {
      ...inner,
      clips: [...outer.clips, { element, clipsX, clipsY, radius: style.borderRadius.split(/[ /]+/) }],
    };
  }
}
