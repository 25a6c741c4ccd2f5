// A hidden shadow root in the document, for what must be laid out or styled to be measured.

import { perDocument } from "../runtime/realm.js";

const containerOf = perDocument((document) => {
  const container = document.createElement("div");
  container.style.cssText = "all:initial;position:fixed;contain:strict;visibility:hidden;white-space:pre";
  container.attachShadow({ mode: "open" });
  return container;
});

/** Adds `element` to the root of its own document, and returns a function that takes it away again. */
export function addToMeasuringRoot(element: HTMLElement): () => void {
  const container = containerOf(element.ownerDocument);
  const { shadowRoot } = container;
  element.style.position = "absolute";
  shadowRoot?.append(element);
  if (!container.isConnected) element.ownerDocument.documentElement.append(container);
  return () => {
    element.remove();
    if (!shadowRoot?.firstChild) container.remove();
  };
}
