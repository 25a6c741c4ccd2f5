// What an element's style does to its content, as far as a canvas outside it is concerned.

/** A canvas outside the element wouldn't share these. */
const NEUTRAL = Object.entries({
  opacity: "1",
  filter: "none",
  "backdrop-filter": "none",
  // Safari before 18 has only this name for it.
  "-webkit-backdrop-filter": "none",
  "mix-blend-mode": "normal",
  "clip-path": "none",
  clip: "auto",
  "mask-image": "none",
});
/** With any other value of these, a widget's bounding rectangle isn't its shape. */
const FLAT = Object.entries({ rotate: "none", perspective: "none", "offset-path": "none", zoom: "1" });

function differing(style: CSSStyleDeclaration, neutrals: [string, string][]): string | undefined {
  const [property] = neutrals.find(([name, neutral]) => (style.getPropertyValue(name) || neutral) !== neutral) ?? [];
  return property && `has ${property}: ${style.getPropertyValue(property)}`;
}

export const isInDomOrder = ({ zIndex }: CSSStyleDeclaration): boolean => zIndex === "auto" || zIndex === "0";

const isTransformed = ({ transform, translate, scale }: CSSStyleDeclaration) =>
  transform + translate + scale !== "nonenonenone";

/** How much an element's transforms enlarge it. It is NaN if they do anything but scale it evenly and move it. */
export function zoomOf({ transform, scale }: CSSStyleDeclaration): number {
  const own = scale === "none" ? 1 : Number(scale);
  if (!transform.startsWith("matrix")) return own > 0 ? own : Number.NaN;
  const [a = 0, b, c, d, ...rest] = transform
    .slice(transform.indexOf("(") + 1)
    .split(",", 7)
    .map(Number);
  return rest.length === 2 && b === 0 && c === 0 && a === d && a * own > 0 ? a * own : Number.NaN;
}

export function clipsPaint({ contain, contentVisibility }: CSSStyleDeclaration): boolean {
  return /paint|strict|content|auto|hidden/.test(contain + contentVisibility);
}

/** Whether absolutely positioned content is placed relative to the element. */
export function isContainingBlock(style: CSSStyleDeclaration): boolean {
  return (
    style.position !== "static" ||
    isTransformed(style) ||
    clipsPaint(style) ||
    /layout|transform|translate|rotate|scale|filter/.test(style.contain + style.willChange)
  );
}

/** Whether the element is a stacking context that is painted like a positioned element, with no effect on its pixels. */
export function isStacking(style: CSSStyleDeclaration): boolean {
  return (
    isTransformed(style) ||
    clipsPaint(style) ||
    style.zIndex === "0" ||
    /layout|transform|translate|rotate|scale|opacity|filter|isolate/.test(
      style.contain + style.willChange + style.isolation,
    )
  );
}

/** The reason, if any, why a stage can't tell where the widgets inside this element are drawn. */
export function warpOf(element: Element, style: CSSStyleDeclaration): string | undefined {
  if (Number.isNaN(zoomOf(style))) return "has a transform that rotates, skews, flips or scales it unevenly";
  // The browser runs these off the main thread, so a canvas would lag behind.
  const moves = ({ playState, effect }: Animation) =>
    playState === "running" &&
    (effect as KeyframeEffect).getKeyframes().some((frame) => frame.transform ?? frame.translate ?? frame.scale);
  return isTransformed(style) && element.getAnimations().some(moves)
    ? "has a transform that is animating"
    : differing(style, FLAT);
}

/** The reason, if any, why a canvas outside this element can't draw the widgets inside it. */
export function effectOf(element: Element, style: CSSStyleDeclaration): string | undefined {
  if (/fixed|sticky/.test(style.position)) return `has position: ${style.position}`;
  if (!isInDomOrder(style)) return `has z-index: ${style.zIndex}`;
  if (element.localName === "dialog" || element.hasAttribute("popover")) return "is a dialog or a popover";
  if (style.animationName !== "none" && element.getAnimations().length > 0) return "has a CSS animation";
  return differing(style, NEUTRAL);
}

export function hasBackground({ backgroundColor, backgroundImage }: CSSStyleDeclaration): boolean {
  return backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
}

/** Differs whenever a `:hover` or the like has changed what a stage must know of the element. */
export function summaryOf(element: Element, style = getComputedStyle(element)): string {
  return [
    effectOf(element, style),
    style.transform,
    style.translate,
    style.scale,
    style.rotate,
    hasBackground(style),
  ].join();
}
