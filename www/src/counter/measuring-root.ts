// A hidden shadow root in the document, for what must be laid out or styled to be measured.

let container: HTMLElement | undefined;

/** Adds `element`, and returns a function that takes it away again. */
export function addToMeasuringRoot(element: HTMLElement): () => void {
  if (!container) {
    container = document.createElement("div");
    container.style.cssText = "all:initial;position:fixed;contain:strict;visibility:hidden;white-space:pre";
    container.attachShadow({ mode: "open" });
  }
  const { shadowRoot } = container;
  element.style.position = "absolute";
  shadowRoot?.append(element);
  if (!container.isConnected) document.documentElement.append(container);
  return () => {
    element.remove();
    if (!shadowRoot?.firstChild) container?.remove();
  };
}
