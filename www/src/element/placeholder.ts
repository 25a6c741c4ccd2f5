// A child with `slot="placeholder"` covers a widget until its first picture. A server puts its SVG there.

export const PLACEHOLDER_STYLES = `
.box>.placeholder{display:none}
.covered>.placeholder{display:block;position:absolute;inset:0;pointer-events:none}
.covered>:not(.placeholder,.over,.probe,canvas,svg){opacity:0}
.placeholder::slotted(*){display:block;width:100%;height:100%}`;

/** Adds the slot to a widget's box. Returns a function that takes it away for good, since its picture goes out of date. */
export function addPlaceholder(box: HTMLElement): () => void {
  const slot = Object.assign(document.createElement("slot"), { name: "placeholder", className: "placeholder" });
  const update = () => box.classList.toggle("covered", slot.assignedNodes?.().length > 0);
  slot.addEventListener("slotchange", update);
  box.prepend(slot);
  update();
  return () => {
    slot.remove();
    box.classList.remove("covered");
  };
}
