export interface Length {
  pixels: number;
  percent: number;
}

/** The messages that wait to cross to the wasm, as numbers. `crates/web/src/wire.rs` reads them. */
export class Commands {
  #numbers = new Float64Array(1024);
  #length = 0;
  /** Where the fields of the message that is being written start. */
  #fieldsStart = 0;
  #run: () => Float64Array;

  /** `run` carries out what has been written, and returns the answers. */
  constructor(run: () => Float64Array) {
    this.#run = run;
  }

  get isEmpty(): boolean {
    return this.#length === 0;
  }

  begin(tag: number, id: number): void {
    this.number(tag);
    this.number(id);
    this.number(0);
    this.#fieldsStart = this.#length;
  }

  end(): void {
    this.#numbers[this.#fieldsStart - 1] = this.#length - this.#fieldsStart;
  }

  number(value: number): void {
    if (this.#length === this.#numbers.length) this.#grow(1);
    this.#numbers[this.#length++] = value;
  }

  numbers(values: Float64Array): void {
    this.number(values.length);
    if (this.#length + values.length > this.#numbers.length) this.#grow(values.length);
    this.#numbers.set(values, this.#length);
    this.#length += values.length;
  }

  #grow(by: number): void {
    const grown = new Float64Array(2 * (this.#length + by));
    grown.set(this.#numbers);
    this.#numbers = grown;
  }

  flag(value: boolean): void {
    this.number(value ? 1 : 0);
  }

  length({ pixels, percent }: Length): void {
    this.number(pixels);
    this.number(percent);
  }

  /** Carries out the question just written. The result gives its answer, a number at a time. */
  answer(): () => number {
    const numbers = this.#run();
    let index = 0;
    return () => numbers[index++] ?? Number.NaN;
  }

  /** Empties the list. The result is valid until the next write. */
  take(): Float64Array {
    const taken = this.#numbers.subarray(0, this.#length);
    this.#length = 0;
    return taken;
  }
}
