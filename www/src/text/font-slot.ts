// Widgets that use the same font at the same resolution share one `Font` and one atlas of marks.

import { isWorker, perDocument } from "../runtime/realm.js";
import { canvasFont, Font } from "./font.js";
import type { FontCss } from "./font-properties.js";
import { MarkAtlas, type MarkUser } from "./mark-atlas.js";

/** Where text is shown, and how finely it is painted. */
export interface TextSurface {
  /** The document whose font faces are used. A worker has none. */
  document: Document | undefined;
  /** How many painted pixels make a CSS pixel. */
  scale: number;
}

export interface SharedFont {
  key: string;
  font: Font;
  markAtlas: MarkAtlas;
  slots: Set<FontSlot>;
}

const fontsOf = perDocument((document) => {
  const fonts = new Map<string, SharedFont>();
  document.fonts.addEventListener("loadingdone", () => {
    for (const { font } of [...fonts.values()]) font.reload();
  });
  return fonts;
});

/** Holds the font of one piece of text. A font is freed when its last slot lets go of it. */
export class FontSlot implements MarkUser {
  markKeys: string[] = [];
  readonly marksMoved: (() => void) | undefined;
  #fontChanged: () => void;
  #shared: SharedFont | undefined;

  /** `fontChanged` is called when a web font arrives, and `marksMoved` when the atlas of marks must be sent again. */
  constructor(fontChanged: () => void, marksMoved?: () => void) {
    this.#fontChanged = fontChanged;
    this.marksMoved = marksMoved;
  }

  take(css: FontCss, surface: TextSurface): SharedFont {
    // A worker keeps its font faces where a document does, in `fonts`.
    const document = surface.document ?? (isWorker ? (globalThis as unknown as Document) : globalThis.document);
    const spec = canvasFont(css, surface.scale);
    const [fonts, key] = [fontsOf(document), Object.values(spec).join()];
    let shared = fonts.get(key);
    if (shared !== this.#shared) this.release();
    if (!shared) {
      const slots = new Set<FontSlot>();
      const font = new Font(spec, document, () => {
        markAtlas.clear();
        for (const slot of [...slots]) slot.#fontChanged();
      });
      const markAtlas = new MarkAtlas(font, slots);
      shared = { key, font, markAtlas, slots };
      fonts.set(key, shared);
    }
    shared.slots.add(this);
    this.#shared = shared;
    return shared;
  }

  release(): void {
    const shared = this.#shared;
    this.#shared = undefined;
    if (!shared?.slots.delete(this) || shared.slots.size > 0) return;
    fontsOf(shared.font.document).delete(shared.key);
    shared.font.free();
    shared.markAtlas.clear();
  }
}
