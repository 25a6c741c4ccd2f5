/** Writes a widget's role and ARIA attributes, and leaves alone any that the page wrote itself. */
export class Aria {
  readonly element: Element;
  #written: Record<string, string | null> = {};

  constructor(element: Element) {
    this.element = element;
  }

  set(name: string, value: string | null): void {
    const written = this.#written[name] ?? null;
    if (value === written) return;
    // The value attributes are always overwritten: any that exist came from a clone or saved HTML, and are stale.
    if (!/^aria-value(now|min|max)$/.test(name) && (this.element.getAttribute(name) ?? written) !== written) return;
    this.#written[name] = value;
    if (value === null) this.element.removeAttribute(name);
    else this.element.setAttribute(name, value);
  }
}
