import { addStyles, restoreStyles } from "../css/style-sheet.js";
import { viewOf } from "../runtime/realm.js";

/** A box over a map, in the top layer, so that nothing clips it. */
export class TopLayer {
  readonly box = document.createElement("div");
  #element: HTMLElement;
  #container: HTMLElement | undefined;

  /** For an element, the box goes in its shadow root. For a handle, it gets a shadow root that is in the page while it shows. */
  constructor(element: HTMLElement, styles: string) {
    this.#element = element;
    this.#container = element.shadowRoot ? undefined : document.createElement("span");
    const root = element.shadowRoot ?? this.#container?.attachShadow({ mode: "open" });
    if (root) addStyles(root, styles);
    this.box.popover = "manual";
    root?.append(this.box);
  }

  /** Returns whether the box could be shown. */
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
