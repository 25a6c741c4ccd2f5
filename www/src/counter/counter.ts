import { ROLL_SHARE_OF_FEED, SHORTEST_ROLL } from "../constants.js";
import { easingCurve } from "../css/easing.js";
import type { CssPropertyValues } from "../css/properties.js";
import { paletteCss } from "../css/sample.js";
import { isWorker } from "../runtime/realm.js";
import type { Runtime } from "../runtime/runtime.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { documentOf } from "../svg/document.js";
import { alignment } from "../text/font-properties.js";
import { nearestLang, unwatchLanguage, watchLanguage } from "../text/language.js";
import { isSameAmount, toDecimal, toNumber } from "../text/number/amount.js";
import { haveSameShape, type Reading, spelling } from "../text/number/reading.js";
import { type Line, sendReading, sendTypeface, Typesetter } from "../text/typesetter.js";
import { Alarm, NO_RANGE } from "../value/alarm.js";
import { findMapping, mappingColors } from "../value/mappings.js";
import { Changed } from "../widget/changed.js";
import { Entrance } from "../widget/entrance.js";
import type { WidgetHost } from "../widget/host.js";
import { ImageSlot } from "../widget/image-slot.js";
import type { Kind } from "../widget/kind.js";
import { type ChangeOptions, isBlank, parseOption } from "../widget/options.js";
import { magnification, type Placement } from "../widget/placement.js";
import { Staleness } from "../widget/staleness.js";
import { type Updatable, updateSoon } from "../widget/update-queue.js";
import { Widget } from "../widget/widget.js";
import { type CounterMembers, counterCssProperties, counterOptions } from "./api.js";
import type { Content, CounterOptionValues as Options } from "./content-reader.js";
import { type CounterStyle, setCounterStyle } from "./messages.js";
import { isContentOption, ReadingCache } from "./reading-cache.js";
import { CounterShadow, counterStyles } from "./shadow.js";

type CssValues = CssPropertyValues<typeof counterCssProperties>;

const STYLE = Changed.css;
const TYPEFACE = Changed.first;
const READING = Changed.first * 2;

class Counter extends Widget<typeof counterOptions, typeof counterCssProperties> implements CounterMembers, Updatable {
  #staleness: Staleness = new Staleness(this);
  #entrance: Entrance = new Entrance(this);
  #strip = new ImageSlot(this, "strip", () => this.#invalidateLine());
  #blurStrip = new ImageSlot(this, "blurStrip", () => this.#invalidateLine());
  #overlay = new ImageSlot(this, "overlay", () => this.invalidate(STYLE));
  #typesetter = new Typesetter(
    () => this.#invalidateLine(),
    () => this.invalidate(TYPEFACE),
  );
  #shadow: CounterShadow | undefined;
  #cache = new ReadingCache(this.options, (error) => this.report(error));
  /** There is one once the counter has had thresholds or mappings. */
  #alarm: Alarm | undefined;
  /** Where the colour of the value's mapping or threshold is in the palette, or -1. */
  #tint = -1;
  /** In the font's ems: the width that a counter with a notation keeps, whatever it shows. */
  #room: number | undefined;
  /** The reading, set in the counter's font. It is made when it is next needed. */
  #line: Line | undefined;
  /** The reading and pixel ratio that `#line` was typeset for. */
  #typesetFor: { reading: Reading; scale: number } | undefined;
  #written: Reading | undefined;
  #writtenLine: Line | undefined;
  #rollKey: string | undefined;
  /** A reading that was set without animation since the last frame. The next reading animates from it. */
  #jump: Reading | undefined;
  /** When the wheels were last set rolling, and how long the box's present slide takes. */
  #rolledAt = -Infinity;
  #slideDuration = Infinity;
  /** The reading of `from`, which shows until the counter comes into view. */
  #start: Reading | undefined;

  constructor(runtime: Runtime, host: WidgetHost) {
    super(runtime, host, counterKind);
  }

  setAmount(amount: unknown, options?: ChangeOptions): void {
    this.#show(toDecimal(amount, "amount"), amount, this.shouldAnimate(options));
  }

  setText(text: unknown, options?: ChangeOptions): void {
    this.#show(parseOption(counterOptions.text, text, "text") || null, null, this.shouldAnimate(options));
  }

  toSVG(): Promise<string> {
    return documentOf(this);
  }

  get formatted(): string {
    this.#checkLanguage();
    return spelling(this.#cache.reading);
  }

  get stale(): boolean {
    return this.#staleness.isStale;
  }

  get level(): string | null {
    return this.#alarm?.level ?? null;
  }

  override clockMoved(): void {
    this.#staleness.clockMoved();
  }

  override get(name: string): unknown {
    return name === "base" ? this.#cache.reader.symbols.length : super.get(name);
  }

  override store(name: string, value: unknown, input: unknown): void {
    if (name === "value" && !isBlank(input)) super.store("text", "", null);
    if (name === "text" && value) super.store("value", null, null);
    super.store(name, value, input);
    if (isContentOption(name)) this.#staleness.noteWrite();
  }

  override place(placement: Placement): void {
    if (placement.shift !== this.placement.shift) this.invalidate(TYPEFACE);
    super.place(placement);
  }

  override check(changes: Partial<Options>): void {
    this.#cache.check(changes);
  }

  override buildShadow(root: ShadowRoot): HTMLElement {
    this.#shadow = new CounterShadow(root, () => this.host.remeasure());
    return this.#shadow.box;
  }

  syncDom(): void {
    if (this.isMounted && watchLanguage(this, this.host.element)) updateSoon(this);
    const [text, aria] = [this.formatted, this.host.aria()];
    this.#shadow?.show(text);
    if (this.#alarm) this.#shadow?.showLevel(this.#alarm.describe(""), this.#colors[this.#tint]);
    if (!aria) return;
    // A counter with no name is plain text, so it is read as a part of its sentence or its button.
    const isNamed = this.options.label || aria.element.hasAttribute("aria-labelledby");
    aria.set("aria-label", this.options.label || null);
    aria.set(
      "role",
      isNamed || this.#staleness.description || aria.element.hasAttribute("aria-label") ? "group" : null,
    );
    aria.set("aria-description", this.#staleness.description);
    if (!this.#shadow) aria.element.textContent = this.#alarm?.describe(text) ?? text;
  }

  /** A counter takes its size from its font, so it must follow its style even while it is out of sight. */
  override restyle(): void {
    if (this.isMounted) this.runtime.scheduleCssRead(this);
  }

  override readCss(): void {
    const before = this.css.values;
    super.readCss();
    if (this.css.values !== before) this.#invalidateLine();
  }

  override refresh(): void {
    super.refresh();
    updateSoon(this);
  }

  override drawn(wasm: WasmInstance): boolean {
    // In a stage, the counter's neighbours move while its box slides.
    if (this.#shadow?.isSliding) this.host.remeasure();
    return super.drawn(wasm);
  }

  override leaveWasm(): void {
    super.leaveWasm();
    this.#entrance.stopWatching();
    if (this.isMounted) return;
    unwatchLanguage(this);
    this.#typesetter.release();
    this.#line = undefined;
  }

  languageChanged(): void {
    if (!this.isMounted) return;
    this.#checkLanguage();
    this.restyle();
  }

  prepareUpdate(): void {
    if (this.isMounted) this.ensureCss();
  }

  /** Reports what can't be shown, and sizes the box. It runs after the caller's script, which may set options in any order. */
  update(): void {
    const reading = this.#cache.reading;
    for (const error of this.#cache.takeNewErrors()) this.report(error);
    if (!this.isMounted) return;
    if (!this.isDrawn) this.#shadow?.show(this.formatted);
    if (this.css.values) this.#typeset(this.#start ?? reading, this.css.values);
  }

  protected optionChanged(name: keyof Options): void {
    // A new time comes with each reading, and changes nothing else.
    if (name === "updatedAt") {
      this.#staleness.setTime(this.options.updatedAt);
      return;
    }
    if (name === "thresholds" || name === "mappings" || name === "deadband") {
      this.host.setPalette(paletteCss(this.#colors));
      this.#alarm ??= new Alarm(this);
      this.#alarm.configure(this.options, NO_RANGE, this.#number ?? Number.NaN);
    }
    if (isContentOption(name)) this.#alarm?.setValue(this.#number);
    if (name === "itemKey") {
      this.wasSeen = false;
      this.#alarm?.restart();
    }
    this.#chooseTint();
    if (name === "staleAfter") this.#staleness.setLimit(this.options.staleAfter);
    if (name === "strip") this.#strip.set(this.options.strip);
    if (name === "blurStrip") this.#blurStrip.set(this.options.blurStrip);
    if (name === "overlay") this.#overlay.set(this.options.overlay);
    this.#cache.optionChanged(name);
    const isContent = isContentOption(name);
    if (!isContent) this.#line = this.#room = undefined;
    updateSoon(this);
    this.changed(isContent ? READING : STYLE | READING);
  }

  protected write(wasm: WasmInstance, changes: number, cssValues: CssValues): void {
    if (changes & STYLE)
      setCounterStyle(wasm.commands, this.id, {
        style: this.#style(wasm, cssValues),
        easing: easingCurve(cssValues.easing),
      });
    if (!this.#entrance.isOver && (this.options.value || this.options.text)) this.#enter(cssValues);
    const [reading, jump] = [this.#start ?? this.#cache.reading, this.#jump];
    if (jump) this.#writeReading(wasm, jump, cssValues, 0, changes);
    this.#jump = undefined;
    if (jump !== reading) this.#writeReading(wasm, reading, cssValues, this.duration, changes);
    if (reading !== this.#written && reading !== jump && this.duration > 0) this.#rolledAt = this.clock.peek();
    [this.#written, this.#slideDuration] = [reading, Infinity];
  }

  protected willLeaveWasm(): void {
    this.#overlay.release();
  }

  get #number(): number | null {
    return this.options.value && toNumber(this.options.value);
  }

  /** The colours that options name, in the order of the palette. */
  get #colors(): string[] {
    return [...this.options.thresholds.map(({ color }) => color), ...mappingColors(this.options.mappings)];
  }

  #chooseTint(): void {
    if (!this.#alarm) return;
    const { thresholds, mappings, text } = this.options;
    const mapping = text ? -1 : findMapping(mappings, this.#number);
    const tint = mappings[mapping]?.color ? thresholds.length + mapping : this.#alarm.threshold;
    if (tint !== this.#tint) this.invalidate(STYLE);
    this.#tint = tint;
  }

  #enter(cssValues: CssValues): void {
    const from = this.options.from && this.#cache.tryToRead(this.options.from);
    const entrance = this.#entrance.advance(Boolean(from));
    this.#start = entrance === "wait" ? (from ?? undefined) : undefined;
    if (!(entrance && from)) return;
    this.#jump = from;
    this.#typeset(from, cssValues);
  }

  #style(wasm: WasmInstance, cssValues: CssValues): CounterStyle {
    const { options } = this;
    const { pixels, percent } = cssValues.dividerWidth;
    const tint = this.css.palette[this.#tint];
    return {
      ...options,
      ...cssValues,
      ...(tint !== undefined && { color: tint, gradient: [] }),
      rollExponent: options.rollExponent === "auto" ? undefined : options.rollExponent,
      blurAmount: options.blurAmount === "auto" ? undefined : options.blurAmount,
      dividerWidth: pixels + (percent / 100) * Number.parseFloat(cssValues.fontSize),
      // A part in the main colour takes the gradient too.
      fractionColor: cssValues.fractionColor === cssValues.color ? undefined : cssValues.fractionColor,
      affixColor: cssValues.affixColor === cssValues.color ? undefined : cssValues.affixColor,
      stale: this.stale,
      align: this.#shadow ? 0 : alignment(cssValues),
      overlay: this.#overlay.idIn(wasm),
    };
  }

  #writeReading(wasm: WasmInstance, reading: Reading, cssValues: CssValues, duration: number, changes: number): void {
    const line = this.#typeset(reading, cssValues);
    if (line !== this.#writtenLine || changes & TYPEFACE) {
      const position = this.#shadow && { ...this.#shadow.position, shift: this.placement.shift ?? 0 };
      sendTypeface(wasm, this.id, line, position);
      this.#writtenLine = line;
    } else if (!(changes & (READING | STYLE))) return;
    if (reading.rollKey !== this.#rollKey) duration = 0;
    this.#rollKey = reading.rollKey;
    if (duration === 0 && this.#shadow?.isSliding && reading === this.#cache.reading) this.#shadow.stop();
    sendReading(wasm, this.id, reading, line, Math.min(duration, this.#slideDuration));
  }

  /** Throws before it changes anything. */
  #show(content: Content, given: unknown, animate: boolean): void {
    this.#checkLanguage();
    const reading = this.#cache.reader.read(content, "amount");
    const [value, text] = typeof content === "string" ? [null, content] : [content, ""];
    const isSame = text === this.options.text && isSameAmount(value, this.options.value);
    this.optionStore.rememberInput("value", given);
    this.#staleness.noteWrite();
    if (isSame && animate) return;
    Object.assign(this.options, { value, text });
    this.#cache.reading = reading;
    this.#alarm?.setValue(this.#number);
    this.#chooseTint();
    if (!animate) [this.#jump, this.#rolledAt] = [reading, -Infinity];
    updateSoon(this);
    this.changed(READING);
  }

  /** Sets `reading` as a line and fits the box to it. A reading of the same shape as the last keeps the same line. */
  #typeset(reading: Reading, cssValues: CssValues): Line {
    const scale = (this.target?.scale ?? this.runtime.page.pixelRatio) * magnification(this.placement.transform);
    const before = this.#typesetFor;
    this.#typesetFor = { reading, scale };
    const isReshaped = !before || !haveSameShape(reading, before.reading);
    if (
      this.#line &&
      !isReshaped &&
      scale === before.scale &&
      (isWorker || this.#line.font.document === this.host.element.ownerDocument)
    )
      return this.#line;

    const { look, visibleSymbols } = this.options;
    const style = {
      document: this.host.element.ownerDocument,
      css: cssValues,
      color: cssValues.color,
      fractionScale: cssValues.fractionScale,
      affixScale: cssValues.affixScale,
      scale,
      symbols: this.#cache.reader.symbols,
      isDrum: look === "drum",
      isHoused: look === "drum" || (cssValues.wheelColor & 0xff) > 0 || cssValues.dividerWidth.pixels > 0,
      visibleSymbols,
      strip: this.#strip.pixels,
      blurStrip: this.#blurStrip.pixels,
    };
    const emsOf = ({ width, font }: Line) => width / font.em || 0;
    if (this.#shadow && this.options.notation !== "standard")
      this.#room ??= Math.max(
        0,
        ...this.#cache.reader.widest.map(({ cells }) => emsOf(this.#typesetter.set(cells, style))),
      );
    this.#line = this.#typesetter.set(reading.cells, style);
    if (this.#room !== undefined && !reading.isMapped) this.#room = Math.max(this.#room, emsOf(this.#line));
    this.invalidate(READING);
    if (this.#shadow) {
      const slides = isReshaped && reading !== this.#jump && reading.places.length > 0 && before?.reading.places.length;
      const paced = Math.max(SHORTEST_ROLL, (this.clock.peek() - this.#rolledAt) * ROLL_SHARE_OF_FEED);
      const duration = slides ? Math.min(this.duration, paced) : 0;
      if (slides) this.#slideDuration = duration;
      this.#shadow.keepRoom(((this.#room ?? 0) * this.#line.font.em) / this.#line.font.scale);
      this.#shadow.fit(this.#line, look === "drum", look === "drum" || visibleSymbols > 1, duration);
    }
    return this.#line;
  }

  #checkLanguage(): void {
    const lang = this.options.locale ? this.#cache.lang : nearestLang(this.host.element);
    if (lang === this.#cache.lang) return;
    this.#cache.lang = lang;
    this.optionChanged("locale");
  }

  #invalidateLine(): void {
    this.#line = this.#room = undefined;
    this.invalidate(STYLE);
    updateSoon(this);
  }
}

export const counterKind: Kind<typeof counterOptions, typeof counterCssProperties> = {
  name: "counter",
  tag: "hud-counter",
  options: counterOptions,
  cssProperties: counterCssProperties,
  styles: counterStyles,
  isText: true,
  hundredPercent: (_name, _placement, { fontSize }) => Number.parseFloat(fontSize),
  size: [160, 48],
  widget: Counter,
  members: ["setAmount", "setText", "formatted", "toSVG", "stale", "level"] satisfies (keyof CounterMembers)[],
};
