export interface Length {
  pixels: number;
  percent: number;
}

/** The answer to a query, read in order. After a trap it is empty, and each number is NaN. */
export class Answer {
  #numbers: Float64Array;
  #arrays: unknown[];
  #index = 0;

  constructor(numbers: Float64Array, arrays: unknown[]) {
    this.#numbers = numbers || new Float64Array();
    this.#arrays = arrays;
  }

  number(): number {
    return this.#numbers[this.#index++] ?? Number.NaN;
  }

  numbers(): Float64Array {
    const length = this.number();
    this.#index += length;
    return this.#numbers.subarray(this.#index - length, this.#index);
  }

  attached(): unknown {
    return this.#arrays[this.number()];
  }
}

/** Carries out messages and returns the answers. It adds the answers' typed arrays to those of the messages. */
type Runner = (numbers: Float64Array, arrays: unknown[]) => Float64Array;

/** The messages that wait to cross to the wasm, as numbers. `crates/web/src/wire.rs` reads them. */
export class Commands {
  #numbers = new Float64Array(1024);
  #length = 0;
  /** Where the fields of the message that is being written start. */
  #fieldsStart = 0;
  #arrays: unknown[] = [];
  #run: Runner;

  constructor(run: Runner) {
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

  numbers(values: ArrayLike<number>): void {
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

  /** Sends a typed array or a string by reference. */
  attach(array: unknown): void {
    this.number(this.#arrays.push(array) - 1);
  }

  /** Carries out the messages that have been written. */
  run(): Answer {
    const arrays = this.#arrays.splice(0);
    return new Answer(this.#run(this.take(), arrays), arrays);
  }

  /** Empties the list. The result is valid until the next write. */
  take(): Float64Array {
    const taken = this.#numbers.subarray(0, this.#length);
    this.#length = 0;
    return taken;
  }
}
