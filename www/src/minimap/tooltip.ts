import { viewOf } from "../runtime/realm.js";
import { TopLayer } from "./top-layer.js";

const GAP = 14;
const STYLES = `[role=tooltip]{position:fixed;inset:0 auto auto 0;margin:0;padding:4px 8px;max-width:min(320px,90vw);
border:1px solid #fff3;border-radius:6px;background:#1c2026;color:#fff;box-shadow:0 2px 8px #0004;
font:12px/1.4 system-ui,sans-serif;white-space:pre-line;overflow-wrap:anywhere;pointer-events:none}`;

/** A marker's label beside the pointer. */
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

  show(text: string, { clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): void {
    const bubble = this.#layer.box;
    const view = viewOf(this.#canvas);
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
    const { clientWidth } = view.document.documentElement;
    const x = Math.max(0, Math.min(clientX - bubble.offsetWidth / 2, clientWidth - bubble.offsetWidth));
    const above = clientY - GAP - bubble.offsetHeight;
    bubble.style.translate = `${Math.round(x)}px ${Math.round(above < 0 ? clientY + 1.5 * GAP : above)}px`;
  }

  hide(): void {
    if (!this.#showing) return;
    this.#showing.abort();
    this.#showing = undefined;
    this.#layer.hide();
    this.#layer.box.textContent = "";
  }
}
