import { layoutParent } from "../stage/membership.js";
import type { Kind } from "../widget/kind.js";
import { createProbe } from "../widget/probe.js";
import type { Widget } from "../widget/widget.js";

export interface ProbeLease {
  readonly element: HTMLElement;
  release(): void;
}

/**
 * The probes for a hud's handles. They sit inside the canvas, where they inherit its colour, font
 * and custom properties but are never shown. Handles that look alike share one.
 */
export class Probes {
  #canvas: HTMLCanvasElement;
  #holders = new Map<Kind, HTMLElement>();
  #shared = new Map<string, { element: HTMLElement; users: Set<Widget>; check(): void }>();
  // WebKit runs no transitions inside a canvas, so the usual causes of a new theme are watched too.
  #checkAll = () => {
    for (const probe of this.#shared.values()) probe.check();
  };
  #ancestors = new MutationObserver(this.#checkAll);
  #scheme = matchMedia("(prefers-color-scheme: dark)");

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#scheme.addEventListener("change", this.#checkAll);
  }

  lease(widget: Widget, declarations: Record<string, string>): ProbeLease {
    const key = widget.kind.declared.tag + JSON.stringify(declarations);
    let probe = this.#shared.get(key);
    if (!probe) {
      const users = new Set<Widget>();
      const { reader } = widget.kind;
      let sample = "";
      const check = () => {
        const before = sample;
        sample = reader.sample(element);
        if (sample !== before) for (const user of users) user.restyle();
      };
      const element = createProbe(check);
      for (const [property, value] of Object.entries(declarations)) element.style.setProperty(property, value);
      this.#holder(widget.kind).shadowRoot?.append(element);
      probe = { element, users, check };
      this.#shared.set(key, probe);
    }
    const { element, users } = probe;
    users.add(widget);
    const release = () => {
      if (!users.delete(widget) || users.size > 0) return;
      element.remove();
      this.#shared.delete(key);
    };
    return { element, release };
  }

  /** A canvas outside the document has no style, so its probes borrow the document's. */
  rehome(): void {
    const parent = this.#canvas.isConnected ? this.#canvas : document.documentElement;
    for (const holder of this.#holders.values()) if (holder.parentNode !== parent) parent.append(holder);
    for (let at: Element | null = parent; at; at = layoutParent(at)) this.#ancestors.observe(at, { attributes: true });
  }

  close(): void {
    for (const holder of this.#holders.values()) holder.remove();
    this.#holders.clear();
    this.#ancestors.disconnect();
    this.#scheme.removeEventListener("change", this.#checkAll);
  }

  #holder(kind: Kind): HTMLElement {
    let holder = this.#holders.get(kind);
    if (!holder) {
      holder = document.createElement("span");
      // Or the page's rules for spans would restyle the widgets.
      holder.style.all = "unset";
      holder.attachShadow({ mode: "open" }).adoptedStyleSheets = [kind.probeSheet];
      this.#holders.set(kind, holder);
      this.rehome();
    }
    return holder;
  }
}
