// A hidden corner of the document, for what must be laid out or styled to be measured.

let holder: HTMLElement | undefined;

/** Adds `element`, and returns a function that takes it away again. */
export function putBackstage(element: HTMLElement): () => void {
  if (!holder) {
    holder = document.createElement("div");
    holder.style.cssText = "all:initial;position:fixed;contain:strict;visibility:hidden;white-space:pre";
    holder.attachShadow({ mode: "open" });
  }
  const { shadowRoot } = holder;
  element.style.position = "absolute";
  shadowRoot?.append(element);
  if (!holder.isConnected) document.documentElement.append(holder);
  return () => {
    element.remove();
    if (!shadowRoot?.firstChild) holder?.remove();
  };
}
