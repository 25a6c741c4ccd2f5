import { MAX_BASE, MAX_STOPS, MAX_WHEELS } from "../constants.js";
import { fontCssProperties } from "../text/font-properties.js";
import type { Amount } from "../text/number/amount.js";
import { affix, locale, textWithSpaces } from "../text/number/options.js";
import { type AlarmEvents, type AlarmMembers, alarmOptions, textOptions } from "../value/api.js";
import type { HandleOptions, SvgMembers, WidgetElement, WidgetEvents, WidgetHandle } from "../widget/api.js";
import {
  colorProperty,
  commonCssProperties,
  inheritedProperty,
  numberProperty,
  stopsProperty,
} from "../widget/css-properties.js";
import { image } from "../widget/image-source.js";
import { type ChangeOptions, commonOptions, flag, numeric } from "../widget/options.js";
import { type ValueMembers, valueCssProperties, valueOptions } from "../widget/value-api.js";
import { counterStyleCssProperties, counterStyleOptions } from "./generated.js";
import { amount, autoOrNumber, groups, symbols } from "./options.js";

export const counterOptions = {
  ...commonOptions,
  /** The amount: a number, a bigint or a decimal string. It is kept exactly as given. */
  value: amount(),
  /** A string of the counter's symbols, shown in place of `value`. Setting either clears the other. */
  text: textWithSpaces(),
  /** The wheels after the point. It overrides `format`'s, and is 0 where there is no `format`. */
  decimals: numeric(null, { min: 0, max: MAX_WHEELS - 1, integer: true }),
  /** The locale that gives the numerals and separators. By default, the nearest `lang`. */
  locale: locale(),
  ...textOptions,
  /** `false` leaves out the thousands separators. */
  grouping: flag(true),
  /** From 2 to 256. By default the number of `symbols`, or else 10. Only base 10 is grouped. */
  base: numeric(null, { min: 2, max: MAX_BASE, integer: true }),
  /** One grapheme for each digit of the base. By default, 0 to 9 and then A to Z. */
  symbols: symbols(),
  /** A mixed radix with its separators: with `24:60:60`, 3661 shows `01:01:01`. */
  groups: groups(),
  /** Fixed text before the number. */
  prefixText: affix(),
  /** Fixed text after the number. */
  suffixText: affix(),
  ...counterStyleOptions,
  /** Below 0 a carry starts early and flows, and above 0 it snaps. `auto` lowers it at speed. */
  rollExponent: autoOrNumber({}),
  /** Lets the last wheel rest between symbols, to show what rounding would drop. */
  analog: flag(),
  /** A fixed blur from 0 to 1, at rest too. `auto` follows each wheel's speed. */
  blurAmount: autoOrNumber({ min: 0, max: 1 }),
  /** An image of the symbols from top to bottom, shown in its own colours in place of the font. */
  strip: image(),
  /** A blurred copy of `strip`, for moving wheels. By default one is made. */
  blurStrip: image(),
  /** The first amount rolls from this one, when the counter first comes into view. */
  from: amount(),
  ...alarmOptions,
  ...valueOptions,
};

export const counterCssProperties = {
  ...commonCssProperties,
  ...counterStyleCssProperties,
  ...valueCssProperties,
  /** The size of the decimals and their point, as a share of the font size, up to 1. */
  fractionScale: numberProperty(1),
  /** Their colour. */
  fractionColor: colorProperty("currentColor", "CanvasText"),
  /** The size of currency signs, units, `prefix-text` and `suffix-text`, up to 1. */
  affixScale: numberProperty(1),
  /** Their colour. */
  affixColor: colorProperty("currentColor", "CanvasText"),
  /** Up to 32 colour stops across the glyphs. Set it on the counter itself: one in a ring doesn't take the ring's. */
  gradient: { ...stopsProperty(MAX_STOPS), ignoresAncestors: true },
  ...fontCssProperties,
  fontSize: inheritedProperty(),
  letterSpacing: inheritedProperty(),
  textAlign: inheritedProperty(),
};

export interface CounterEvents extends AlarmEvents, WidgetEvents {}

export interface CounterMembers extends SvgMembers, ValueMembers, AlarmMembers {
  /** Rolls to a number, a bigint or a decimal string. Missing data shows a dash. */
  setAmount(amount: Amount | null | undefined, options?: ChangeOptions): void;
  /** Rolls to a string of the counter's symbols. */
  setText(text: string | null | undefined, options?: ChangeOptions): void;
  /** What it shows at rest, and what assistive technology reads. */
  readonly formatted: string;
}

/** A rolling counter. It is inline, takes its size and colour from its font, and sits on the text's baseline. */
export type HudCounterElement = WidgetElement<typeof counterOptions, CounterEvents> & CounterMembers;
export type CounterHandle = WidgetHandle<typeof counterOptions, typeof counterCssProperties, CounterEvents> &
  CounterMembers;
export type CounterOptions = HandleOptions<typeof counterOptions, typeof counterCssProperties>;
