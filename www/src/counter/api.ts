import { MAX_BASE, MAX_STOPS, MAX_WHEELS } from "../constants.js";
import {
  colorProperty,
  commonCssProperties,
  inheritedProperty,
  numberProperty,
  stopsProperty,
} from "../css/properties.js";
import { fontCssProperties } from "../text/font-properties.js";
import type { Amount } from "../text/number/amount.js";
import { affix, locale, textWithSpaces } from "../text/number/options.js";
import { type AlarmEvents, type AlarmMembers, alarmOptions, textOptions } from "../value/api.js";
import type { HandleOptions, SvgMembers, WidgetElement, WidgetEvents, WidgetHandle } from "../widget/api.js";
import { image } from "../widget/image-source.js";
import { type ChangeOptions, commonOptions, flag, numeric } from "../widget/options.js";
import { type ValueMembers, valueCssProperties, valueOptions } from "../widget/value-api.js";
import { counterStyleCssProperties, counterStyleOptions } from "./generated.js";
import { amount, autoOrNumber, groups, symbols } from "./options.js";

export const counterOptions = {
  ...commonOptions,
  /** The amount to show, as a number, a bigint or a decimal string. It is kept exactly as you gave it. */
  value: amount(),
  /**
   * A string of the counter's `symbols` to show in place of `value`. Setting either one clears the other. A letter that
   * isn't among the symbols is tried in its other case.
   */
  text: textWithSpaces(),
  /** The number of digits after the decimal point. By default, `format` decides, or else there are none. */
  decimals: numeric(null, { min: 0, max: MAX_WHEELS - 1, integer: true }),
  /** The locale that gives the numerals and separators. The default is the nearest `lang` attribute. */
  locale: locale(),
  ...textOptions,
  /** Set it to `false` to leave out the thousands separators. Only base 10 has them. */
  grouping: flag(true),
  /** The number base, such as 16. The default is the number of `symbols`, or else 10. */
  base: numeric(null, { min: 2, max: MAX_BASE, integer: true }),
  /** The characters round a wheel, one for each digit of the base. The default is 0 to 9 and then A to Z. */
  symbols: symbols(),
  /**
   * Splits the amount into groups with their own sizes and separators, as a clock does. With `24:60:60`, 3661 shows as
   * `01:01:01`.
   */
  groups: groups(),
  /** Fixed text to show before the number. */
  prefixText: affix(),
  /** Fixed text to show after the number. */
  suffixText: affix(),
  ...counterStyleOptions,
  /**
   * How suddenly a wheel carries. At 0 it turns during one step of the last wheel, as in an odometer. Each 1 lower
   * makes the carry 4 times as long, and each 1 higher makes it a quarter as long. With `auto`, a carry takes about 90
   * ms, and at least one step.
   */
  rollExponent: autoOrNumber({}),
  /** Lets the last wheel rest between two symbols. With 7.9, it stands most of the way from 7 to 8. */
  analog: flag(),
  /** A fixed amount of blur from 0 to 1, which also shows at rest. With `auto`, each wheel's blur follows its speed. */
  blurAmount: autoOrNumber({ min: 0, max: 1 }),
  /**
   * An image to use in place of the font. It has one equal tile for each digit of `base`, from top to bottom. Each tile
   * keeps its colours, and is shown 1.2em tall and up to 3em wide. Signs and separators still come from the font.
   */
  strip: image(),
  /** A blurred copy of `strip` to show on moving wheels, at any resolution. By default, Hudlet makes one. */
  blurStrip: image(),
  /** A starting amount. The counter shows it until it first comes into view, and then rolls to `value`. */
  from: amount(),
  ...alarmOptions,
  ...valueOptions,
};

export const counterCssProperties = {
  ...commonCssProperties,
  ...counterStyleCssProperties,
  ...valueCssProperties,
  /** The size of the decimals and their separator, as a fraction of the font size, up to 1. */
  fractionScale: numberProperty(1),
  /** The colour of the decimals and their separator. */
  fractionColor: colorProperty("currentColor", "CanvasText"),
  /** The size of currency signs, units, `prefix-text` and `suffix-text`, as a fraction of the font size, up to 1. */
  affixScale: numberProperty(1),
  /** The colour of currency signs, units, `prefix-text` and `suffix-text`. */
  affixColor: colorProperty("currentColor", "CanvasText"),
  /**
   * Colour stops from left to right across the digits. Set it on the counter itself, because a counter doesn't inherit
   * it.
   */
  gradient: { ...stopsProperty(MAX_STOPS), ignoresAncestors: true },
  ...fontCssProperties,
  fontSize: inheritedProperty(),
  letterSpacing: inheritedProperty(),
  textAlign: inheritedProperty(),
};

export interface CounterEvents extends AlarmEvents, WidgetEvents {}

export interface CounterMembers extends SvgMembers, ValueMembers, AlarmMembers {
  /** Rolls to an amount, which is a number, a bigint or a decimal string. Missing data shows a dash. */
  setAmount(amount: Amount | null | undefined, options?: ChangeOptions): void;
  /** Rolls to a string of the counter's `symbols`. */
  setText(text: string | null | undefined, options?: ChangeOptions): void;
  /** The text that the counter shows at rest. Screen readers announce it too. */
  readonly formatted: string;
}

/** A rolling counter. It is inline, takes its size and colour from its font, and sits on the text's baseline. */
export type HudCounterElement = WidgetElement<typeof counterOptions, CounterEvents> & CounterMembers;
/** A counter in a hud, as `addCounter` returns it. */
export type CounterHandle = WidgetHandle<typeof counterOptions, typeof counterCssProperties, CounterEvents> &
  CounterMembers;
/** The options of `addCounter`, and of the handle's `set`. */
export type CounterOptions = HandleOptions<typeof counterOptions, typeof counterCssProperties>;
