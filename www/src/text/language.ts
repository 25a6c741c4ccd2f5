// Finds an element's language, and notices when that or its direction may have changed.

import { isShadowRoot, isWorker } from "../runtime/realm.js";
import { languageTag } from "./number/options.js";

/** The nearest `lang` as it is written, looking out through shadow roots. */
export function nearestLang(element: Element): string {
  if (isWorker) return "";
  const marked = element.closest("[lang]");
  if (marked) return marked.getAttribute("lang") ?? "";
  const root = element.getRootNode();
  return isShadowRoot(root) ? nearestLang(root.host) : (element.ownerDocument.documentElement?.lang ?? "");
}

/** A bad `lang` isn't an option of ours, so it gives no error: the browser's language is used. */
export function localeOf(lang: string): string | undefined {
  return lang ? languageTag(lang) : undefined;
}

interface LanguageListener {
  languageChanged(): void;
}

const listeners = new Set<LanguageListener>();
let observer: MutationObserver | undefined;

/** Watches every tree that `element` inherits from. Every listener hears of a change in any of them. */
export function watchLanguage(listener: LanguageListener, element: Element): void {
  if (isWorker) return;
  listeners.add(listener);
  observer ??= new MutationObserver(() => {
    for (const each of listeners) each.languageChanged();
  });
  const root = element.getRootNode();
  observer.observe(root, { subtree: true, attributeFilter: ["lang", "dir"] });
  if (isShadowRoot(root)) watchLanguage(listener, root.host);
}

export function unwatchLanguage(listener: LanguageListener): void {
  listeners.delete(listener);
}
