import { THRESHOLD_TOLERANCE } from "../constants.js";
import type { Runtime } from "../runtime/runtime.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import type { CssPropertyValues } from "../widget/css-properties.js";
import { paletteCss } from "../widget/css-sample.js";
import { Changed } from "../widget/drawable.js";
import type { WidgetHost } from "../widget/host.js";
import { ImageSlot } from "../widget/image-slot.js";
import type { Kind } from "../widget/kind.js";
import { type ChangeOptions, shouldAnimate } from "../widget/options.js";
import { Widget } from "../widget/widget.js";
import { type RingMembers, ringCssProperties, ringOptions } from "./api.js";
import { type RingStyle, type StackPart, setRingProgress, setRingStack, setRingStyle } from "./messages.js";
import { type Fallback, RingShadow, ringStyles } from "./shadow.js";
import { type Level, parseLevel } from "./values.js";

const STYLE = Changed.css;
const VALUE = Changed.first;
const STACK = Changed.first * 2;

type CssValues = CssPropertyValues<typeof ringCssProperties>;

class Ring extends Widget<typeof ringOptions, typeof ringCssProperties> implements RingMembers {
  #mask = new ImageSlot(this, "mask", () => this.invalidate(STYLE));
  #shadow: RingShadow | undefined;
  /** A share that was set without animation since the last frame. A later value animates from it. */
  #jump = Number.NaN;
  /** The value as a share of the range. */
  #progress = Number.NaN;
  /** Whether `options.value` is out of date. `setProgress` skips it, to touch one object and allocate nothing. */
  #isValueStale = false;
  /** Copies from `options`, which a feed then needn't touch. */
  #hasRange = true;
  #isSpinning = false;

  constructor(runtime: Runtime, host: WidgetHost) {
    super(runtime, host, ringKind);
  }

  setProgress(fraction: unknown, options?: ChangeOptions): void {
    const level = Number.isFinite(fraction) ? (fraction as number) : parseLevel(fraction, "fraction");
    const animate = shouldAnimate(options);
    const share = typeof level === "number" ? level : (level?.share ?? Number.NaN);
    if (!animate) this.#jump = share;
    else if (level === null ? this.#level() === null : share === this.#progress) return;
    this.#progress = share;
    this.#isValueStale = true;
    this.changed(VALUE);
  }

  override get(name: string): unknown {
    const share = this.#share(this.#level());
    if (name === "progress") return Number.isNaN(share) ? null : share;
    if (name === "value") return this.#value(this.#level());
    return name === "origin" ? (this.#value(this.options.origin) ?? this.options.min) : super.get(name);
  }

  override store(name: string, value: unknown, input: unknown): void {
    // A share from `setProgress` must become a value before `min` or `max` changes.
    this.#level();
    // `progress` is stored as a share, so that it doesn't matter whether the range is set before or after.
    if (name === "progress") super.store("value", typeof value === "number" ? { share: value } : value, input);
    else super.store(name, value, input);
  }

  buildShadow(root: ShadowRoot): HTMLElement {
    this.#shadow = new RingShadow(root);
    return this.#shadow.box;
  }

  syncDom(): void {
    const { label, meter, min, max, indeterminate, laps, stack } = this.options;
    const aria = this.host.aria();
    if (aria) {
      const share = stack.length > 0 ? (this.#stackEnds().at(-1) ?? 0) : this.#share(this.#level());
      const value = (stack.length > 0 ? this.#value({ share }) : this.#value(this.#level())) ?? min;
      const isKnown = !(indeterminate || Number.isNaN(share));
      const [low, high] = [Math.min(min, max), Math.max(min, max)];
      // A meter must have a value.
      aria.set("role", meter && isKnown ? "meter" : "progressbar");
      aria.set("aria-label", label || null);
      aria.set("aria-valuemin", String(low));
      aria.set("aria-valuemax", String(high));
      aria.set("aria-valuenow", isKnown ? String(Math.min(high, Math.max(low, value))) : null);
      aria.set("aria-valuetext", isKnown && laps && share > 1 ? `${Math.round(share * 100)}%` : null);
    }
    if (!this.isDrawn) this.#shadow?.showFallback({ ...this.options, ...this.#fallbackFill() });
  }

  protected optionChanged(name: keyof typeof ringOptions): void {
    const { mask, thresholds, stack, min, max, value } = this.options;
    this.#progress = this.#share(value);
    this.#hasRange = min !== max;
    this.#isSpinning = this.options.indeterminate;
    if (name === "mask") this.#mask.set(mask);
    if (name === "thresholds" || name === "stack")
      this.host.setPalette(paletteCss([...thresholds, ...stack].map((part) => part.color)));
    this.changed(name === "value" ? VALUE : STYLE | VALUE | STACK);
  }

  protected write(wasm: WasmInstance, changes: number, cssValues: CssValues): void {
    const { duration, id } = this;
    if (changes & STYLE) setRingStyle(wasm.commands, id, { style: this.#style(wasm, cssValues) });
    if (changes & (STYLE | STACK)) setRingStack(wasm.commands, id, { parts: this.#stackParts(), duration });
    if (this.#hasRange && !Number.isNaN(this.#jump))
      setRingProgress(wasm.commands, id, { progress: this.#jump, duration: 0 });
    this.#jump = Number.NaN;
    setRingProgress(wasm.commands, id, { progress: this.#hasRange ? this.#progress : Number.NaN, duration });
  }

  protected override get isEndless(): boolean {
    return this.#isSpinning;
  }

  protected willLeaveWasm(): void {
    this.#mask.release();
  }

  #style(wasm: WasmInstance, cssValues: CssValues): RingStyle {
    const { options, palette } = this;
    return {
      ...options,
      ...cssValues,
      scale: options,
      origin: this.#share(options.origin) || 0,
      thresholds: options.thresholds.map(({ level }, index) => ({
        at: this.#share(level),
        color: palette[index] ?? 0,
      })),
      reducedMotion: this.preferences.reducedMotion,
      mask: this.#mask.idIn(wasm),
    };
  }

  #stackParts(): StackPart[] {
    const { stack, thresholds } = this.options;
    return stack.map(({ level }, index) => ({
      share: this.#length(level),
      color: this.palette[thresholds.length + index] ?? 0,
    }));
  }

  #fallbackFill(): Pick<Fallback, "tail" | "arcs"> {
    const { indeterminate, stack, thresholds, origin } = this.options;
    if (indeterminate) return { tail: 0, arcs: [{ head: 0.3, color: "currentColor" }] };
    if (stack.length > 0)
      return { tail: 0, arcs: this.#stackEnds().map((head, index) => ({ head, color: stack[index]?.color ?? "" })) };
    const [share, from] = [this.#share(this.#level()), this.#share(origin) || 0];
    if (Number.isNaN(share)) return { tail: 0, arcs: [] };
    const reached = thresholds.filter((part) => this.#share(part.level) <= share + THRESHOLD_TOLERANCE);
    const color = reached.sort((a, b) => this.#share(a.level) - this.#share(b.level)).at(-1)?.color ?? "currentColor";
    return { tail: Math.min(share, from), arcs: [{ head: Math.max(share, from), color }] };
  }

  /** `options.value`, brought up to date. */
  #level(): Level | null {
    const [options, share] = [this.options, this.#progress];
    if (this.#isValueStale) {
      // Over the default range a share is its own value, to the last digit.
      const isUnit = options.min === 0 && options.max === 1;
      options.value = Number.isNaN(share) ? null : isUnit ? share : this.#value({ share });
    }
    this.#isValueStale = false;
    return options.value;
  }

  #stackEnds(): number[] {
    let end = 0;
    return this.options.stack.map((part) => {
      end += this.#length(part.level) || 0;
      return end;
    });
  }

  /** Where a level is along the track: NaN if it is missing or the range is empty. */
  #share(level: Level | null): number {
    const { min, max } = this.options;
    if (level === null || min === max) return Number.NaN;
    return typeof level === "number" ? (level - min) / (max - min) : level.share;
  }

  /** A stacked part's share of the track. */
  #length(level: Level): number {
    return typeof level === "number" ? level / Math.abs(this.options.max - this.options.min) : level.share;
  }

  #value(level: Level | null): number | null {
    if (level === null || typeof level === "number") return level;
    const { min, max } = this.options;
    // 7% of 100 should be 7, not 7.000000000000001.
    return Number((min + level.share * (max - min)).toPrecision(15));
  }
}

export const ringKind: Kind<typeof ringOptions, typeof ringCssProperties> = {
  name: "ring",
  tag: "hud-ring",
  options: ringOptions,
  cssProperties: ringCssProperties,
  styles: ringStyles,
  size: [96, 96],
  widget: Ring,
  members: ["setProgress"] satisfies (keyof RingMembers)[],
};
