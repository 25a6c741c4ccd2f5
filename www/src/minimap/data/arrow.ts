// Reads Apache Arrow vectors by their type, which a vector's own array doesn't tell.

import { FIELDS } from "./columns.js";

/** The type ids of Arrow's format. */
const [INT, FLOAT, DECIMAL] = [2, 3, 7];
const HALF_PRECISION = 0;

interface ArrowType {
  typeId: number;
  precision?: number;
  scale?: number;
  /** The type of a dictionary's values. */
  dictionary?: ArrowType;
  ArrayType?: { name: string };
}

interface ArrowVector extends ArrayLike<unknown> {
  type?: ArrowType;
  nullCount?: number;
  toArray?(): ArrayLike<unknown>;
}

/** A field's column as an array, with no copy if it can be helped. Any other list is read by iterating it. */
export function readVector(vector: ArrowVector, name: string): ArrayLike<unknown> {
  if (vector.type?.typeId === undefined) return Array.from(vector);
  const { typeId, precision } = vector.type;
  // The array holds zeros for nulls, and the bits of anything but plain numbers.
  const isPlain = typeId === INT || (typeId === FLOAT && precision !== HALF_PRECISION);
  const array = isPlain && vector.nullCount === 0 ? vector.toArray?.() : undefined;
  if (array?.length === vector.length) return array;

  const type = vector.type.dictionary ?? vector.type;
  const [, Typed, initial] = FIELDS.find(([field]) => field === name) ?? [];
  // The kind of array decides what its numbers mean, as with colours, so a null mustn't change it.
  if (Typed && type.typeId === INT && type.ArrayType?.name === Typed.name)
    return new Typed(Array.from(vector, (value) => Number(value ?? initial)));
  return Array.from(vector, (value) => {
    if (typeof value !== "object" || value === null) return value;
    if (type.typeId === DECIMAL) return decimal(value as Uint32Array, type.scale ?? 0);
    if ("getTime" in value) return Number(value);
    throw new TypeError(`batch's column ${name} has the Arrow type ${type}, which holds neither numbers nor text`);
  });
}

/** From two's complement, lowest word first. It is text if a number would lose digits, so that ids stay apart. */
function decimal(words: Uint32Array, scale: number): number | string {
  const bits = Array.from(words).reduceRight((high, word) => (high << 32n) | BigInt(word), 0n);
  const whole = BigInt.asIntN(32 * words.length, bits) * 10n ** BigInt(Math.max(0, -scale));
  const places = Math.max(0, scale);
  const digits = String(whole < 0n ? -whole : whole).padStart(places + 1, "0");
  const point = digits.length - places;
  const text = `${whole < 0n ? "-" : ""}${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, "");
  return String(Number(text)) === text ? Number(text) : text;
}
