// The element's shadow DOM, and the background image that the DOM shows until the GPU draws the map.

import { MAX_LATITUDE } from "../constants.js";
import type { Rect } from "../runtime/messages.js";
import type { Pixels } from "../widget/image-source.js";
import type { OptionValues } from "../widget/options.js";
import type { MinimapOptionTable } from "./api.js";

// The attribution's background is a gradient, which html2canvas skips: it throws on a plain `color-mix()`.
export const minimapStyles = `
:host{display:inline-block;width:256px;aspect-ratio:1;flex:none;vertical-align:middle}
.box{position:relative;width:100%;height:100%}
.over{position:absolute;inset:0}
.grab{cursor:grab;user-select:none;-webkit-user-select:none}
:host .grab.dragging{cursor:grabbing}
.attribution{position:absolute;right:0;bottom:0;box-sizing:border-box;max-width:100%;padding:1px 4px;font-size:10px;line-height:1.3;overflow-wrap:anywhere;unicode-bidi:plaintext;color:CanvasText;background:conic-gradient(color-mix(in srgb,Canvas 80%,#0000) 0 0);pointer-events:none}
:host .selecting{cursor:crosshair;touch-action:none;user-select:none;-webkit-user-select:none}
slot{cursor:auto;user-select:text;-webkit-user-select:text}
.attached ::slotted(*),.attribution ::slotted(*){pointer-events:auto}
.backdrop{position:absolute;inset:0;container-type:size}
.drawn .backdrop{display:none}
.plain::before{content:"";position:absolute;inset:0;margin:auto;box-sizing:border-box;background:var(--hud-map-color);border:var(--hud-outline-width,0) solid var(--hud-outline-color,currentColor)}
.round::before{width:100cqmin;height:100cqmin;border-radius:50%}
.notice{position:absolute;inset:0;display:grid;place-items:center;overflow:clip;pointer-events:none}
.notice>p{margin:8px;padding:4px 8px;border-radius:4px;font-size:12px;line-height:1.3;text-align:center;color:#222;background:#e8e8e8e6}
.backdrop canvas{width:100%;height:100%;object-fit:contain}`;

const NO_GPU = "This map needs a GPU, and none is available.";

function toCanvas({ data }: Pixels): OffscreenCanvas {
  const canvas = new OffscreenCanvas(data.width, data.height);
  canvas.getContext("2d")?.putImageData(data, 0, 0);
  return canvas;
}

export class MinimapShadow {
  readonly box: HTMLElement;
  readonly over: HTMLElement;
  readonly attribution: HTMLElement;
  #backdrop: HTMLElement;
  #notice: HTMLElement | undefined;
  #shown: unknown[] = [];

  constructor(root: ShadowRoot, childrenChanged: () => void) {
    const div = (className: string) => Object.assign(root.ownerDocument.createElement("div"), { className });
    [this.box, this.over, this.#backdrop] = [div("box"), div("over"), div("backdrop")];
    this.attribution = Object.assign(div("attribution"), { hidden: true });
    this.attribution.setAttribute("part", "attribution");
    this.attribution.append(Object.assign(root.ownerDocument.createElement("slot"), { name: "attribution" }));
    this.over.addEventListener("slotchange", childrenChanged);
    this.over.append(root.ownerDocument.createElement("slot"), this.attribution);
    this.box.append(this.#backdrop, this.over);
    root.append(this.box);
  }

  /** The content box, from the border box's corner. */
  measure(drawnSize: Rect | undefined): Rect {
    const { host } = this.box.getRootNode() as ShadowRoot;
    const [outer, inner] = [getComputedStyle(host), getComputedStyle(this.box)];
    const pixels = (length: string) => (length.endsWith("px") ? Number.parseFloat(length) : 0);
    // The drawn size is a whole number of device pixels, but lags a frame behind a resize.
    const side = (length: string, drawn = pixels(length)) =>
      pixels(length) > 0 && Math.abs(pixels(length) - drawn) >= 1 ? pixels(length) : drawn;
    return {
      x: pixels(outer.borderLeftWidth) + pixels(outer.paddingLeft),
      y: pixels(outer.borderTopWidth) + pixels(outer.paddingTop),
      width: side(inner.width, drawnSize?.width),
      height: side(inner.height, drawnSize?.height),
    };
  }

  /** Says that the map can't be drawn. A page can style the part, or fill the slot with its own words. */
  showNotice(isShown: boolean): void {
    if (isShown === (this.#notice !== undefined)) return;
    this.#notice?.remove();
    this.#notice = undefined;
    if (!isShown) return;
    const { ownerDocument } = this.box;
    const text = Object.assign(ownerDocument.createElement("p"), { lang: "en", textContent: NO_GPU });
    text.setAttribute("part", "no-gpu");
    this.#notice = Object.assign(ownerDocument.createElement("slot"), { name: "no-gpu", className: "notice" });
    this.#notice.append(text);
    this.#backdrop.after(this.#notice);
  }

  /** The text is the slot's fallback, so a child in the slot takes its place. */
  showAttribution(text: string): void {
    const slot = this.attribution.firstChild as HTMLSlotElement;
    if (slot.textContent !== text) slot.textContent = text;
    this.attribution.hidden = !text && slot.assignedNodes().length === 0;
  }

  showBackdrop(
    image: Pixels | undefined,
    mask: Pixels | undefined,
    { bounds, geo, shape }: OptionValues<MinimapOptionTable>,
  ): void {
    this.#backdrop.classList.toggle("plain", !mask);
    this.#backdrop.classList.toggle("round", shape === "circle");
    const shown = image ? [image, mask, bounds, geo, shape, this.box.offsetWidth, this.box.offsetHeight] : [];
    if (shown.length === this.#shown.length && shown.every((part, index) => part === this.#shown[index])) return;
    this.#shown = shown;
    this.#backdrop.replaceChildren();
    if (!image) return;

    const { ownerDocument } = this.box;
    const [canvas, ratio] = [ownerDocument.createElement("canvas"), ownerDocument.defaultView?.devicePixelRatio ?? 1];
    const side = (pixels: number) => Math.min(4096, Math.ceil((pixels || 256) * ratio));
    const [width, height] = [side(this.box.offsetWidth), side(this.box.offsetHeight)];
    Object.assign(canvas, { width, height, ariaHidden: "true" });
    const context = canvas.getContext("2d");
    if (!context) return;
    const flat = (y: number) =>
      geo
        ? (Math.asinh(Math.tan((Math.max(-MAX_LATITUDE, Math.min(MAX_LATITUDE, y)) * Math.PI) / 180)) * 180) / Math.PI
        : y;
    const aspect = bounds
      ? (bounds[2] - bounds[0] + (bounds[0] > bounds[2] ? 360 : 0)) / (flat(bounds[3]) - flat(bounds[1]))
      : image.naturalWidth / image.naturalHeight;
    const across = Math.min(width, height * aspect);
    if (shape === "circle") {
      context.arc(width / 2, height / 2, Math.min(width, height) / 2, 0, 2 * Math.PI);
      context.clip();
    }
    context.drawImage(toCanvas(image), (width - across) / 2, (height - across / aspect) / 2, across, across / aspect);
    context.globalCompositeOperation = "destination-in";
    if (mask) context.drawImage(toCanvas(mask), 0, 0, width, height);
    this.#backdrop.append(canvas);
  }
}
