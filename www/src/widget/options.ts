// Options are declared in a table for each widget. The table gives an element its attributes and
// properties, a handle its options, and the manifest and the manual their rows.

export interface Option<Value = unknown, Shown = unknown, Given = unknown> {
  /** The option's type, as the manifest shows it. */
  readonly type: string;
  readonly initial: Value;
  /** Throws a `TypeError` or `RangeError` that names the option and the cause. */
  parse(input: NonNullable<unknown>, name: string): Value;
  /** Whether the property gives back what it was given, rather than what that was parsed to. */
  readonly echoes?: boolean;
  readonly propertyOnly?: boolean;
  /** Whether text of nothing but spaces is a value. */
  readonly keepsSpaces?: boolean;
  /** Only for the compiler: the property's type, and what it accepts. */
  readonly types?: [Shown, Given];
}

export type OptionTable = Record<string, Option>;
export type OptionValues<Table extends OptionTable> = { [Name in keyof Table]: Table[Name]["initial"] };
export type Properties<Table extends OptionTable> = {
  -readonly [Name in keyof Table]: NonNullable<Table[Name]["types"]>[0];
};
export type Settings<Table extends OptionTable> = {
  -readonly [Name in keyof Table]?: NonNullable<Table[Name]["types"]>[1] | null | undefined;
};

/** A value as an error message shows it. It never throws, and never runs long. */
export function describe(input: unknown): string {
  if (typeof input === "string") return JSON.stringify(input.length > 40 ? `${input.slice(0, 40)}…` : input);
  if (Array.isArray(input)) return "an array";
  if (typeof input === "function") return "a function";
  return typeof input === "object" && input !== null ? "an object" : String(input);
}

export function isBlank(input: unknown): input is null | undefined {
  return input == null || (typeof input === "string" && input.trim() === "");
}

/** `null`, `undefined` and, but for a flag, blank text all mean the default. */
export function parseOption<Value>(option: Option<Value>, input: unknown, name: string): Value {
  if (input == null || (isBlank(input) && option.type !== "boolean" && !option.keepsSpaces)) return option.initial;
  return option.parse(input, name);
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A number as people type it, or NaN for missing data. */
export function parseNumber(input: unknown, name: string): number {
  if (typeof input === "number") return Number.isFinite(input) ? input : Number.NaN;
  if (typeof input === "bigint") return parseNumber(Number(input), name);
  if (isBlank(input)) return Number.NaN;
  if (typeof input === "string") {
    const text = input.trim().replace("\u2212", "-");
    if (DECIMAL.test(text)) return parseNumber(Number(text), name);
    if (/^(NaN|[+-]?Infinity|null|undefined)$/.test(text)) return Number.NaN;
    if (/\d,\d/.test(text)) {
      throw new TypeError(
        `${name} ${describe(input)} is ambiguous: a comma may group digits or start decimals. Use a point for decimals, and no grouping`,
      );
    }
  }
  throw new TypeError(`${name} must be a number, not ${describe(input)}`);
}

interface Range {
  min?: number;
  max?: number;
  integer?: boolean;
  /** Units that may follow the number, as a pattern. */
  unit?: string;
}

export function numeric<Initial extends number | null = number>(
  initial: Initial,
  { min = -Infinity, max = Infinity, integer = false, unit }: Range = {},
): Option<number | Initial, number | Initial, number | string> {
  const suffix = unit && new RegExp(`(?<=[\\d.])\\s*(${unit})\\s*$`, "i");
  return {
    type: "number",
    initial,
    parse(input, name) {
      const given = suffix && typeof input === "string" ? input.replace(suffix, "") : input;
      const parsed = parseNumber(given, name);
      // Infinity is missing data only where the range has no end.
      const value = Number.isNaN(parsed) && !isBlank(given) ? Number(given) : parsed;
      if (value < min) throw new RangeError(`${name} must be at least ${min}, not ${value}`);
      if (value > max) throw new RangeError(`${name} is ${value}, over the limit of ${max}`);
      if (Number.isNaN(parsed)) return initial;
      if (integer && !Number.isInteger(value)) throw new RangeError(`${name} must be a whole number, not ${value}`);
      return value;
    },
  };
}

export function flag(initial = false): Option<boolean, boolean, boolean> {
  return {
    type: "boolean",
    initial,
    parse(input, name) {
      // As in HTML, any other text turns the flag on.
      if (typeof input === "string") return !/^\s*(false|0|off|no)\s*$/i.test(input);
      if (typeof input === "boolean" || typeof input === "number") return Boolean(input);
      throw new TypeError(`${name} must be true or false, not ${describe(input)}`);
    },
  };
}

/** A flag that can also be unset, in which case another option decides. */
export function optionalFlag(): Option<boolean | null, boolean | null, boolean> {
  return { ...flag(), initial: null };
}

/** The first is the default. */
export function choice<const Name extends string>(initial: Name, ...others: Name[]): Option<Name, Name, Name> {
  const choices = [initial, ...others];
  const type = choices.map((word) => `"${word}"`).join(" | ");
  return {
    type,
    initial,
    parse(input, name) {
      const isText = typeof input === "string";
      const chosen = choices.find((word) => isText && word === input.trim().toLowerCase());
      if (chosen) return chosen;
      throw new (isText ? RangeError : TypeError)(`${name} must be ${type}, not ${describe(input)}`);
    },
  };
}

export function text(): Option<string, string, string> {
  return {
    type: "string",
    initial: "",
    parse(input, name) {
      if (typeof input === "string" || typeof input === "number") return String(input);
      throw new TypeError(`${name} must be text, not ${describe(input)}`);
    },
  };
}

/** Splits at each separator that isn't within parentheses, and drops empty items. */
export function splitList(list: string, separator: RegExp): string[] {
  const items: string[] = [];
  let [depth, start] = [0, 0];
  for (let index = 0; index <= list.length; index++) {
    const character = list.charAt(index);
    if (character === "(") depth++;
    else if (character === ")") depth--;
    else if (index === list.length || (depth === 0 && separator.test(character))) {
      items.push(list.slice(start, index).trim());
      start = index + 1;
    }
  }
  return items.filter(Boolean);
}

export function unknownKey(name: string, key: string, known: readonly string[]): TypeError {
  const advice = known.length > 0 ? `The keys are ${known.join(", ")}` : "This call has none";
  return new TypeError(`${name} can't have ${describe(key)}. ${advice}`);
}

/** Checks an object of options, which may be left out. `onUnknownKey` gets the error for a key that isn't `known`, or nothing. */
export function checkOptions(
  input: unknown,
  name: string,
  known: readonly string[],
  onUnknownKey = (error: Error | undefined): void => {
    if (error) throw error;
  },
): Record<string, unknown> {
  if (input == null) return {};
  if (typeof input !== "object" || Array.isArray(input))
    throw new TypeError(`${name} must be an object such as { ${known.join(", ")} }, not ${describe(input)}`);
  const key = Object.keys(input).find((key) => !known.includes(key));
  onUnknownKey(key === undefined ? undefined : unknownKey(name, key, known));
  return input as Record<string, unknown>;
}

/** The last argument of calls that give a new value, such as `setProgress` and `pushMarkers`. */
export interface ChangeOptions {
  /** With `false`, the new value shows at once, with no animation. */
  animate?: boolean | undefined;
}

export const commonOptions = {
  /** The name that screen readers announce. It isn't shown. */
  label: text(),
};
