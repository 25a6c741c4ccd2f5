// A caption is painted whole, so that the browser shapes, kerns and orders its letters.

import type { CssPropertyValues } from "../css/properties.js";
import { ImageUpload } from "../runtime/image-upload.js";
import { type Rect, setSprite } from "../runtime/messages.js";
import type { Runtime } from "../runtime/runtime.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { ownColor } from "../text/font.js";
import { alignment } from "../text/font-properties.js";
import { FontSlot } from "../text/font-slot.js";
import { Changed } from "../widget/changed.js";
import type { WidgetHost } from "../widget/host.js";
import { MAX_SIDE } from "../widget/image-source.js";
import type { Kind } from "../widget/kind.js";
import { magnification } from "../widget/placement.js";
import { Widget } from "../widget/widget.js";
import { textCssProperties, textOptions } from "./api.js";

type CssValues = CssPropertyValues<typeof textCssProperties>;

const WHITE = 0xffffffff;

interface Painted {
  upload: ImageUpload;
  /** In CSS pixels, from the point of the box that the text is aligned on. */
  area: Rect;
  /** The pixel ratio that was asked for. */
  scale: number;
}

class Caption extends Widget<typeof textOptions, typeof textCssProperties> {
  #font = new FontSlot(() => this.invalidate(Changed.css));
  #painted: Painted | undefined;

  constructor(runtime: Runtime, host: WidgetHost) {
    super(runtime, host, textKind);
  }

  syncDom(): void {
    const aria = this.host.aria();
    aria?.set("role", "group");
    aria?.set("aria-label", this.options.label);
    if (aria) aria.element.textContent = this.options.text;
  }

  protected optionChanged(): void {
    this.changed(Changed.css);
  }

  protected write(wasm: WasmInstance, changes: number, cssValues: CssValues): void {
    const { width, height, transform } = this.placement;
    const scale = (this.target?.scale ?? 1) * magnification(transform);
    const color = ownColor(this.options.text, cssValues.color);
    if (changes & Changed.css || scale !== this.#painted?.scale) {
      this.#painted?.upload.free();
      this.#painted = { ...this.#paint(cssValues, scale, color), scale };
    }
    const { upload, area } = this.#painted;
    setSprite(wasm.commands, this.id, {
      image: upload.idIn(wasm),
      tint: color ? WHITE : cssValues.color,
      area: { ...area, x: area.x + width * alignment(cssValues), y: area.y + height / 2 },
      isText: !color,
    });
  }

  protected willLeaveWasm(): void {
    this.#painted?.upload.free();
    this.#font.release();
    this.#painted = undefined;
  }

  #paint(cssValues: CssValues, scale: number, color: string): Omit<Painted, "scale"> {
    const { font } = this.#font.take(cssValues, { document: this.host.element.ownerDocument, scale });
    const align = alignment(cssValues);
    const lines = this.options.text.split(/\r?\n/).map((text) => ({ text, advance: font.measure(text).advance }));
    const [widest, lineHeight] = [Math.max(...lines.map(({ advance }) => advance)), font.ascent + font.descent];
    // Room for slanted letters and accents.
    const margin = Math.ceil(font.em / 3) + 1;
    const [width, height] = [Math.ceil(widest) + 2 * margin, lines.length * lineHeight + 2 * margin];
    const excess = Math.max(width, height) / MAX_SIDE;
    if (excess > 1) return this.#paint(cssValues, scale / Math.ceil(excess), color);

    const draw = (context: CanvasRenderingContext2D) => {
      Object.assign(context, { direction: cssValues.direction, textAlign: "left" }, color && { fillStyle: color });
      for (const [index, { text, advance }] of lines.entries())
        context.fillText(text, margin + (widest - advance) * align, margin + index * lineHeight + font.ascent);
    };
    const area = {
      x: (-margin - widest * align) / scale,
      y: -height / 2 / scale,
      width: width / scale,
      height: height / scale,
    };
    const tile = { x: 0, y: 0, width, height, zoom: 1, draw };
    return { upload: new ImageUpload(() => font.paintForTinting(width, height, [tile])), area };
  }
}

export const textKind: Kind<typeof textOptions, typeof textCssProperties> = {
  name: "sprite",
  tag: "hud-text",
  options: textOptions,
  cssProperties: textCssProperties,
  styles: "",
  size: [160, 24],
  widget: Caption,
  members: [],
};
