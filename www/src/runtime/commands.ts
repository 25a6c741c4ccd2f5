/** As in `src/web/commands.rs`. */
export const Op = { create: 0, remove: 1, place: 2, update: 3, draw: 4 } as const;

/** What a widget was doing when last drawn. An endless one needs frames, but counts as settled. */
export const Activity = { resting: 0, moving: 1, endless: 2 } as const;

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Length {
  pixels: number;
  percent: number;
}

/** The numbers that cross to the wasm, once a frame. A colour is the number `0xRRGGBBAA`. */
export class Commands {
  #numbers = new Float64Array(1024);
  #length = 0;

  get isEmpty(): boolean {
    return this.#length === 0;
  }

  number(value: number): this {
    if (this.#length === this.#numbers.length) {
      const grown = new Float64Array(this.#length * 2);
      grown.set(this.#numbers);
      this.#numbers = grown;
    }
    this.#numbers[this.#length++] = value;
    return this;
  }

  flag(value: boolean): this {
    return this.number(value ? 1 : 0);
  }

  length({ pixels, percent }: Length): this {
    return this.number(pixels).number(percent);
  }

  rect({ x, y, width, height }: Rect): this {
    return this.number(x).number(y).number(width).number(height);
  }

  /** A flag, then the item if there is one. */
  optional<Item>(item: Item | null | undefined, write: (item: Item) => void): this {
    this.flag(item != null);
    if (item != null) write(item);
    return this;
  }

  /** A count, then the items. */
  list<Item>(items: readonly Item[], write: (item: Item, index: number) => void): this {
    this.number(items.length);
    items.forEach(write);
    return this;
  }

  /** What `write` adds, after a count of its numbers. */
  block(write: () => void): this {
    const start = this.number(0).#length;
    write();
    this.#numbers[start - 1] = this.#length - start;
    return this;
  }

  /** Empties the list. The result is valid until the next write. */
  take(): Float64Array {
    const taken = this.#numbers.subarray(0, this.#length);
    this.#length = 0;
    return taken;
  }
}
