// A widget's CSS properties are declared in a table: how each is written in CSS, how its computed
// value is read, and what a handle accepts in its place.

import { DEFAULT_DURATION } from "../constants.js";
import type { Length } from "../runtime/commands.js";
import { supportsCss } from "../runtime/realm.js";
import { describe, parseNumber, splitList } from "../widget/options.js";
import { cssColor, parseColor } from "./color.js";
import { parseLength, resolveLength } from "./length.js";

export interface CssProperty<Value = unknown, Given = unknown> {
  /** The property's CSS syntax. An ordinary inherited property, such as `font-size`, has none. */
  readonly syntax?: "<color>" | "<color>#" | "<length-percentage>" | "<time>" | "<number>" | "<easing-function>";
  /** The default, as CSS. */
  readonly initial?: string;
  /** The system colour that is used instead when colours are forced. */
  readonly forced?: string;
  /** Whether the default is the colour of the surrounding text, whatever `--hud-color` is. */
  readonly followsText?: boolean;
  /** Whether the property applies only where it is set on the widget itself. */
  readonly ignoresAncestors?: boolean;
  read(computed: string): Value;
  /** Checks a handle's option, and returns it as CSS. */
  toCss?(input: unknown, name: string): string;
  /** Only for the compiler: what a handle accepts. */
  readonly given?: Given;
}

export type CssPropertyTable = Record<string, CssProperty>;
export type CssPropertyValues<Table extends CssPropertyTable> = {
  [Name in keyof Table]: ReturnType<Table[Name]["read"]>;
};
export type CssPropertySettings<Table extends CssPropertyTable> = {
  -readonly [Name in keyof Table as Table[Name]["given"] extends undefined ? never : Name]?:
    | Table[Name]["given"]
    | null;
};

/** A colour at a share of some whole. */
export interface ColorStop {
  at: number;
  color: number;
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Read as `0xRRGGBBAA`. In any but `color` itself, `currentColor` is the widget's `--hud-color`. */
export function colorProperty(initial: string, forced: string): CssProperty<number, string | number> {
  return { syntax: "<color>", initial, forced, read: (computed) => parseColor(computed) ?? 0, toCss: cssColor };
}

/** A colour that is by default the text's, rather than `--hud-color`. */
export function textColorProperty(forced: string): CssProperty<number, string | number> {
  return { ...colorProperty("the text's colour", forced), followsText: true };
}

export function numberProperty(initial: number): CssProperty<number, string | number> {
  return {
    syntax: "<number>",
    initial: String(initial),
    read: (computed) => (computed ? Number(computed) : initial),
    toCss(input, name) {
      if (typeof input === "string" && input.includes("(") && supportsCss("flex-grow", input)) return input;
      const value = parseNumber(input, name);
      return Number.isNaN(value) ? "" : String(value);
    },
  };
}

/** The value is the browser's computed one, or "" if it is unset or invalid. A widget can have only one such property. */
export function easingProperty(): CssProperty<string, string> {
  return {
    syntax: "<easing-function>",
    read: (computed) => computed,
    toCss(input, name) {
      const isOne = typeof input === "string" && splitList(input, /,/).length === 1;
      if (isOne && supportsCss("animation-timing-function", `${input},ease`)) return input;
      throw new TypeError(`${name} must be a CSS easing such as "ease-out" or "steps(4)", not ${describe(input)}`);
    },
  };
}

function dimension(unit: string, property: string, what: string) {
  return (input: unknown, name: string): string => {
    if (typeof input === "string" && Number.isNaN(Number(input))) {
      if (supportsCss(property, input)) return input;
      throw new TypeError(`${name} must be ${what}, not ${describe(input)}`);
    }
    const value = parseNumber(input, name);
    if (value < 0) throw new RangeError(`${name} must be at least 0, not ${value}`);
    return Number.isNaN(value) ? "" : value + unit;
  };
}

/** `initial` can't be in `em` or the like, which `CSS.registerProperty` refuses. */
export function lengthProperty(initial: string): CssProperty<Length, string | number> {
  return {
    syntax: "<length-percentage>",
    initial,
    read: parseLength,
    toCss: dimension("px", "padding-top", "a number of pixels or a CSS length"),
  };
}

/** Read as milliseconds. */
function timeProperty(initial: string): CssProperty<number, string | number> {
  return {
    syntax: "<time>",
    initial,
    read: (computed) => Math.max(0, Number.parseFloat(computed) * (computed.endsWith("ms") ? 1 : 1000)) || 0,
    toCss: dimension("ms", "transition-duration", "a number of milliseconds or a CSS time"),
  };
}

/** Colour stops as in a CSS gradient. */
export function stopsProperty(limit: number): CssProperty<ColorStop[], string> {
  const checkCount = (count: number, name: string) => {
    if (count > limit) throw new RangeError(`${name} has ${count} stops, over the limit of ${limit}`);
  };
  return {
    syntax: "<color>#",
    initial: "none",
    read(computed) {
      const stops = parseGradient(computed);
      checkCount(stops.length, "the gradient");
      return stops;
    },
    toCss(input, name) {
      const list = Array.isArray(input) && input.every((stop) => typeof stop === "string") ? input.join() : input;
      if (typeof list === "string") {
        checkCount(splitList(list, /,/).length, name);
        if (list.trim() === "none" || supportsCss("background-image", `linear-gradient(${list})`)) return list;
      }
      throw new TypeError(`${name} must be colour stops such as "teal, gold 60%, red", not ${describe(input)}`);
    },
  };
}

/** An inherited property that the table entry is named after, as the browser computes it. */
export function inheritedProperty(): CssProperty<string, undefined> {
  return { read: (computed) => computed };
}

/** NaN for a position that isn't all percentages, since a track has no length in pixels. */
function shareOf(position: string): number {
  if (position.endsWith("%")) return Number.parseFloat(position) / 100;
  return position.includes("%") && !position.includes("px") ? resolveLength(position, 1) : Number.NaN;
}

/** The stops of a computed `linear-gradient()`, spread as CSS spreads them. */
export function parseGradient(computed: string): ColorStop[] {
  const stops = splitList(/^linear-gradient\((.*)\)$/.exec(computed)?.[1] ?? "", /,/).flatMap((stop) => {
    const [css = "", ...positions] = splitList(stop, / /);
    const color = parseColor(css);
    if (color === undefined) return [];
    return (positions.length > 0 ? positions : [""]).map((at) => ({
      color,
      at: shareOf(at),
    }));
  });
  return spreadStops(stops);
}

/** Gives each stop whose `at` is NaN a place between its neighbours, as CSS does. */
export function spreadStops<Stop extends { at: number }>(stops: Stop[]): Stop[] {
  let [placed, before] = [0, -Infinity];
  for (const [index, stop] of stops.entries()) {
    if (Number.isNaN(stop.at) && index > 0 && index < stops.length - 1) continue;
    stop.at = Math.max(before, Number.isNaN(stop.at) ? Math.min(index, 1) : stop.at);
    for (const [step, between] of stops.slice(placed + 1, index).entries()) {
      between.at = before + ((stop.at - before) * (step + 1)) / (index - placed);
    }
    [placed, before] = [index, stop.at];
  }
  return stops;
}

export const commonCssProperties = {
  /** The widget's main colour: that of a gauge's fill, a counter's digits or a hud's text. */
  color: colorProperty("currentColor", "CanvasText"),
  /** How long a new value takes to arrive. `0s` turns animation off. */
  duration: timeProperty(`${DEFAULT_DURATION}ms`),
};
