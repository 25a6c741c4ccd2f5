// The zoom buttons, the compass and the scale bar that `controls` asks for.

import { addStyles } from "../../css/style-sheet.js";
import type { WasmInstance } from "../../runtime/wasm-instance.js";
import { getView, getZoomRange, unproject } from "../messages.js";
import type { OptionName, Part, PartOwner } from "../part.js";
import type { Camera } from "../view/camera.js";

/** The scale bar is at most this many CSS pixels long. */
const LONGEST_BAR = 100;
/** On a sphere with the Earth's mean radius, as the radius of a circle is measured. */
const METRES_IN_A_DEGREE = (6_371_008.8 * Math.PI) / 180;
const SVG = "http://www.w3.org/2000/svg";
const STYLES = `.controls{position:absolute;top:8px;inset-inline-end:8px;display:grid;gap:8px;pointer-events:auto}
.controls>*{display:grid;border-radius:6px;outline:1px solid #8885;box-shadow:0 1px 4px #0003}
.controls button{display:grid;place-items:center;width:30px;height:30px;padding:0;border:0;border-radius:6px;background:Canvas;color:CanvasText;cursor:pointer;touch-action:manipulation}
.controls .zoom-in{border-radius:6px 6px 0 0}
.controls .zoom-out{border-radius:0 0 6px 6px;border-top:1px solid #8885}
.controls button:focus-visible{position:relative}
.controls button[aria-disabled=true]{color:GrayText;cursor:default}
.controls svg{width:20px;height:20px;fill:currentColor}
.compass path:first-child{fill:#e03131}
.controls path+path{opacity:.45}
.scale{position:absolute;left:8px;bottom:8px;box-sizing:border-box;padding:0 4px;border:1.5px solid;border-top:0;font-size:10px;line-height:1.5;white-space:nowrap;color:CanvasText;background:conic-gradient(color-mix(in srgb,Canvas 75%,#0000) 0 0);pointer-events:none}
.scale:empty{display:none}
.scale~.attribution{max-width:calc(100% - ${LONGEST_BAR + 12}px)}
@media(hover:hover){.controls button:not([aria-disabled=true]):hover{background:color-mix(in srgb,CanvasText 8%,Canvas)}}
@media(pointer:coarse){.controls button{width:40px;height:40px}}
@media print{.controls{display:none}}`;

/** The longest round length that fits the bar, where a pixel spans `perPixel`, and the text for it. */
export function scaleBar(perPixel: number, isMetres: boolean): { width: number; text: string } {
  const most = perPixel * LONGEST_BAR * (1 + 1e-6);
  const power = 10 ** Math.floor(Math.log10(most));
  const length = power * ([5, 2].find((digit) => digit * power <= most) ?? 1);
  const [number, unit] = !isMetres ? [length, ""] : length < 1000 ? [length, " m"] : [length / 1000, " km"];
  return { width: length / perPixel, text: Number(number.toPrecision(1)) + unit };
}

export class Controls implements Part {
  #map: PartOwner;
  #camera: Camera;
  #shown: HTMLElement[] = [];
  #zoomButtons: HTMLElement[] = [];
  #needle: SVGElement | undefined;
  #scale: HTMLElement | undefined;

  constructor(map: PartOwner, camera: Camera) {
    this.#map = map;
    this.#camera = camera;
  }

  optionChanged(name: OptionName): void {
    if (name !== "controls") return;
    const [{ shadow, options }, camera] = [this.#map, this.#camera];
    for (const element of this.#shown) element.remove();
    [this.#shown, this.#zoomButtons, this.#needle, this.#scale] = [[], [], undefined, undefined];
    const isRefused = options.controls && !shadow;
    this.#map.warn(name, isRefused ? "controls are parts of <hud-minimap>, so a hud's handle shows none" : undefined);
    if (!options.controls || !shadow) return;
    const [buttons, has] = [this.#make("div", "controls"), (word: string) => options.controls.includes(word)];
    if (has("zoom")) {
      this.#zoomButtons = [
        this.#button("zoom-out", "Zoom out", ["M4 9h12v2H4z"], () => camera.zoomBy(0.5)),
        this.#button("zoom-in", "Zoom in", ["M4 9h5V4h2v5h5v2h-5v5H9v-5H4z"], () => camera.zoomBy(2)),
      ];
      buttons.appendChild(this.#make("div", "zoom")).append(...[...this.#zoomButtons].reverse());
    }
    if (has("compass")) {
      const needle = ["M10 1l4 9H6z", "M10 19l4-9H6z"];
      const compass = this.#button("compass", "Reset to north", needle, () => camera.faceNorth());
      this.#needle = buttons.appendChild(compass).firstChild as SVGElement;
    }
    this.#scale = has("scale") ? Object.assign(this.#make("div", "scale"), { dir: "ltr" }) : undefined;
    this.#shown = this.#scale ? [buttons, this.#scale] : [buttons];
    addStyles(shadow.over.getRootNode() as ShadowRoot, STYLES);
    shadow.attribution.before(...this.#shown);
    this.#map.host.remeasure();
  }

  drawn({ commands }: WasmInstance): void {
    if (this.#shown.length === 0) return;
    const { id, baseMap, options, placement } = this.#map;
    const view = getView(commands, id);
    if (this.#needle) this.#needle.style.transform = `rotateX(${view.pitch}deg) rotate(${view.rotation}deg)`;
    const [zoom, [least, most]] = baseMap
      ? [2 ** baseMap.look().zoomLevel, baseMap.limits().levels.map((level) => 2 ** level) as [number, number]]
      : [view.zoom, getZoomRange(commands, id)];
    // A button that was really disabled would lose the keyboard's focus.
    for (const [index, button] of this.#zoomButtons.entries()) {
      const isDisabled = String((index ? most / zoom : zoom / least) < 1 + 1e-6);
      if (button.ariaDisabled !== isDisabled) button.ariaDisabled = isDisabled;
    }
    if (!this.#scale) return;
    // The scale differs across a tilted or a wide view, so it is measured over one pixel at the centre.
    const placeAt = (shift: number) =>
      unproject(commands, id, { x: placement.width / 2 + shift, y: placement.height / 2 });
    const [[x0, y0], [x1, y1]] = [placeAt(-0.5), placeAt(0.5)];
    const east = x1 - x0 - 360 * Math.round((x1 - x0) / 360);
    const perPixel = options.geo
      ? Math.hypot(east * Math.cos((y0 * Math.PI) / 180), y1 - y0) * METRES_IN_A_DEGREE
      : Math.hypot(x1 - x0, y1 - y0);
    const { width, text } = perPixel > 0 ? scaleBar(perPixel, options.geo) : { width: 0, text: "" };
    this.#scale.style.width = `${Math.round(width)}px`;
    if (this.#scale.textContent !== text) this.#scale.textContent = text;
  }

  #make(tag: string, name: string): HTMLElement {
    const element = Object.assign(this.#map.host.element.ownerDocument.createElement(tag), { className: name });
    element.setAttribute("part", name);
    return element;
  }

  #button(name: string, label: string, paths: string[], press: () => void): HTMLElement {
    const button = Object.assign(this.#make("button", `button ${name}`), { title: label, ariaLabel: label });
    const icon = button.appendChild(button.ownerDocument.createElementNS(SVG, "svg"));
    icon.setAttribute("viewBox", "0 0 20 20");
    icon.setAttribute("aria-hidden", "true");
    for (const path of paths)
      icon.appendChild(button.ownerDocument.createElementNS(SVG, "path")).setAttribute("d", path);
    button.addEventListener("click", press);
    return button;
  }
}
