import { magnificationOf, watchMagnification } from "../element/magnification.js";
import { watchSize } from "../element/observers.js";
import type { Page } from "../runtime/page.js";
import { viewOf } from "../runtime/realm.js";

const SENTINEL = "hud-sentinel";

/** Only a custom element is told when it moves in the DOM, so the canvas gets a custom element as a child. */
function createSentinel(): HTMLElement {
  if (!customElements.get(SENTINEL)) {
    class Sentinel extends HTMLElement {
      connectedCallback(): void {
        this.dispatchEvent(new Event("move"));
      }

      disconnectedCallback(): void {
        this.dispatchEvent(new Event("move"));
      }
    }
    customElements.define(SENTINEL, Sentinel);
  }
  return document.createElement(SENTINEL);
}

/** Notices when a hud's canvas is resized, enlarged by CSS or moved, to another window too. */
export class CanvasWatcher {
  #canvas: HTMLCanvasElement;
  #page: Page;
  #changed: () => void;
  #sentinel = createSentinel();
  #magnification = 1;
  #stops: (() => void)[] = [];
  #moved = () => {
    this.#watch();
    this.#changed();
    // A page that is morphed back to the server's HTML empties the canvas.
    queueMicrotask(() => this.#stops.length > 0 && !this.#sentinel.parentNode && this.#canvas.append(this.#sentinel));
  };

  constructor(page: Page, canvas: HTMLCanvasElement, changed: () => void) {
    [this.#page, this.#canvas, this.#changed] = [page, canvas, changed];
    canvas.append(this.#sentinel);
    this.#sentinel.addEventListener("move", this.#moved);
    this.#watch();
  }

  /** The pixels that the canvas needs for each CSS pixel, as of the last `measure`. */
  get scale(): number {
    return viewOf(this.#canvas).devicePixelRatio * this.#magnification;
  }

  measure(): void {
    this.#magnification = magnificationOf(this.#canvas);
  }

  close(): void {
    this.#sentinel.removeEventListener("move", this.#moved);
    this.#sentinel.remove();
    for (const stop of this.#stops.splice(0)) stop();
  }

  #watch(): void {
    for (const stop of this.#stops) stop();
    const [canvas, changed] = [this.#canvas, this.#changed];
    if (canvas.ownerDocument.defaultView) this.#page.include(canvas.ownerDocument);
    this.#stops = [
      watchSize(canvas, changed),
      watchMagnification(canvas, { drawnFor: () => this.#magnification, changed }),
    ];
  }
}
