// The atlas of a font's marks: the signs, separators and units that don't roll. One atlas serves
// every counter in the font. It is painted again when one needs a new mark, without those now unused.

import { ImageUpload } from "../runtime/image-upload.js";
import type { Rect } from "../runtime/messages.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { type GlyphPainter, inTile } from "./paint.js";

const MAX_SIDE = 4096;
/** Clear pixels between marks, which keep them apart when they are drawn small. */
const GUTTER = 4;

export interface MarkUser {
  /** The names of the marks that it shows. */
  readonly marks: readonly string[];
  /** The atlas will be painted again, with the marks in new places. */
  markAtlasChanged(): void;
}

/** Lengths are in the font's pixels. */
export interface Mark {
  readonly advance: number;
  /** Where its image goes, from its origin on the baseline. */
  readonly bounds: Rect;
  readonly phases: number;
  readonly text: string;
  readonly color: string;
  /** Its size, as a share of the font's. */
  readonly zoom: number;
  /** The first phase's place in the atlas, once it has one. */
  source?: Rect;
}

/** A mark's name holds its text, the colour that `ownColor` gave it, and its size. */
export const markName = (text: string, color: string, zoom = 1): string => `${zoom} ${color} ${text}`;

export class MarkAtlas {
  #font: GlyphPainter;
  #users: ReadonlySet<MarkUser>;
  #marks = new Map<string, Mark>();
  #upload: ImageUpload | undefined;
  /** How many marks were in use when the others were last dropped. */
  #kept = 0;

  constructor(font: GlyphPainter, users: ReadonlySet<MarkUser>) {
    this.#font = font;
    this.#users = users;
  }

  get(name: string): Mark {
    let mark = this.#marks.get(name);
    if (!mark) {
      // Done here rather than when painting, since a hidden page never paints and its marks would pile up.
      this.#dropUnused();
      const [, size, color = "", text = ""] = /^(\S*) (\S*) (.*)$/s.exec(name) ?? [];
      const zoom = Number(size);
      const { advance, left, right, above, below } = this.#font.measure(text, zoom);
      const [x, y] = [-Math.ceil(left) - 1, -Math.ceil(above) - 1];
      const bounds = { x, y, width: Math.ceil(right) + 2 - x, height: Math.ceil(below) + 1 - y };
      mark = { advance, bounds, text, color, zoom, phases: bounds.width < MAX_SIDE / 8 ? this.#font.phases : 1 };
      this.#marks.set(name, mark);
      if (this.#upload) for (const user of this.#users) user.markAtlasChanged();
      this.#upload?.free();
      this.#upload = undefined;
    }
    return mark;
  }

  /** The id of its image. Painting that gives each mark its `source`. */
  idIn(wasm: WasmInstance): number {
    this.#upload ??= new ImageUpload(() => this.#paint());
    return this.#upload.idIn(wasm);
  }

  free(): void {
    this.#upload?.free();
    this.#upload = undefined;
    this.#marks.clear();
  }

  #dropUnused(): void {
    // Waiting until most may be unused keeps a run of new marks from costing a pass each.
    if (this.#marks.size < 16 + 2 * this.#kept) return;
    const used = new Set([...this.#users].flatMap((user) => user.marks));
    for (const name of this.#marks.keys()) if (!used.has(name)) this.#marks.delete(name);
    this.#kept = this.#marks.size;
  }

  #paint(): ImageData {
    const marks = [...this.#marks.values()];
    let scale = 1;
    let size = shelve(marks, scale);
    // More text than a texture holds is painted smaller.
    while (Math.max(...size) > MAX_SIDE && scale > 1 / 256) {
      scale /= 2;
      size = shelve(marks, scale);
    }
    return this.#font.paint(Math.min(size[0], MAX_SIDE), Math.min(size[1], MAX_SIDE), (context) => {
      for (const { bounds, source = bounds, phases, text, color, zoom } of marks) {
        this.#font.setZoom(context, zoom);
        for (let phase = 0; phase < phases; phase++) {
          inTile(context, source.x + phase * source.width, source.y, source.width, source.height, () => {
            context.scale(source.width / bounds.width, source.height / bounds.height);
            if (color) context.fillStyle = color;
            context.fillText(text, phase / phases - bounds.x, -bounds.y);
          });
        }
      }
    });
  }
}

/** Gives each mark a `source`, in rows, and returns the size that they take. */
function shelve(marks: readonly Mark[], scale: number): [width: number, height: number] {
  let [x, y, right, bottom] = [GUTTER, GUTTER, GUTTER, GUTTER];
  for (const mark of marks) {
    const [width, height] = [Math.ceil(mark.bounds.width * scale), Math.ceil(mark.bounds.height * scale)];
    const room = width * mark.phases + GUTTER;
    if (x + room > MAX_SIDE) [x, y] = [GUTTER, bottom];
    mark.source = { x, y, width, height };
    x += room;
    [right, bottom] = [Math.max(right, x), Math.max(bottom, y + height + GUTTER)];
  }
  return [right, bottom];
}
