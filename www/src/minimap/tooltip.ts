import { viewOf } from "../runtime/realm.js";
import { addStyles, restoreStyles } from "../widget/style-sheet.js";

const GAP = 14;
const STYLES = `[role=tooltip]{position:fixed;inset:0 auto auto 0;margin:0;padding:4px 8px;max-width:min(320px,90vw);
border:1px solid #fff3;border-radius:6px;background:#1c2026;color:#fff;box-shadow:0 2px 8px #0004;
font:12px/1.4 system-ui,sans-serif;white-space:pre-line;overflow-wrap:anywhere;pointer-events:none}`;

/** A marker's label beside the pointer. It is in the top layer, so nothing clips it. */
export class Tooltip {
  #bubble = document.createElement("div");
  #container: HTMLElement | undefined;
  #canvas: HTMLElement;
  #dismiss: () => void;
  #showing: AbortController | undefined;

  /** An element's tooltip is in its shadow root. A handle's has one of its own, in the page while it shows. */
  constructor(element: HTMLElement, dismiss: () => void) {
    this.#dismiss = dismiss;
    this.#canvas = element;
    this.#container = element.shadowRoot ? undefined : document.createElement("span");
    const root = element.shadowRoot ?? this.#container?.attachShadow({ mode: "open" });
    if (root) addStyles(root, STYLES);
    Object.assign(this.#bubble, { role: "tooltip", popover: "manual" });
    this.#bubble.setAttribute("part", "tooltip");
    root?.append(this.#bubble);
  }

  show(text: string, { clientX, clientY }: MouseEvent): void {
    const bubble = this.#bubble;
    const view = viewOf(this.#canvas);
    if (this.#container?.shadowRoot && !this.#container.isConnected) {
      (this.#canvas.closest("dialog") ?? view.document.body).append(this.#container);
      restoreStyles(this.#container.shadowRoot);
    }
    if (!bubble.isConnected) return;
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
    bubble.togglePopover(true);
    const { clientWidth } = view.document.documentElement;
    const x = Math.max(0, Math.min(clientX - bubble.offsetWidth / 2, clientWidth - bubble.offsetWidth));
    const above = clientY - GAP - bubble.offsetHeight;
    bubble.style.translate = `${Math.round(x)}px ${Math.round(above < 0 ? clientY + 1.5 * GAP : above)}px`;
  }

  hide(): void {
    if (!this.#showing) return;
    this.#showing.abort();
    this.#showing = undefined;
    if (this.#bubble.isConnected) this.#bubble.togglePopover(false);
    this.#bubble.textContent = "";
    this.#container?.remove();
  }
}
