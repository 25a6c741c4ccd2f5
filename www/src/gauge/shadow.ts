// What the shadow DOM of a ring and of a bar share. Until the wasm has drawn it, a gauge is only a plain fill and its
// readout's text.

import { STALE_OPACITY } from "../constants.js";
import { staleStyles } from "../widget/staleness.js";
import { followsPage, withSignPinned } from "./direction.js";
import { trackStyleCssProperties } from "./generated.js";

/** A halo that makes text legible over a fill. It is near black or white, whichever sets the text off. */
export const HALO = "0 0 2px oklch(from currentColor clamp(.19,(.55 - l)*99,1) 0 0)";

const { trackColor } = trackStyleCssProperties;

export const gaugeStyles = `
.box{position:relative;width:100%;height:100%}
.frame,.over{position:absolute;inset:0;display:grid;place-content:center}
.frame{container-type:size;overflow:clip}
.drawn .frame,.bare .frame{display:none}
.bare{position:static}
.bare .over{position:static;height:100%;box-sizing:border-box}
:host([role=slider]){cursor:pointer;touch-action:none;-webkit-user-select:none;user-select:none}
.over{text-align:center;pointer-events:none}
.over>slot{display:block;pointer-events:auto}
.over>::slotted(img),.over>::slotted(svg){display:block;margin:auto}
.fallback{forced-color-adjust:none;print-color-adjust:exact;
color:var(--hud-color,currentColor);--track:var(--hud-track-color,${trackColor.initial})}
.readout{color:var(--hud-readout-color,currentColor);white-space:pre;line-height:1;font-variant-numeric:tabular-nums}
.waiting{animation:wait 1.2s ease-in-out infinite alternate}
@keyframes wait{to{opacity:.4}}
@media (forced-colors:active){.fallback{color:CanvasText;--track:${trackColor.forced}}}
${staleStyles(STALE_OPACITY)}`;

/** What a gauge shows before the wasm draws it. */
export interface Fallback {
  /** The two ends of the fill, as shares of the track. */
  fill: [number, number];
  isWaiting: boolean;
  readout: string;
}

export class GaugeShadow {
  readonly box = block("box");
  readonly frame = block("frame");
  readonly fallback = block("fallback");
  readonly over = block("over");
  readonly slot = document.createElement("slot");
  #readout: HTMLElement | undefined;

  constructor(root: ShadowRoot) {
    this.frame.append(this.fallback);
    this.over.append(this.slot);
    this.box.append(this.frame, this.over);
    root.append(this.box);
  }

  /** `place` writes a share of the track as CSS. */
  protected show({ fill, isWaiting, readout: text }: Fallback, place: (share: number) => string): void {
    const [tail, head, end] = [Math.min(...fill), Math.max(...fill), 1].map((at) =>
      place(Math.min(1, Math.max(0, at))),
    );
    const stops = `var(--track) 0 ${tail},currentColor 0 ${head},var(--track) 0 ${end},transparent 0`;
    this.fallback.style.setProperty("--stops", stops);
    this.fallback.classList.toggle("waiting", isWaiting);
    if (!text && !this.#readout) return;
    this.#readout ??= this.frame.appendChild(Object.assign(block("readout"), { ariaHidden: "true" }));
    this.#readout.hidden = !text;
    this.#readout.textContent = followsPage(text) ? withSignPinned(text) : text;
    this.#readout.style.direction = followsPage(text) ? "" : "ltr";
  }
}

function block(className: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className });
}
