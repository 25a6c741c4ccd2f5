// The words that the spec is written in. docs/architecture.md says what is generated from it.

export type Type =
  | { kind: "number"; rust: string }
  | { kind: "flag" | "numbers" | "color" | "length" | "image" | "string" }
  | { kind: "optional" | "list"; item: Type }
  | { kind: "array"; item: Type; length: number }
  /** With no name, it is a typed array of any kind, or none. */
  | { kind: "typedArray"; name?: "Uint8Array" | "Uint32Array" | "Float64Array" }
  | Choice
  | Struct
  /** A field that only Rust has. It doesn't cross the boundary. */
  | { kind: "rust"; name: string };

/**
 * Where a named type is defined in Rust. A `public` one is generated into the crate, and a `private` one into the
 * bindings. A `written` one is written by hand, and the compiler holds its fields to the spec's.
 */
export type Home = "public" | "private" | "written";

export interface Choice {
  kind: "choice";
  name: string;
  home: Home;
  doc: string;
  /** Each value's doc. The first is the default. */
  values: Record<string, string>;
}

export interface Struct {
  kind: "struct";
  name: string;
  home: Home;
  doc: string;
  /** The struct has a `Default`, and may gain fields in a later release. */
  isExtensible: boolean;
  fields: Record<string, Field>;
}

export interface Field {
  type: Type;
  doc?: string;
  /** The field's description in the manual, if it differs from the description in Rust. */
  webDoc?: string;
  /** The default. A string is a Rust expression. With no `initial`, the default is zero, off or empty. */
  initial?: number | boolean | string;
  /** Makes the field an attribute, a property and a handle's option, with this range. */
  option?: { min?: number; max?: number; unit?: string };
  /** Makes the field a `--hud-` property. `forced` replaces a colour when colours are forced. */
  css?: { initial: string; forced?: string };
}

export interface Message {
  doc?: string;
  fields: Record<string, Type>;
  /** Makes the message a query, which is answered at once. */
  answer?: Type;
  /** Thousands may be sent in a frame, so the script gets a quicker and longer writer for it. */
  isFrequent?: true;
}

/** One part of the library, with a folder of this name in `www/src`. */
export interface Section {
  name: string;
  /** Each message carries an id. This is the name of that parameter. */
  subject: string;
  /** Whether the lean wasm, which has no map, takes this section's messages too. */
  isLean?: true;
  /** Where the section's public Rust types go, and the `use` lines that they need. */
  rust?: { path: string; imports: string[] };
  types: (Choice | Struct)[];
  messages: Record<string, Message>;
}

export interface Constant {
  /** The Rust type. A constant that only TypeScript needs has none. */
  rust?: string;
  value: number;
  doc: string;
}

const number = (rust: string): Type => ({ kind: "number", rust });
export const f64 = number("f64");
export const f32 = number("f32");
export const i32 = number("i32");
export const u32 = number("u32");
export const u16 = number("u16");
export const u8 = number("u8");
export const usize = number("usize");
export const flag: Type = { kind: "flag" };
export const string: Type = { kind: "string" };
/** A long list, which is copied at once. */
export const numbers: Type = { kind: "numbers" };
/** `0xRRGGBBAA` in the script. */
export const color: Type = { kind: "color" };
export const length: Type = { kind: "length" };
/** In the script, an image is the id that `addImage` gave it. */
export const image: Type = { kind: "image" };

/** Typed arrays cross by reference, so that a large one needs no room among the messages or in the wasm's memory. */
export const uint8Array: Type = { kind: "typedArray", name: "Uint8Array" };
export const uint32Array: Type = { kind: "typedArray", name: "Uint32Array" };
export const float64Array: Type = { kind: "typedArray", name: "Float64Array" };
export const column: Type = { kind: "typedArray" };

export const optional = (item: Type): Type => ({ kind: "optional", item });
export const list = (item: Type): Type => ({ kind: "list", item });
export const array = (item: Type, length: number): Type => ({ kind: "array", item, length });
export const rustOnly = (name: string): Type => ({ kind: "rust", name });

export function choice(name: string, doc: string, values: Choice["values"], home: Home = "public"): Choice {
  return { kind: "choice", name, home, doc, values };
}

/** A public struct of options. */
export function style(name: string, doc: string, fields: Struct["fields"]): Struct {
  return { kind: "struct", name, home: "public", doc, isExtensible: true, fields };
}

/** A struct that only carries data across the boundary. */
export function record(name: string, home: Home, types: Record<string, Type>, isExtensible = false): Struct {
  const fields = Object.fromEntries(Object.entries(types).map(([field, type]) => [field, { type }]));
  return { kind: "struct", name, home, doc: "", isExtensible, fields };
}
