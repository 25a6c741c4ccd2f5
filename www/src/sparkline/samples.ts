// A sparkline's history, in order of time. The script keeps it, so that it needs no wasm and outlives a trap.
// `src/model/sparkline/samples.rs` keeps the wasm's copy by the same rules.

/** The extremes of each block of this many samples are remembered, so that a million samples needn't be searched again. */
const BLOCK = 512;

export type Extent = [low: number, high: number];

export class Samples {
  /** Whether every value since the last `replace` was a whole number. */
  areWhole = true;
  /** The samples lie from `#start` up to `#end`. They slide back to the front when they reach the arrays' end. */
  #values: Float64Array = new Float64Array();
  #times: Float64Array = new Float64Array();
  #start = 0;
  #end = 0;
  #blocks: (Extent | undefined)[] = [];

  get length(): number {
    return this.#end - this.#start;
  }

  /** These two are valid until the next change. */
  get values(): Float64Array {
    return this.#values.subarray(this.#start, this.#end);
  }

  get times(): Float64Array {
    return this.#times.subarray(this.#start, this.#end);
  }

  get newest(): number | null {
    const value = this.#end > this.#start ? (this.#values[this.#end - 1] as number) : Number.NaN;
    return Number.isNaN(value) ? null : value;
  }

  get newestTime(): number {
    return this.#end > this.#start ? (this.#times[this.#end - 1] as number) : -Infinity;
  }

  /** Takes over the arrays. */
  replace(values: Float64Array, times: Float64Array): void {
    [this.#values, this.#times, this.#start, this.#end, this.#blocks] = [values, times, 0, values.length, []];
    this.areWhole = !values.some((value) => value % 1);
  }

  /** A sample goes after those that have the same time. */
  insert(value: number, time: number): void {
    if (this.#end === this.#values.length) this.#makeRoom();
    const values = this.#values;
    const times = this.#times;
    let index = this.#end++;
    if (index > this.#start && time < (times[index - 1] as number)) {
      const last = index;
      index = this.#firstAfter(time, last);
      values.copyWithin(index + 1, index, last);
      times.copyWithin(index + 1, index, last);
      this.#blocks.splice(Math.floor(index / BLOCK));
    }
    values[index] = value;
    times[index] = time;
    if (value % 1) this.areWhole = false;
  }

  /** Keeps the newest `limit` samples. Of those before `start`, only the last stays, since the line comes in from there. */
  trim(limit: number, start: number): void {
    this.#start = Math.max(this.#start, this.#end - limit);
    while (this.#start + 1 < this.#end && (this.#times[this.#start + 1] as number) < start) this.#start++;
  }

  /** After `trim`, the number of samples from `start` on. */
  countFrom(start: number): number {
    return this.length - Number(this.length > 0 && (this.#times[this.#start] as number) < start);
  }

  /** The lowest and the highest of the newest `count` values. With no values, the first is above the second. */
  extent(count: number): Extent {
    const extent: Extent = [Infinity, -Infinity];
    for (let index = this.#end - count; index < this.#end; ) {
      const block = Math.floor(index / BLOCK);
      const end = Math.min((block + 1) * BLOCK, this.#end);
      const isWhole = end - index === BLOCK;
      const part = (isWhole && this.#blocks[block]) || this.#search(index, end);
      if (isWhole) this.#blocks[block] = part;
      extent[0] = Math.min(extent[0], part[0]);
      extent[1] = Math.max(extent[1], part[1]);
      index = end;
    }
    return extent;
  }

  #search(from: number, to: number): Extent {
    let low = Infinity;
    let high = -Infinity;
    for (let index = from; index < to; index++) {
      const value = this.#values[index] as number;
      if (value < low) low = value;
      if (value > high) high = value;
    }
    return [low, high];
  }

  #firstAfter(time: number, end: number): number {
    let [low, high] = [this.#start, end];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#times[middle] as number) > time) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  #makeRoom(): void {
    const { length } = this;
    const wanted = Math.ceil(1.5 * length) + 16;
    const suits = this.#values.length > 1.2 * length + 8 && this.#values.length < 4 * wanted;
    const moved = (list: Float64Array) => {
      if (suits) return list.copyWithin(0, this.#start, this.#end);
      const grown = new Float64Array(wanted);
      grown.set(list.subarray(this.#start, this.#end));
      return grown;
    };
    [this.#values, this.#times] = [moved(this.#values), moved(this.#times)];
    [this.#start, this.#end, this.#blocks] = [0, length, []];
  }
}
