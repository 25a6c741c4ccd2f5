/** Shows a cursor over an element that may be the page's, such as a hud's canvas or a base map. */
export class Cursor {
  #shown: { surface: HTMLElement; name: string } | undefined;

  /** An empty name takes the cursor away. A cursor that the page has set in the element's `style` is left alone. */
  show(surface: HTMLElement, name: string): void {
    const shown = this.#shown;
    if (shown?.surface === surface && shown.name === name) return;
    if (shown && shown.surface.style.cursor === shown.name) shown.surface.style.cursor = "";
    this.#shown = name && !surface.style.cursor ? { surface, name } : undefined;
    if (this.#shown) surface.style.cursor = name;
  }
}
