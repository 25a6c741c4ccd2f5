import { viewOf } from "../../runtime/realm.js";
import { addStyles, restoreStyles } from "../../widget/style-sheet.js";

/** A box over a map, in the top layer, so that nothing clips it. */
export class TopLayer {
  readonly box = document.createElement("div");
  #element: HTMLElement;
  #container: HTMLElement | undefined;

  /** An element's is in its shadow root. A handle's has one of its own, in the page while it shows. */
  constructor(element: HTMLElement, styles: string) {
    this.#element = element;
    this.#container = element.shadowRoot ? undefined : document.createElement("span");
    const root = element.shadowRoot ?? this.#container?.attachShadow({ mode: "open" });
    if (root) addStyles(root, styles);
    this.box.popover = "manual";
    root?.append(this.box);
  }

  /** Returns whether it could be shown. */
  show(): boolean {
    if (this.#container?.shadowRoot && !this.#container.isConnected) {
      (this.#element.closest("dialog") ?? viewOf(this.#element).document.body).append(this.#container);
      restoreStyles(this.#container.shadowRoot);
    }
    // Older Firefox ignores the argument of `togglePopover`.
    if (this.box.isConnected && !this.box.matches(":popover-open")) this.box.showPopover();
    return this.box.isConnected;
  }

  hide(): void {
    if (this.box.matches(":popover-open")) this.box.hidePopover();
    this.#container?.remove();
  }
}
