import type { Commands } from "./commands.js";
import { setValues } from "./messages.js";

/** A gauge, as its target's array sees it. */
export interface ValueHolder {
  /** Its index in the wasm. */
  readonly id: number;
  /** Where its row started when it last had one. */
  row: number;
}

const [ID, JUMP, SHARE, DURATION, ROW_LENGTH] = [0, 1, 2, 3, 4];
const CANCELLED = -1;

/** The values that one target's gauges have been given since its last frame. They cross to the wasm in one message. */
export class ValueArray {
  #numbers = new Float64Array(ROW_LENGTH);
  #length = 0;

  has({ id, row }: ValueHolder): boolean {
    return row < this.#length && this.#numbers[row + ID] === id;
  }

  /** A later value in the same frame replaces this one. After a jump, that later value moves from `share`. */
  write(gauge: ValueHolder, share: number, duration: number, isJump: boolean): void {
    if (!this.has(gauge)) this.#addRow(gauge);
    const numbers = this.#numbers;
    const { row } = gauge;
    if (isJump) numbers[row + JUMP] = share;
    numbers[row + SHARE] = share;
    numbers[row + DURATION] = isJump ? 0 : duration;
  }

  /** For a gauge that is leaving the target or the wasm. If it had a row, this returns the share that it was to jump to. */
  cancel(gauge: ValueHolder): number | undefined {
    if (!this.has(gauge)) return undefined;
    this.#numbers[gauge.row + ID] = CANCELLED;
    return this.#numbers[gauge.row + JUMP];
  }

  /** Returns whether there were any values. */
  send(commands: Commands): boolean {
    if (this.#length === 0) return false;
    setValues(commands, 0, { rows: this.#numbers.subarray(0, this.#length) });
    this.#length = 0;
    return true;
  }

  #addRow(gauge: ValueHolder): void {
    if (this.#length === this.#numbers.length) {
      const grown = new Float64Array(this.#length * 2);
      grown.set(this.#numbers);
      this.#numbers = grown;
    }
    gauge.row = this.#length;
    this.#numbers[gauge.row + ID] = gauge.id;
    this.#numbers[gauge.row + JUMP] = Number.NaN;
    this.#length += ROW_LENGTH;
  }
}
