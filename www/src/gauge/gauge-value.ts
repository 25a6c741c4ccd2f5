// A gauge is built in two steps: `GaugeValue` keeps its value and its text, and `Gauge` shows them.

import { localeOf, nearestLang } from "../counter/language.js";
import { type Reading, textOf } from "../counter/reading.js";
import { Changed } from "../widget/drawable.js";
import type { ChangeOptions } from "../widget/options.js";
import { ValueWidget } from "../widget/value-widget.js";
import type { Extremes, GaugeMembers, gaugeCssProperties, gaugeOptions } from "./api.js";
import { type Level, parseLevel } from "./levels.js";
import type { GaugeOptionValues } from "./options.js";
import { stackEnds, toShare, toValue, wrapped } from "./scale.js";
import { isFractional, ValueFormat } from "./value-format.js";

export const VALUE = Changed.first;
export const HELD = Changed.first * 2;

export type GaugeOptionTable = typeof gaugeOptions & { indeterminate: typeof gaugeOptions.meter };
export type GaugeCssTable = typeof gaugeCssProperties;

const spelling = (reading: Reading) => reading.cells.map(textOf).join("");

export abstract class GaugeValue<Options extends GaugeOptionTable, Css extends GaugeCssTable>
  extends ValueWidget<Options, Css>
  implements GaugeMembers
{
  /** The value as a share of the range. */
  protected progress = Number.NaN;
  /** A share that was set without animation since the last frame. A later value animates from it. */
  protected jump = Number.NaN;
  /** Whether `options.value` is out of date. `setProgress` skips it, to touch one object and allocate nothing. */
  #isValueStale = false;
  /** There are some while `hold` is on. A level may be a percentage that was written before the range. */
  #extremes: { low?: Level; high?: Level } | undefined;
  #format: ValueFormat | undefined;
  /** How the top of the range reads in that format. */
  #fullTurn: string | undefined;
  #lang = "";
  /** Whether every value that it has shown was a whole number. It never turns back, so decimals don't come and go. */
  #isCount = true;
  /** Whether `itemKey` has just changed, so that the present value may still be the last item's. */
  #isItemNew = false;

  /** Whether the range's ends are the same place. */
  protected abstract get wraps(): boolean;

  /** `setProgress` has given it a new share. */
  protected abstract fed(share: number, animate: boolean): void;

  /** The options that every gauge has. */
  protected get common(): GaugeOptionValues {
    return this.options;
  }

  setProgress(fraction: unknown, options?: ChangeOptions): void {
    const level = Number.isFinite(fraction) ? (fraction as number) : parseLevel(fraction, "fraction");
    const animate = this.shouldAnimate(options);
    const share = typeof level === "number" ? level : (level?.share ?? Number.NaN);
    this.noteWrite();
    if (!animate) this.jump = share;
    else if (!this.#isItemNew && (level === null ? this.level() === null : share === this.progress)) return;
    this.progress = share;
    this.#isValueStale = true;
    if (this.#isItemNew) this.#startItem();
    else if (this.#extremes) this.#hold();
    this.fed(share, animate);
  }

  get formatted(): string {
    this.checkLanguage();
    return spelling(this.shownReading());
  }

  get held(): Extremes | null {
    const [min = null, max = null] = [this.#extremes?.low, this.#extremes?.high].map((level) =>
      this.valueAt(level ?? null),
    );
    return min === null || max === null ? null : { min, max };
  }

  resetHold(): void {
    this.#extremes = this.common.hold === "none" ? undefined : {};
    this.#hold();
    this.changed(HELD);
  }

  override get(name: string): unknown {
    const { common } = this;
    const share = toShare(common, this.level());
    if (name === "progress") return Number.isNaN(share) ? null : share;
    if (name === "value" || name === "target" || name === "from") return toValue(common, common[name]);
    return name === "origin" ? (toValue(common, common.origin) ?? common.min) : super.get(name);
  }

  override store(name: string, value: unknown, input: unknown): void {
    // A share from `setProgress` must become a value before the range changes.
    this.level();
    // `progress` is stored as a share, so that it doesn't matter whether the range is set before or after.
    if (name === "progress") super.store("value", typeof value === "number" ? { share: value } : value, input);
    else super.store(name, value, input);
    if (name !== "value" && name !== "progress" && name !== "stack") return;
    this.noteWrite();
    if (this.#isItemNew) this.#startItem();
  }

  protected optionChanged(name: keyof Options): void {
    const { common } = this;
    this.progress = toShare(common, common.value);
    if (name === "hold" && (common.hold === "none") === (this.#extremes !== undefined)) this.resetHold();
    if (name === "itemKey") {
      this.#startItem();
      // The running script may write the new item's value after its key. If it does, the item starts there.
      this.#isItemNew = true;
      queueMicrotask(() => (this.#isItemNew = false));
    }
    if (name === "value") this.#hold();
    else this.#format = this.#fullTurn = undefined;
  }

  /** `options.value`, brought up to date. */
  protected level(): Level | null {
    const [options, share] = [this.common, this.progress];
    if (this.#isValueStale) {
      // Over the default range a share is its own value, to the last digit.
      const isUnit = options.min === 0 && options.max === 1;
      options.value = Number.isNaN(share) ? null : isUnit ? share : toValue(options, { share });
    }
    this.#isValueStale = false;
    return options.value;
  }

  /** What the readout and assistive technology give: the value, unclamped, or the end of the stack. */
  protected shownValue(): number | null {
    const { common } = this;
    if (common.indeterminate) return null;
    return this.valueAt(
      common.stack.length > 0 ? { share: stackEnds(common, common.stack).at(-1) ?? 0 } : this.level(),
    );
  }

  /** A heading of 359.7 reads 0. */
  protected shownReading(): Reading {
    const value = this.shownValue();
    if (this.#isCount && value !== null && isFractional(this.common, value)) this.#setIsCount(false);
    const [reading, { min, max }] = [this.format.read(value), this.common];
    if (!this.wraps) return reading;
    this.#fullTurn ??= spelling(this.format.read(Math.max(min, max)));
    return spelling(reading) === this.#fullTurn ? this.format.read(Math.min(min, max)) : reading;
  }

  protected valueAt(level: Level | null): number | null {
    const value = toValue(this.common, level);
    return value !== null && this.wraps ? wrapped(this.common, value) : value;
  }

  protected get format(): ValueFormat {
    this.#format ??= ValueFormat.of(this.common, this.common.locale ?? localeOf(this.#lang), this.#isCount);
    return this.#format;
  }

  protected checkLanguage(): void {
    const lang = this.common.locale ? this.#lang : nearestLang(this.host.element);
    if (lang === this.#lang) return;
    [this.#lang, this.#format, this.#fullTurn] = [lang, undefined, undefined];
    this.invalidate(Changed.css);
  }

  /** Forgets the values before the present one. */
  #startItem(): void {
    this.#isItemNew = false;
    this.#setIsCount(true);
    this.resetHold();
  }

  #setIsCount(isCount: boolean): void {
    [this.#isCount, this.#format, this.#fullTurn] = [isCount, undefined, undefined];
  }

  #hold(): void {
    const [extremes, level] = [this.#extremes, this.level()];
    const value = this.valueAt(level);
    if (!extremes || level === null || value === null) return;
    const { min = Infinity, max = -Infinity } = this.held ?? {};
    if (value < min) extremes.low = level;
    if (value > max) extremes.high = level;
    if (value < min || value > max) this.invalidate(HELD);
  }
}
