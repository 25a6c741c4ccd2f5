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
import { type IconImage, readIconImage, sharpen } from "./icon-image.js";
import { gridIcons, type Icon, loadIcons } from "./sprite-sheet.js";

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
  #spriteSheet: Promise<IconImage> | undefined;
  /** The sprite sheet's icons, and the named ones. */
  #groups: [Icon[], Icon[]] = [[], []];
  /** The latest load of each group, until it ends. */
  #loads: (Promise<Icon[]> | undefined)[] = [];
  #failed = [false, false];
  #numbers = new Map<string | undefined, number>();
  #count = 0;
  #vectors: Icon[] = [];
  #sent: NamesSeen = { length: 0 };
  #checked: NamesSeen = { length: 0 };
  #checkedNumber = -1;

  constructor(widget: Widget, names: NameTable, changed: () => void) {
    this.#widget = widget;
    this.#names = names;
    this.#changed = changed;
  }

  get hasNewNames(): boolean {
    return this.#namesSince(this.#sent).length > 0;
  }

  setSpriteSheet(source: ImageSource | null): void {
    this.#spriteSheet = source === null ? undefined : readIconImage(source, "atlas");
    this.#spriteSheet?.catch((error) => {
      this.#widget.forgetOption("atlas");
      this.#widget.report(error);
    });
  }

  cutSpriteSheet(grid: readonly [number, number] | null): void {
    const icons =
      this.#spriteSheet?.then((spriteSheet) => gridIcons(spriteSheet, grid ?? [1, 1])) ?? Promise.resolve([]);
    this.#failed[0] = false;
    void this.#load(
      0,
      icons.catch(() => this.#fail(0)),
    );
  }

  setNamed(input: unknown): Promise<void> {
    const icons = loadIcons(input, (error) => {
      this.#fail(1);
      this.#widget.report(error);
    });
    this.#failed[1] = false;
    return this.#load(1, icons);
  }

  send(wasm: WasmInstance): void {
    const ids = new Map<ImageData, number>();
    const sprites = this.#groups
      .flat()
      .slice(0, MAX_ICONS)
      .map(({ image, frame, ...sprite }) => {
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
    const most = Math.min(MOST_DETAIL, MOST_DETAIL_IN_ALL / Math.sqrt(this.#count));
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
    if (this.#loads.some(Boolean)) return;
    const highest = highestNumber();
    const name = this.#namesSince(this.#checked).find((name) => this.#number(name) === NO_ICON);
    const isBeyond = highest > this.#checkedNumber && highest >= this.#count;
    this.#checked = this.#namesNow();
    this.#checkedNumber = isBeyond ? Infinity : Math.max(this.#checkedNumber, highest);
    if ((name === undefined && !isBeyond) || this.#failed.includes(true)) return;
    this.#widget.report(
      new RangeError(
        `icon ${describe(name ?? highest)} is unknown, so a dot is drawn: the map has ${this.#count} icons`,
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
    return this.#numbers.get(name) ?? (/^\d+$/.test(name) && Number(name) < this.#count ? Number(name) : NO_ICON);
  }

  #fail(group: 0 | 1): Icon[] {
    this.#failed[group] = true;
    return [];
  }

  #load(group: 0 | 1, load: Promise<Icon[]>): Promise<void> {
    this.#loads[group] = load;
    const done = load.then((icons) => {
      if (this.#loads[group] !== load) return;
      this.#loads[group] = undefined;
      this.#groups[group] = icons;
      const all = this.#groups.flat();
      this.#count = Math.min(all.length, MAX_ICONS);
      this.#vectors = all.filter(({ image }) => image?.vector);
      this.#numbers = new Map(all.map(({ name }, number) => [name, number]));
      this.#changed();
      checkIconCount(all.length, "the map");
    });
    const reported = done.catch((error) => this.#widget.report(error));
    this.#widget.waitFor(reported);
    return reported;
  }
}
