// The counter's shadow DOM: real text, which is transparent while the GPU draws over it.
//
// Once the font has been measured the box has a fixed size and contains its layout, so new text
// moves nothing else. Its baseline is then its bottom margin's edge, which pins the canvas to the
// baseline of the line that it is in.

import { STALE_OPACITY } from "../constants.js";
import type { Line, LinePosition } from "../text/typesetter.js";
import { gridStep } from "../widget/placement.js";
import { staleStyles } from "../widget/staleness.js";

// A drum's background is a gradient, which html2canvas skips: it throws on a plain `oklch()`.
export const counterStyles = `
:host{display:inline-block;flex:none;white-space:pre;text-indent:0}
.box{display:inline-block;position:relative;text-align:left}
.fitted{contain:size layout;line-height:0}
.nudged{min-width:.01px}
.fitted::before{content:"";display:inline-block;height:100%;vertical-align:var(--sink)}
.text{position:relative;color:var(--hud-color,currentColor);font-variant-numeric:tabular-nums;text-transform:none}
.level{position:absolute;left:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);user-select:none}
.fitted .text{left:var(--indent);font-size:var(--squeeze)}
.bare.fitted .text{position:static;margin-left:var(--indent)}
.drum .text{letter-spacing:var(--spread)}
.box:not(.drawn){background:var(--hud-wheel-color,none)}
.drum:not(.drawn){border-radius:.15em;box-shadow:inset 0 0 0 1px #4c4f57;
background:conic-gradient(var(--hud-wheel-color,oklch(from var(--hud-color,currentColor) clamp(.27,(.55 - l)*99,.97) 0 0)) 0 0)}
.drawn .text{-webkit-text-fill-color:transparent;-webkit-text-stroke:0;text-shadow:none}
.drawn{forced-color-adjust:none}
.drawn .text::selection{background:color-mix(in srgb,Highlight 50%,transparent)}
${staleStyles(STALE_OPACITY)}`;

/** Close to the curve of `Motion` in the wasm. */
const EASING = "cubic-bezier(.28,0,.2,1)";

/**
 * Chromium lays each contained box out alone, and then copies the lines round it. With many boxes that is quadratic.
 * So when this many texts change together, one box is restyled to no effect, and the page is laid out in one pass.
 */
const MOST_LAID_OUT_ALONE = 8;
let rewrites = 0;

export class CounterShadow {
  readonly box = Object.assign(document.createElement("span"), { className: "box" });
  /** Where the line stands in the box. */
  position: Omit<LinePosition, "shift"> = { indent: 0, baseline: 0 };
  #text = new Text();
  #level: HTMLElement | undefined;
  #spacer: HTMLElement | undefined;
  #moved: () => void;
  #css = "";
  /** In CSS pixels: the width that the counter takes in its line, and the box's own width. */
  #advance = 0;
  #width = 0;
  #slide: { animation: Animation; from: number; width: number } | undefined;

  /** `moved` is called when the box has a new size or place. */
  constructor(root: ShadowRoot, moved: () => void) {
    this.#moved = moved;
    const text = Object.assign(document.createElement("span"), { className: "text" });
    text.append(this.#text);
    this.box.append(text);
    root.append(this.box);
  }

  get isSliding(): boolean {
    return this.#slide !== undefined;
  }

  show(text: string): void {
    if (this.#text.data === text) return;
    this.#text.data = text;
    if (rewrites++ === 0) queueMicrotask(() => (rewrites = 0));
    if (rewrites === MOST_LAID_OUT_ALONE) this.box.classList.toggle("nudged");
  }

  /** Keeps the element at least so many CSS pixels wide. The page's `text-align` places the box in that room. */
  keepRoom(width: number): void {
    if (width > 0) this.#spacer ??= this.box.parentNode?.insertBefore(document.createElement("div"), this.box);
    this.#spacer?.style.setProperty("width", `${Math.ceil(width)}px`);
  }

  /** Adds `spoken` to what assistive technology reads, and gives the text a threshold's or a mapping's colour. */
  showLevel(spoken: string, color = ""): void {
    this.#level ??= this.box.appendChild(Object.assign(document.createElement("span"), { className: "level" }));
    if (this.#level.textContent !== spoken) this.#level.textContent = spoken;
    this.#text.parentElement?.style.setProperty("color", color);
  }

  /**
   * Sizes the box for `line`. A `tall` box pushes the page's lines of text apart. For `duration`, the box is wide
   * enough for both the old and the new content, while its margin slides from the old width to the new.
   */
  fit(line: Line, isDrum: boolean, tall: boolean, duration: number): void {
    const pixels = (length: number) => length / line.font.scale;
    const box = boxAround(line);
    this.position = { indent: box.indent, baseline: (box.above - box.below) / 2 };
    const [advance, indent, width] = [pixels(line.width), pixels(box.indent), pixels(box.width)];
    const [above, below] = [pixels(box.above), pixels(box.below)];
    const { spread, squeeze } = plainTextFit(line);
    const room = (reach: number) => (tall ? Math.ceil(pixels(reach)) : 0);
    const [roomAbove, roomBelow] = [
      room(line.whole.window / 2 + line.whole.middle),
      room(line.whole.window / 2 - line.whole.middle),
    ];
    const margin = (advance: number, width: number) => `${advance + indent - width}px`;
    const css =
      `width:${width}px;height:${above + below}px;--sink:${-below}px;--indent:${indent + pixels(line.whole.x)}px;` +
      `margin:${roomAbove - above}px ${margin(advance, width)} ${roomBelow - below}px ${-indent}px;` +
      `--spread:${pixels(spread)}px;--squeeze:${100 * squeeze}%;` +
      // Where layout isn't in device pixels, smoothing would spread each pixel of the canvas over two.
      `vertical-align:${-roomBelow}px;image-rendering:${line.font.isOffGrid ? "pixelated" : "auto"}`;
    this.box.classList.toggle("drum", isDrum);
    if (css === this.#css) return;

    const slide = this.#slide;
    const progress = slide?.animation.effect?.getComputedTiming().progress ?? 1;
    const from = slide ? slide.from + (this.#advance - slide.from) * progress : this.#advance;
    const widest = Math.max(width, this.#width, slide?.width ?? 0);
    this.stop();
    this.box.classList.add("fitted");
    this.box.style.cssText = css;
    [this.#css, this.#advance, this.#width] = [css, advance, width];
    if (duration > 0 && from !== advance) {
      const keyframes = [from, advance].map((room) => ({ width: `${widest}px`, marginRight: margin(room, widest) }));
      const animation = this.box.animate(keyframes, { duration, easing: EASING });
      animation.onfinish = () => this.#slide?.animation === animation && this.stop();
      this.#slide = { animation, from, width: widest };
    }
  }

  /** Ends a slide at once. */
  stop(): void {
    this.#slide?.animation.cancel();
    this.#slide = undefined;
    this.#moved();
  }
}

/** A box that holds all of a line's ink. It reaches `above` and `below` the baseline, and `indent` left of the line. */
function boxAround({ font, whole, slots }: Line): Record<"above" | "below" | "indent" | "width", number> {
  let [start, left, right] = [0, 0, 0];
  let [above, below] = [whole.window / 2 + whole.middle, whole.window / 2 - whole.middle];
  for (const slot of slots) {
    const { x, y, width, height } = slot.glyph.bounds;
    // Glyph images have a clear pixel all round, and the line may be shifted by half of that.
    left = Math.min(left, start + slot.x + x + 0.5);
    right = Math.max(right, start + slot.x + x + width - 0.5);
    if ("key" in slot) [above, below] = [Math.max(above, -y), Math.max(below, y + height)];
    start += slot.width;
  }
  const step = gridStep(font.scale);
  const onGrid = (length: number) => Math.ceil(length / step) * step;
  const indent = onGrid(-left);
  return { above: onGrid(above), below: onGrid(below), indent, width: indent + onGrid(Math.max(start, right)) };
}

/**
 * What makes the real text about as wide as the line. `spread` is the letter spacing that matches a drum, and
 * `squeeze` is the share of the font size that matches smaller decimals and affixes.
 */
function plainTextFit({ font, slots, width }: Line): { spread: number; squeeze: number } {
  let [letters, advance, fullAdvance] = [0, 0, 0];
  for (const { glyph } of slots) {
    letters += "text" in glyph ? glyph.text.length : 1;
    advance += glyph.advance;
    fullAdvance += glyph.advance / glyph.zoom;
  }
  return { spread: font.spacing + (width - advance) / Math.max(1, letters), squeeze: advance / fullAdvance || 1 };
}
