// Watches the colours of markers and shapes that depend on the page's theme, such as `var(--accent)`.

import { paletteCss } from "../../css/sample.js";
import type { Widget } from "../../widget/widget.js";

/** Each watched colour takes a property on the widget's probe. Other colours are read again when one of these changes. */
const MOST_WATCHED = 256;

export class ThemeColors {
  /** Whether some markers or shapes may have a colour of an earlier theme. */
  hasChanged = false;
  #widget: Widget;
  /** The resolved value of each CSS colour, oldest first. */
  #watched = new Map<string, number | undefined>();
  #isPaletteDue = false;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  resolve(css: string): number | undefined {
    const color = this.#widget.host.resolveColor(css);
    if (this.#watched.has(css)) this.hasChanged ||= color !== this.#watched.get(css);
    else this.#makeRoom();
    this.#watched.set(css, color);
    return color;
  }

  /** Call this when the widget's style may have changed. */
  readAgain(): void {
    for (const css of this.#watched.keys()) this.resolve(css);
  }

  #makeRoom(): void {
    if (this.#watched.size >= MOST_WATCHED) this.#watched.delete(this.#watched.keys().next().value as string);
    if (this.#isPaletteDue) return;
    this.#isPaletteDue = true;
    // Deferred, since a batch may bring many colours.
    queueMicrotask(() => {
      this.#isPaletteDue = false;
      this.#widget.host.setPalette(paletteCss([...this.#watched.keys()]));
      this.#widget.restyle();
    });
  }
}
