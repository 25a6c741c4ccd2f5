// One map's icons: the cells of the `atlas` option's sprite sheet, then the named ones.

import { MAX_ICONS, NO_ICON } from "../../../constants.js";
import type { Rect } from "../../../runtime/messages.js";
import type { WasmInstance } from "../../../runtime/wasm-instance.js";
import type { ImageSource } from "../../../widget/image-source.js";
import { describe } from "../../../widget/options.js";
import type { Widget } from "../../../widget/widget.js";
import { checkIconCount } from "../../data/columns.js";
import type { NameTable } from "../../data/interning.js";
import { largestMarkerSize, setIconAliases, setIcons } from "../../messages.js";
import { IconGroup } from "./icon-group.js";
import { sharpen } from "./icon-image.js";
import { atlasFile, gridIcons, type Icon, iconFiles } from "./sprite-sheet.js";

/** The most pixels that an SVG icon is given along its longer side. */
const MOST_DETAIL = 1024;
/** All the icons must fit in a square of this side, since the atlas would only halve them again. */
const MOST_DETAIL_IN_ALL = 2048;

/** How far a list of names has been dealt with. */
interface NamesSeen {
  list?: string[];
  length: number;
}

export class IconSet {
  #widget: Widget;
  #names: NameTable;
  #changed: () => void;
  #atlas: IconGroup;
  #named: IconGroup;
  #grid: readonly [number, number] | null = null;
  /** The atlas's cells, and then the named icons. */
  #icons: Icon[] = [];
  #numbers = new Map<string | undefined, number>();
  #vectors: Icon[] = [];
  #sent: NamesSeen = { length: 0 };
  #checked: NamesSeen = { length: 0 };
  #checkedNumber = -1;

  constructor(widget: Widget, names: NameTable, changed: () => void) {
    this.#widget = widget;
    this.#names = names;
    this.#changed = changed;
    this.#atlas = new IconGroup(widget, "atlas", () => this.#update());
    this.#named = new IconGroup(widget, "icons", () => this.#update());
  }

  get hasNewNames(): boolean {
    return this.#namesSince(this.#sent).length > 0;
  }

  setSpriteSheet(source: ImageSource | null): void {
    void this.#atlas.load(source === null ? [] : [atlasFile(source)]);
  }

  cutSpriteSheet(grid: readonly [number, number] | null): void {
    this.#grid = grid;
    // The grid may be meant for the atlas that is loading.
    if (this.#atlas.state !== "loading") this.#update();
  }

  setNamed(input: unknown): Promise<void> {
    return this.#named.load(iconFiles(input));
  }

  send(wasm: WasmInstance): void {
    const ids = new Map<ImageData, number>();
    const sprites = this.#icons.map(({ image, frame, ...sprite }) => {
      if (image && !ids.has(image.data)) ids.set(image.data, wasm.addImage(image.data));
      const scale = image ? image.data.width / image.width : 1;
      const scaled = ({ x, y, width, height }: Rect) => ({
        x: x * scale,
        y: y * scale,
        width: width * scale,
        height: height * scale,
      });
      return {
        ...sprite,
        image: image && ids.get(image.data),
        frame: frame && { ...frame, rect: scaled(frame.rect), trim: frame.trim && scaled(frame.trim) },
      };
    });
    setIcons(wasm.commands, this.#widget.id, { sprites });
    for (const id of ids.values()) wasm.removeImage(id);
  }

  /** Gives SVG icons the detail that this frame needs. */
  sharpen(wasm: WasmInstance): void {
    if (this.#vectors.length === 0) return;
    const [largest, ratio] = [largestMarkerSize(wasm.commands, this.#widget.id), this.#widget.target?.scale ?? 1];
    const most = Math.min(MOST_DETAIL, MOST_DETAIL_IN_ALL / Math.sqrt(this.#icons.length));
    const sharpened = this.#vectors.filter(({ image, frame, width }) => {
      const { width: across = 1, height: down = 1 } = frame?.trim ?? frame?.rect ?? image ?? {};
      const scale = Math.min((Math.max(largest, width) * ratio) / across, most / Math.max(across, down));
      return image && sharpen(image, scale);
    });
    if (sharpened.length === 0) return;
    this.send(wasm);
    this.sendAliases(wasm);
  }

  sendAliases({ commands }: WasmInstance): void {
    setIconAliases(commands, this.#widget.id, { icons: this.#names.list.map((name) => this.#number(name)) });
    this.#sent = this.#namesNow();
  }

  /** Once what is loading has loaded, reports icons that are asked for and aren't there. Each is looked at once. */
  check(highestNumber: () => number): void {
    const states = [this.#atlas.state, this.#named.state];
    if (states.includes("loading")) return;
    const highest = highestNumber();
    const name = this.#namesSince(this.#checked).find((name) => this.#number(name) === NO_ICON);
    const isBeyond = highest > this.#checkedNumber && highest >= this.#icons.length;
    this.#checked = this.#namesNow();
    this.#checkedNumber = isBeyond ? Infinity : Math.max(this.#checkedNumber, highest);
    if ((name === undefined && !isBeyond) || states.includes("failed")) return;
    this.#widget.report(
      new RangeError(
        `icon ${describe(name ?? highest)} is unknown, so a dot is drawn: the map has ${this.#icons.length} icons`,
      ),
    );
  }

  #namesNow(): NamesSeen {
    return { list: this.#names.list, length: this.#names.list.length };
  }

  #namesSince({ list, length }: NamesSeen): string[] {
    return this.#names.list.slice(list === this.#names.list ? length : 0);
  }

  /** A CSV file gives an icon's number as text. */
  #number(name: string): number {
    return (
      this.#numbers.get(name) ?? (/^\d+$/.test(name) && Number(name) < this.#icons.length ? Number(name) : NO_ICON)
    );
  }

  #update(): void {
    const atlas = this.#atlas.icons[0]?.image;
    const all = [...(atlas ? gridIcons(atlas, this.#grid ?? [1, 1]) : []), ...this.#named.icons];
    this.#icons = all.slice(0, MAX_ICONS);
    this.#vectors = all.filter(({ image }) => image?.vector);
    this.#numbers = new Map(all.map(({ name }, number) => [name, number]));
    this.#changed();
    try {
      checkIconCount(all.length, "the map");
    } catch (error) {
      this.#widget.report(error);
    }
  }
}
