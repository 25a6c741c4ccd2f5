// The ring's fallback is a conic gradient with the same arc, thickness and colours.

import type { PlainFill } from "../gauge/options.js";
import { GaugeShadow, gaugeStyles, oppositeShade } from "../gauge/shadow.js";
import { ringCssProperties } from "./api.js";

// `--radius` and the centre's offset, in radii, fit the arc to the box. The mask cuts the readout's plate away
// unless the ring is a pie, or nearly one.
export const ringStyles = `${gaugeStyles}
:host{display:inline-block;width:96px;aspect-ratio:1;flex:none;vertical-align:middle}
.frame>*,.read::after{grid-area:1/1;place-self:center;--radius:min(100cqw/var(--across,2),100cqh/var(--down,2));
translate:calc(var(--radius)*var(--x,0)) calc(var(--radius)*var(--y,0) - var(--lift,0px))}
.fallback,.read::after{width:calc(2*var(--radius));aspect-ratio:1;border-radius:50%;background:conic-gradient(var(--stops));
--hole:calc(100% - var(--hud-thickness,${ringCssProperties.thickness.initial}));
mask:radial-gradient(closest-side,transparent calc(var(--hole) - .5px),#000 calc(var(--hole) + .5px))}
.read::after{content:"";clip-path:circle(35%);
background:conic-gradient(${oppositeShade("var(--hud-readout-color,currentColor)")} 0 0)}
.beside .over{padding:0 14%}
.readout{order:1;font-size:calc(var(--radius)*min(.5,2.2/var(--letters)));--lift:var(--above,0px)}
.shallow .readout{--lift:calc(.55em + 2*var(--above,0px))}`;

interface Arc {
  startAngle: number;
  sweep: number;
  counterclockwise: boolean;
  indeterminate: boolean;
  fit: "box" | "arc";
}

/** The size of the box round an arc and its centre, and that centre's offset from the box's, in radii. */
export function arcExtent({
  startAngle,
  sweep,
  counterclockwise,
  fit,
}: Arc): Record<"across" | "down" | "x" | "y", number> {
  if (fit === "box" || sweep === 0) return { across: 2, down: 2, x: 0, y: 0 };
  const first = counterclockwise ? startAngle - sweep : startAngle;
  const quarters = [0, 1, 2, 3]
    .map((step) => (Math.ceil(first / 90) + step) * 90)
    .filter((angle) => angle < first + sweep);
  const radians = [first, first + sweep, ...quarters].map((angle) => (angle * Math.PI) / 180);
  const [xs, ys] = [
    [0, ...radians.map(Math.sin)],
    [0, ...radians.map((angle) => -Math.cos(angle))],
  ];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { across: right - left, down: bottom - top, x: -(left + right) / 2, y: -(top + bottom) / 2 };
}

export class RingShadow extends GaugeShadow {
  showArc(arc: Arc, fill: PlainFill): void {
    this.showFill(fill, arc.indeterminate, (share) => `${share * arc.sweep}deg`);
    this.fallback.style.transform = `rotate(${arc.startAngle}deg) scaleX(${arc.counterclockwise ? -1 : 1})`;
    if (arc.fit === "box" && !this.frame.hasAttribute("style")) return;
    const extent = arcExtent(arc);
    for (const [name, radii] of Object.entries(extent)) this.frame.style.setProperty(`--${name}`, radii.toFixed(4));
    this.frame.classList.toggle("shallow", extent.y > 0.4);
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

  /** Lifts the fallback's readout over children of this height. Returns how far down the children must move. */
  stackOnChildren(height: number, radius: number): number {
    const isShallow = this.frame.classList.contains("shallow");
    if (this.readout) this.readout.style.setProperty("--above", `${height / 2}px`);
    if (height === 0) return 0;
    return isShallow ? -height / 2 : (radius * Math.min(0.5, 2.2 / this.letters)) / 2;
  }
}
