import type { Preferences } from "../runtime/page.js";
import type { Mountable, Runtime } from "../runtime/runtime.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import type { CssPropertyValues } from "./css-properties.js";
import { parseSample } from "./css-sample.js";
import { Changed } from "./drawable.js";
import type { WidgetHost } from "./host.js";
import { resolveLengths } from "./length.js";
import { OptionStore } from "./option-store.js";
import { type OptionValues, parseOption } from "./options.js";
import type { Placement } from "./placement.js";
import type { Schema, WidgetCssTable, WidgetOptionTable } from "./schema.js";
import { SettlingWidget } from "./settling.js";

/**
 * Takes a widget's inputs, which are its options and CSS properties, from its element or handle.
 * They are kept here, so that the widget can be made again in any wasm instance.
 */
export abstract class Widget<
    Options extends WidgetOptionTable = WidgetOptionTable,
    Css extends WidgetCssTable = WidgetCssTable,
  >
  extends SettlingWidget
  implements Mountable
{
  readonly schema: Schema<Options, Css>;
  readonly options: OptionValues<Options>;
  /** Read before the widget is first drawn. */
  cssValues: CssPropertyValues<Css> | undefined;
  /** The colours given to `host.setPalette`, resolved. */
  palette: readonly number[] = [];
  protected readonly preferences: Preferences;
  protected readonly optionStore: OptionStore<Options>;
  #sample = "";
  /** The CSS values as they were read, if a length among them depends on the widget's size. */
  #unresolved: CssPropertyValues<Css> | undefined;

  constructor(runtime: Runtime, host: WidgetHost, schema: Schema<Options, Css>) {
    super(runtime, host, schema.name);
    this.schema = schema;
    this.preferences = runtime.page.preferences;
    this.optionStore = new OptionStore(schema.options);
    this.options = this.optionStore.values;
  }

  /** Builds the element's shadow DOM, and returns its `.box`: a positioned block with no padding. */
  abstract buildShadow(root: ShadowRoot): HTMLElement;

  /** An option has its new value in `options`. */
  protected abstract optionChanged(name: keyof Options): void;

  /** Writes the messages for what `changes` names. */
  protected abstract write(wasm: WasmInstance, changes: number, cssValues: CssPropertyValues<Css>): void;

  get isMounted(): boolean {
    return this.runtime.widgets.has(this);
  }

  /** An option as its property shows it. */
  get(name: string): unknown {
    return this.optionStore.get(name);
  }

  /** For attributes and setters, which don't throw: a bad value is reported, and the default is used. */
  set(name: string, input: unknown): void {
    const option = this.schema.options[name];
    if (!option) return;
    try {
      this.store(name, parseOption(option, input, name), input);
    } catch (error) {
      this.store(name, option.initial, null);
      this.report(error);
    }
  }

  /** Takes the `value` that `parseOption` made of `input`. */
  store(name: string, value: unknown, input: unknown): void {
    if (this.optionStore.set(name, value, input)) this.optionChanged(name);
  }

  forgetOption(name: string): void {
    this.optionStore.forget(name);
  }

  /** Throws if these parsed options, each good alone, can't be used together with the others. */
  check(_changes: Partial<OptionValues<Options>>): void {}

  /** Time has passed that timers may know nothing of. */
  clockMoved(): void {}

  /** In CSS pixels: nothing is drawn this near to the centre of a box whose shorter side is `side`. */
  clearRadius(_side: number): number {
    return 0;
  }

  /** Whether a point, from its top left corner, is on it. */
  contains({ x, y }: { x: number; y: number }): boolean {
    return x >= 0 && y >= 0 && x < this.placement.width && y < this.placement.height;
  }

  /** Gives one `hud-error` and one console warning. */
  report(cause: unknown): void {
    const error = cause instanceof Error ? cause : new Error(String(cause));
    console.warn(`${this.schema.tag}: ${error.message}`);
    const detail = { message: error.message, error };
    const event = new CustomEvent("hud-error", { bubbles: true, composed: true, detail });
    // Deferred, since an element that is still being made has no listeners and no parent yet.
    queueMicrotask(() => this.host.events.dispatchEvent(event));
  }

  restyle(): void {
    if (this.target) this.runtime.scheduleCssRead(this);
  }

  readCss(): void {
    const sample = this.host.sampleCss() ?? this.#sample;
    if (sample === this.#sample) return;
    const parsed = parseSample(this.schema.cssProperties, sample, (error) => this.report(error), this.#sample);
    [this.#sample, this.palette] = [sample, parsed.palette];
    this.#takeCss(parsed.values);
  }

  override place(placement: Placement): void {
    const { width, height } = this.placement;
    super.place(placement);
    if (this.#unresolved && (width !== placement.width || height !== placement.height)) this.#takeCss(this.#unresolved);
  }

  #takeCss(values: CssPropertyValues<Css>): void {
    const { placement, schema } = this;
    this.cssValues = resolveLengths(
      values,
      (name) => schema.hundredPercent?.(name, placement, values) ?? Math.min(placement.width, placement.height) / 2,
    );
    this.#unresolved = this.cssValues === values ? undefined : values;
    this.invalidate(Changed.css);
  }

  refresh(): void {
    this.restyle();
    this.host.remeasure();
    this.invalidate(Changed.css);
  }

  /** How long a change should take: no time if nobody saw the state before it. */
  protected get duration(): number {
    if (!this.wasSeen || this.preferences.reducedMotion) return 0;
    return (this.cssValues?.duration as number | undefined) ?? 0;
  }

  protected ensureCss(): void {
    if (!this.cssValues) this.readCss();
  }

  protected writeChanges(wasm: WasmInstance, changes: number): void {
    // Outside the document there is no style, but a map there still answers queries.
    this.write(wasm, changes, this.cssValues ?? parseSample(this.schema.cssProperties, "", () => {}).values);
  }
}
