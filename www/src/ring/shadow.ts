// The ring's fallback is a conic gradient with the same angles and thickness.

import { type Fallback, GaugeShadow, gaugeStyles, HALO } from "../gauge/shadow.js";
import { ringCssProperties } from "./api.js";

// The readout's halo is a filter, because html2canvas throws on an `oklch()` in a text shadow.
export const ringStyles = `${gaugeStyles}
:host{display:inline-block;width:96px;aspect-ratio:1;flex:none;vertical-align:middle}
.frame>*{grid-area:1/1;place-self:center}
.fallback{width:100cqmin;aspect-ratio:1;border-radius:50%;background:conic-gradient(var(--stops));
--hole:calc(100% - var(--hud-thickness,${ringCssProperties.thickness.initial}));
mask:radial-gradient(closest-side,transparent calc(var(--hole) - .5px),#000 calc(var(--hole) + .5px))}
.beside .over{padding:0 14%}
.readout{position:relative;font-size:14cqmin;filter:${`drop-shadow(${HALO})`.repeat(3)}}
.shared .readout{top:-1.2em}`;

interface Arc {
  startAngle: number;
  sweep: number;
  counterclockwise: boolean;
}

export class RingShadow extends GaugeShadow {
  showArc(arc: Arc, fallback: Fallback): void {
    this.show(fallback, (share) => `${share * arc.sweep}deg`);
    this.fallback.style.transform = `rotate(${arc.startAngle}deg) scaleX(${arc.counterclockwise ? -1 : 1})`;
  }

  /** Moves the children from the box's centre by so many pixels. Returns whether they moved. */
  offsetChildren(x: number, y: number): boolean {
    const { style } = this.slot;
    const before = style.margin;
    // Opposite margins cancel, so the children wrap as they did, and keep their size.
    const margins = [y, -x, -y, x].map((offset) => `${Math.round(2 * offset) / 2}px`);
    style.margin = x === 0 && y === 0 ? "" : margins.join(" ");
    return style.margin !== before;
  }
}
