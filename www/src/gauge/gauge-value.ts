import { THRESHOLD_TOLERANCE } from "../constants.js";
import { localeOf } from "../text/language.js";
import { type Reading, spelling } from "../text/number/reading.js";
import type { Extremes } from "./api.js";
import type { Level } from "./levels.js";
import type { GaugeOptionValues } from "./options.js";
import { stackEnds, toShare, toValue, wrapped } from "./scale.js";
import { isFractional, ValueFormat } from "./value-format.js";

const FORMAT_OPTIONS = /^(min|max|logarithmic|unit|notation|decimals|locale|format|mappings)$/;

/** Not every gauge has these. */
interface TurnOptions {
  shortestTurn?: boolean;
  sweep?: number;
  laps?: boolean;
  tape?: boolean;
}

/** A gauge's value, the extremes that it holds, and its text. It knows nothing of drawing. */
export class GaugeValue {
  /** The value as a share of the range, or NaN while there is none. */
  share = Number.NaN;
  #options: GaugeOptionValues & TurnOptions;
  #heldChanged: () => void;
  #report: (error: Error) => void;
  /** Whether `options.value` is behind `share`. A feed sets only the share, and so allocates nothing. */
  #isOptionBehind = false;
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

  constructor(options: GaugeOptionValues & TurnOptions, heldChanged: () => void, report: (error: Error) => void) {
    this.#options = options;
    this.#heldChanged = heldChanged;
    this.#report = report;
  }

  /** The value as it was given: a number, or a share of the range. */
  get level(): Level | null {
    this.updateOption();
    return this.#options.value;
  }

  /** What the readout and assistive technology give: the value, unclamped, or the end of the stack. */
  get shown(): number | null {
    const { indeterminate, stack } = this.#options;
    if (indeterminate) return null;
    return this.valueAt(stack.length > 0 ? { share: stackEnds(this.#options, stack).at(-1) ?? 0 } : this.level);
  }

  /** `shown` as a share of the range, or NaN. */
  get shownShare(): number {
    const [options, { share }] = [this.#options, this];
    if (options.indeterminate) return Number.NaN;
    if (options.stack.length > 0) return stackEnds(options, options.stack).at(-1) ?? 0;
    return this.#wraps ? share - Math.floor(share) : share;
  }

  /** A ring with `laps` has no upper end. */
  get isOutOfRange(): boolean {
    const share = this.shownShare;
    return share < -THRESHOLD_TOLERANCE || (share > 1 + THRESHOLD_TOLERANCE && !this.#options.laps);
  }

  get reading(): Reading {
    const [value, { min, max }] = [this.shown, this.#options];
    if (this.#isCount && value !== null && isFractional(this.#options, value)) this.#setIsCount(false);
    const reading = this.format.read(value);
    if (!this.#wraps) return reading;
    // A heading of 359.7 reads 0.
    this.#fullTurn ??= spelling(this.format.read(Math.max(min, max)));
    return spelling(reading) === this.#fullTurn ? this.format.read(Math.min(min, max)) : reading;
  }

  get text(): string {
    return spelling(this.reading);
  }

  get format(): ValueFormat {
    this.#format ??= ValueFormat.of(
      this.#options,
      this.#options.locale ?? localeOf(this.#lang),
      this.#isCount,
      this.#report,
    );
    return this.#format;
  }

  get held(): Extremes | null {
    const [min, max] = [this.valueAt(this.#extremes?.low ?? null), this.valueAt(this.#extremes?.high ?? null)];
    return min === null || max === null ? null : { min, max };
  }

  /** Whether the range's ends are the same place. */
  get #wraps(): boolean {
    return this.#options.shortestTurn === true && (this.#options.sweep === 360 || this.#options.tape === true);
  }

  valueAt(level: Level | null): number | null {
    const value = toValue(this.#options, level);
    return value !== null && this.#wraps ? wrapped(this.#options, value) : value;
  }

  /** The text of a target. It has all of its own decimals, which the readout may not. */
  targetText(target: number): string {
    const options = this.#options;
    const isPlain = options.decimals === null && options.format === null && options.notation === "standard";
    const decimals = isPlain ? Math.min(12, /\.(\d+)$/.exec(String(target))?.[1]?.length ?? 0) : options.decimals;
    const format = ValueFormat.of({ ...options, decimals }, options.locale ?? localeOf(this.#lang));
    return spelling(format.read(target));
  }

  /** NaN is no value. Returns whether anything changed. */
  setShare(share: number): boolean {
    if (!this.#isItemNew && (Number.isNaN(share) ? this.level === null : share === this.share)) return false;
    this.share = share;
    this.#isOptionBehind = true;
    if (this.#isItemNew) this.#startItem();
    else if (this.#extremes) this.#hold();
    return true;
  }

  /** Call it before the range changes, since a share means a value only in the range that it was given for. */
  updateOption(): void {
    if (!this.#isOptionBehind) return;
    const [options, { share }] = [this.#options, this];
    // Over the default range a share is its own value, to the last digit.
    const isUnit = options.min === 0 && options.max === 1;
    // A share from a `Float32Array` is only near its value, and must still match that value's mapping.
    const mapped = options.mappings.find(({ from }) => Math.fround(toShare(options, from)) === share)?.from;
    options.value = Number.isNaN(share) ? null : (mapped ?? (isUnit ? share : toValue(options, { share })));
    this.#isOptionBehind = false;
  }

  /** The `value` or the `stack` option was written, even if it didn't change. */
  optionWritten(): void {
    if (this.#isItemNew) this.#startItem();
  }

  optionChanged(name: PropertyKey): void {
    const options = this.#options;
    this.share = toShare(options, options.value);
    if (name === "hold" && (options.hold === "none") === (this.#extremes !== undefined)) this.resetHold();
    if (name === "itemKey") {
      this.#startItem();
      // The running script may write the new item's value after its key. If it does, the item starts there.
      this.#isItemNew = true;
      queueMicrotask(() => (this.#isItemNew = false));
    }
    if (name === "value") this.#hold();
    else if (FORMAT_OPTIONS.test(String(name))) this.#forgetFormat();
  }

  /** Returns whether it changed. */
  setLanguage(lang: string): boolean {
    if (lang === this.#lang) return false;
    this.#lang = lang;
    this.#forgetFormat();
    return true;
  }

  resetHold(): void {
    this.#extremes = this.#options.hold === "none" ? undefined : {};
    this.#hold();
    this.#heldChanged();
  }

  /** Forgets the values before the present one. */
  #startItem(): void {
    this.#isItemNew = false;
    this.#setIsCount(true);
    this.resetHold();
  }

  #setIsCount(isCount: boolean): void {
    this.#isCount = isCount;
    this.#forgetFormat();
  }

  #forgetFormat(): void {
    this.#format = this.#fullTurn = undefined;
  }

  #hold(): void {
    const [extremes, { level }] = [this.#extremes, this];
    const value = this.valueAt(level);
    if (!extremes || level === null || value === null) return;
    const { min = Infinity, max = -Infinity } = this.held ?? {};
    if (value < min) extremes.low = level;
    if (value > max) extremes.high = level;
    if (value < min || value > max) this.#heldChanged();
  }
}
