import { createProbe, declare, samplerFor } from "../css/probe.js";
import { addStyles, restoreStyles } from "../css/style-sheet.js";
import { canResolveCss } from "../runtime/realm.js";
import { layoutParent } from "../stage/membership.js";
import type { Schema } from "../widget/schema.js";
import type { Widget } from "../widget/widget.js";

export interface ProbeLease {
  readonly element: HTMLElement;
  release(): void;
}

/**
 * The probes for a hud's handles. They sit inside the canvas, where they inherit its colour, font
 * and custom properties but are never shown. Handles with the same style share one.
 */
export class Probes {
  #canvas: HTMLCanvasElement;
  #containers = new Map<Schema, HTMLElement>();
  #shared = new Map<string, { element: HTMLElement; users: Set<Widget>; check(): void }>();
  // WebKit runs no transitions inside a canvas, so the usual causes of a new theme are watched too.
  #checkAll = () => {
    for (const probe of this.#shared.values()) probe.check();
  };
  #ancestors = new MutationObserver(this.#checkAll);
  #scheme = canResolveCss() ? matchMedia("(prefers-color-scheme: dark)") : undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#scheme?.addEventListener("change", this.#checkAll);
  }

  lease(widget: Widget, declarations: Record<string, string>): ProbeLease {
    const key = widget.schema.tag + JSON.stringify(declarations);
    let probe = this.#shared.get(key);
    if (!probe) {
      const users = new Set<Widget>();
      const sampler = samplerFor(widget.schema);
      let sample: string | undefined;
      const check = () => {
        const before = sample;
        sample = sampler.sample(element);
        if (sample !== before) for (const user of users) user.restyle();
      };
      const element = createProbe(check);
      this.#container(widget.schema).shadowRoot?.append(element);
      for (const [property, value] of Object.entries(declarations)) declare(element, property, value);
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

  /** A canvas outside the document has no style, so its probes are put under the document's root instead. */
  rehome(): void {
    const parent = this.#canvas.isConnected ? this.#canvas : document.documentElement;
    for (const container of this.#containers.values()) {
      const root = container.shadowRoot;
      // A move to another document drops a root's style sheets.
      if (container.parentNode === parent && root?.adoptedStyleSheets?.length !== 0) continue;
      parent.append(container);
      if (root) restoreStyles(root);
      for (const { users } of this.#shared.values()) for (const user of users) user.restyle();
    }
    for (let at: Element | null = parent; at; at = layoutParent(at)) this.#ancestors.observe(at, { attributes: true });
  }

  close(): void {
    for (const container of this.#containers.values()) container.remove();
    this.#containers.clear();
    this.#ancestors.disconnect();
    this.#scheme?.removeEventListener("change", this.#checkAll);
  }

  #container(schema: Schema): HTMLElement {
    let container = this.#containers.get(schema);
    if (!container) {
      container = document.createElement("span");
      // Keeps the page's rules for spans from restyling the widgets.
      container.style.all = "unset";
      addStyles(container.attachShadow({ mode: "open" }), samplerFor(schema).css);
      this.#containers.set(schema, container);
      this.rehome();
    }
    return container;
  }
}
