// What the shadow DOM of a ring and of a bar share. The fallback is a gradient with the same fill, and the readout's text.

import { STALE_OPACITY } from "../constants.js";
import { canReadBack } from "../runtime/read-back.js";
import { canResolveCss } from "../runtime/realm.js";
import { staleStyles } from "../widget/staleness.js";
import { followsPage, withSignPinned } from "./direction.js";
import { trackStyleCssProperties } from "./generated.js";
import type { PlainFill } from "./options.js";

/** Near black or white, whichever sets a CSS colour off. */
export const oppositeShade = (color: string): string => `oklch(from ${color} clamp(.19,(.55 - l)*99,1) 0 0)`;

const { trackColor } = trackStyleCssProperties;

export const gaugeStyles = `
.box{position:relative;width:100%;height:100%}
.frame,.over{position:absolute;inset:0;display:grid;place-content:center}
.frame{container-type:size;overflow:clip}
.drawn .frame:not(.lettered){display:none}
.bare{position:static}
.bare .frame{display:none}
.bare .over{position:static;height:100%;box-sizing:border-box}
.drawn .fallback{visibility:hidden}
.over{text-align:center;pointer-events:none}
slot{display:block;pointer-events:auto}
::slotted(img),::slotted(svg){display:block;margin:auto}
.fallback{forced-color-adjust:none;print-color-adjust:exact;
color:var(--hud-color,currentColor);--track:var(--hud-track-color,${trackColor.initial})}
.readout{color:var(--hud-readout-color,currentColor);white-space:pre;line-height:1;font-variant-numeric:tabular-nums}
.waiting{animation:wait 1.2s ease-in-out infinite alternate}
@keyframes wait{to{opacity:.4}}
@media (forced-colors:active){.fallback{color:CanvasText;--track:${trackColor.forced}}}
${staleStyles(STALE_OPACITY)}`;

/** Whether the GPU can be given text. If not, the DOM's readout stays over what the GPU draws. */
export const canDrawText = (): boolean => canResolveCss() && canReadBack();

export class GaugeShadow {
  readonly box = block("box");
  readonly frame = block("frame");
  readonly fallback = block("fallback");
  readonly over = block("over");
  readonly slot = document.createElement("slot");
  protected readout: HTMLElement | undefined;
  /** How many letters the readout is sized for. */
  protected letters = 3;

  constructor(root: ShadowRoot) {
    this.frame.append(this.fallback);
    this.over.append(this.slot);
    this.box.append(this.frame, this.over);
    root.append(this.box);
  }

  /** `place` writes a share of the track as CSS. */
  showFill({ tail, parts }: PlainFill, isWaiting: boolean, place: (share: number) => string): void {
    const upTo = (color: string, share: number) => `${color} 0 ${place(Math.min(1, Math.max(0, share)))}`;
    const stops = [
      upTo("var(--track)", tail),
      ...parts.map(({ head, color }) => upTo(color, head)),
      upTo("var(--track)", 1),
    ];
    this.fallback.style.setProperty("--stops", `${stops},transparent 0`);
    this.fallback.classList.toggle("waiting", isWaiting);
  }

  showReadout(text: string): void {
    if (!text && !this.readout) return;
    this.readout ??= this.frame.appendChild(Object.assign(block("readout"), { ariaHidden: "true" }));
    this.readout.hidden = !text;
    this.readout.textContent = followsPage(text) ? withSignPinned(text) : text;
    this.readout.style.direction = followsPage(text) ? "" : "ltr";
    this.frame.classList.toggle("lettered", !canDrawText());
    this.frame.classList.toggle("read", text !== "" && canDrawText());
    this.letters = Math.max(3, text.length);
    this.readout.style.setProperty("--letters", String(this.letters));
  }
}

function block(className: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className });
}
