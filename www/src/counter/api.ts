import type { HandleOptions, WidgetElement, WidgetHandle } from "../widget/api.js";
import { colorProperty, commonCssProperties, inheritedProperty, lengthProperty } from "../widget/css-properties.js";
import { image } from "../widget/image-source.js";
import { type ChangeOptions, choice, commonOptions, flag, numeric } from "../widget/options.js";
import { type Amount, MAX_WHEELS } from "./amount.js";
import { MAX_BASE } from "./symbols.js";
import { affix, amount, autoOrNumber, format, groups, locale, symbols, textWithSpaces } from "./values.js";

export const counterOptions = {
  ...commonOptions,
  /** The amount: a number, a bigint or a decimal string. It is kept exactly as given. */
  value: amount(),
  /** A string of the counter's symbols, shown in place of `value`. Setting either clears the other. */
  text: textWithSpaces(),
  /** The least number of wheels before the point, padded with zeros. */
  digits: numeric(1, { min: 1, max: MAX_WHEELS, integer: true }),
  /** Makes `digits` the most wheels too, so that the counter rolls over. */
  wrap: flag(),
  /** The wheels after the point. It overrides `format`'s, and is 0 where there is no `format`. */
  decimals: numeric(null, { min: 0, max: MAX_WHEELS - 1, integer: true }),
  /** The locale that gives the numerals and separators. By default, the nearest `lang`. */
  locale: locale(),
  /** Options for `Intl.NumberFormat`: a currency, a percentage, a unit, compact notation. */
  format: format(),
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
  /** Bare glyphs, a lit mechanical drum, or a display that counts without rolling. */
  look: choice("plain", "drum", "digital"),
  /** Whether wheels carry as an odometer's do, or each turns straight to its digit. */
  roll: choice("geared", "direct"),
  /** Below 0 a carry starts early and flows, and above 0 it snaps. `auto` lowers it at speed. */
  rollExponent: autoOrNumber({}),
  /** Lets the last wheel rest between symbols, to show what rounding would drop. */
  analog: flag(),
  /** How many symbols show from the top of the window to its bottom, from 1 to 15. */
  visibleSymbols: numeric(1, { min: 1, max: 15 }),
  /** A streak along the motion, a cross-fade to blurred symbols, or no blur. */
  motionBlur: choice("accurate", "cheap", "none"),
  /** A fixed blur from 0 to 1, at rest too. `auto` follows each wheel's speed. */
  blurAmount: autoOrNumber({ min: 0, max: 1 }),
  /** How far left blur reaches. At 1 only the last wheel gets all of it, and at 2 half of the wheels do. */
  blurMax: numeric(2, { min: 0 }),
  /** The longest streak, in symbols, up to 4. */
  blurLength: numeric(1, { min: 0, max: 4 }),
  /** An image of the symbols from top to bottom, shown in its own colours in place of the font. */
  strip: image(),
  /** A blurred copy of `strip`, for moving wheels. By default one is made. */
  blurStrip: image(),
  /** An image stretched over the counter, for light and reflections. Mid-grey is invisible. */
  overlay: image(),
  /** How much of the overlay shows, from 0 to 1. */
  overlayStrength: numeric(1, { min: 0, max: 1 }),
  /** Whether the overlay darkens and lightens what is under it, or hides it. */
  overlayMode: choice("overlay", "cover"),
};

export const counterCssProperties = {
  ...commonCssProperties,
  /** What is behind the symbols. A transparent drum takes a shade that sets off `--hud-color`. */
  wheelColor: colorProperty("transparent", "transparent"),
  /** The width of a line between wheels. On a drum it replaces the dark gap. */
  dividerWidth: lengthProperty("0px"),
  /** That line's colour. */
  dividerColor: colorProperty("color-mix(in srgb, currentColor 30%, transparent)", "CanvasText"),
  fontFamily: inheritedProperty(),
  fontSize: inheritedProperty(),
  fontWeight: inheritedProperty(),
  fontStyle: inheritedProperty(),
  fontStretch: inheritedProperty(),
  fontVariantNumeric: inheritedProperty(),
  fontFeatureSettings: inheritedProperty(),
  fontVariationSettings: inheritedProperty(),
  letterSpacing: inheritedProperty(),
  direction: inheritedProperty(),
  textAlign: inheritedProperty(),
};

export interface CounterMembers {
  /** Rolls to a number, a bigint or a decimal string. Missing data shows a dash. */
  setAmount(amount: Amount | null | undefined, options?: ChangeOptions): void;
  /** Rolls to a string of the counter's symbols. */
  setText(text: string | null | undefined, options?: ChangeOptions): void;
  /** What it shows at rest, and what assistive technology reads. */
  readonly formatted: string;
}

/** A rolling counter. It is inline, takes its size and colour from its font, and sits on the text's baseline. */
export type HudCounterElement = WidgetElement<typeof counterOptions> & CounterMembers;
export type CounterHandle = WidgetHandle<typeof counterOptions, typeof counterCssProperties> & CounterMembers;
export type CounterOptions = HandleOptions<typeof counterOptions, typeof counterCssProperties>;
