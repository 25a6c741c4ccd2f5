// Style sheets and registered properties belong to one document, so a shadow root that moves needs them afresh.

import { canResolveCss, perDocument } from "../runtime/realm.js";

const definitions = new Map<string, PropertyDefinition>();
const stylesOf = new WeakMap<ShadowRoot, string[]>();
const stateOf = perDocument(() => ({ sheets: new Map<string, CSSStyleSheet>(), registered: 0 }));

/** Adds a custom property to those that `registerProperties` gives a document. */
export function defineProperty(definition: PropertyDefinition): void {
  definitions.set(definition.name, definition);
}

export function registerProperties(document: Document): void {
  const [state, view] = [stateOf(document), document.defaultView];
  if (state.registered === definitions.size || !view || !canResolveCss()) return;
  for (const definition of [...definitions.values()].slice(state.registered)) {
    try {
      view.CSS.registerProperty(definition);
    } catch (error) {
      // Another copy of Hudlet was first.
      if ((error as DOMException).name !== "InvalidModificationError") throw error;
    }
  }
  state.registered = definitions.size;
}

/** Roots with the same `css` share a style sheet. */
export function addStyles(root: ShadowRoot, css: string): void {
  const styles = stylesOf.get(root) ?? [];
  if (styles.includes(css)) return;
  stylesOf.set(root, [...styles, css]);
  restoreStyles(root);
}

/** For a root that has moved to another document. */
export function restoreStyles(root: ShadowRoot): void {
  const view = root.ownerDocument.defaultView;
  if (!view || !root.adoptedStyleSheets) return;
  registerProperties(root.ownerDocument);
  const { sheets } = stateOf(root.ownerDocument);
  const others = root.adoptedStyleSheets.filter((sheet) => ![...sheets.values()].includes(sheet));
  const own = (stylesOf.get(root) ?? []).map((css) => {
    let sheet = sheets.get(css);
    if (!sheet) {
      sheet = new view.CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(css, sheet);
    }
    return sheet;
  });
  root.adoptedStyleSheets = [...own, ...others];
}
