// The bar's fallback is a linear gradient. Its box has a natural size, which grows to make room for a scale.

import type { GaugeOptionValues, PlainFill } from "../gauge/options.js";
import { GaugeShadow, gaugeStyles } from "../gauge/shadow.js";
import { barCssProperties } from "./api.js";

export const NATURAL_SIZE: [length: number, thickness: number] = [160, 12];
/** In pixels, about what each part of a scale takes at the natural length. */
const ROOM = {
  ticks: 7,
  levelLabels: 14,
  figure: 7,
  zones: 4,
  target: 3,
  arrow: 7,
  levelReadout: 14,
  uprightReadout: 36,
};

// The gradient fills the box once. html2canvas skips a repeating one, and throws on a plain one's `color-mix()`.
export const barStyles = `${gaugeStyles(barCssProperties.trackColor)}
:host{display:inline-block;width:fit-content;height:fit-content;flex:none;vertical-align:middle}
.box{contain:size;contain-intrinsic-size:${NATURAL_SIZE[0]}px ${NATURAL_SIZE[1]}px}
.frame{display:flex;gap:4px;align-items:start}
.fallback{flex:1;height:max(3px,100% - var(--scale,0px));background:repeating-linear-gradient(var(--way,to right),var(--stops))}
.fallback:dir(rtl){--way:to left}
.round .fallback{border-radius:100vmax}
.readout{font-size:min(100cqh,max(13px,(100cqh - var(--scale,0px))*.9),70cqw/var(--letters))}
.upright .frame{flex-direction:column-reverse}
.upright .fallback{--way:to top;width:max(3px,100% - var(--scale,0px));height:auto}
.upright .readout{font-size:min(20cqh,160cqw/var(--letters))}`;

type BarOptions = GaugeOptionValues & { vertical: boolean; cap: string };

export class BarShadow extends GaugeShadow {
  /** Sizes the box for its options. */
  fit(options: BarOptions): void {
    const { vertical, ticks, minorTicks, tickLabels, zones, indicator, readout, min, max } = options;
    const texts = typeof tickLabels === "object" ? tickLabels : [min, max].map((end) => end.toLocaleString("en"));
    const labels = vertical
      ? 5 + ROOM.figure * Math.min(12, Math.max(3, ...texts.map((text) => text.length)))
      : ROOM.levelLabels;
    const scale =
      (ticks || minorTicks || tickLabels ? ROOM.ticks : 0) +
      (tickLabels ? labels : 0) +
      (options.target !== null && (ticks || tickLabels) ? ROOM.target : 0) +
      (zones.length > 0 ? ROOM.zones : 0) +
      (indicator.includes("arrow") ? ROOM.arrow : 0);
    const [length, thickness] = NATURAL_SIZE;
    const breadth = Math.max(thickness + scale, readout ? (vertical ? ROOM.uprightReadout : ROOM.levelReadout) : 0);
    this.box.style.setProperty(
      "contain-intrinsic-size",
      vertical ? `${breadth}px ${length}px` : `${length}px ${breadth}px`,
    );
    this.box.style.setProperty("--scale", `${scale}px`);
    this.box.classList.toggle("upright", vertical);
    this.box.classList.toggle("round", options.cap === "round");
  }

  showBar(fill: PlainFill, isWaiting: boolean): void {
    this.showFill(fill, isWaiting, (share) => `${share * 100}%`);
  }
}
