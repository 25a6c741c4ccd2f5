// One map's icons: the cells of the `atlas` option's sprite sheet, then the named ones.

import { MAX_ICONS, NO_ICON } from "../../../constants.js";
import type { Rect } from "../../../runtime/messages.js";
import type { WasmInstance } from "../../../runtime/wasm-instance.js";
import { describe } from "../../../widget/options.js";
import { checkIconCount } from "../../data/columns.js";
import type { NameTable } from "../../data/interning.js";
import { highestIcon, largestMarkerSize, setIconAliases, setIcons } from "../../messages.js";
import { MapChanged, type MemberNames, type OptionName, type Part, type PartOwner } from "../../part.js";
import type { Markers } from "../markers/markers.js";
import { IconGroup } from "./icon-group.js";
import { sharpen } from "./icon-image.js";
import { atlasFile, gridIcons, type Icon, iconFiles } from "./sprite-sheet.js";

/** The most pixels that an SVG icon is given along its longer side. */
const MOST_DETAIL = 1024;
/** All the icons must fit in a square of this side, since the atlas would only halve them again. */
const MOST_DETAIL_IN_ALL = 2048;

/** How many names of which list have been handled. Later names are new. */
interface NamesSeen {
  list?: string[];
  length: number;
}

export class Icons implements Part {
  static members: MemberNames = ["setIcons"];
  #map: PartOwner;
  #markers: Markers;
  #names: NameTable;
  #atlas: IconGroup;
  #named: IconGroup;
  /** The atlas's cells, and then the named icons. */
  #icons: Icon[] = [];
  #numbers = new Map<string | undefined, number>();
  #vectors: Icon[] = [];
  #hasChanged = false;
  #sent: NamesSeen = { length: 0 };
  #checked: NamesSeen = { length: 0 };
  #checkedNumber = -1;
  /** The markers' `batchCount` at the last check for unknown icons. New icons make it -1. */
  #checkedBatch = -1;

  constructor(map: PartOwner, markers: Markers) {
    [this.#map, this.#markers, this.#names] = [map, markers, map.parsers.icons];
    this.#atlas = new IconGroup(map, "atlas", () => this.#update());
    this.#named = new IconGroup(map, "icons", () => this.#update());
  }

  async setIcons(input: unknown): Promise<void> {
    await this.#named.load(iconFiles(input));
  }

  optionChanged(name: OptionName): void {
    const { atlas } = this.#map.options;
    if (name === "atlas") void this.#atlas.load(atlas === null ? [] : [atlasFile(atlas)]);
    // A new grid may be meant for the atlas that is loading, and would cut the old atlas wrongly.
    if (name === "atlasGrid" && this.#atlas.state !== "loading") this.#update();
  }

  write(wasm: WasmInstance, changes: number): void {
    if (this.#hasChanged || changes & MapChanged.isNew) {
      this.#send(wasm);
      [this.#hasChanged, this.#checkedBatch] = [false, -1];
    } else if (this.#namesSince(this.#sent).length > 0) this.#sendAliases(wasm);
  }

  drawn(): void {
    if (this.#checkedBatch === this.#markers.batchCount) return;
    this.#checkedBatch = this.#markers.batchCount;
    // Deferred, because the query flushes the map, which must not happen during a draw.
    queueMicrotask(() => this.#reportUnknown());
  }

  #send(wasm: WasmInstance): void {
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
    setIcons(wasm.commands, this.#map.id, { sprites });
    for (const id of ids.values()) wasm.removeImage(id);
    this.#sendAliases(wasm);
  }

  /** Gives SVG icons the detail that this frame needs. */
  willDraw(wasm: WasmInstance): void {
    if (this.#vectors.length === 0) return;
    const [largest, ratio] = [largestMarkerSize(wasm.commands, this.#map.id), this.#map.target?.scale ?? 1];
    const most = Math.min(MOST_DETAIL, MOST_DETAIL_IN_ALL / Math.sqrt(this.#icons.length));
    const sharpened = this.#vectors.filter(({ image, frame, width }) => {
      const { width: across = 1, height: down = 1 } = frame?.trim ?? frame?.rect ?? image ?? {};
      const scale = Math.min((Math.max(largest, width) * ratio) / across, most / Math.max(across, down));
      return image && sharpen(image, scale);
    });
    if (sharpened.length > 0) this.#send(wasm);
  }

  #sendAliases({ commands }: WasmInstance): void {
    setIconAliases(commands, this.#map.id, { icons: this.#names.list.map((name) => this.#number(name)) });
    this.#sent = this.#namesNow();
  }

  /** Reports an icon that a marker asks for and the map doesn't have. Each name is checked once, after loading ends. */
  #reportUnknown(): void {
    const states = [this.#atlas.state, this.#named.state];
    if (states.includes("loading")) return;
    const highest = this.#map.send(highestIcon) ?? -1;
    const name = this.#namesSince(this.#checked).find((name) => this.#number(name) === NO_ICON);
    const isBeyond = highest > this.#checkedNumber && highest >= this.#icons.length;
    this.#checked = this.#namesNow();
    this.#checkedNumber = isBeyond ? Infinity : Math.max(this.#checkedNumber, highest);
    if ((name === undefined && !isBeyond) || states.includes("failed")) return;
    this.#map.report(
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
    const all = [...(atlas ? gridIcons(atlas, this.#map.options.atlasGrid ?? [1, 1]) : []), ...this.#named.icons];
    this.#icons = all.slice(0, MAX_ICONS);
    this.#vectors = all.filter(({ image }) => image?.vector);
    this.#numbers = new Map(all.map(({ name }, number) => [name, number]));
    this.#hasChanged = true;
    this.#map.changed(MapChanged.part);
    try {
      checkIconCount(all.length, "the map");
    } catch (error) {
      this.#map.report(error);
    }
  }
}
