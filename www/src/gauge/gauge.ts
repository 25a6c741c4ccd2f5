import { easingCurve } from "../css/easing.js";
import type { CssPropertyValues } from "../css/properties.js";
import { paletteCss } from "../css/sample.js";
import { lacksDom } from "../runtime/realm.js";
import type { Target } from "../runtime/target.js";
import type { ValueHolder } from "../runtime/value-array.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { documentOf } from "../svg/document.js";
import { nearestLang, unwatchLanguage, watchLanguage } from "../text/language.js";
import { Changed } from "../widget/changed.js";
import { Entrance } from "../widget/entrance.js";
import { ImageSlot } from "../widget/image-slot.js";
import type { ImageSource } from "../widget/image-source.js";
import { type ChangeOptions, describe, type OptionValues } from "../widget/options.js";
import { magnification, type Placement } from "../widget/placement.js";
import { sizeOf } from "../widget/snapshot.js";
import { Staleness } from "../widget/staleness.js";
import { type Updatable, updateSoon } from "../widget/update-queue.js";
import { Widget } from "../widget/widget.js";
import type { Extremes, GaugeMembers, gaugeCssProperties, gaugeOptions } from "./api.js";
import { writeAria } from "./aria.js";
import { DialText } from "./dial-text.js";
import { GaugeStatus } from "./gauge-status.js";
import { GaugeValue } from "./gauge-value.js";
import { parseLevel } from "./levels.js";
import {
  findScalePoint,
  type GaugeLayout,
  type ScalePoint,
  setHeld,
  setMarks,
  setStack,
  setTrackStyle,
} from "./messages.js";
import {
  derivedStyle,
  dialMarks,
  type GaugeCssValues,
  type GaugeOptionValues,
  mappedColor,
  namedColors,
  scaleConflict,
  stackParts,
  tickRule,
} from "./options.js";
import { toShare, toValue } from "./scale.js";
import { setpointOf } from "./setpoint.js";
import type { Fallback } from "./shadow.js";
import { Slider, type SliderOwner } from "./slider.js";
import { ValueFormat } from "./value-format.js";

// These bits say what must be sent to the wasm. `HELD` is the lowest and highest values, which the `hold` option marks.
const STYLE = Changed.css;
const VALUE = Changed.first;
const HELD = Changed.first * 2;
export const LAYOUT = Changed.first * 4;
const MARKS = Changed.first * 8;

/**
 * The base class of the ring and the bar, which add their own style message and shadow DOM. Changes wait for the next flush,
 * which is a call of `write` before a frame. A "share" is a place along the track, from 0 to 1. `this.target` is the canvas
 * that shows the gauge, and has nothing to do with the `target` option.
 */
export abstract class Gauge<Options extends typeof gaugeOptions, Css extends typeof gaugeCssProperties>
  extends Widget<Options, Css>
  implements GaugeMembers, Updatable, ValueHolder
{
  /** Where the gauge's newest value is in its target's `ValueArray`. The array is emptied in each frame. */
  row = 0;
  /** `options`, as the type that every gauge has. */
  #common: GaugeOptionValues = this.options;
  #value = new GaugeValue(
    this.#common,
    () => this.invalidate(HELD),
    (error) => this.report(error),
  );
  #status: GaugeStatus = new GaugeStatus(this, this.#common, this.#value);
  /** True if a value within the range may change the status. With it, a feed needn't reach each gauge's status. */
  #watchesValue = false;
  /** There is one once `stale-after` has been set. */
  #staleness: Staleness | undefined;
  #entrance: Entrance = new Entrance(this);
  #mask = new ImageSlot(this, "mask", () => this.invalidate(STYLE));
  /** This exists only while the gauge has a readout, tick labels or a caption, or `followsLayout` is true. */
  #text: DialText | undefined;
  #textScale = 0;
  /** A share that was set without animation, and waits for the next flush. A later value animates from it. */
  #jump = Number.NaN;
  /** True if a new value can go straight to the target's `ValueArray`, because no text or style needs a flush first. */
  #isPlain = false;
  /** `styledDuration` at the last flush. With it, a feed needn't reach each gauge's CSS values. */
  #duration = 0;
  #isHeldDue = false;
  #reportedConflict = "";
  /** The marks' colours and shapes. While these stay the same, new marks need no new layout. */
  #markLooks = "";
  /** There is one while the gauge is adjustable and mounted. */
  #slider: Slider | undefined;

  /** Sends the part of the style that only this kind of gauge has. */
  protected abstract writeStyle(wasm: WasmInstance, cssValues: CssPropertyValues<Css>): void;

  protected abstract showFallback(fallback: Fallback): void;

  /** Where the readout stands in its box, from 0 for left to 1 for right. */
  protected abstract readoutAlignment(cssValues: CssPropertyValues<Css>): number;

  protected abstract laidOut(layout: GaugeLayout): void;

  /** True if `laidOut` must be called even with no text, as when a ring places its children by the layout. */
  protected get followsLayout(): boolean {
    return false;
  }

  /** The size of the children that a readout must leave room for. */
  protected get contentSize(): [width: number, height: number] {
    return [0, 0];
  }

  setProgress(fraction: unknown, options?: ChangeOptions): void {
    const level = Number.isFinite(fraction) ? (fraction as number) : parseLevel(fraction, "fraction");
    this.setShare(typeof level === "number" ? level : (level?.share ?? Number.NaN), this.shouldAnimate(options));
  }

  /** `setProgress`, for arguments that have been checked. A `share` of NaN means that the gauge has no value. */
  setShare(share: number, animate: boolean): void {
    this.#staleness?.noteWrite();
    if (this.#value.setShare(share) || !animate) this.#valueChanged(animate);
  }

  #valueChanged(animate: boolean): void {
    const { share } = this.#value;
    if (this.#watchesValue || share > 1 || share < 0) this.#watchesValue = this.#status.valueChanged();
    if (this.#isPlain && this.wasSeen) this.#writeShare(share, !animate);
    else {
      if (!animate) this.#jump = share;
      this.invalidate(VALUE);
    }
    this.target?.invalidate();
    this.settling.restart();
  }

  #writeShare(share: number, isJump: boolean): void {
    this.target?.values.write(this, share, this.#duration, isJump);
  }

  toSVG(): Promise<string> {
    return documentOf(this);
  }

  get formatted(): string {
    this.#checkLanguage();
    return this.#value.text;
  }

  get stale(): boolean {
    return this.#staleness?.isStale ?? false;
  }

  get level(): string | null {
    return this.#status.alarm?.level ?? null;
  }

  get held(): Extremes | null {
    return this.#value.held;
  }

  resetHold(): void {
    this.#value.resetHold();
    this.settling.restart();
  }

  valueAt(px: unknown, py: unknown): number | null {
    if (!(Number.isFinite(px) && Number.isFinite(py)))
      throw new TypeError(`px and py must be finite numbers, not ${describe(px)} and ${describe(py)}`);
    return this.scalePoint(px as number, py as number)?.value ?? null;
  }

  /** There is none without the wasm, or if the gauge has no size. */
  scalePoint(x: number, y: number): ScalePoint | undefined {
    // An element that is far from view has a box, but hasn't been placed.
    const isUnplaced = !this.target && this.host.events === this.host.element;
    const { width, height } = isUnplaced ? sizeOf(this.host.element) : this.placement;
    const wasm = width > 0 && height > 0 && this.isMounted ? this.synchronize() : undefined;
    return wasm && findScalePoint(wasm.commands, this.id, { width, height, x, y });
  }

  override get(name: string): unknown {
    const options = this.#common;
    const share = toShare(options, this.#value.level);
    if (name === "progress") return Number.isNaN(share) ? null : share;
    if (name === "value" || name === "target" || name === "from") return toValue(options, options[name]);
    return name === "origin" ? (toValue(options, options.origin) ?? options.min) : super.get(name);
  }

  override store(name: string, value: unknown, input: unknown): void {
    this.#value.updateOption();
    // `progress` is stored as a share, so that it doesn't matter whether the range is set before or after.
    if (name === "progress") super.store("value", typeof value === "number" ? { share: value } : value, input);
    else super.store(name, value, input);
    if (name !== "value" && name !== "progress" && name !== "stack") return;
    this.#staleness?.noteWrite();
    this.#value.optionWritten();
  }

  override check(changes: Partial<OptionValues<Options>>): void {
    const options = { ...this.#common, ...changes };
    const isAbout = (...names: string[]) => names.some((name) => name in changes);
    const conflict =
      (isAbout("min", "max", "ticks", "logarithmic") && scaleConflict(options)) ||
      (isAbout("format", "decimals", "notation") && ValueFormat.of(options, undefined).conflict);
    if (conflict) throw conflict;
  }

  /** Reports options that conflict. This runs in a microtask, so a page can set several options in any order first. */
  update(): void {
    const options = this.#common;
    const conflict = scaleConflict(options) ?? (options.format ? this.#value.format.conflict : undefined);
    if (conflict && conflict.message !== this.#reportedConflict) this.report(conflict);
    this.#reportedConflict = conflict?.message ?? "";
  }

  syncDom(): void {
    const options = this.#common;
    const hasFormat = options.format !== null || options.notation !== "standard" || options.mappings.length > 0;
    const hasText = options.readout || options.unit !== "" || options.decimals !== null || hasFormat;
    this.#watchesValue = this.#status.update();
    this.#listen();
    if ((hasText || options.tickLabels) && this.isMounted) watchLanguage(this, this.host.element);
    const [value, text, aria] = [this.#value.shown, hasText ? this.formatted : "", this.host.aria()];
    const target = options.adjustable ? setpointOf(options, value) : null;
    const setpoint = target === null ? undefined : { value: target, text: this.#value.targetText(target) };
    const description = this.#staleness?.description ?? null;
    if (aria) writeAria(aria, options, { value, text, level: this.level, description, setpoint });
    if (this.isDrawn) return;
    const [origin, share] = [toShare(options, options.origin) || 0, toShare(options, value)];
    const fill: Fallback["fill"] = options.indeterminate ? [0, 0.3] : [origin, Number.isNaN(share) ? origin : share];
    this.showFallback({ fill, isWaiting: options.indeterminate, readout: options.readout ? text : "" });
  }

  languageChanged(): void {
    if (!this.isMounted) return;
    this.#checkLanguage();
    this.syncDom();
  }

  override clockMoved(): void {
    this.#staleness?.clockMoved();
  }

  override moveTo(target: Target | undefined): void {
    if (target !== this.target) this.#takeBackValue();
    super.moveTo(target);
  }

  override place(placement: Placement): void {
    const { width, height } = this.placement;
    super.place(placement);
    if (this.#text && (width !== placement.width || height !== placement.height)) this.invalidate(LAYOUT);
  }

  override leaveWasm(): void {
    super.leaveWasm();
    this.#entrance.stopWatching();
    this.#listen();
    if (!this.isMounted) unwatchLanguage(this);
  }

  /** Sends the `hold` marks. They must move in step with the value that pushes them, so they are sent after that value. */
  willDraw({ commands }: WasmInstance): void {
    if (!this.#isHeldDue) return;
    this.#isHeldDue = false;
    const held = this.#entrance.isWaiting ? null : this.held;
    setHeld(commands, this.id, { values: held ? [held.min, held.max] : undefined });
  }

  override get isBehind(): boolean {
    return super.isBehind || (!this.clock.isManual && this.target?.values.has(this) === true);
  }

  protected override get staysActiveInMotion(): boolean {
    return !this.#isPlain;
  }

  protected override get isEndless(): boolean {
    return this.#common.indeterminate;
  }

  protected override optionChanged(name: keyof Options): void {
    const options = this.#common;
    this.#value.optionChanged(name);
    if (name === "value") {
      this.#valueChanged(true);
      return;
    }
    if (name === "staleAfter" || name === "updatedAt") this.#staleness ??= new Staleness(this);
    // A new time comes with each reading, and changes nothing else.
    if (name === "updatedAt") {
      this.#staleness?.setTime(options.updatedAt);
      return;
    }
    this.#isPlain = false;
    if (name === "staleAfter") this.#staleness?.setLimit(options.staleAfter);
    if (name === "itemKey") this.wasSeen = false;
    if (name === "adjustable") this.#listen();
    this.#watchesValue = this.#status.optionChanged(name);
    if (name === "marks") {
      const before = this.#markLooks;
      this.#markLooks = options.marks.map(({ color, indicator }) => color + indicator).join();
      if (this.#markLooks === before) {
        this.changed(MARKS);
        return;
      }
    }
    if (name === "mask") this.#mask.set(this.options[name] as ImageSource | null);
    if (/^(thresholds|zones|stack|mappings|marks)$/.test(String(name)))
      this.host.setPalette(paletteCss(namedColors(options)));
    if (options.logarithmic || options.ticks || options.format || this.#reportedConflict) updateSoon(this);
    this.changed(STYLE);
  }

  protected write(wasm: WasmInstance, changes: number, cssValues: CssPropertyValues<Css>): void {
    const options = this.#common;
    const value = this.#value;
    if (changes & STYLE) this.#writeStyle(wasm, cssValues);
    if (changes & (STYLE | MARKS)) {
      const marks = dialMarks(options, (cssValues as GaugeCssValues).needleColor, this.css.palette);
      setMarks(wasm.commands, this.id, { marks, duration: this.duration });
    }
    if (changes & (STYLE | HELD)) this.#isHeldDue = true;
    // The "entrance" is the first animation. The gauge shows `from` until it comes into view, and then moves to its value.
    const isEntering = !this.#entrance.isOver && !Number.isNaN(value.share);
    const entrance = isEntering ? this.#entrance.advance(options.from !== null) : undefined;
    const from = entrance ? toShare(options, options.from) : this.#jump;
    const hasRange = options.min !== options.max;
    this.#jump = Number.NaN;
    this.#duration = this.styledDuration;
    this.#isPlain = this.#entrance.isOver && hasRange && !this.#text;
    if (hasRange && !Number.isNaN(from)) this.#writeShare(from, true);
    if (entrance !== "wait") this.#writeShare(hasRange ? value.share : Number.NaN, !this.wasSeen);
    if (!this.#text) return;

    const reading = options.readout ? value.reading : undefined;
    const scale =
      changes === VALUE ? this.#textScale : (this.target?.scale ?? 1) * magnification(this.placement.transform);
    if (
      changes & (STYLE | LAYOUT) ||
      scale !== this.#textScale ||
      (reading && !this.#text.suits(value.format, reading))
    ) {
      this.#textScale = scale;
      this.#layOut(wasm, this.#text, cssValues);
    }
    if (!reading) return;
    const rolls = options.readoutRoll;
    if (rolls && !Number.isNaN(from) && options.stack.length === 0)
      this.#text.show(wasm, this.id, value.format.read(value.valueAt(entrance ? options.from : { share: from })), 0);
    if (!rolls || entrance !== "wait") this.#text.show(wasm, this.id, reading, rolls ? this.duration : 0);
  }

  protected willLeaveWasm(): void {
    this.#takeBackValue();
    this.#mask.release();
    this.#text?.release();
  }

  /** Cancels the waiting value, whose row is valid only for the present target and id. The next flush writes it again. */
  #takeBackValue(): void {
    this.#isPlain = false;
    this.#jump = this.target?.values.cancel(this) ?? this.#jump;
  }

  #listen(): void {
    if (this.#common.adjustable && this.isMounted && !lacksDom) this.#slider ??= new Slider(this as SliderOwner);
    else {
      this.#slider?.stop();
      this.#slider = undefined;
    }
  }

  #checkLanguage(): void {
    if (!this.#common.locale && this.#value.setLanguage(nearestLang(this.host.element))) this.invalidate(STYLE);
  }

  #writeStyle(wasm: WasmInstance, cssValues: CssPropertyValues<Css>): void {
    const [options, shared]: [GaugeOptionValues, GaugeCssValues] = [this.#common, cssValues];
    const { palette } = this.css;
    const style = {
      ...options,
      ...shared,
      ...derivedStyle(options, shared, palette, this.#status),
      reducedMotion: this.runtime.page.preferences.reducedMotion,
      stale: this.stale,
      mask: this.#mask.idIn(wasm),
    };
    this.writeStyle(wasm, cssValues);
    setTrackStyle(wasm.commands, this.id, { style, ticks: tickRule(options), easing: easingCurve(shared.easing) });
    setStack(wasm.commands, this.id, { parts: stackParts(options, palette), duration: this.duration });
    if (options.readout || options.tickLabels || options.caption || this.followsLayout) {
      this.#text ??= new DialText(() => this.invalidate(LAYOUT));
      this.#checkLanguage();
    } else {
      this.#text?.release();
      this.#text = undefined;
    }
  }

  #layOut(wasm: WasmInstance, text: DialText, cssValues: CssPropertyValues<Css>): void {
    const [{ min, max, tickLabels, readout, mappings, caption }, { width, height }] = [this.#common, this.placement];
    const reading = readout ? this.#value.reading : undefined;
    const { format } = this.#value;
    const face: GaugeCssValues = cssValues;
    // The layout's queries would run the waiting messages at an old time. Run them now, so that their motions start on time.
    wasm.run(this.clock.now());
    const style = {
      ...{ width, height, format, face, document: this.host.element.ownerDocument, scale: this.#textScale },
      ...{
        labels: tickLabels,
        caption,
        labelColor: face.tickColor,
        color: mappedColor(this.#common, this.css.palette, this.#status.mapping) ?? face.readoutColor,
        symbols: format.reader.formatter.numerals,
      },
      align: this.readoutAlignment(cssValues),
      easing: easingCurve(face.easing),
      ends: readout
        ? format.widest(
            min,
            max,
            mappings.map(({ from }) => from),
          )
        : [],
      content: this.contentSize,
    };
    this.laidOut(text.layOut(wasm, this.id, style, reading));
  }
}
