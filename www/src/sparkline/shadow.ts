// The sparkline's fallback, for while there is no wasm: a plain path, and the readout's text.

import { STALE_OPACITY } from "../constants.js";
import { findMapping } from "../value/mappings.js";
import { staleStyles } from "../widget/staleness.js";
import type { History } from "./history.js";
import type { SparklineOptionValues } from "./text.js";

export const NATURAL_SIZE: [width: number, height: number] = [120, 32];
/** The pixels that a caption adds to that height. */
export const CAPTION_ROOM = 16;
/** The fallback's own units across. Samples that fall in one unit are merged. */
const WIDTH = 300;
const SVG = "http://www.w3.org/2000/svg";

export const sparklineStyles = `
:host{display:inline-block;width:fit-content;height:fit-content;flex:none;vertical-align:middle}
.box{position:relative;width:100%;height:100%;touch-action:pan-y pinch-zoom;
contain:size;contain-intrinsic-size:${NATURAL_SIZE[0]}px ${NATURAL_SIZE[1]}px}
.bare{position:static}
.frame{position:absolute;inset:0;container-type:size;pointer-events:none}
.bare .frame,.drawn .frame{display:none}
.parts{display:flex;height:100%;gap:6px;align-items:center;direction:ltr}
.fallback{flex:1;min-width:0;height:100%;overflow:visible;color:var(--hud-color,currentColor);fill:currentColor;
stroke-width:var(--hud-line-width,1.5px);stroke-linecap:round;stroke-linejoin:round}
.fallback path{vector-effect:non-scaling-stroke}
.readout{color:var(--hud-readout-color,currentColor);white-space:pre;line-height:1;font-size:min(90cqh,max(13px,44cqh))}
.readout:empty{display:none}
@container (min-height:56px){.parts{flex-direction:column-reverse;align-items:start}
.fallback{width:100%;min-height:0}.readout{font-size:33cqh}}
${staleStyles(STALE_OPACITY)}`;

const block = (className: string) => Object.assign(document.createElement("div"), { className });

export class SparklineShadow {
  readonly box = block("box");
  #parts: { svg: SVGElement; readout: HTMLElement } | undefined;

  constructor(root: ShadowRoot) {
    root.append(this.box);
  }

  /** `colorOf` gives the colour of the threshold that a value has reached. */
  show(history: History, options: SparklineOptionValues, text: string, colorOf: (value: number) => string): void {
    this.#parts ??= this.#build();
    this.#parts.readout.textContent = text;
    const isFilled = options.type === "bars" || options.type === "states";
    const paths = Array.from(outline(history, options, colorOf), ([color, d]) => {
      const path = document.createElementNS(SVG, "path");
      path.setAttribute("d", d);
      path.style.cssText = isFilled ? `fill:${color}` : `fill:none;stroke:${color}`;
      return path;
    });
    this.#parts.svg.replaceChildren(...paths);
  }

  #build() {
    const [frame, parts, readout] = [block("frame"), block("parts"), block("readout")];
    const svg = document.createElementNS(SVG, "svg");
    for (const pair of Object.entries({ class: "fallback", viewBox: `0 0 ${WIDTH} 100`, preserveAspectRatio: "none" }))
      svg.setAttribute(...pair);
    frame.ariaHidden = "true";
    parts.append(svg, readout);
    frame.append(parts);
    this.box.append(frame);
    return { svg, readout };
  }
}

/** A path for each colour. */
function outline(history: History, options: SparklineOptionValues, colorOf: (value: number) => string) {
  const [{ type, points, window, mappings }, { scale, now }] = [options, history];
  const { values, times } = history.samples;
  const isLine = type === "line" || type === "area";
  const span = Math.max(1, (points ?? values.length) - Number(isLine));
  const xOf = (index: number) => {
    const back = window ? (now - (times[index] ?? now)) / window : (values.length - Number(isLine) - index) / span;
    return Math.round(WIDTH * Math.min(1, Math.max(0, 1 - back)));
  };
  const min = type === "bars" ? (options.min ?? Math.min(0, scale.min)) : scale.min;
  const yOf = (value: number) =>
    scale.max === min ? 50 : Math.round(100 * Math.min(1, Math.max(0, (scale.max - value) / (scale.max - min))));
  const paths = new Map<string, string>();
  let [pen, top, bottom] = ["", 0, 0];
  for (let index = 0, lastX = -1; index < values.length; index++) {
    const value = values[index] as number;
    const [x, y, end] = [xOf(index), yOf(value), xOf(index + 1)];
    // Within one unit, only a new extreme adds to the picture.
    if (x === lastX && x === end && y >= top && y <= bottom) continue;
    [top, bottom, lastX] = x === lastX ? [Math.min(top, y), Math.max(bottom, y), x] : [y, y, x];
    if (Number.isNaN(value)) {
      pen = "";
      continue;
    }
    const color = (type === "states" && mappings[findMapping(mappings, value)]?.color) || colorOf(value);
    const [right, tail] = [
      Math.max(x + 1, type === "bars" ? end - (end - x) / 5 : end),
      isLine ? `${x} ${y}` : `${end} ${y}`,
    ];
    const part =
      type === "states" || type === "bars"
        ? `M${x} ${type === "bars" ? `${y}H${right}V${yOf(0)}` : `0H${right}V100`}H${x}z`
        : `M${pen || `${x} ${y}`} ${x} ${y} ${tail}`;
    paths.set(color, (paths.get(color) ?? "") + part);
    pen = tail;
  }
  return paths;
}
