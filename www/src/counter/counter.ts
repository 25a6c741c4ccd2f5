import type { Link } from "../runtime/link.js";
import { runtime } from "../runtime/runtime.js";
import { ImageSlot } from "../widget/image-slot.js";
import { Kind } from "../widget/kind.js";
import type { LookValues } from "../widget/looks.js";
import { type ChangeOptions, isBlank, type OptionValues, parseOption, shouldAnimate } from "../widget/options.js";
import { Changed, type Host, Widget } from "../widget/widget.js";
import { isSameAmount, toDecimal } from "./amount.js";
import { type CounterMembers, counterLooks, counterOptions } from "./api.js";
import { LanguageWatcher, localeOf, nearestLang } from "./language.js";
import { Message, writeReading, writeStyle, writeTypeface } from "./messages.js";
import { type Content, Reader } from "./notation.js";
import { haveSameShape, type Reading, textOf } from "./reading.js";
import { type Row, Typesetter } from "./typesetter.js";
import { CounterView, counterStyles } from "./view.js";

type Options = OptionValues<typeof counterOptions>;
type Looks = LookValues<typeof counterLooks>;

const STYLE = Changed.looks;
const TYPEFACE = Changed.first;
const READING = Changed.first * 2;

/** The options that decide what is written, as against how it is drawn. */
const NOTATION = /^(digits|wrap|decimals|locale|format|base|symbols|groups|(prefix|suffix)Text|analog|strip)$/;
/** As in `src/model/counter/mod.rs`, so that the box slides for as long as its wheels do. */
const FEED_SHARE = 0.8;
const SHORTEST_ROLL = 90;

const languages = new LanguageWatcher(() => {
  for (const widget of runtime.widgets) if (widget instanceof Counter) widget.languageChanged();
});

/** Counters to bring up to date once the present script has set all its options. */
const waiting = new Set<Counter>();

function updateWaiting(): void {
  const counters = [...waiting];
  // Every style is read before any is written.
  for (const counter of counters) if (!counter.looks && runtime.widgets.has(counter)) counter.readLooks();
  waiting.clear();
  for (const counter of counters) counter.update();
}

class Counter extends Widget<typeof counterOptions, typeof counterLooks> implements CounterMembers {
  #strip = new ImageSlot(this, "strip", () => this.#redesign());
  #blurStrip = new ImageSlot(this, "blurStrip", () => this.#redesign());
  #overlay = new ImageSlot(this, "overlay", () => this.invalidate(STYLE));
  #typesetter = new Typesetter(
    () => this.#redesign(),
    () => this.invalidate(TYPEFACE),
  );
  #view: CounterView | undefined;
  #isMounted = false;
  #lang = "";
  // Each of these three is made from the one before, when it is next needed.
  #reader: Reader | undefined;
  #reading: Reading | undefined;
  #row: Row | undefined;
  /** What `#row` was set for. */
  #setFor: { reading: Reading; scale: number } | undefined;
  #written: Reading | undefined;
  #writtenRow: Row | undefined;
  /** Why the content can't be shown, and the messages that have been reported. */
  #fault: unknown;
  #reported: string[] = [];
  /** A reading that was set without animation since the last frame. A later one animates from it. */
  #jump: Reading | undefined;
  /** When the wheels were last set rolling, and how long the box's present slide takes. */
  #rolledAt = -Infinity;
  #slideDuration = Infinity;

  constructor(host: Host) {
    super(counterKind, host);
  }

  setAmount(amount: unknown, options?: ChangeOptions): void {
    this.#show(toDecimal(amount, "amount"), amount, shouldAnimate(options));
  }

  setText(text: unknown, options?: ChangeOptions): void {
    this.#show(parseOption(counterOptions.text, text, "text") || null, null, shouldAnimate(options));
  }

  get formatted(): string {
    this.#checkLanguage();
    return this.#read().cells.map(textOf).join("");
  }

  override get(name: string): unknown {
    return name === "base" ? this.#currentReader().symbols.length : super.get(name);
  }

  override store(name: string, value: unknown, input: unknown): void {
    if (name === "value" && !isBlank(input)) super.store("text", "", null);
    if (name === "text" && value) super.store("value", null, null);
    super.store(name, value, input);
  }

  override check(changes: Partial<Options>): void {
    const isRewritten = Object.keys(changes).some((name) => NOTATION.test(name));
    const options = { ...this.options, ...(changes.value && { text: "" }), ...changes };
    const reader = isRewritten ? new Reader(options, options.locale ?? localeOf(this.#lang)) : this.#currentReader();
    if (isRewritten && reader.conflict) throw reader.conflict;
    if (isRewritten || changes.value || changes.text) reader.read(options.text || options.value, "value");
  }

  buildView(root: ShadowRoot): HTMLElement {
    this.#view = new CounterView(root, () => this.host.remeasure());
    return this.#view.box;
  }

  describe(): void {
    if (!this.#isMounted && runtime.widgets.has(this)) {
      this.#isMounted = true;
      languages.include(this.host.element);
      this.#updateSoon();
    }
    const [text, aria] = [this.formatted, this.host.aria()];
    this.#view?.show(text);
    if (!aria) return;
    // With no name it is plain text, which a sentence or a button takes in.
    const isNamed = this.options.label || aria.element.hasAttribute("aria-labelledby");
    aria.set("aria-label", this.options.label || null);
    aria.set("role", isNamed || aria.element.hasAttribute("aria-label") ? "group" : null);
    if (!this.#view) aria.element.textContent = text;
  }

  /** Its size comes from its font, so it follows its style even while it is out of sight. */
  override restyle(): void {
    if (runtime.widgets.has(this)) runtime.restyle(this);
  }

  override readLooks(): void {
    const before = this.looks;
    super.readLooks();
    if (this.looks !== before) this.#redesign();
  }

  override refresh(): void {
    super.refresh();
    this.#updateSoon();
  }

  override drawn(activity: number): void {
    super.drawn(activity);
    // Its neighbours in a stage move as it slides.
    if (this.#view?.isSliding) this.host.remeasure();
  }

  override unlink(): void {
    super.unlink();
    if (runtime.widgets.has(this)) return;
    this.#isMounted = false;
    this.#typesetter.release();
    this.#row = undefined;
  }

  languageChanged(): void {
    this.#checkLanguage();
    this.restyle();
  }

  /** Reports what can't be shown, and sizes the box. Options that clash only part way through a script don't count. */
  update(): void {
    const reading = this.#read();
    const faults = [this.#reader?.conflict, this.#fault].filter(Boolean);
    for (const fault of faults) if (!this.#reported.includes(String(fault))) this.report(fault);
    this.#reported = faults.map(String);
    if (!runtime.widgets.has(this)) return;
    if (!this.isDrawn) this.#view?.show(this.formatted);
    if (this.looks) this.#typeset(reading, this.looks);
  }

  protected optionChanged(name: keyof Options): void {
    if (name === "strip") this.#strip.set(this.options.strip);
    if (name === "blurStrip") this.#blurStrip.set(this.options.blurStrip);
    if (name === "overlay") this.#overlay.set(this.options.overlay);
    const isContent = name === "value" || name === "text";
    if (isContent) this.#reported = this.#reported.filter((message) => message !== String(this.#fault));
    if (NOTATION.test(name)) this.#reader = undefined;
    if (isContent || NOTATION.test(name)) this.#reading = undefined;
    if (!isContent) this.#row = undefined;
    this.#updateSoon();
    this.changed(isContent ? READING : STYLE | READING);
  }

  protected write(link: Link, changes: number, looks: Looks): void {
    if (changes & STYLE) {
      writeStyle(this.message(link, Message.style), this.options, looks, this.#view ? 0 : alignment(looks));
      this.#overlay.write(link);
    }
    const [reading, jump] = [this.#read(), this.#jump];
    if (jump) this.#writeReading(link, jump, looks, 0, changes);
    this.#jump = undefined;
    if (jump !== reading) this.#writeReading(link, reading, looks, this.duration, changes);
    if (reading !== this.#written && reading !== jump && this.duration > 0) this.#rolledAt = performance.now();
    [this.#written, this.#slideDuration] = [reading, Infinity];
  }

  protected leave(): void {
    this.#overlay.release();
    this.#writtenRow = undefined;
  }

  #writeReading(link: Link, reading: Reading, looks: Looks, duration: number, changes: number): void {
    const row = this.#typeset(reading, looks);
    if (row !== this.#writtenRow || changes & TYPEFACE) {
      this.message(link, Message.typeface);
      writeTypeface(link, row, this.#view !== undefined);
      this.#writtenRow = row;
    } else if (!(changes & (READING | STYLE))) return;
    if (duration === 0 && this.#view?.isSliding && reading === this.#reading) this.#view.stop();
    writeReading(this.message(link, Message.reading).number(Math.min(duration, this.#slideDuration)), reading, row);
  }

  /** Throws before it changes anything. */
  #show(content: Content, given: unknown, animate: boolean): void {
    this.#checkLanguage();
    const reading = this.#currentReader().read(content, "amount");
    const [value, text] = typeof content === "string" ? [null, content] : [content, ""];
    const isSame = text === this.options.text && isSameAmount(value, this.options.value);
    this.remember("value", given);
    if (isSame && animate) return;
    Object.assign(this.options, { value, text });
    [this.#reading, this.#fault] = [reading, undefined];
    if (!animate) [this.#jump, this.#rolledAt] = [reading, -Infinity];
    this.#updateSoon();
    this.changed(READING);
  }

  #currentReader(): Reader {
    this.#reader ??= new Reader(this.options, this.options.locale ?? localeOf(this.#lang));
    return this.#reader;
  }

  #read(): Reading {
    if (this.#reading) return this.#reading;
    const reader = this.#currentReader();
    try {
      [this.#reading, this.#fault] = [reader.read(this.options.text || this.options.value, "value"), undefined];
    } catch (error) {
      [this.#reading, this.#fault] = [reader.read(null, "value"), error];
    }
    return this.#reading;
  }

  /** The row for `reading`. One of the same shape as the last costs nothing. */
  #typeset(reading: Reading, looks: Looks): Row {
    const scale = (this.pane?.scale ?? devicePixelRatio) * magnification(this.placement.transform);
    const before = this.#setFor;
    this.#setFor = { reading, scale };
    const isReshaped = !before || !haveSameShape(reading, before.reading);
    if (this.#row && !isReshaped && scale === before.scale) return this.#row;

    const { look, visibleSymbols } = this.options;
    this.#row = this.#typesetter.set(reading.cells, {
      looks,
      scale,
      symbols: this.#currentReader().symbols,
      isDrum: look === "drum",
      visibleSymbols,
      strip: this.#strip.pixels,
      blurStrip: this.#blurStrip.pixels,
    });
    this.invalidate(READING);
    if (this.#view) {
      const slides = isReshaped && reading !== this.#jump && reading.places.length > 0 && before?.reading.places.length;
      const paced = Math.max(SHORTEST_ROLL, (performance.now() - this.#rolledAt) * FEED_SHARE);
      const duration = slides ? Math.min(this.duration, paced) : 0;
      if (slides) this.#slideDuration = duration;
      this.#view.fit(this.#row, look === "drum", look === "drum" || visibleSymbols > 1, duration);
    }
    return this.#row;
  }

  #checkLanguage(): void {
    const lang = this.options.locale ? this.#lang : nearestLang(this.host.element);
    if (lang === this.#lang) return;
    this.#lang = lang;
    this.optionChanged("locale");
  }

  #redesign(): void {
    this.#row = undefined;
    this.invalidate(STYLE);
    this.#updateSoon();
  }

  #updateSoon(): void {
    if (waiting.size === 0) queueMicrotask(updateWaiting);
    waiting.add(this);
  }
}

/** From 0 for left to 1 for right. */
function alignment({ textAlign, direction }: Looks): number {
  const start = direction === "rtl" ? 1 : 0;
  return { left: 0, center: 0.5, right: 1, end: 1 - start }[textAlign] ?? start;
}

/** How much finer its pictures must be under a transform. It moves in steps, so that a zoom repaints them seldom. */
function magnification(matrix: readonly number[] | undefined): number {
  if (!matrix) return 1;
  const stretch = Math.max(Math.hypot(...matrix.slice(0, 2)), Math.hypot(...matrix.slice(4, 6)));
  return stretch > 1.01 ? Math.min(8, 2 ** Math.ceil(Math.log2(stretch))) : 1;
}

export const counterKind: Kind<typeof counterOptions, typeof counterLooks> = new Kind({
  id: 1,
  tag: "hud-counter",
  options: counterOptions,
  looks: counterLooks,
  styles: counterStyles,
  size: [160, 48],
  widget: Counter,
  members: ["setAmount", "setText", "formatted"] satisfies (keyof CounterMembers)[],
});
