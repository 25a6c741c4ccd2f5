import { samplerFor } from "../css/probe.js";
import type { Kind } from "../widget/kind.js";
import { PLACEHOLDER_STYLES } from "./placeholder.js";

// `.box` is what the wasm draws, and has the class `drawn` while it does. `.over` holds what must
// stay above a stage's canvas. A large stage makes a box `bare` while nothing in it need be painted: each positioned
// element costs the browser time in every scroll and hit test, in view or not.
const COMMON_STYLES = `
:host([hidden]){display:none!important}
svg.picture{all:initial;visibility:inherit;forced-color-adjust:none;user-select:none;-webkit-user-select:none}
.picture text{white-space:pre}
canvas,svg.picture{position:absolute;left:0;top:0;pointer-events:none}
.box:not(.drawn)>:is(canvas,.picture){display:none}
.lifted .over,.lifted~.over{z-index:1}
.bare .probe,.bare .probe>span{display:contents}
@media print{canvas,.picture{width:100%!important;height:100%!important;object-fit:contain}}${PLACEHOLDER_STYLES}`;

/** A page with no doctype, such as a blank iframe, gives a line with no text no height and no baseline. */
export const QUIRKS_TEXT_STYLES = String.raw`:host::before{content:"\200b"/"";letter-spacing:0}`;

const made = new Map<Kind, string>();

/** The CSS for the shadow root of each element of a kind. */
export function elementStyles(kind: Kind): string {
  const css = made.get(kind) ?? COMMON_STYLES + samplerFor(kind).css + kind.styles;
  made.set(kind, css);
  return css;
}
