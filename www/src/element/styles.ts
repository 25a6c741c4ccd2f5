import type { Kind } from "../widget/kind.js";
import { samplerFor } from "../widget/probe.js";
import { createStyleSheet } from "../widget/style-sheet.js";

// `.box` is what the GPU draws, and has the class `drawn` while it does. `.over` holds what must
// stay above a stage's canvas.
const COMMON_STYLES = `
:host([hidden]){display:none!important}
canvas{position:absolute;left:0;top:0;pointer-events:none}
.box:not(.drawn)>canvas{display:none}
.lifted .over,.lifted~.over{z-index:1}
@media print{canvas{width:100%!important;height:100%!important;object-fit:contain}}`;

const styleSheets = new Map<Kind, CSSStyleSheet>();

/** Shared by every element of a kind. It is made on first use, since a server has no CSS. */
export function elementStyleSheet(kind: Kind): CSSStyleSheet {
  const styleSheet = styleSheets.get(kind) ?? createStyleSheet(COMMON_STYLES + samplerFor(kind).css + kind.styles);
  styleSheets.set(kind, styleSheet);
  return styleSheet;
}
