// The texts that a map draws. The wasm decides which have room, and only those are painted.

import type { WasmInstance } from "../../../runtime/wasm-instance.js";
import type { FontCss } from "../../../text/font-properties.js";
import { FontSlot } from "../../../text/font-slot.js";
import type { Widget } from "../../../widget/widget.js";
import * as messages from "../../messages.js";
import { type MarkerTexts, tooManyTexts } from "../markers/marker-texts.js";
import { paintTexts, shortened } from "./text-painter.js";
import { TextTable } from "./text-table.js";

const ATTRIBUTION = 0;
/** In CSS pixels, as in the element's own. */
const ATTRIBUTION_SIZE = 10;
/** Each round of painting may make room for more. What is left waits for the next frame. */
const ROUNDS_IN_A_FRAME = 4;

export interface TextScene {
  /** There are none while no layer shows its texts. */
  markers: MarkerTexts | undefined;
  /** Empty unless the GPU is to draw it. */
  attribution: string;
  css: FontCss & { textColor: number };
}

export class Texts {
  #widget: Widget;
  #redraw: () => void;
  #font = new FontSlot(() => this.#redraw());
  #table = new TextTable();
  /** All that the wasm's images depend on. */
  #paintedWith = "";
  #attribution = "";
  /** Whether any marker in the wasm may have a text. */
  #hasSentTexts = false;

  constructor(widget: Widget, redraw: () => void) {
    this.#widget = widget;
    this.#redraw = redraw;
  }

  /** Whether the wasm shows an attribution, which it must be told to drop. */
  get hasAttribution(): boolean {
    return this.#attribution !== "";
  }

  /** Brings the wasm's texts up to date for a frame. */
  prepare(wasm: WasmInstance, { markers, attribution, css }: TextScene): void {
    const [{ commands }, { id, host, target, placement }] = [wasm, this.#widget];
    if (markers) this.#sendMarkers(wasm, markers);
    const widest = (placement.width - 8) * (target?.scale ?? 1);
    const credit = attribution && `${widest} ${attribution}`;
    if (credit !== this.#attribution) {
      messages.forgetTexts(commands, id, { texts: [ATTRIBUTION] });
      messages.setAttribution(commands, id, { text: credit ? ATTRIBUTION : undefined });
      this.#attribution = credit;
    }
    if (!attribution && !(markers && this.#hasSentTexts)) return;

    const { font } = this.#font.take(css, { document: host.element.ownerDocument, scale: target?.scale ?? 1 });
    const paintedWith = `${font.version} ${css.textColor}`;
    if (paintedWith !== this.#paintedWith) messages.resetTextImages(commands, id, { pixelRatio: font.scale });
    this.#paintedWith = paintedWith;
    const toPaint = (text: number) =>
      text === ATTRIBUTION
        ? { text, string: attribution, zoom: (ATTRIBUTION_SIZE * font.scale) / (font.em || 1), widest }
        : { text, string: shortened(this.#table.string(text)), zoom: 1, widest: Infinity };
    for (let round = 0; round < ROUNDS_IN_A_FRAME; round++) {
      const wanted = messages.wantedTexts(commands, id);
      if (wanted.length === 0) return;
      const { pixels, texts } = paintTexts(font, css.textColor, wanted.map(toPaint));
      const sheet = wasm.addImage(pixels);
      messages.setTextImages(commands, id, { sheet, texts });
      wasm.removeImage(sheet);
    }
    this.#redraw();
  }

  /** For when the map leaves the wasm. */
  release(): void {
    this.#font.release();
    [this.#table, this.#hasSentTexts] = [new TextTable(), false];
    this.#paintedWith = this.#attribution = "";
  }

  #sendMarkers(wasm: WasmInstance, markers: MarkerTexts): void {
    const [{ commands }, { id }, table, { changed }] = [wasm, this.#widget, this.#table, markers];
    if (markers.isEmpty ? !this.#hasSentTexts : changed?.size === 0 && this.#hasSentTexts) return;
    const wasOverfull = table.isOverfull;
    if (changed && this.#hasSentTexts && !table.isCrowdedBy(changed.size)) {
      for (const key of changed)
        messages.setMarkerText(commands, id, { key, text: table.number(markers.shown(key, () => 0)) });
    } else {
      const length = markers.isEmpty ? 0 : messages.countMarkers(commands, id);
      const keys = length > 0 ? messages.readMarkerKeys(commands, id) : undefined;
      let unnamed = 0;
      const unnamedBefore = () => unnamed;
      const strings = Array.from({ length }, (_, row) => {
        const key = keys?.[row] ?? Number.NaN;
        const string = markers.shown(key, unnamedBefore);
        if (Number.isNaN(key)) unnamed++;
        return string;
      });
      messages.forgetTexts(commands, id, { texts: table.keepOnly(strings) });
      messages.setMarkerTexts(commands, id, { texts: strings.map((string) => table.number(string) ?? -1) });
    }
    [markers.changed, this.#hasSentTexts] = [new Set(), !markers.isEmpty];
    if (table.isOverfull && !wasOverfull) this.#widget.report(tooManyTexts("some texts aren't drawn: the map has"));
  }
}
