import type { CssPropertyValues } from "../css/properties.js";
import { CssState } from "../css/state.js";
import type { Clock } from "../runtime/clock.js";
import { joinScene, leaveScene, placeWidget } from "../runtime/messages.js";
import type { Moves } from "../runtime/moves.js";
import type { Mountable, Runtime } from "../runtime/runtime.js";
import type { Drawable, Target } from "../runtime/target.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { Changed } from "./changed.js";
import type { WidgetHost } from "./host.js";
import { OptionStore } from "./option-store.js";
import { checkOptions, type OptionValues, parseOption } from "./options.js";
import { type Placement, samePlacement } from "./placement.js";
import type { Schema, WidgetCssTable, WidgetOptionTable } from "./schema.js";
import { Settling } from "./settling.js";

/**
 * What every kind of widget does. It keeps the options and the CSS properties that its element or handle gives it,
 * so that it can be made again in any wasm instance. It sends its changes there only when it is about to be drawn.
 */
export abstract class Widget<
  Options extends WidgetOptionTable = WidgetOptionTable,
  Css extends WidgetCssTable = WidgetCssTable,
> implements Mountable, Drawable
{
  readonly runtime: Runtime;
  readonly clock: Clock;
  readonly host: WidgetHost;
  readonly schema: Schema<Options, Css>;
  readonly options: OptionValues<Options>;
  readonly css: CssState<Css>;
  readonly settling: Settling = new Settling(this);
  /** There is none while it is out of sight. */
  target: Target | undefined;
  placement: Placement = { x: 0, y: 0, width: 0, height: 0 };
  /** Its index in the wasm. */
  id = -1;
  zIndex = 0;
  listedMoves: Moves | undefined;
  /** Whether the wasm's picture shows, and not the DOM fallback. */
  isDrawn = false;
  /** Whether its last state was on screen. If not, there is nothing to animate from. */
  wasSeen = false;
  protected readonly optionStore: OptionStore<Options>;
  #wasm: WasmInstance | undefined;
  #changes: number = Changed.everything;
  /** Whether its target has it among the active widgets. */
  #isActive = false;
  /** The message that was last reported about each subject. */
  #warnings: Map<string, string | undefined> | undefined;

  constructor(runtime: Runtime, host: WidgetHost, schema: Schema<Options, Css>) {
    [this.runtime, this.host, this.schema] = [runtime, host, schema];
    this.clock = host.clock ?? runtime.clock;
    this.optionStore = new OptionStore(schema.options);
    this.options = this.optionStore.values;
    this.css = new CssState(schema);
  }

  /** Brings ARIA and the DOM fallback up to date. */
  abstract syncDom(): void;

  /** An option has its new value in `options`. */
  protected abstract optionChanged(name: keyof Options): void;

  /** Writes the messages for what `changes` names. */
  protected abstract write(wasm: WasmInstance, changes: number, cssValues: CssPropertyValues<Css>): void;

  /** The last chance to read from this wasm instance, unless it is broken, and to free what the widget holds there. */
  protected abstract willLeaveWasm(wasm: WasmInstance): void;

  /** Builds the element's shadow DOM, and returns its `.box`: a positioned block with no padding. Sprites have no element. */
  buildShadow?(root: ShadowRoot): HTMLElement;

  /** Throws if these parsed options, each good alone, can't be used together with the others. */
  check?(changes: Partial<OptionValues<Options>>): void;

  /** A manual clock has moved, which timers know nothing of. */
  clockMoved?(): void;

  /** In CSS pixels: nothing is drawn this near to the centre of a box whose shorter side is `side`. */
  clearRadius?(side: number): number;

  get settled(): Promise<void> {
    return this.settling.settled;
  }

  /** Whether it is in the document or in a hud. */
  get isMounted(): boolean {
    return this.runtime.widgets.has(this);
  }

  get lacksWasm(): boolean {
    return this.schema.name === "minimap" && this.runtime.connection.lacksMap;
  }

  /** Whether it is on a canvas, which the `svg` backend can't draw. */
  get lacksGpu(): boolean {
    return this.runtime.connection.backend === "svg" && this.target !== undefined && !this.target.svg;
  }

  get showsFallback(): boolean {
    return !this.isDrawn && this.target !== undefined;
  }

  get isBehind(): boolean {
    // On a manual clock, a change may never be drawn.
    return this.target !== undefined && !this.clock.isManual && (this.#changes !== 0 || !this.isDrawn);
  }

  get isArriving(): boolean {
    return this.isDrawn && !this.isEndless && this.#isMoving;
  }

  /** Whether it never stops moving, and so is as settled as it will get. */
  protected get isEndless(): boolean {
    return false;
  }

  /** Whether each frame of a motion must look at the widget. If not, its target follows the motion. */
  protected get staysActiveInMotion(): boolean {
    return true;
  }

  get #isMoving(): boolean {
    return this.#wasm?.engine.is_moving(this.id, this.clock.latest) ?? false;
  }

  /** How long a change should take: no time if nobody saw the state before it. */
  protected get duration(): number {
    return this.wasSeen ? this.styledDuration : 0;
  }

  protected get styledDuration(): number {
    if (this.runtime.page.preferences.reducedMotion) return 0;
    return (this.css.values?.duration as number | undefined) ?? 0;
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

  /** Makes `settled` wait for `load` too, which must not reject. */
  waitFor(load: Promise<unknown>): void {
    this.settling.waitFor(load);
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

  /** Reports a message once for as long as calls repeat it, so that a feed doesn't flood the console. No message ends the warning. */
  warn(subject: string, message: string | undefined): void {
    if (message === this.#warnings?.get(subject)) return;
    this.#warnings ??= new Map();
    this.#warnings.set(subject, message);
    if (message) this.report(new RangeError(message));
  }

  /** For a call that feeds a live widget. An unknown key gives one `hud-error`, and the rest of the call is carried out. */
  checkKeys(input: unknown, name: string, known: readonly string[]): Record<string, unknown> {
    return checkOptions(input, name, known, (error) => error && this.warn(error.message, error.message));
  }

  /** Reads the `ChangeOptions` of a new value. */
  shouldAnimate(options: unknown): boolean {
    return options == null || Boolean(this.checkKeys(options, "options", ["animate"]).animate ?? true);
  }

  /** Asks for a frame in which these `Changed` bits are written. */
  invalidate(changes: number): void {
    this.#changes |= changes;
    if (!this.target || this.lacksWasm) return;
    if (!this.#isActive) this.target.activate(this);
    this.#isActive = true;
    this.target.invalidate();
  }

  /** Nobody can see the widget now, so its next picture shows its state at once. */
  markUnseen(): void {
    if (!this.wasSeen) return;
    this.wasSeen = false;
    this.invalidate(Changed.css);
  }

  /** As `invalidate`, for a new state. It resolves the last state's `settled`, and ends in `hud-settle`. */
  changed(changes: number): void {
    this.invalidate(changes);
    this.settling.restart();
  }

  /** Has its CSS properties read again in the next frame. */
  restyle(): void {
    if (this.target) this.runtime.scheduleCssRead(this);
  }

  readCss(): void {
    if (this.css.read(this.host.sampleCss(), this.placement, (error) => this.report(error)))
      this.invalidate(Changed.css);
  }

  protected ensureCss(): void {
    if (!this.css.values) this.readCss();
  }

  refresh(): void {
    this.restyle();
    this.host.remeasure();
    this.invalidate(Changed.css);
  }

  place(placement: Placement): void {
    const before = this.placement;
    if (samePlacement(placement, before)) return;
    this.placement = placement;
    const isResized = before.width !== placement.width || before.height !== placement.height;
    this.invalidate(isResized && this.css.resize(placement) ? Changed.placement | Changed.css : Changed.placement);
  }

  /** As `place`, for a gauge in a hud that only moves. The gauge isn't flushed or laid out again. NaN hides it. */
  slide(x: number, y: number): void {
    const { placement, target } = this;
    if (x === placement.x && y === placement.y) return;
    placement.x = x;
    placement.y = y;
    target?.moves.add(this);
    target?.invalidate();
  }

  rescaled(): void {
    this.invalidate(Changed.placement);
  }

  moveTo(target: Target | undefined): void {
    if (target === this.target) return;
    // This can't wait for a flush, since a widget with no target gets none.
    if (this.#wasm && this.target?.scene !== undefined) leaveScene(this.#wasm.commands, this.id);
    this.target = target;
    this.#isActive = false;
    if (target) {
      this.rescaled();
      // Its style may have changed while it was hidden, when the probe fires no events.
      this.restyle();
    } else {
      this.wasSeen = false;
      this.#setDrawn(false);
    }
  }

  restack(zIndex: number): void {
    this.zIndex = zIndex;
    this.invalidate(Changed.scene);
  }

  reconnected(): void {
    // A widget that is out of sight gets no flush, and would otherwise be late to report what a trap took.
    if (this.runtime.connection.wasm !== this.#wasm) this.leaveWasm();
    const { presenter, isOpen } = this.runtime.connection;
    if (this.isDrawn && !(this.target?.svg ? isOpen : presenter)) {
      this.target?.erase();
      this.#setDrawn(false);
      this.host.remeasure();
    }
    this.invalidate(0);
  }

  /** The wasm, with every change so far carried out, for a call that can't wait for the frame. */
  protected synchronize(): WasmInstance | undefined {
    const { wasm } = this.runtime.connection;
    if (wasm !== this.#wasm) this.leaveWasm();
    if (!wasm || wasm.broken || this.lacksWasm) return undefined;
    wasm.useClock(this.clock);
    this.flush(wasm);
    wasm.run(this.clock.now());
    return wasm;
  }

  /** Puts the state that its canvas still shows back in the wasm, so that the next change animates from it. */
  resume(): void {
    this.wasSeen = this.synchronize() !== undefined;
  }

  flush(wasm: WasmInstance): void {
    if (wasm !== this.#wasm) {
      this.leaveWasm();
      this.#wasm = wasm;
      this.id = wasm.add(this, this.schema.name);
    }
    if (this.#changes === 0) return;
    this.ensureCss();
    const changes = this.#changes;
    this.#changes = 0;
    if (changes & (Changed.placement | Changed.scene)) this.#writePlace(wasm);
    this.write(wasm, changes, this.css.valuesOrDefaults);
  }

  drawn(wasm: WasmInstance): boolean {
    // A widget may be activated while others are told, and so before it is in this instance.
    if (wasm !== this.#wasm) return true;
    this.wasSeen = true;
    this.#setDrawn(true);
    this.#isActive = this.#changes !== 0 || (this.staysActiveInMotion && this.#isMoving);
    return this.#isActive;
  }

  leaveWasm(): void {
    if (!this.#wasm) return;
    this.willLeaveWasm(this.#wasm);
    this.#wasm.remove(this, this.id);
    this.#wasm = undefined;
    this.invalidate(Changed.everything);
    this.wasSeen = false;
  }

  #writePlace({ commands }: WasmInstance): void {
    const { placement: rect, zIndex } = this;
    placeWidget(commands, this.id, {
      placement: { rect, clip: rect.clip, transform: rect.transform, opacity: rect.opacity ?? 1 },
    });
    const scene = this.target?.scene;
    if (scene !== undefined) joinScene(commands, this.id, { scene, zIndex });
  }

  #setDrawn(isDrawn: boolean): void {
    if (isDrawn === this.isDrawn) return;
    this.isDrawn = isDrawn;
    this.host.setDrawn(isDrawn);
    if (isDrawn) return;
    this.syncDom();
    this.settling.recheck();
  }
}
