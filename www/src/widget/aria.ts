/** This attribute lists the ARIA that Hudlet wrote. In a clone or in saved HTML, that ARIA isn't then mistaken for the page's own. */
const RECORD = "data-hud-aria";
/** These are always ours, so they need no record. */
const VALUE = /^aria-value(now|min|max)$/;
/** Roles that must have a name, and that hide their children from assistive technology. */
const NAMED_BY_CHILDREN = ["progressbar", "meter", "slider"];

/** The attributes that an element must watch, to call `restore` when the page changes one. */
export const ARIA_ATTRIBUTES = [
  ...["label", "labelledby", "description", "roledescription", "orientation", "busy"].map((name) => `aria-${name}`),
  ...["now", "min", "max", "text"].map((name) => `aria-value${name}`),
  ...["role", "tabindex", "title", RECORD],
];

/** Writes a widget's role and ARIA attributes, and leaves alone any that the page wrote itself. */
export class Aria {
  readonly element: Element;
  /** Whether the attribute that is changing is being written from here. */
  isWriting = false;
  #childText: (() => string) | undefined;
  #wanted: Record<string, string | null> = {};
  #written: Record<string, string | null> = {};

  /** `childText` gives the accessible name of a widget that has no other. */
  constructor(element: Element, childText?: () => string) {
    this.element = element;
    this.#childText = childText;
  }

  set(name: string, value: string | null): void {
    if (value === this.#wanted[name]) return;
    this.#wanted[name] = value;
    this.#write(name);
    if (name === "role" && this.#wanted["aria-label"] === null) this.#write("aria-label");
  }

  /** Writes everything again, after the page has changed the element's attributes or children. */
  restore(): void {
    for (const name in this.#wanted) this.#write(name);
  }

  /** Whether Hudlet, and not the page, gave the element this attribute. */
  wrote(name: string): boolean {
    return name === RECORD || (VALUE.test(name) ? name in this.#wanted : typeof this.#written[name] === "string");
  }

  #write(name: string): void {
    const value = this.#wanted[name] ?? (name === "aria-label" ? this.#defaultName() : null);
    if (VALUE.test(name)) this.#put(name, value);
    else this.#putIfOurs(name, value);
  }

  #putIfOurs(name: string, value: string | null): void {
    const present = this.element.getAttribute(name) ?? null;
    if (present === null && value === null && !this.#written[name]) return;
    const record = new URLSearchParams(this.element.getAttribute(RECORD) ?? "");
    const isOurs = present === null || present === this.#written[name] || present === record.get(name);
    const written = isOurs ? value : null;
    this.#written[name] = written;
    if (isOurs) this.#put(name, value);
    if (written === null) record.delete(name);
    else record.set(name, written);
    this.#put(RECORD, String(record) || null);
  }

  #defaultName(): string | null {
    if (!this.#childText || !NAMED_BY_CHILDREN.includes(this.#wanted.role ?? "")) return null;
    if (this.element.hasAttribute("aria-labelledby") || this.element.hasAttribute("title")) return null;
    return this.#childText() || null;
  }

  #put(name: string, value: string | null): void {
    if (value === (this.element.getAttribute(name) ?? null)) return;
    this.isWriting = true;
    if (value === null) this.element.removeAttribute(name);
    else this.element.setAttribute(name, value);
    this.isWriting = false;
  }
}
