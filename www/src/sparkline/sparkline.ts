import { easingCurve } from "../css/easing.js";
import type { CssPropertyValues } from "../css/properties.js";
import { paletteCss } from "../css/sample.js";
import type { Level } from "../gauge/levels.js";
import { toValue } from "../gauge/scale.js";
import { ValueFormat } from "../gauge/value-format.js";
import { lacksDom } from "../runtime/realm.js";
import type { Runtime } from "../runtime/runtime.js";
import type { Target } from "../runtime/target.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { documentOf } from "../svg/document.js";
import { nearestLang, unwatchLanguage, watchLanguage } from "../text/language.js";
import { Alarm, NO_RANGE } from "../value/alarm.js";
import { findMapping, mappingColors } from "../value/mappings.js";
import { Changed } from "../widget/changed.js";
import type { WidgetHost } from "../widget/host.js";
import type { Kind } from "../widget/kind.js";
import { parseNumber } from "../widget/options.js";
import { magnification } from "../widget/placement.js";
import { Staleness } from "../widget/staleness.js";
import { type Updatable, updateSoon } from "../widget/update-queue.js";
import { Widget } from "../widget/widget.js";
import { type SparklineMembers, sparklineCssProperties, sparklineOptions } from "./api.js";
import { History } from "./history.js";
import { parseSamples, parseSampleTime } from "./input.js";
import { pointedSample, setPointer, setSparklineStyle } from "./messages.js";
import { SparklinePointer } from "./pointer.js";
import { CAPTION_ROOM, NATURAL_SIZE, SparklineShadow, sparklineStyles } from "./shadow.js";
import { SparklineFormat, type SparklineOptionValues, SparklineText } from "./text.js";

type CssValues = CssPropertyValues<typeof sparklineCssProperties>;

// These bits say what must be sent to the wasm. `LEVELS` is the style alone, and `LAYOUT` the texts' layout alone.
const SAMPLES = Changed.first;
const LEVELS = Changed.first * 2;
const LAYOUT = Changed.first * 4;
const POINTER = Changed.first * 8;

/** A longer timeout fires at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

const isShare = (level: Level | null) => typeof level === "object" && Number.isFinite(level?.share);

/** `this.target` is the canvas that shows the sparkline, and has nothing to do with the `target` option. */
class Sparkline
  extends Widget<typeof sparklineOptions, typeof sparklineCssProperties>
  implements SparklineMembers, Updatable
{
  #history = new History(this.options, this.clock);
  #format = new SparklineFormat(this.options, this.#history, (error) => this.report(error));
  #pointer: SparklinePointer = new SparklinePointer(this, () => this.invalidate(POINTER));
  #shadow: SparklineShadow | undefined;
  // Each of these exists only once an option needs it.
  #text: SparklineText | undefined;
  #staleness: Staleness | undefined;
  #alarm: Alarm | undefined;
  /** The thresholds and the target as values. Percentages have been worked out, from the range in `#levelsRange`. */
  #levels: { thresholds: number[]; target: number | undefined } = { thresholds: [], target: undefined };
  /** There is none unless a percentage follows the samples. */
  #levelsRange: string | undefined;
  #mapping = -1;
  #isOutOfRange = false;
  #itemKey = "";
  /** Whether the running script has replaced the samples. */
  #areSamplesNew = false;
  #scrollTimer: ReturnType<typeof setTimeout> | undefined;
  /** The range that ARIA gives. There is none after a push, whose own update of the DOM is on its way. */
  #describedRange: string | undefined;

  constructor(runtime: Runtime, host: WidgetHost) {
    super(runtime, host, sparklineKind);
  }

  override buildShadow(root: ShadowRoot): HTMLElement {
    this.#shadow = new SparklineShadow(root);
    return this.#shadow.box;
  }

  push(value: unknown, time?: unknown): void {
    this.#history.push(parseNumber(value, "value"), time == null ? undefined : parseSampleTime(time, "time"));
    this.#describedRange = undefined;
    this.#staleness?.noteWrite();
    this.#followValue();
    this.changed(SAMPLES);
  }

  setSamples(values: unknown, times?: unknown): void {
    this.#history.replace(...parseSamples(values, times));
    if (!this.#areSamplesNew) queueMicrotask(() => (this.#areSamplesNew = false));
    this.#areSamplesNew = true;
    this.#staleness?.noteWrite();
    this.#followValue();
    this.changed(SAMPLES);
  }

  toSVG(): Promise<string> {
    return documentOf(this);
  }

  get sampleCount(): number {
    return this.#history.count;
  }

  get value(): number | null {
    return this.#history.value;
  }

  get formatted(): string {
    this.#checkLanguage();
    return this.#format.write(this.value);
  }

  get stale(): boolean {
    return this.#staleness?.isStale ?? false;
  }

  get level(): string | null {
    return this.#alarm?.level ?? null;
  }

  override get(name: string): unknown {
    return name === "target" ? toValue(this.#history.scale, this.options.target) : super.get(name);
  }

  override check(changes: Partial<SparklineOptionValues>): void {
    if (!("format" in changes || "decimals" in changes || "notation" in changes)) return;
    const { conflict } = ValueFormat.of({ ...this.options, ...changes, ...NO_RANGE }, undefined);
    if (conflict) throw conflict;
  }

  /** Reports options that conflict. This runs in a microtask, so a page can set several options in any order first. */
  update(): void {
    this.warn("format", this.#format.current.conflict?.message);
  }

  syncDom(): void {
    if (this.isMounted) watchLanguage(this, this.host.element);
    const aria = this.host.aria();
    this.#describedRange = undefined;
    if (aria) {
      this.#checkLanguage();
      const [{ label, caption, mappings }, { value }, { extent, scale }] = [this.options, this, this.#history];
      const [low, high] = [Math.min(scale.min, scale.max), Math.max(scale.min, scale.max)];
      const format = this.#format.current;
      const write = (value: number | null) => this.#format.write(value, format);
      const text = value === null && !mappings[this.#mapping]?.text ? "No data" : write(value);
      const range = extent[0] <= extent[1] ? `Range: ${write(extent[0])} to ${write(extent[1])}` : null;
      this.#describedRange = String(extent);
      aria.set("role", "meter");
      aria.set("aria-label", label || caption || null);
      aria.set("aria-valuemin", String(low));
      aria.set("aria-valuemax", String(high));
      aria.set("aria-valuenow", String(Math.min(high, Math.max(low, value ?? low))));
      aria.set("aria-valuetext", this.#alarm?.describe(text) ?? text);
      aria.set("aria-description", [this.#staleness?.description, range].filter(Boolean).join(". ") || null);
    }
    this.#showFallback();
  }

  languageChanged(): void {
    if (this.isMounted) this.syncDom();
  }

  override clockMoved(): void {
    this.#history.clockMoved();
    this.#staleness?.clockMoved();
    if (this.options.window !== null) this.#scroll();
  }

  override moveTo(target: Target | undefined): void {
    if (target === this.target) return;
    super.moveTo(target);
    this.#cancelScroll();
    this.#pointer.listen(target && !lacksDom ? (this.#shadow?.box ?? this.host.element) : undefined);
    this.#showFallback();
  }

  override drawn(wasm: WasmInstance): boolean {
    const isActive = super.drawn(wasm);
    if (this.#pointer.x !== undefined) {
      const sample = pointedSample(wasm.commands, this.id);
      this.#pointer.show(sample && this.#format.writeSample(sample.value, sample.time));
    }
    return isActive;
  }

  override leaveWasm(): void {
    super.leaveWasm();
    if (!this.isMounted) unwatchLanguage(this);
  }

  protected override get staysActiveInMotion(): boolean {
    return this.options.readoutRoll;
  }

  protected optionChanged(name: keyof SparklineOptionValues): void {
    const { options } = this;
    if (name === "staleAfter" || name === "updatedAt") this.#staleness ??= new Staleness(this);
    if (name === "staleAfter") this.#staleness?.setLimit(options.staleAfter);
    if (name === "updatedAt") this.#staleness?.setTime(options.updatedAt);
    if (name === "values") this.setSamples(options.values ?? []);
    // These two may come with each reading, and change nothing else.
    if (name === "values" || name === "updatedAt") return;
    if (name === "points" || name === "window") this.#history.refit();
    if (name === "itemKey") this.#startItem();
    if (name === "caption") {
      const [width, height] = [NATURAL_SIZE[0], NATURAL_SIZE[1] + (options.caption ? CAPTION_ROOM : 0)];
      this.#shadow?.box.style.setProperty("contain-intrinsic-size", `${width}px ${height}px`);
      this.host.setNaturalSize?.({ width, height, keepsShape: false });
    }
    if (name === "thresholds" || name === "mappings")
      this.host.setPalette(
        paletteCss([...options.thresholds.map(({ color }) => color), ...mappingColors(options.mappings)]),
      );
    if (options.deadband || options.thresholds.some(({ name }) => name)) this.#alarm ??= new Alarm(this);
    if (options.format) updateSoon(this);
    this.#format.forget();
    this.#resolveLevels();
    this.#followValue();
    this.changed(Changed.css);
  }

  protected write(wasm: WasmInstance, changes: number, cssValues: CssValues): void {
    if (changes & (Changed.css | LEVELS)) this.#writeStyle(wasm, cssValues);
    this.#history.send(wasm.commands, this.id);
    if (changes & POINTER) setPointer(wasm.commands, this.id, { x: this.#pointer.x });
    if (this.options.readout || this.options.caption) this.#writeText(wasm, changes, cssValues);
    else if (changes & Changed.css) this.#text?.release();
    if (changes & (Changed.css | Changed.placement)) this.#cancelScroll();
    if (this.options.window !== null) this.#awaitScroll();
  }

  protected willLeaveWasm(): void {
    this.#history.resend();
    this.#text?.release();
  }

  /** The running script may give the new item's samples before its key, and those must stay. */
  #startItem(): void {
    if (this.#itemKey !== "" && !this.#areSamplesNew) this.setSamples(this.options.values ?? []);
    this.#itemKey = this.options.itemKey;
    this.wasSeen = false;
    this.#alarm?.restart();
  }

  /** Brings up to date what depends on the newest value. It sees every push, so that no alarm is missed. */
  #followValue(): void {
    const { min, max, mappings } = this.options;
    const { value } = this;
    if (this.#levelsRange !== undefined && this.#levelsRange !== String(this.#history.extent)) this.#resolveLevels();
    this.#alarm?.setValue(value);
    const mapping = mappings.length > 0 ? findMapping(mappings, value) : -1;
    if (mapping !== this.#mapping) this.invalidate(LAYOUT);
    this.#mapping = mapping;
    const isReversed = min !== null && max !== null && min > max;
    const isOutOfRange =
      value !== null && (isReversed ? value > min || value < max : value < (min ?? value) || value > (max ?? value));
    if (isOutOfRange !== this.#isOutOfRange) this.host.setState("out-of-range", isOutOfRange);
    this.#isOutOfRange = isOutOfRange;
  }

  #resolveLevels(): void {
    const [{ thresholds, target, deadband, min, max }, { scale }] = [this.options, this.#history];
    const resolve = (level: Level) =>
      typeof level === "number" ? level : isShare(level) ? (toValue(scale, level) as number) : level.share;
    const levels = thresholds.map(({ level }) => resolve(level));
    const hasShares = isShare(target) || thresholds.some(({ level }) => isShare(level)) || typeof deadband === "string";
    this.#levelsRange = hasShares && (min === null || max === null) ? String(this.#history.extent) : undefined;
    this.#levels = { thresholds: levels, target: target === null ? undefined : resolve(target) };
    const band =
      typeof deadband === "string" ? (Number.parseFloat(deadband) / 100) * (scale.max - scale.min) : deadband;
    this.#alarm?.configure(
      {
        thresholds: thresholds.map((each, index) => ({ ...each, level: levels[index] as number })),
        deadband: Math.abs(band),
      },
      NO_RANGE,
      this.value ?? Number.NaN,
    );
    this.invalidate(LEVELS);
  }

  #checkLanguage(): void {
    if (!this.options.locale && this.#format.setLanguage(nearestLang(this.host.element))) this.invalidate(LAYOUT);
  }

  /** The colour that a mapping names, if it names one. */
  #mappedColor(index: number): number | undefined {
    const { thresholds, mappings } = this.options;
    return mappings[index]?.color === undefined ? undefined : this.css.palette[thresholds.length + index];
  }

  #writeStyle({ commands }: WasmInstance, cssValues: CssValues): void {
    const { type, points, window, min, max, readout, readoutRoll, mappings } = this.options;
    const style = {
      ...cssValues,
      ...{ kind: type, readout, readoutRoll, stale: this.stale, target: this.#levels.target },
      ...{ points: points ?? undefined, window: window ?? undefined, min: min ?? undefined, max: max ?? undefined },
      thresholds: this.#levels.thresholds.map((at, index) => ({ at, color: this.css.palette[index] ?? 0 })),
      mappings: mappings.flatMap(({ from, to }, index) => {
        const color = this.#mappedColor(index);
        return color === undefined ? [] : [{ values: Number.isNaN(from) ? undefined : ([from, to] as const), color }];
      }),
    };
    setSparklineStyle(commands, this.id, { style, hasCaption: this.options.caption !== "" });
  }

  #writeText(wasm: WasmInstance, changes: number, face: CssValues): void {
    this.#text ??= new SparklineText(() => this.invalidate(LAYOUT));
    const needsLayout = changes & (Changed.css | Changed.placement | LAYOUT);
    const { readout, readoutRoll, caption, mappings } = this.options;
    if (needsLayout) this.#checkLanguage();
    else if (!readout) return;
    const format = this.#format.current;
    const reading = format.read(this.value);
    if (needsLayout || !this.#text.suits(format, reading)) {
      const [{ min, max }, { placement }] = [this.#history.scale, this];
      const look = {
        ...{ face, document: this.host.element.ownerDocument, easing: easingCurve(face.easing) },
        ...{ caption, captionColor: face.tickColor },
        color: this.#mappedColor(this.#mapping) ?? face.readoutColor,
        scale: (this.target?.scale ?? 1) * magnification(placement.transform),
      };
      const mapped = mappings.map(({ from }) => from);
      const readings = readout ? [reading, ...format.widest(min, max, mapped)] : [];
      // The layout's query would run the waiting messages at an old time.
      wasm.run(this.clock.now());
      this.#text.layOut(wasm, this.id, placement, look, format, readings);
    }
    if (readout) this.#text.show(wasm, this.id, reading, readoutRoll ? this.duration : 0);
  }

  #showFallback(): void {
    if (!(this.#shadow && this.target) || this.runtime.connection.isOpen) return;
    const { thresholds, readout } = this.options;
    const steps = this.#levels.thresholds.map((at, index) => ({ at, index })).sort((a, b) => a.at - b.at || 0);
    const colorOf = (value: number) =>
      thresholds[steps.findLast(({ at }) => at <= value)?.index ?? -1]?.color ?? "currentColor";
    this.#shadow.show(this.#history, this.options, readout ? this.formatted : "", colorOf);
    if (this.options.window !== null) this.#awaitScroll();
  }

  /** The picture scrolls by whole pixels, and the frame loop sleeps between two steps. */
  #awaitScroll(): void {
    if (this.#scrollTimer !== undefined || !this.target || this.clock.isManual) return;
    if (!(this.#history.isScrolling || this.#isRangeOutdated)) return;
    const step = (this.options.window ?? 0) / Math.max(1, 2 * this.placement.width * (this.target?.scale ?? 1));
    // It looks twice for each pixel, since only the wasm knows the plot's exact width. Sparklines of one size wake together.
    const delay = Math.min(step - (this.#history.now % step), LONGEST_TIMEOUT);
    this.#scrollTimer = setTimeout(() => {
      this.#scrollTimer = undefined;
      this.#scroll();
    }, delay);
  }

  #cancelScroll(): void {
    clearTimeout(this.#scrollTimer);
    this.#scrollTimer = undefined;
  }

  #scroll(): void {
    this.#followValue();
    this.invalidate(SAMPLES);
    if (this.showsFallback || this.#isRangeOutdated) this.syncDom();
  }

  get #isRangeOutdated(): boolean {
    return this.#describedRange !== undefined && this.#describedRange !== String(this.#history.extent);
  }
}

export const sparklineKind: Kind<typeof sparklineOptions, typeof sparklineCssProperties> = {
  name: "sparkline",
  tag: "hud-sparkline",
  options: sparklineOptions,
  cssProperties: sparklineCssProperties,
  styles: sparklineStyles,
  hundredPercent: (_name, { height }) => height,
  size: NATURAL_SIZE,
  widget: Sparkline,
  members: ["push", "setSamples", "sampleCount", "value", "formatted", "toSVG", "stale", "level"],
};
