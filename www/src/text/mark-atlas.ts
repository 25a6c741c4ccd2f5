// A mark is text that doesn't roll: a sign, a separator, a unit, or a part of a label. One atlas holds all the marks
// of a font, so that the widgets in that font share a draw call. It is painted again whenever a new mark is needed.

import { ImageUpload } from "../runtime/image-upload.js";
import type { Rect } from "../runtime/messages.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { describeText, type GlyphSheet } from "../svg/messages.js";
import { type Font, ownColor } from "./font.js";
import type { Mark as MarkMessage, NumberPart } from "./messages.js";
import { sheetSize, shelve, type Tile } from "./sheet.js";

const MAX_SIDE = 4096;
/** Clear pixels between marks, which keep them apart when they are drawn small. */
const GAP = 4;

export interface MarkUser {
  /** The marks that the atlas must keep for this user. The user empties it before asking for a new set. */
  markKeys: string[];
  readonly marksMoved: (() => void) | undefined;
}

/** Lengths are in the font's pixels. */
export interface Mark {
  readonly text: string;
  /** As `ownColor` gives it. */
  readonly color: string;
  /** Its size, as a share of the font's. */
  readonly zoom: number;
  readonly advance: number;
  /** Where its image goes, measured from its origin on the baseline. */
  readonly bounds: Rect;
  readonly phases: number;
  /** Where its first phase is in the atlas, once the atlas has been painted. */
  source: Rect;
}

/** A mark in a row: the width that it takes there, and how far its origin is moved right and down. */
export interface PlacedMark {
  glyph: Mark;
  width: number;
  x: number;
  y: number;
  /** A mark that is in the next reading too has the same key there. */
  key: number;
  part: NumberPart;
}

/** The atlas must have been painted first, by `idIn`. */
export function markMessage({ glyph, width, x, y, key, part }: PlacedMark): MarkMessage {
  const { bounds, source, phases, color } = glyph;
  return { key, width, source, target: { ...bounds, x: bounds.x + x, y: bounds.y + y }, phases, tinted: !color, part };
}

export class MarkAtlas {
  #font: Font;
  #users: ReadonlySet<MarkUser>;
  #marks = new Map<string, Mark>();
  #upload: ImageUpload | undefined;
  /** How many marks were in use when the others were last dropped. */
  #kept = 0;

  constructor(font: Font, users: ReadonlySet<MarkUser>) {
    this.#font = font;
    this.#users = users;
  }

  get(user: MarkUser, text: string, textColor: number, zoom = 1): Mark {
    const color = ownColor(text, textColor);
    const key = `${zoom} ${color} ${text}`;
    user.markKeys.push(key);
    let mark = this.#marks.get(key);
    if (mark) return mark;

    // This can't wait for the painting, because a hidden page never paints and its marks would pile up.
    this.#dropUnused();
    const { advance, left, right, above, below } = this.#font.measure(text, zoom);
    const [x, y] = [-Math.ceil(left) - 1, -Math.ceil(above) - 1];
    const bounds = { x, y, width: Math.ceil(right) + 2 - x, height: Math.ceil(below) + 1 - y };
    const phases = bounds.width < MAX_SIDE / 8 ? this.#font.phases : 1;
    mark = { text, color, zoom, advance, bounds, phases, source: bounds };
    this.#marks.set(key, mark);
    if (this.#upload) for (const each of this.#users) each.marksMoved?.();
    this.#upload?.free();
    this.#upload = undefined;
    return mark;
  }

  /** The id of the atlas's image, which is painted if it has changed. */
  idIn(wasm: WasmInstance): number {
    this.#upload ??= new ImageUpload(
      () => this.#paint(1),
      ({ commands }, image) => describeText(commands, 0, { image, sheet: this.#describe() }),
    );
    return this.#upload.idIn(wasm);
  }

  clear(): void {
    this.#upload?.free();
    this.#upload = undefined;
    this.#marks.clear();
  }

  #describe(): GlyphSheet {
    const { description: font, em } = this.#font;
    const glyphs = Array.from(this.#marks.values(), ({ text, source, bounds, zoom, advance }) => {
      return {
        text,
        corner: [source.x, source.y] as const,
        origin: [-bounds.x, -bounds.y] as const,
        size: em * zoom,
        advance,
      };
    });
    return { font, glyphs };
  }

  #dropUnused(): void {
    // A pass looks at every user, so it waits until most marks may be unused.
    if (this.#marks.size < 16 + 2 * this.#kept) return;
    const used = new Set([...this.#users].flatMap((user) => user.markKeys));
    for (const key of this.#marks.keys()) if (!used.has(key)) this.#marks.delete(key);
    this.#kept = this.#marks.size;
  }

  /** If the marks don't fit in a texture, they are painted at a smaller `scale`. */
  #paint(scale: number): ImageData {
    const shelves = Array.from(this.#marks.values(), (mark) => {
      const [width, height] = [Math.ceil(mark.bounds.width * scale), Math.ceil(mark.bounds.height * scale)];
      return { mark, x: 0, y: 0, width: width * mark.phases, height };
    });
    shelve(shelves, MAX_SIDE, GAP);
    const [width, height] = sheetSize(shelves, GAP);
    if (Math.max(width, height) > MAX_SIDE && scale > 1 / 256) return this.#paint(scale / 2);

    const tiles = shelves.flatMap(({ mark, ...shelf }) => {
      const { text, color, zoom, bounds, phases } = mark;
      const source = { ...shelf, width: shelf.width / phases };
      mark.source = source;
      return Array.from({ length: phases }, (_, phase): Tile => {
        const draw: Tile["draw"] = (context) => {
          context.scale(source.width / bounds.width, source.height / bounds.height);
          if (color) context.fillStyle = color;
          context.fillText(text, phase / phases - bounds.x, -bounds.y);
        };
        return { ...source, x: source.x + phase * source.width, zoom, draw };
      });
    });
    return this.#font.paintForTinting(Math.min(width, MAX_SIDE), Math.min(height, MAX_SIDE), tiles);
  }
}
