// The box or the lasso that a drag draws.

import { MAX_POLYGON_POINTS } from "../../constants.js";
import { viewOf } from "../../runtime/realm.js";
import { TopLayer } from "../../widget/top-layer.js";
import type { MapPoint } from "../types.js";

const SVG = "http://www.w3.org/2000/svg";
const STYLES = `.marquee{position:fixed;inset:0;width:auto;height:auto;margin:0;padding:0;border:0;overflow:hidden;
background:none;pointer-events:none}
.marquee svg{display:block;width:100%;height:100%;fill:currentColor;fill-opacity:.12;fill-rule:evenodd;
stroke:currentColor;stroke-width:1.5;stroke-linejoin:round}`;

/** A point of the map's content box, and the same in the window. */
type Corner = [local: MapPoint, client: MapPoint];

export class Marquee {
  #layer: TopLayer;
  #polygon = document.createElementNS(SVG, "polygon");
  #element: HTMLElement;
  #isBox = false;
  #path: Corner[] = [];
  #drawing: AbortController | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
    this.#layer = new TopLayer(element, STYLES);
    this.#layer.box.className = "marquee";
    this.#layer.box.appendChild(document.createElementNS(SVG, "svg")).append(this.#polygon);
  }

  /** The Escape key cancels the drawing, wherever the focus is. */
  start(isBox: boolean, color: number): void {
    this.end();
    [this.#isBox, this.#path, this.#drawing] = [isBox, [], new AbortController()];
    const cancel = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      // Otherwise the key would close a dialog too.
      event.preventDefault();
      this.end();
    };
    viewOf(this.#element).addEventListener("keydown", cancel, { signal: this.#drawing.signal, capture: true });
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    this.#layer.box.style.cssText = `color:#${color.toString(16).padStart(8, "0")};
      clip-path:xywh(${left}px ${top}px ${width}px ${height}px)`;
    this.#layer.show();
  }

  extend(point: MapPoint, { clientX: x, clientY: y }: MouseEvent): void {
    if (!this.#drawing) return;
    if (this.#isBox) this.#path.splice(1);
    if (this.#path.push([point, { x, y }]) > MAX_POLYGON_POINTS)
      this.#path = this.#path.filter((_, index) => index % 2 === 0);
    this.#polygon.setAttribute(
      "points",
      this.#corners(1)
        .map(({ x, y }) => `${x},${y}`)
        .join(" "),
    );
  }

  /** Returns the corners in the map's content box, unless the drawing had ended already. */
  end(): MapPoint[] | undefined {
    if (!this.#drawing) return undefined;
    this.#drawing.abort();
    this.#drawing = undefined;
    this.#layer.hide();
    return this.#corners(0);
  }

  #corners(frame: 0 | 1): MapPoint[] {
    const points = this.#path.map((corner) => corner[frame]);
    const [first, last] = points;
    return this.#isBox && first && last ? [first, { x: last.x, y: first.y }, last, { x: first.x, y: last.y }] : points;
  }
}
