// Finds an element's language, and notices when its language or its direction may have changed.

import { isShadowRoot, lacksDom } from "../runtime/realm.js";
import { languageTag } from "./number/options.js";

/** The nearest `lang` as it is written, looking out through shadow roots. */
export function nearestLang(element: Element): string {
  if (lacksDom) return "";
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

/** Every listener hears of a change in any tree that is watched. Returns false if `listener` was listening already. */
export function watchLanguage(listener: LanguageListener, element: Element): boolean {
  if (listeners.has(listener)) return false;
  listeners.add(listener);
  if (!lacksDom) watchTreesOf(element);
  return true;
}

export function unwatchLanguage(listener: LanguageListener): void {
  listeners.delete(listener);
}

function watchTreesOf(element: Element): void {
  observer ??= new MutationObserver(() => {
    for (const listener of listeners) listener.languageChanged();
  });
  const root = element.getRootNode();
  observer.observe(root, { subtree: true, attributeFilter: ["lang", "dir"] });
  if (isShadowRoot(root)) watchTreesOf(root.host);
}
