import { Activity, type Commands, Op } from "../runtime/commands.js";
import { preferences } from "../runtime/environment.js";
import type { Link } from "../runtime/link.js";
import type { Pane } from "../runtime/pane.js";
import { runtime } from "../runtime/runtime.js";
import type { Aria } from "./aria.js";
import type { Kind, KindLooks, KindOptions } from "./kind.js";
import type { LookValues } from "./looks.js";
import { isBlank, type OptionValues, parseOption } from "./options.js";
import { type Placement, samePlacement, writePlacement } from "./placement.js";

/** What a widget needs from the element or handle that wraps it. */
export interface Host {
  /** The element or the handle. */
  readonly events: EventTarget;
  /** The element, or the hud's canvas. */
  readonly element: HTMLElement;
  /** Where the role and value go. A handle has this only while it has a label. */
  aria(): Aria | undefined;
  /** The element whose computed style gives the looks, unless it has no style yet. */
  probe(): Element | undefined;
  /** Has the probe resolve these colours too. */
  setPalette(css: string): void;
  /** Whether the GPU shows the widget, so that the DOM needn't. */
  setDrawn(isDrawn: boolean): void;
  /** Checks its size and place again. */
  remeasure(): void;
}

/** Bits for what the wasm has yet to hear of. A kind's own start at `Changed.first`. */
export const Changed = { placement: 1, looks: 2, first: 4, everything: -1 } as const;

/**
 * The state that an element and a handle share. It holds all that is needed to make the widget
 * again in any wasm instance, and it sends changes only when the widget is about to be drawn.
 */
export abstract class Widget<Options extends KindOptions = KindOptions, Looks extends KindLooks = KindLooks> {
  readonly kind: Kind<Options, Looks>;
  readonly host: Host;
  readonly options: OptionValues<Options>;
  /** Read before the widget is first drawn. */
  looks: LookValues<Looks> | undefined;
  /** The colours given to `host.setPalette`, resolved. */
  palette: readonly number[] = [];
  /** There is none while it is out of sight. */
  pane: Pane | undefined;
  placement: Placement = { x: 0, y: 0, width: 0, height: 0 };
  /** Its index in the wasm. */
  id = -1;
  /** Whether the GPU shows it. */
  isDrawn = false;
  #link: Link | undefined;
  #given: Record<string, unknown> | undefined;
  #sample = "";
  #changes: number = Changed.everything;
  #activity: number = Activity.resting;
  #isFollowed = false;
  #hasNews = false;
  #isRecent = false;
  #wasSeen = false;
  #loads = 0;
  #waiting: { promise: Promise<void>; resolve(): void } | undefined;
  #isDescribed = true;

  constructor(kind: Kind<Options, Looks>, host: Host) {
    this.kind = kind;
    this.host = host;
    const options: Record<string, unknown> = {};
    for (const [name, option] of Object.entries(kind.declared.options)) options[name] = option.initial;
    this.options = options as OptionValues<Options>;
  }

  /** Builds the element's shadow DOM, and returns its `.box`: a positioned block with no padding. */
  abstract buildView(root: ShadowRoot): HTMLElement;

  /** Brings ARIA and the DOM fallback up to date. */
  abstract describe(): void;

  /** An option has its new value in `options`. */
  protected abstract optionChanged(name: keyof Options): void;

  /** Writes a message, each begun with `message`, for what `changes` names. */
  protected abstract write(link: Link, changes: number, looks: LookValues<Looks>): void;

  /** The widget is about to leave a wasm instance, which can still be read unless it is broken. */
  protected abstract leave(link: Link): void;

  /** An option as its property shows it. */
  get(name: string): unknown {
    return this.kind.declared.options[name]?.echoes ? (this.#given?.[name] ?? null) : this.options[name];
  }

  /** As a setter does it: a bad value is reported, and the default is used. */
  set(name: string, input: unknown): void {
    const option = this.kind.declared.options[name];
    if (!option) return;
    try {
      this.store(name, parseOption(option, input, name), input);
    } catch (error) {
      this.store(name, option.initial, null);
      this.report(error);
    }
  }

  /** Takes a value that `parseOption` has passed. */
  store(name: string, value: unknown, input: unknown): void {
    if (this.kind.declared.options[name]?.echoes) this.remember(name, input);
    if (typeof value !== "object" && value === this.options[name]) return;
    (this.options as Record<string, unknown>)[name] = value;
    this.optionChanged(name);
  }

  /** Throws if these parsed options, each good alone, can't be used together with the others. */
  check(_changes: Partial<OptionValues<Options>>): void {}

  /** Keeps what an option that echoes was given. */
  protected remember(name: string, input: unknown): void {
    this.#given ??= {};
    this.#given[name] = isBlank(input) ? null : input;
  }

  /** One `hud-error` and one console warning. */
  report(cause: unknown): void {
    const error = cause instanceof Error ? cause : new Error(String(cause));
    console.warn(`${this.kind.declared.tag}: ${error.message}`);
    const event = new CustomEvent("hud-error", {
      bubbles: true,
      composed: true,
      detail: { message: error.message, error },
    });
    // An element that is still being made has no listeners and no parent yet.
    queueMicrotask(() => this.host.events.dispatchEvent(event));
  }

  get settled(): Promise<void> {
    if (!this.#waiting) {
      let resolve = () => {};
      const promise = new Promise<void>((resolver) => {
        resolve = resolver;
      });
      this.#waiting = { promise, resolve };
      this.#isRecent = true;
      this.#follow();
    }
    return this.#waiting.promise;
  }

  /** `settled` waits for this too. It must not reject. */
  waitFor(load: Promise<unknown>): void {
    this.#loads++;
    void load.then(() => {
      this.#loads--;
      this.#follow();
    });
  }

  /** How long a change should take: no time if nobody saw the state before it. */
  protected get duration(): number {
    return this.#wasSeen && !preferences.reducedMotion ? ((this.looks?.duration as number | undefined) ?? 0) : 0;
  }

  /** Asks for a frame in which `write` gets these bits. */
  protected invalidate(changes: number): void {
    this.#changes |= changes;
    this.pane?.invalidate();
  }

  /** As `invalidate`, for a new state: it supersedes the last, is described, and ends in `hud-settle`. */
  protected changed(changes: number): void {
    this.invalidate(changes);
    this.#resolve();
    if (this.#hasNews) this.#isDescribed = false;
    else if (runtime.widgets.has(this)) this.#describeNow();
    this.#hasNews = this.#isRecent = true;
    this.#follow();
  }

  /** Begins a message to the widget's Rust `update`. */
  protected message(link: Link, tag: number): Commands {
    return link.commands.number(Op.update).number(this.id).number(tag);
  }

  /** The wasm, with every change so far carried out, for a call that can't wait for the frame. */
  protected synchronize(): Link | undefined {
    const { link } = runtime.connection;
    if (!link || link.broken) return undefined;
    this.flush(link);
    link.run(runtime.now());
    return link;
  }

  place(placement: Placement): void {
    if (samePlacement(placement, this.placement)) return;
    this.placement = placement;
    this.invalidate(Changed.placement);
  }

  /** The pane's pixel ratio changed. */
  rescaled(): void {
    this.invalidate(Changed.placement);
  }

  moveTo(pane: Pane | undefined): void {
    if (pane === this.pane) return;
    const previous = this.pane;
    this.pane = pane;
    if (previous && pane) previous.show(previous.widgets.filter((widget) => widget.pane === previous));
    if (pane) {
      this.rescaled();
      // A hidden probe reports no changes.
      this.restyle();
    } else {
      this.#wasSeen = false;
      this.#setDrawn(false);
    }
  }

  restyle(): void {
    if (this.pane) runtime.restyle(this);
  }

  readLooks(): void {
    const probe = this.host.probe();
    const sample = probe ? this.kind.reader.sample(probe) : this.#sample;
    if (sample === this.#sample) return;
    this.#sample = sample;
    ({ looks: this.looks, palette: this.palette } = this.kind.parseLooks(sample, (error) => this.report(error)));
    this.invalidate(Changed.looks);
  }

  /** The screen or the user's preferences changed. */
  refresh(): void {
    this.restyle();
    this.host.remeasure();
    this.invalidate(Changed.looks);
  }

  /** The page got a device, or found that it has none. */
  reconnected(): void {
    if (!runtime.connection.presenter && this.isDrawn) {
      this.pane?.erase();
      this.#setDrawn(false);
    }
    this.pane?.invalidate();
  }

  flush(link: Link): void {
    if (link !== this.#link) {
      this.unlink();
      this.#link = link;
      this.id = link.add(this, this.kind.declared.id);
    }
    const changes = this.#changes;
    if (changes === 0) return;
    if (!this.looks) this.readLooks();
    this.#changes = 0;
    if (changes & Changed.placement) writePlacement(link.commands.number(Op.place).number(this.id), this.placement);
    this.write(link, changes, this.looks ?? this.kind.parseLooks("", () => {}).looks);
  }

  unlink(): void {
    if (!this.#link) return;
    this.leave(this.#link);
    this.#link.remove(this, this.id);
    this.#link = undefined;
    this.#changes = Changed.everything;
    this.#wasSeen = false;
  }

  drawn(activity: number): void {
    this.#activity = activity;
    this.#wasSeen = true;
    if (!this.isDrawn) this.#setDrawn(true);
  }

  /**
   * Called after each frame while it is followed. Returns whether it needn't be any longer.
   * On its turn, it describes itself even though it is still changing.
   */
  settle(canDraw: boolean, isItsTurn: boolean): boolean {
    const showsFallback = !this.isDrawn && this.pane !== undefined;
    if (!this.#isDescribed && (showsFallback || isItsTurn)) this.#describeNow();
    const isOnItsWay = this.#changes !== 0 || !this.isDrawn || this.#activity === Activity.moving;
    if (!canDraw) this.#wasSeen = false;
    else if (this.pane && isOnItsWay) return false;
    // It takes a quiet frame. The browser reports a change of style or size only after the next one,
    // and a feed at the frame rate then costs no events.
    if (this.#isRecent && !document.hidden) {
      this.#isRecent = false;
      return false;
    }
    this.#isFollowed = false;
    if (!this.#isDescribed) this.#describeNow();
    if (this.#loads > 0) return true;
    const hadNews = this.#hasNews;
    this.#hasNews = false;
    this.#resolve();
    if (hadNews) this.host.events.dispatchEvent(new Event("hud-settle"));
    return true;
  }

  #follow(): void {
    if (this.#isFollowed) return;
    this.#isFollowed = true;
    runtime.follow(this);
  }

  #resolve(): void {
    this.#waiting?.resolve();
    this.#waiting = undefined;
  }

  #describeNow(): void {
    this.#isDescribed = true;
    this.describe();
  }

  #setDrawn(isDrawn: boolean): void {
    if (isDrawn === this.isDrawn) return;
    this.isDrawn = isDrawn;
    this.host.setDrawn(isDrawn);
    if (!isDrawn) this.describe();
  }
}
