// The bar's fallback is a linear gradient, and a tape's is its pointer or its readout. Beside a readout, children lie on the fill, so their text has a halo.

import { THRESHOLD_TOLERANCE } from "../constants.js";
import { type Fallback, GaugeShadow, gaugeStyles, HALO } from "../gauge/shadow.js";
import { NATURAL_SIZE, type NaturalSize } from "./natural-size.js";

// The gradient fills the box once. html2canvas skips a repeating one, and throws on a plain one's `color-mix()`.
export const barStyles = `${gaugeStyles}
:host{display:inline-block;width:fit-content;height:fit-content;flex:none;vertical-align:middle}
:host([role=slider]){touch-action:pan-y}
:host([role=slider][aria-orientation=vertical]){touch-action:pan-x}
.box{contain:size;contain-intrinsic-size:${NATURAL_SIZE[0]}px ${NATURAL_SIZE[1]}px}
.frame{display:flex;gap:4px;align-items:start}
.fallback{flex:1;height:max(3px,100% - var(--scale,0px));background:repeating-linear-gradient(var(--way,to right),var(--stops))}
.fallback:dir(rtl){--way:to left}
.round .fallback{border-radius:100vmax}
.readout{font-size:min(100cqh,max(13px,(100cqh - var(--scale,0px))*.9),14cqw)}
.upright .frame{flex-direction:column-reverse}
.upright .fallback{--way:to top;width:max(3px,100% - var(--scale,0px));height:auto}
.upright .readout{font-size:min(20cqh,32cqw)}
.tape .fallback{background:linear-gradient(currentColor 0 0) top/2px 25% no-repeat var(--track)}
.tape.upright .fallback{background-position:left;background-size:12% 2px}
.tape.beside .fallback{background-image:none}
.tape .frame .readout{position:absolute;inset:0;display:grid;place-content:center;font-size:min(15px,45cqh,130cqw/var(--letters))}
.beside .over{padding-inline-end:var(--readout-room,30%)}
.beside .over>slot{text-shadow:${Array(6).fill(HALO)}}
.beside.upright .over{padding:var(--readout-room,20px) 0 0}`;

export class BarShadow extends GaugeShadow {
  fit(
    { width, height, scale }: NaturalSize,
    { vertical, tape, cap, readout }: { vertical: boolean; tape: boolean; cap: string; readout: boolean },
  ): void {
    this.box.style.setProperty("contain-intrinsic-size", `${width}px ${height}px`);
    this.box.style.setProperty("--scale", `${scale}px`);
    this.box.classList.toggle("upright", vertical);
    this.box.classList.toggle("tape", tape);
    this.box.classList.toggle("round", cap === "round");
    this.box.classList.toggle("beside", readout);
  }

  /** Keeps the children out of so many pixels at the track's end. */
  leaveRoom(pixels: number): void {
    this.over.style.setProperty("--readout-room", `${Math.ceil(pixels)}px`);
  }

  showBar(fallback: Fallback): void {
    // Only an empty bar looks empty, and only a full one full.
    this.show(fallback, (share) =>
      share > 0 && share < 1 - THRESHOLD_TOLERANCE ? `clamp(1px,${share * 100}%,100% - 1px)` : `${share * 100}%`,
    );
  }
}
