// The language round an element, and word of when it or the direction may have changed.

import { languageTag } from "./values.js";

/** The nearest `lang` as it is written, looking out through shadow roots. */
export function nearestLang(element: Element): string {
  const marked = element.closest("[lang]");
  if (marked) return marked.getAttribute("lang") ?? "";
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? nearestLang(root.host) : document.documentElement.lang;
}

/** A bad `lang` is the page's own affair, so it means the browser's language. */
export function localeOf(lang: string): string | undefined {
  return lang ? languageTag(lang) : undefined;
}

export class LanguageWatcher {
  #changed: () => void;
  #observer: MutationObserver | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Watches every tree that `element` inherits from. */
  include(element: Element): void {
    this.#observer ??= new MutationObserver(this.#changed);
    const root = element.getRootNode();
    this.#observer.observe(root, { subtree: true, attributeFilter: ["lang", "dir"] });
    if (root instanceof ShadowRoot) this.include(root.host);
  }
}
