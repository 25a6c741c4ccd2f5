import { viewOf } from "../runtime/realm.js";
import { childRects } from "./children.js";
import { TopLayer } from "./top-layer.js";

const GAP = 14;
const STYLES = `[role=tooltip]{position:fixed;inset:0 auto auto 0;margin:0;padding:4px 8px;max-width:min(320px,90vw);
border:1px solid #fff3;border-radius:6px;background:#1c2026;color:#fff;box-shadow:0 2px 8px #0004;
font:12px/1.4 system-ui,sans-serif;white-space:pre-line;overflow-wrap:anywhere;pointer-events:none}`;

/** The length that two spans share. */
const overlap = (start: number, end: number, from: number, to: number) =>
  Math.max(0, Math.min(end, to) - Math.max(start, from));

/** A marker's label beside the pointer. It is in the top layer, so it must keep clear of the map's children. */
export class Tooltip {
  #layer: TopLayer;
  #canvas: HTMLElement;
  #dismiss: () => void;
  #showing: AbortController | undefined;

  constructor(element: HTMLElement, dismiss: () => void) {
    this.#dismiss = dismiss;
    this.#canvas = element;
    this.#layer = new TopLayer(element, STYLES);
    this.#layer.box.role = "tooltip";
    this.#layer.box.setAttribute("part", "tooltip");
  }

  show(text: string, { clientX: x, clientY: y }: Pick<MouseEvent, "clientX" | "clientY">): void {
    const bubble = this.#layer.box;
    const view = viewOf(this.#canvas);
    const cards = this.#canvas.shadowRoot ? childRects(this.#canvas) : [];
    // The keyboard's focus can reach a marker that is under a card.
    if (cards.some(({ left, top, right, bottom }) => left < x && x < right && top < y && y < bottom)) {
      this.hide();
      return;
    }
    if (!this.#layer.show()) return;
    if (bubble.textContent !== text) bubble.textContent = text;
    if (!this.#showing) {
      this.#showing = new AbortController();
      const options = { signal: this.#showing.signal, capture: true, passive: true };
      view.addEventListener("keydown", ({ key }) => key === "Escape" && this.#dismiss(), options);
      view.addEventListener("pointerdown", ({ pointerType }) => pointerType === "touch" && this.#dismiss(), options);
      view.addEventListener(
        "scroll",
        ({ target }) => (target as Node).contains(this.#canvas) && this.#dismiss(),
        options,
      );
    }
    const [{ clientWidth }, { offsetWidth: width, offsetHeight: height }] = [view.document.documentElement, bubble];
    const [above, below, centred, level] = [
      y - GAP - height,
      y + 1.5 * GAP,
      x - width / 2,
      Math.max(0, y - height / 2),
    ];
    const corners = [
      [centred, above < 0 ? below : above],
      [centred, below],
      [x + GAP, level],
      [x - GAP - width, level],
    ] as const;
    const best = corners
      .map(([wanted, top]) => {
        const left = Math.max(0, Math.min(wanted, clientWidth - width));
        const areaOver = (card: DOMRect) =>
          overlap(left, left + width, card.left, card.right) * overlap(top, top + height, card.top, card.bottom);
        return { left, top, covered: cards.reduce((sum, card) => sum + areaOver(card), 0) };
      })
      .reduce((least, each) => (each.covered < least.covered ? each : least));
    bubble.style.translate = `${Math.round(best.left)}px ${Math.round(best.top)}px`;
  }

  hide(): void {
    if (!this.#showing) return;
    this.#showing.abort();
    this.#showing = undefined;
    this.#layer.hide();
    this.#layer.box.textContent = "";
  }
}
