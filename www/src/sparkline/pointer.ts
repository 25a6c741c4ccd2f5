// Shows the value and the time of the sample under the pointer.

import { toLocal } from "../widget/placement.js";
import { Tooltip } from "../widget/tooltip.js";
import type { Widget } from "../widget/widget.js";

const EVENTS = ["pointermove", "pointerdown", "pointerleave", "pointercancel"];
/** The tooltip keeps a gap to the point that it is given. This much of the gap is over the sparkline. */
const OVERLAP = 10;

export class SparklinePointer {
  /** In CSS pixels from the sparkline's left edge. */
  x: number | undefined;
  #widget: Widget;
  #moved: () => void;
  #source: HTMLElement | undefined;
  #tooltip: Tooltip | undefined;
  #anchor = { clientX: 0, clientY: 0 };

  constructor(widget: Widget, moved: () => void) {
    [this.#widget, this.#moved] = [widget, moved];
  }

  /** `source` is an element's box, or a hud's canvas. Calling it again is harmless. */
  listen(source: HTMLElement | undefined): void {
    if (source === this.#source) return;
    for (const type of EVENTS) {
      this.#source?.removeEventListener(type, this);
      source?.addEventListener(type, this, { passive: true });
    }
    this.#source = source;
    this.clear();
  }

  handleEvent({ type, pointerType, offsetX, offsetY, clientX, clientY }: PointerEvent): void {
    // A finger leaves as soon as it is lifted, and its tooltip stays until the next touch.
    if (type === "pointerleave" && pointerType === "touch") return;
    const widget = this.#widget;
    const isHandle = this.#source === widget.host.element;
    const point = isHandle ? toLocal(widget.placement, offsetX, offsetY) : { x: offsetX, y: offsetY };
    if (!(/move|down/.test(type) && widget.target && widget.contains(point))) {
      this.clear();
      return;
    }
    this.x = point.x;
    this.#anchor = { clientX, clientY: clientY - point.y + OVERLAP };
    this.#moved();
  }

  /** With no text, the tooltip hides until there is a sample under the pointer again. */
  show(text: string | undefined): void {
    this.#tooltip ??= new Tooltip(this.#widget.host.element, () => this.clear());
    if (text) this.#tooltip.show(text, this.#anchor);
    else this.#tooltip.hide();
  }

  clear(): void {
    if (this.x === undefined) return;
    this.x = undefined;
    this.#tooltip?.hide();
    this.#moved();
  }
}
