import { isBlank, type OptionTable, type OptionValues } from "./options.js";

/** One widget's parsed options. For an option with `echoes`, it also keeps what the caller gave. */
export class OptionStore<Table extends OptionTable> {
  readonly values: OptionValues<Table>;
  #table: Table;
  #inputs: Record<string, unknown> | undefined;
  /** The options whose files failed to load. */
  #forgotten: Set<string> | undefined;

  constructor(table: Table) {
    this.#table = table;
    const values: Record<string, unknown> = {};
    for (const [name, option] of Object.entries(table)) values[name] = option.initial;
    this.values = values as OptionValues<Table>;
  }

  /** An option as its property shows it. */
  get(name: string): unknown {
    return this.#table[name]?.echoes ? (this.#inputs?.[name] ?? null) : this.values[name];
  }

  /** Returns whether the value changed. An object always counts as changed, since it may have been mutated. */
  set(name: string, value: unknown, input: unknown): boolean {
    if (this.#table[name]?.echoes) this.rememberInput(name, input);
    const isForgotten = this.#forgotten?.delete(name);
    if (!isForgotten && typeof value !== "object" && value === this.values[name]) return false;
    (this.values as Record<string, unknown>)[name] = value;
    return true;
  }

  /** Makes the option count as changed when it is next set, even to the same value. */
  forget(name: string): void {
    if (!(name in this.#table)) return;
    this.#forgotten ??= new Set();
    this.#forgotten.add(name);
  }

  rememberInput(name: string, input: unknown): void {
    this.#inputs ??= {};
    this.#inputs[name] = isBlank(input) ? null : input;
  }
}
