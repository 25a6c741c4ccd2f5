// One map's icons: the atlas's cells, then the named ones.

import type { Commands } from "../runtime/commands.js";
import type { Link } from "../runtime/link.js";
import { type ImageSource, type Pixels, readPixels } from "../widget/image-source.js";
import { describe } from "../widget/options.js";
import type { Widget } from "../widget/widget.js";
import { checkIconCount, MAX_ICONS, NO_ICON } from "./columns.js";
import { gridIcons, type Icon, loadIcons } from "./icons.js";
import type { Names } from "./words.js";

export class IconSet {
  #widget: Widget;
  #names: Names;
  #changed: () => void;
  #sheet: Promise<Pixels> | undefined;
  /** The atlas's icons, and the named ones. */
  #parts: [Icon[], Icon[]] = [[], []];
  /** The latest load of each part, until it ends. */
  #loads: (Promise<Icon[]> | undefined)[] = [];
  #failed = [false, false];
  #numbers = new Map<string | undefined, number>();
  #count = 0;
  #sentNames = 0;
  #checkedNames = 0;
  #checkedNumber = -1;

  constructor(widget: Widget, names: Names, changed: () => void) {
    this.#widget = widget;
    this.#names = names;
    this.#changed = changed;
  }

  get hasNewNames(): boolean {
    return this.#sentNames !== this.#names.list.length;
  }

  setSheet(source: ImageSource | null): void {
    this.#sheet = source === null ? undefined : readPixels(source, "atlas");
    this.#sheet?.catch((error) => this.#widget.report(error));
  }

  cutSheet(grid: readonly [number, number] | null): void {
    const icons = this.#sheet?.then((sheet) => gridIcons(sheet, grid ?? [1, 1])) ?? Promise.resolve([]);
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

  send(link: Link): void {
    const icons = this.#parts.flat().slice(0, MAX_ICONS);
    const descriptions = icons.flatMap(({ data, width, anchor }) => [data.width, data.height, width, ...anchor]);
    link.engine.set_icons(
      this.#widget.id,
      new Float32Array(descriptions),
      icons.map(({ data }) => data.data),
    );
  }

  writeAliases(commands: Commands): void {
    commands.list(this.#names.list, (name) => commands.number(this.#number(name)));
    this.#sentNames = this.#names.list.length;
  }

  /** Once what is loading has loaded, reports icons that are asked for and aren't there. Each is looked at once. */
  check(highestNumber: () => number): void {
    if (this.#loads.some(Boolean)) return;
    const highest = highestNumber();
    const name = this.#names.list.slice(this.#checkedNames).find((name) => this.#number(name) === NO_ICON);
    const isBeyond = highest > this.#checkedNumber && highest >= this.#count;
    this.#checkedNames = this.#names.list.length;
    this.#checkedNumber = isBeyond ? Infinity : Math.max(this.#checkedNumber, highest);
    if ((name === undefined && !isBeyond) || this.#failed.includes(true)) return;
    this.#widget.report(
      new RangeError(
        `icon ${describe(name ?? highest)} is unknown, so a dot is drawn: the map has ${this.#count} icons`,
      ),
    );
  }

  /** A CSV file gives an icon's number as text. */
  #number(name: string): number {
    return this.#numbers.get(name) ?? (/^\d+$/.test(name) && Number(name) < this.#count ? Number(name) : NO_ICON);
  }

  #fail(part: 0 | 1): Icon[] {
    this.#failed[part] = true;
    return [];
  }

  #load(part: 0 | 1, load: Promise<Icon[]>): Promise<void> {
    this.#loads[part] = load;
    const done = load.then((icons) => {
      if (this.#loads[part] !== load) return;
      this.#loads[part] = undefined;
      this.#parts[part] = icons;
      const all = this.#parts.flat();
      this.#count = Math.min(all.length, MAX_ICONS);
      this.#numbers = new Map(all.map(({ name }, number) => [name, number]));
      this.#changed();
      checkIconCount(all.length, "the map");
    });
    const reported = done.catch((error) => this.#widget.report(error));
    this.#widget.waitFor(reported);
    return reported;
  }
}
