// Works out, from the styles of a widget's ancestors, whether and where a stage can draw it.

import { clipsPaint, effectOf, hasBackground, isContainingBlock, isStacking, warpOf, zoomOf } from "./effects.js";
import { layoutParent, widgetElements } from "./membership.js";
import { canHoldCanvas } from "./scroller-layers.js";

/** An ancestor that hides its overflow. */
export interface Clip {
  element: Element;
  clipsX: boolean;
  clipsY: boolean;
  /** The ancestor's corner radii, as CSS. */
  radius: string[];
  /** How much the ancestor is enlarged on the screen. */
  scale: number;
}

/** Why a widget draws itself. `reason` is said of `cause`. */
export interface Obstacle {
  cause: Element;
  reason: string;
}

export interface Surroundings {
  /** Why a stage's canvas can't reproduce the styles here, if it can't. */
  obstacle?: Obstacle | undefined;
  /** Whether the obstacle is a transform, which would spoil even a canvas inside the transformed element. */
  isWarped?: boolean;
  /** An ancestor whose content the browser skips, by `content-visibility: auto`. Measuring inside it would lay that out. */
  skipped?: Element;
  /** How much the anchor is enlarged on the screen, and how much further the widget is. */
  scale: number;
  zoom: number;
  /** What the widget scrolls with: the nearest scroller, or the stage. */
  anchor: Element;
  /** Whether the anchor itself can hold a canvas. If not, the canvas goes inside one of the widgets. */
  hasLayers: boolean;
  /** Every scroller between the widget and the stage. */
  scrollers: Element[];
  /** Widgets with the same root share a canvas. */
  root: Element;
  /** The clipping ancestors between the widget and the root. */
  clips: Clip[];
  /** A positioned ancestor's background would cover the canvas, so the canvas must come after it in the DOM. */
  needsLift: boolean;
  /** Whether the widget is in a stacking context inside the root. No `z-index` can lift its children out of that. */
  isStacked: boolean;
  isInWidget: boolean;
  isInPositioned: boolean;
  /** An absolutely positioned element here would escape a clip or a scroller. */
  isEscapable: boolean;
}

const AT_ROOT = { clips: [], needsLift: false, isStacked: false, isInWidget: false, isInPositioned: false };

function scrolls(element: Element, { overflowX, overflowY }: CSSStyleDeclaration): boolean {
  const canScroll = (overflow: string) => overflow === "auto" || overflow === "scroll";
  return (
    (canScroll(overflowY) && element.scrollHeight > element.clientHeight) ||
    (canScroll(overflowX) && element.scrollWidth > element.clientWidth)
  );
}

/** The box round a `<details>`'s content is no element, so its clip and its motion can't be measured. */
function isInStyledDetails({ parentElement: details, localName }: Element): boolean {
  if (details?.localName !== "details" || localName === "summary") return false;
  const style = getComputedStyle(details, "::details-content");
  const effect = warpOf(details, style) ?? effectOf(details, style);
  return effect !== undefined || isStacking(style) || /hidden|clip|auto|scroll/.test(style.overflow);
}

/** No event reports a background that is fading in, so an element with such a transition counts as having one. */
function mayHaveBackground(style: CSSStyleDeclaration): boolean {
  return (
    hasBackground(style) || (/[1-9]/.test(style.transitionDuration) && /all|background/.test(style.transitionProperty))
  );
}

/** What a scan saw, so that changes to it can be watched for. */
export interface AncestorListener {
  /** A widget or an ancestor of one, inside the stage. */
  sawInside(element: Element, style: CSSStyleDeclaration, isWarped: boolean): void;
  /** The stage or an ancestor of it. */
  sawOutside(element: Element): void;
  /** The stage, or a scroller that has a canvas of its own. */
  sawAnchor(element: Element): void;
  /** An element that hides its overflow, and so may scroll. */
  sawClip(element: Element): void;
}

interface Measurer {
  isNearView(element: Element, surroundings: Surroundings): boolean;
}

/** One pass over a stage. Each ancestor is read once. */
export class AncestorScan {
  readonly listener: AncestorListener;
  #stage: Element;
  #measurer: Measurer;
  #isPrinting: boolean;
  #known = new Map<Element, Surroundings>();

  constructor(stage: Element, listener: AncestorListener, measurer: Measurer, isPrinting: boolean) {
    [this.#stage, this.listener, this.#measurer, this.#isPrinting] = [stage, listener, measurer, isPrinting];
  }

  around(widget: Element): Surroundings {
    const surroundings = this.#within(widget);
    // Printing lays the page out again with no chance to measure it, so each widget then gets its own canvas.
    return this.#isPrinting
      ? { ...surroundings, obstacle: { cause: this.#stage, reason: "is being printed" } }
      : surroundings;
  }

  /** The surroundings of what is inside `element`. */
  #within(element: Element): Surroundings {
    let surroundings = this.#known.get(element);
    if (!surroundings) {
      const parent = element === this.#stage ? null : layoutParent(element);
      surroundings = parent ? this.#enter(element, this.#within(parent)) : this.#enterStage(element !== this.#stage);
      this.#known.set(element, surroundings);
    }
    return surroundings;
  }

  #enterStage(isOutside: boolean): Surroundings {
    const stage = this.#stage;
    let [scale, obstacle] = [1, isOutside ? { cause: stage, reason: "no longer lays the widget out" } : undefined];
    for (let element: Element | null = stage; element; element = layoutParent(element)) {
      const style = getComputedStyle(element);
      this.listener.sawOutside(element);
      if (style.overflow !== "visible") this.listener.sawClip(element);
      const zoom = style.rotate === "none" ? zoomOf(style) : Number.NaN;
      if (Number.isNaN(zoom))
        obstacle = { cause: element, reason: "rotates, skews or unevenly scales the whole stage" };
      else scale *= zoom * Number(style.zoom || 1);
    }
    const scrollers = scrolls(stage, getComputedStyle(stage)) ? [stage] : [];
    const place = { scale, zoom: 1, anchor: stage, hasLayers: true, scrollers, root: stage };
    return { ...AT_ROOT, ...place, obstacle, isWarped: obstacle !== undefined, isEscapable: false };
  }

  #enter(element: Element, outer: Surroundings): Surroundings {
    if (outer.skipped) return outer;
    const style = getComputedStyle(element);
    const warp = warpOf(element, style);
    this.listener.sawInside(element, style, warp !== undefined);
    if (outer.isWarped) return outer;
    if (warp) return { ...outer, obstacle: { cause: element, reason: warp }, isWarped: true };
    if (style.contentVisibility === "auto" && !outer.obstacle && !this.#measurer.isNearView(element, outer))
      return { ...outer, skipped: element };

    const inner = {
      ...outer,
      zoom: outer.zoom * zoomOf(style),
      isInWidget: outer.isInWidget || widgetElements.has(element),
    };
    const block = (reason: string | false | undefined, cause = element) => {
      if (reason) inner.obstacle ??= { cause, reason };
    };
    const { position, overflowX, overflowY } = style;
    const isContainer = isContainingBlock(style);
    inner.isStacked ||= isStacking(style);
    inner.isInPositioned ||= position !== "static" || inner.isStacked;
    inner.isEscapable &&= !isContainer;
    inner.needsLift ||= inner.isInPositioned && mayHaveBackground(style);
    block(effectOf(element, style));
    block(position === "absolute" && outer.isEscapable && "is positioned so that it escapes a clip or a scroller");
    // A widget's children lie above any canvas, so a background there would hide what is inside it.
    block(outer.isInWidget && hasBackground(style) && "has a background, inside another widget");
    block(isInStyledDetails(element) && "clips or animates its content", element.parentElement ?? element);
    block(inner.zoom !== 1 && !inner.hasLayers && "is scaled, in a scroller that can't hold a canvas");

    const [clipsX = false, clipsY = false] = [overflowX, overflowY].map(
      (way) => way !== "visible" || clipsPaint(style),
    );
    if (!(clipsX || clipsY) || /^(inline|contents|table-(row|.*group))$/.test(style.display)) return inner;
    this.listener.sawClip(element);
    block(!/^(0px)?$/.test(style.overflowClipMargin ?? "") && "has an overflow-clip-margin");
    inner.isEscapable = !isContainer;
    const scale = inner.scale * inner.zoom;
    // Scrolling happens off the main thread, so a scroller's canvas must be inside it. It then shares every effect.
    if (scrolls(element, style)) {
      const [scrollers, hasLayers] = [[...outer.scrollers, element], canHoldCanvas(element, style)];
      return {
        ...inner,
        ...AT_ROOT,
        obstacle: undefined,
        scale,
        zoom: 1,
        anchor: element,
        root: element,
        scrollers,
        hasLayers,
      };
    }
    // A canvas that lies in one of the widgets is clipped with it.
    if (!inner.hasLayers) return { ...inner, ...AT_ROOT, isInWidget: inner.isInWidget, root: element };
    const radius = style.borderRadius.split(/[ /]+/);
    return { ...inner, clips: [...outer.clips, { element, clipsX, clipsY, radius, scale }] };
  }
}
