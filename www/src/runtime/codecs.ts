// How each type of value crosses to the wasm and back. The generated `messages.ts` files combine these codecs to
// describe every message, and `crates/web/src/wire.rs` is the other side.

import type { Answer, Commands } from "./commands.js";

export interface Codec<Value> {
  write(out: Commands, value: Value): void;
  read(answer: Answer): Value;
}

export type ValueOf<Of> = Of extends Codec<infer Value> ? Value : never;

type Fields = Record<string, Codec<unknown>>;
type OptionalNames<Of> = { [Name in keyof Of]: undefined extends ValueOf<Of[Name]> ? Name : never }[keyof Of];
type RecordOf<Of> = { [Name in Exclude<keyof Of, OptionalNames<Of>>]: ValueOf<Of[Name]> } & {
  [Name in OptionalNames<Of>]?: ValueOf<Of[Name]>;
};

export const number: Codec<number> = {
  write: (out, value) => out.number(value),
  read: (answer) => answer.number(),
};

export const flag: Codec<boolean> = {
  write: (out, value) => out.number(value ? 1 : 0),
  read: (answer) => answer.number() > 0,
};

/** A long list, which is copied at once. */
export const numbers: Codec<Float64Array> = {
  write: (out, values) => out.numbers(values),
  read: (answer) => answer.numbers(),
};

export const string: Codec<string> = {
  write: (out, value) => out.attach(value),
  read: (answer) => answer.attached() as string,
};

export const length = record({ pixels: number, percent: number });

/** A typed array of any kind, or none. */
export type Column =
  | Float64Array
  | Float32Array
  | Uint32Array
  | Int32Array
  | Uint16Array
  | Int16Array
  | Uint8Array
  | Int8Array
  | undefined;

/** An array that is passed by reference, so it must not change until the message has been carried out. */
export function typedArray<Value extends Column>(): Codec<Value> {
  return {
    write: (out, array) => out.attach(array),
    read: (answer) => answer.attached() as Value,
  };
}

export function choice<Name>(names: readonly Name[]): Codec<Name> {
  return {
    write: (out, name) => out.number(names.indexOf(name)),
    read: (answer) => names[answer.number()] as Name,
  };
}

export function optional<Value>(item: Codec<Value>): Codec<Value | undefined> {
  return {
    write(out, value) {
      out.number(value === undefined ? 0 : 1);
      if (value !== undefined) item.write(out, value);
    },
    read: (answer) => (answer.number() ? item.read(answer) : undefined),
  };
}

export function list<Value>(item: Codec<Value>): Codec<readonly Value[]> {
  return {
    write(out, values) {
      if ((item as unknown) === number) return out.numbers(values as readonly number[]);
      out.number(values.length);
      for (const value of values) item.write(out, value);
    },
    read: (answer) => Array.from({ length: answer.number() }, () => item.read(answer)),
  };
}

type ArrayOf<Value, Length> = Length extends 2
  ? readonly [Value, Value]
  : Length extends 4
    ? readonly [Value, Value, Value, Value]
    : readonly Value[];

/** A list whose length both sides know. */
export function array<Value, Length extends number>(item: Codec<Value>, length: Length): Codec<ArrayOf<Value, Length>> {
  return {
    write(out, values) {
      for (const value of values) item.write(out, value);
    },
    read: (answer) => Array.from({ length }, () => item.read(answer)) as unknown as ArrayOf<Value, Length>,
  };
}

export function record<Of extends Fields>(fields: Of): Codec<RecordOf<Of>> {
  const members = Object.entries(fields).map(([name, codec]) => ({ name, codec }));
  return {
    write(out, values) {
      for (const { name, codec } of members) codec.write(out, (values as Record<string, unknown>)[name]);
    },
    read(answer) {
      const values: Record<string, unknown> = {};
      for (const { name, codec } of members) values[name] = codec.read(answer);
      return values as RecordOf<Of>;
    },
  };
}

/** Writes a message about the widget or the surface `id`. */
type Sender<Of, Result> = (
  out: Commands,
  id: number,
  ...values: keyof Of extends never ? [] : [RecordOf<Of>]
) => Result;

/**
 * A message waits with the others until the next run. A query, which has an `answer`, runs them all at once.
 * A frequent message brings its own `write`, which is four times as quick as looking its fields up by name.
 */
export function message<Of extends Fields, Result = void>(
  tag: number,
  fields: Of,
  answer?: Codec<Result>,
  write = record(fields).write,
): Sender<Of, Result> {
  const send = (out: Commands, id: number, values: RecordOf<Of>) => {
    out.begin(tag, id);
    write(out, values);
    out.end();
    return answer?.read(out.run());
  };
  return send as unknown as Sender<Of, Result>;
}
