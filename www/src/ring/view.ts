// The ring's shadow DOM. Its fallback is a conic gradient with the same arc, thickness and colours.

import { ringLooks } from "./api.js";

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
color:var(--hud-color,currentColor);--track:var(--hud-track-color,${ringLooks.trackColor.initial});
background:conic-gradient(var(--arcs));
--hole:calc(100% - var(--hud-thickness,${ringLooks.thickness.initial}));
mask:radial-gradient(closest-side,transparent calc(var(--hole) - .5px),#000 calc(var(--hole) + .5px))}
.waiting{animation:wait 1.2s ease-in-out infinite alternate}
@keyframes wait{to{opacity:.4}}
@media (forced-colors:active){.fallback{color:CanvasText;--track:${ringLooks.trackColor.forced}}}`;

export interface Sketch {
  startAngle: number;
  sweep: number;
  counterclockwise: boolean;
  indeterminate: boolean;
  /** Where the fill starts, as a share of the track. */
  tail: number;
  /** Where each of its colours ends. */
  arcs: { head: number; color: string }[];
}

export class RingView {
  readonly box = block("box");
  #fallback = block("fallback");

  constructor(root: ShadowRoot) {
    const [frame, content] = [block("frame"), block("over")];
    frame.append(this.#fallback);
    content.append(document.createElement("slot"));
    this.box.append(frame, content);
    root.append(this.box);
  }

  sketch({ startAngle, sweep, counterclockwise, indeterminate, tail, arcs }: Sketch): void {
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
