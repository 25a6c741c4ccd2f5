// The ring's shadow DOM. Its fallback is a conic gradient with the same arc, thickness and colours.

import { ringCssProperties } from "./api.js";

export const ringStyles = `
:host{display:inline-block;width:96px;aspect-ratio:1;flex:none;vertical-align:middle}
.box{position:relative;width:100%;height:100%}
.frame,.over{position:absolute;inset:0;display:grid;place-content:center}
.frame{container-type:size}
.drawn .frame{display:none}
.over{text-align:center;pointer-events:none}
slot{display:block;pointer-events:auto}
::slotted(img),::slotted(svg){display:block;margin:auto}
.fallback{width:100cqmin;height:100cqmin;border-radius:50%;forced-color-adjust:none;print-color-adjust:exact;
color:var(--hud-color,currentColor);--track:var(--hud-track-color,${ringCssProperties.trackColor.initial});
background:conic-gradient(var(--arcs));
--hole:calc(100% - var(--hud-thickness,${ringCssProperties.thickness.initial}));
mask:radial-gradient(closest-side,transparent calc(var(--hole) - .5px),#000 calc(var(--hole) + .5px))}
.waiting{animation:wait 1.2s ease-in-out infinite alternate}
@keyframes wait{to{opacity:.4}}
@media (forced-colors:active){.fallback{color:CanvasText;--track:${ringCssProperties.trackColor.forced}}}`;

export interface Fallback {
  startAngle: number;
  sweep: number;
  counterclockwise: boolean;
  indeterminate: boolean;
  /** Where the fill starts, as a share of the track. */
  tail: number;
  /** Where each of its colours ends. */
  arcs: { head: number; color: string }[];
}

export class RingShadow {
  readonly box = block("box");
  #fallback = block("fallback");

  constructor(root: ShadowRoot) {
    const [container, content] = [block("frame"), block("over")];
    container.append(this.#fallback);
    content.append(document.createElement("slot"));
    this.box.append(container, content);
    root.append(this.box);
  }

  showFallback({ startAngle, sweep, counterclockwise, indeterminate, tail, arcs }: Fallback): void {
    const upTo = (color: string, share: number) => `${color} 0 ${Math.min(1, Math.max(0, share)) * sweep}deg`;
    const stops = [
      upTo("var(--track)", tail),
      ...arcs.map(({ head, color }) => upTo(color, head)),
      upTo("var(--track)", 1),
      "transparent 0",
    ];
    this.#fallback.style.setProperty("--arcs", stops.join());
    this.#fallback.style.transform = `rotate(${startAngle}deg) scaleX(${counterclockwise ? -1 : 1})`;
    this.#fallback.classList.toggle("waiting", indeterminate);
  }
}

function block(className: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className });
}
