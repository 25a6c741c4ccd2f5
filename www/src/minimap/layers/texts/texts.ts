// The texts that a map draws. The wasm decides which have room, and only those are painted.

import { MAX_TEXTS } from "../../../constants.js";
import type { WasmInstance } from "../../../runtime/wasm-instance.js";
import { FontSlot } from "../../../text/font-slot.js";
import * as messages from "../../messages.js";
import { MapChanged, type Part, type PartOwner, type ShapeTexts } from "../../part.js";
import { type MarkerTexts, tooManyTexts } from "../markers/marker-texts.js";
import type { Markers } from "../markers/markers.js";
import { paintTexts, shortened } from "./text-painter.js";
import { TextTable } from "./text-table.js";

const ATTRIBUTION = 0;
/** In CSS pixels, as in the element's own. */
const ATTRIBUTION_SIZE = 10;
/** Each round of painting may make room for more. What is left waits for the next frame. */
const ROUNDS_IN_A_FRAME = 4;

export class Texts implements Part {
  #map: PartOwner;
  #markers: Markers;
  #font = new FontSlot(() => this.#map.invalidate(MapChanged.part));
  #table = new TextTable();
  /** All that the wasm's images depend on. */
  #paintedWith = "";
  #attribution = "";
  /** Whether any marker in the wasm may have a text. */
  #hasSentTexts = false;
  /** The revision of the shapes' texts that the wasm has. */
  #sentShapeTexts = 0;

  constructor(map: PartOwner, markers: Markers) {
    this.#map = map;
    this.#markers = markers;
  }

  willDraw(wasm: WasmInstance): void {
    const [{ commands }, { id, host, target, placement, options, shadow }] = [wasm, this.#map];
    const [css, markers] = [this.#map.css.values, this.#markers.showsText ? this.#markers.texts : undefined];
    // An element shows its attribution in the DOM.
    const attribution = shadow ? "" : options.attribution;
    if (!css || !(markers || attribution || this.#attribution)) return;
    this.#map.prepareFrame(wasm);
    const shapes = this.#map.shapes;
    const hasNewNames = markers !== undefined && shapes.textRevision !== this.#sentShapeTexts;
    if (markers) this.#sendMarkers(wasm, markers, hasNewNames && this.#table.isCrowdedBy(shapes.texts.size));
    if (hasNewNames) this.#sendShapes(wasm, shapes);
    const widest = (placement.width - 8) * (target?.scale ?? 1);
    const credit = attribution && `${widest} ${attribution}`;
    if (credit !== this.#attribution) {
      messages.forgetTexts(commands, id, { texts: [ATTRIBUTION] });
      messages.setAttribution(commands, id, { text: credit ? ATTRIBUTION : undefined });
      this.#attribution = credit;
    }
    if (!attribution && !(markers && (this.#hasSentTexts || shapes.texts.size > 0))) return;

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
    this.#map.invalidate(MapChanged.part);
  }

  willLeaveWasm(): void {
    this.#font.release();
    [this.#table, this.#hasSentTexts, this.#sentShapeTexts] = [new TextTable(), false, 0];
    this.#paintedWith = this.#attribution = "";
  }

  #sendShapes({ commands }: WasmInstance, { texts, textRevision }: ShapeTexts): void {
    const numbers = Array.from(texts.values(), (string) => this.#table.number(string) ?? MAX_TEXTS + 1);
    messages.setShapeTexts(commands, this.#map.id, { serials: [...texts.keys()], texts: numbers });
    this.#sentShapeTexts = textRevision;
  }

  /** With `mustDropUnused`, every marker is looked at, to find the texts that nothing uses. */
  #sendMarkers(wasm: WasmInstance, markers: MarkerTexts, mustDropUnused: boolean): void {
    const [{ commands }, { id }, table, { changed }] = [wasm, this.#map, this.#table, markers];
    const isCurrent = markers.isEmpty ? !this.#hasSentTexts : changed?.size === 0 && this.#hasSentTexts;
    if (isCurrent && !mustDropUnused) return;
    const wasOverfull = table.isOverfull;
    if (changed && this.#hasSentTexts && !mustDropUnused && !table.isCrowdedBy(changed.size)) {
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
      messages.forgetTexts(commands, id, { texts: table.keepOnly([...strings, ...this.#map.shapes.texts.values()]) });
      messages.setMarkerTexts(commands, id, { texts: strings.map((string) => table.number(string) ?? -1) });
    }
    [markers.changed, this.#hasSentTexts] = [new Set(), !markers.isEmpty];
    if (table.isOverfull && !wasOverfull) this.#map.report(tooManyTexts("some texts aren't drawn: the map has"));
  }
}
