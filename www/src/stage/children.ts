import type { Measured } from "./stage-canvas.js";

/** The share of a line's height that has ink in it. */
const INKED = 0.7;

/** Whether a lifted canvas would draw over the widget's children, which can't rise out of a stacking context. */
export function wouldCoverChildren(measured: Measured): boolean {
  const { member, surroundings } = measured;
  const { element, widget, box } = member;
  if (!surroundings.isStacked || widget.schema.isText) return false;
  if (widget.options.attribution || widget.options.controls) return true;
  if (!element.firstChild) return false;
  if (measured.coversChildren === undefined) {
    const range = element.ownerDocument.createRange();
    range.selectNodeContents(element);
    const [children, own] = [range.getBoundingClientRect(), box.getBoundingClientRect()];
    const scale = surroundings.scale * surroundings.zoom;
    const clear = (widget.clearRadius?.(Math.min(own.width, own.height) / scale) ?? 0) * scale;
    measured.coversChildren = children.width > 0 && reachOf(children, own) > clear;
  }
  return measured.coversChildren;
}

/** How far the ink of some text reaches from the centre of a box. */
function reachOf(text: DOMRect, box: DOMRect): number {
  const reach = (start: "x" | "y", size: "width" | "height", share: number) =>
    Math.abs(text[start] - box[start] + (text[size] - box[size]) / 2) + (text[size] * share) / 2;
  return Math.hypot(reach("x", "width", 1), reach("y", "height", INKED));
}
