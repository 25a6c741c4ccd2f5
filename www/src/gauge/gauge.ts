import { unwatchLanguage, watchLanguage } from "../counter/language.js";
import type { Reading } from "../counter/reading.js";
import { type Updatable, updateSoon } from "../counter/update-queue.js";
import type { EasingCurve } from "../runtime/messages.js";
import type { Target } from "../runtime/target.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import type { CssPropertyValues } from "../widget/css-properties.js";
import { paletteCss } from "../widget/css-sample.js";
import { Changed } from "../widget/drawable.js";
import { easingCurve } from "../widget/easing.js";
import { ImageSlot } from "../widget/image-slot.js";
import type { ImageSource } from "../widget/image-source.js";
import type { OptionValues } from "../widget/options.js";
import type { Placement } from "../widget/placement.js";
import { magnification } from "../widget/placement.js";
import { DialText } from "./dial-text.js";
import { type GaugeCssTable, type GaugeOptionTable, GaugeValue, HELD, VALUE } from "./gauge-value.js";
import { type GaugeLayout, setHeld, setProgress, setStack, type TickRule } from "./messages.js";
import {
  derivedStyle,
  type GaugeCssValues,
  namedColors,
  type PlainFill,
  plainFill,
  scaleConflict,
  stackParts,
  tickRule,
} from "./options.js";
import { toShare } from "./scale.js";
import { canDrawText } from "./shadow.js";
import { Stream, type StreamMember } from "./stream.js";
import { ValueFormat } from "./value-format.js";

const STYLE = Changed.css;
export const LAYOUT = Changed.first * 4;
const FRAMES_BEFORE_STREAMING = 4;

/** What a style message needs besides the options and the CSS values. */
export interface StyleExtras {
  fields: ReturnType<typeof derivedStyle> & { reducedMotion: boolean; stale: boolean; mask: number | undefined };
  ticks: TickRule;
  easing: EasingCurve;
}

export abstract class Gauge<Options extends GaugeOptionTable, Css extends GaugeCssTable>
  extends GaugeValue<Options, Css>
  implements Updatable, StreamMember
{
  slot = 0;
  #stream: Stream | undefined;
  /** How many frames in a row have brought a new value and nothing else. */
  #framesFed = 0;
  #wasFed = false;
  #mask = new ImageSlot(this, "mask", () => this.invalidate(STYLE));
  /** There is one while the gauge has text, or a layout that the DOM follows. */
  #text: DialText | undefined;
  /** Copies from `options`, which a feed then needn't touch. */
  #hasRange = true;
  #isSpinning = false;
  #watchesLanguage = false;
  #reportedConflict = "";
  #textScale = 0;

  protected abstract writeStyle(wasm: WasmInstance, cssValues: CssPropertyValues<Css>, extras: StyleExtras): void;

  protected abstract showFallback(fill: PlainFill, readout: string): void;

  /** Where the readout stands in its box, from 0 for left to 1 for right. */
  protected abstract readoutAlignment(cssValues: CssPropertyValues<Css>): number;

  /** Whether `laidOut` is wanted even with no text. */
  protected get followsLayout(): boolean {
    return false;
  }

  protected abstract laidOut(layout: GaugeLayout): void;

  /** The size of the children that a readout must leave room for. */
  protected get contentSize(): [width: number, height: number] {
    return [0, 0];
  }

  /** The accessible value, for a gauge with no text of its own. */
  protected plainValueText(_share: number): string | null {
    return null;
  }

  override check(changes: Partial<OptionValues<Options>>): void {
    const options = { ...this.common, ...changes };
    const isAbout = (...names: string[]) => names.some((name) => name in changes);
    const conflict =
      (isAbout("min", "max", "ticks", "logarithmic") && scaleConflict(options)) ||
      (isAbout("format", "decimals") && ValueFormat.of(options, undefined).reader.conflict);
    if (conflict) throw conflict;
  }

  prepareUpdate(): void {}

  /** Reports options that don't go together. It runs after the script, so they may clash until then. */
  update(): void {
    const conflict = scaleConflict(this.common) ?? (this.common.format ? this.format.reader.conflict : undefined);
    if (conflict && conflict.message !== this.#reportedConflict) this.report(conflict);
    this.#reportedConflict = conflict?.message ?? "";
  }

  syncDom(): void {
    const { label, meter, min, max, readout, unit, format, decimals, tickLabels } = this.common;
    const hasValueText = readout || unit !== "" || format !== null || decimals !== null;
    if ((hasValueText || tickLabels) && !this.#watchesLanguage && this.isMounted) {
      this.#watchesLanguage = true;
      watchLanguage(this, this.host.element);
    }
    const [value, text] = [this.shownValue(), hasValueText ? this.formatted : ""];
    const [share, aria] = [toShare(this.common, value), this.host.aria()];
    if (aria) {
      const isKnown = value !== null && !Number.isNaN(share);
      const [low, high] = [Math.min(min, max), Math.max(min, max)];
      const isMeter = meter && !this.common.indeterminate;
      aria.set("role", isMeter ? "meter" : "progressbar");
      aria.set("aria-label", label || null);
      aria.set("aria-valuemin", String(low));
      aria.set("aria-valuemax", String(high));
      // ARIA requires a number of a meter. With no data, the text is spoken in place of that number.
      aria.set("aria-valuenow", isKnown || isMeter ? String(Math.min(high, Math.max(low, value ?? low))) : null);
      aria.set("aria-valuetext", isKnown ? text || this.plainValueText(share) : isMeter ? "No data" : null);
      aria.set("aria-description", this.staleDescription);
    }
    if (!this.isDrawn || (hasValueText && !canDrawText()))
      this.showFallback(plainFill(this.common, share), readout ? text : "");
  }

  languageChanged(): void {
    if (!this.isMounted) return;
    this.checkLanguage();
    this.syncDom();
  }

  override get settled(): Promise<void> {
    this.leaveStream();
    return super.settled;
  }

  override drawn(wasm: WasmInstance): boolean {
    this.#framesFed = this.#wasFed ? this.#framesFed + 1 : 0;
    this.#wasFed = false;
    const isSteady = this.#framesFed >= FRAMES_BEFORE_STREAMING && !this.isAwaited;
    if (isSteady && !this.#stream && this.target?.scene !== undefined) {
      this.#stream = Stream.of(this.runtime, this.target);
      this.#stream.add(this);
    }
    return super.drawn(wasm);
  }

  leaveStream(): void {
    if (!this.#stream) return;
    this.#stream.remove(this);
    [this.#stream, this.#framesFed] = [undefined, 0];
    this.changed(VALUE);
  }

  override moveTo(target: Target | undefined): void {
    if (target !== this.target) this.leaveStream();
    super.moveTo(target);
  }

  override place(placement: Placement): void {
    const { width, height } = this.placement;
    super.place(placement);
    if (this.#text && (width !== placement.width || height !== placement.height)) this.invalidate(LAYOUT);
  }

  override leaveWasm(): void {
    super.leaveWasm();
    if (this.isMounted) return;
    this.#watchesLanguage = false;
    unwatchLanguage(this);
  }

  protected override get isStreaming(): boolean {
    return this.#stream !== undefined;
  }

  protected override invalidate(changes: number): void {
    this.leaveStream();
    super.invalidate(changes);
  }

  protected fed(share: number, animate: boolean): void {
    if (this.#stream && animate && !Number.isNaN(share)) this.#stream.write(this.slot, share);
    else this.changed(VALUE);
  }

  protected override optionChanged(name: keyof Options): void {
    super.optionChanged(name);
    const options = this.common;
    if (name !== "value") {
      this.#hasRange = options.min !== options.max;
      this.#isSpinning = options.indeterminate;
      if (name === "mask") this.#mask.set(this.options[name] as ImageSource | null);
      if (name === "thresholds" || name === "zones" || name === "stack")
        this.host.setPalette(paletteCss(namedColors(options)));
      if (options.logarithmic || options.ticks || options.format || this.#reportedConflict) updateSoon(this);
    }
    if (name === "value") this.fed(this.progress, true);
    else this.changed(STYLE);
  }

  protected write(wasm: WasmInstance, changes: number, cssValues: CssPropertyValues<Css>): void {
    if (changes & STYLE) this.#writeStyle(wasm, cssValues);
    this.#wasFed = changes === VALUE && this.hasEntered && this.#hasRange && !this.#text && Number.isNaN(this.jump);
    const entrance =
      this.hasEntered || Number.isNaN(this.progress) ? undefined : this.entrance(this.common.from !== null);
    const { duration, id, jump } = this;
    const from = entrance ? toShare(this.common, this.common.from) : jump;
    this.jump = Number.NaN;
    if (this.#hasRange && !Number.isNaN(from)) setProgress(wasm.commands, id, { progress: from, duration: 0 });
    if (entrance !== "wait")
      setProgress(wasm.commands, id, { progress: this.#hasRange ? this.progress : Number.NaN, duration });
    if (changes & (STYLE | HELD)) {
      const held = entrance === "wait" ? null : this.held;
      setHeld(wasm.commands, id, { values: held ? [held.min, held.max] : undefined });
    }
    if (!this.#text) return;

    const reading = this.common.readout ? this.shownReading() : undefined;
    const scale =
      changes === VALUE ? this.#textScale : (this.target?.scale ?? 1) * magnification(this.placement.transform);
    if (
      changes & (STYLE | LAYOUT) ||
      scale !== this.#textScale ||
      (reading && !this.#text.suits(this.format, reading))
    ) {
      this.#textScale = scale;
      this.#layOut(wasm, this.#text, cssValues, reading);
    }
    if (!reading) return;
    if (!this.common.readoutRoll) {
      this.#text.show(wasm, id, reading, 0);
      return;
    }
    if (!Number.isNaN(from) && this.common.stack.length === 0)
      this.#text.show(wasm, id, this.format.read(this.valueAt(entrance ? this.common.from : { share: from })), 0);
    if (entrance !== "wait") this.#text.show(wasm, id, reading, duration);
  }

  protected override get isEndless(): boolean {
    return this.#isSpinning;
  }

  protected willLeaveWasm(): void {
    this.#mask.release();
    this.#text?.release();
  }

  #writeStyle(wasm: WasmInstance, cssValues: CssPropertyValues<Css>): void {
    const [options, shared]: [typeof this.common, GaugeCssValues] = [this.common, cssValues];
    const { reducedMotion } = this.preferences;
    const fields = {
      ...derivedStyle(options, shared, this.palette),
      reducedMotion,
      stale: this.stale,
      mask: this.#mask.idIn(wasm),
    };
    this.writeStyle(wasm, cssValues, { fields, ticks: tickRule(options), easing: easingCurve(shared.easing) });
    setStack(wasm.commands, this.id, { parts: stackParts(options, this.palette), duration: this.duration });
    if (options.readout || options.tickLabels || this.followsLayout) {
      this.#text ??= new DialText(() => this.invalidate(LAYOUT));
      this.checkLanguage();
    } else {
      this.#text?.release();
      this.#text = undefined;
    }
  }

  #layOut(wasm: WasmInstance, text: DialText, cssValues: CssPropertyValues<Css>, reading: Reading | undefined): void {
    const [{ min, max, tickLabels }, { width, height }, { format }] = [this.common, this.placement, this];
    const face: GaugeCssValues = cssValues;
    // A question carries out the messages that wait, which must start their motions at this frame's time.
    wasm.run(this.runtime.now());
    const style = {
      ...{ width, height, format, face, document: this.host.element.ownerDocument, scale: this.#textScale },
      ...{ labels: tickLabels, labelColor: face.tickColor, color: face.readoutColor, symbols: format.reader.symbols },
      align: this.readoutAlignment(cssValues),
      easing: easingCurve(face.easing),
      ends: [format.read(min), format.read(max)],
      content: this.contentSize,
    };
    this.laidOut(text.layOut(wasm, this.id, style, reading));
  }
}
