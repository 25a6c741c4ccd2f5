import { FIRST_ALIAS, MAX_ICONS, NO_COLOR, NO_ICON } from "../../constants.js";
import { cssColor, parseColor } from "../../css/color.js";
import { describe, flag, isBlank, parseNumber } from "../../widget/options.js";
import { parseTime } from "../../widget/time.js";
import { FIRST_NAMED_LAYER, type Field } from "./columns.js";
import { KeyTable, NameTable } from "./interning.js";

/** The last words are of system colours, which follow `color-scheme`. */
const DEPENDS_ON_ELEMENT = /var\(|light-dark|currentcolor|canvas|text\b|highlight|accent/i;
const pinnedOption = flag();

/** Resolves a colour that depends on the map's element. */
type ColorResolver = (css: string) => number | undefined;

/** The fields whose values may be names. */
export type NamedField = "icon" | "layer";

/** Turns the fields of one map's markers into the numbers that the wasm holds, interning ids and names. */
export class FieldParsers {
  readonly keys = new KeyTable();
  readonly icons = new NameTable(FIRST_ALIAS, NO_ICON - FIRST_ALIAS);
  readonly layers = new NameTable(FIRST_NAMED_LAYER, 256 - FIRST_NAMED_LAYER);
  /** Styles are slow to read, so a colour is resolved once for each batch. Clear this before the next. */
  readonly resolvedColors = new Map<string, number>();
  #resolveColor: ColorResolver;

  constructor(resolveColor: ColorResolver) {
    this.#resolveColor = resolveColor;
  }

  /** Each parser takes a value that isn't blank. */
  readonly parse: Record<Field, (value: unknown) => number> = {
    x: (value) => parseNumber(value, "x"),
    y: (value) => parseNumber(value, "y"),
    rotation: (value) => parseNumber(value, "rotation"),
    size(value) {
      const size = parseNumber(typeof value === "string" ? value.replace(/(?<=\d)px\s*$/i, "") : value, "size");
      if (size < 0) throw new RangeError(`size must be at least 0, not ${size}`);
      return size;
    },
    color: (given) => {
      const value = typeof given === "bigint" ? Number(given) : given;
      if (Number.isNaN(value)) return NO_COLOR;
      if (typeof value === "number" && (value & 0xffffff) === value) return value * 256 + 255;
      if (typeof value === "string" && /^\s*currentcolor\s*$/i.test(value)) return NO_COLOR;
      const fixed = typeof value === "string" && !DEPENDS_ON_ELEMENT.test(value) ? parseColor(value) : undefined;
      return fixed ?? this.resolvedColors.get(value as string) ?? this.#resolve(value);
    },
    icon: (value) => {
      // No icon has the number `MAX_ICONS`, so it is reported as unknown.
      if (typeof value === "string") return this.icons.number(value.trim()) ?? MAX_ICONS;
      if (typeof value !== "number" && typeof value !== "bigint")
        throw new TypeError(`icon must be a name or a number, not ${describe(value)}`);
      const icon = Number(value);
      return Number.isNaN(icon) || icon === -1 ? NO_ICON : (icon & (FIRST_ALIAS - 1)) === icon ? icon : MAX_ICONS;
    },
    layer: (value) => {
      if (typeof value === "number" && (value & (FIRST_NAMED_LAYER - 1)) === value) return value;
      const name = nameIn("layer", value);
      if (name === undefined) return Number(text(value, "layer")) || 0;
      const layer = this.layers.number(name);
      if (layer === undefined)
        throw new RangeError(`layer ${describe(name)} is over the limit of ${FIRST_NAMED_LAYER} named layers`);
      return layer;
    },
    pinned: (value) =>
      Number(pinnedOption.parse(typeof value === "bigint" ? Number(value) : (value ?? false), "pinned")),
    opacity(value) {
      const isPercentage = typeof value === "string" && value.trimEnd().endsWith("%");
      const opacity = isPercentage
        ? parseNumber(value.trimEnd().slice(0, -1), "opacity") / 100
        : parseNumber(value, "opacity");
      if (opacity < 0 || opacity > 1) throw new RangeError(`opacity must be from 0 to 1, not ${describe(value)}`);
      return opacity;
    },
    value: (value) => parseNumber(value, "value"),
    time: (value) => parseTime(value, "time"),
  };

  names(field: NamedField): NameTable {
    return field === "icon" ? this.icons : this.layers;
  }

  /** Keeps the ids and names that `change` adds only if it doesn't throw. */
  atomically<Result>(change: () => Result): Result {
    const tables = [this.keys, this.icons, this.layers];
    try {
      const result = change();
      for (const table of tables) table.commit();
      return result;
    } catch (error) {
      for (const table of tables) table.rollBack();
      throw error;
    }
  }

  #resolve(value: unknown): number {
    const color = this.#resolveColor(cssColor(value, "color")) ?? NO_COLOR;
    this.resolvedColors.set(value as string, color);
    return color;
  }
}

/** The value as a name. There is no name in a number, a blank or a value of the wrong type. */
export function nameIn(field: NamedField, value: unknown): string | undefined {
  if (isBlank(value) || Number.isNaN(value) || typeof value === "object" || typeof value === "function")
    return undefined;
  if (field === "icon") return typeof value === "string" ? value.trim() : undefined;
  const name = String(value).trim();
  return /^\d{1,3}$/.test(name) && Number(name) < FIRST_NAMED_LAYER ? undefined : name;
}

/** From `0xRRGGBBAA` to `#rrggbb`, or to `#rrggbbaa` if the colour is translucent. */
export const hexOf = (color: number): string => `#${color.toString(16).padStart(8, "0").replace(/ff$/, "")}`;

export function text(value: unknown, name: string): string {
  if (typeof value === "object" || typeof value === "function")
    throw new TypeError(`${name} must be text, not ${describe(value)}`);
  return String(value);
}
