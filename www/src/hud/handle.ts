import { PALETTE_CARRIER, resolveColorAt, samplerFor } from "../css/probe.js";
import type { Clock } from "../runtime/clock.js";
import { lacksDom } from "../runtime/realm.js";
import type { Runtime } from "../runtime/runtime.js";
import { Aria } from "../widget/aria.js";
import type { HandleSize, WidgetHost } from "../widget/host.js";
import type { Kind } from "../widget/kind.js";
import { describe, parseOption, unknownKey } from "../widget/options.js";
import type { Placement } from "../widget/placement.js";
import { snapshot } from "../widget/snapshot.js";
import type { Widget } from "../widget/widget.js";
import { defineAccessor, forwardToWidget, widgetKey } from "../widget/wrapper.js";
import { type Anchor, sharesOf } from "./anchors.js";
import { plainColor, plainSample } from "./plain-css.js";
import type { ProbeLease, Probes } from "./probes.js";
import { handleSettings, type Setting } from "./settings.js";

/** A hud, as its handles see it. */
export interface HandleOwner {
  readonly runtime: Runtime;
  readonly clock: Clock;
  readonly canvas: HTMLCanvasElement;
  /** In CSS pixels. */
  readonly size: readonly [width: number, height: number];
  /** A hud has no probes while it is suspended, or in a worker. */
  readonly probes?: Probes | undefined;
  /** A handle is about to be read or changed. */
  use(): void;
  remove(host: HandleHost): void;
  remeasure(): void;
  /** A handle was hidden or shown, or has another `zIndex`. */
  restack(): void;
  /** A handle has become interactive. */
  takeTouches?(): void;
}

/** The options that make a widget take the pointer. */
const POINTER_OPTIONS = ["interactive", "select", "adjustable"];

const takesPointer = (name: string, value: unknown) =>
  Boolean(value) && value !== "none" && POINTER_OPTIONS.includes(name);

function checkInWorker(name: string, value: unknown): void {
  // An adjustable gauge still draws its knob, and has `valueAt`.
  if (lacksDom && takesPointer(name, value) && name !== "adjustable")
    throw new TypeError(
      `${name} needs the DOM's events, which a worker lacks: post them from the page, and call setView or pick`,
    );
}

/** Connects a handle's widget to its hud. */
export class HandleHost implements WidgetHost {
  readonly events: EventTarget;
  readonly element: HTMLCanvasElement;
  readonly clock: Clock;
  readonly widget: Widget;
  #owner: HandleOwner | undefined;
  #settings: Record<string, Setting>;
  #shown: Record<string, unknown> = {};
  /** The `x` and `y` options. They are apart from the others, because a feed writes thousands in a frame. */
  #x = 0;
  #y = 0;
  /** Where the anchor puts the box's top left corner, before `x` and `y` are added. */
  #left = 0;
  #top = 0;
  #declarations: Record<string, string> = { "text-align": "start" };
  #lease: ProbeLease | undefined;
  #aria: Aria | undefined;
  /** The sides that the caller has sized. */
  #given = { width: false, height: false };
  #natural: HandleSize | undefined;
  #wasInteractive = false;

  constructor(events: EventTarget, owner: HandleOwner, kind: Kind, settings: Record<string, Setting>) {
    this.events = events;
    this.element = owner.canvas;
    this.clock = owner.clock;
    this.#owner = owner;
    this.#settings = settings;
    for (const name in settings) this.#shown[name] = settings[name]?.initial;
    this.widget = new kind.widget(owner.runtime, this);
    this.#place();
  }

  get isVisible(): boolean {
    return this.#shown.visible as boolean;
  }

  get zIndex(): number {
    return this.#shown.zIndex as number;
  }

  get isInteractive(): boolean {
    return POINTER_OPTIONS.some((name) => takesPointer(name, this.widget.options[name]));
  }

  get isOffPage(): boolean {
    return !this.element.isConnected || this.clock.isManual;
  }

  // A canvas's children are its accessible content.
  aria(): Aria | undefined {
    const { isInteractive } = this;
    if (isInteractive && !this.#wasInteractive) this.#owner?.takeTouches?.();
    this.#wasInteractive = isInteractive;
    if (
      this.#owner &&
      !lacksDom &&
      this.isVisible &&
      (this.widget.options.label || this.widget.options.caption || isInteractive)
    ) {
      this.#aria ??= new Aria(document.createElement("div"));
      if (!this.#aria.element.parentNode) this.element.append(this.#aria.element);
    } else {
      this.#aria?.element.remove();
      this.#aria = undefined;
    }
    return this.#aria;
  }

  sampleCss(): string | undefined {
    if (lacksDom) return plainSample(this.widget.schema, this.#declarations);
    const probe = this.#probe();
    return probe && samplerFor(this.widget.schema).sample(probe);
  }

  resolveColor(css: string): number | undefined {
    return lacksDom ? plainColor(css, this.#declarations) : resolveColorAt(this.#probe(), css);
  }

  #probe(): Element | undefined {
    this.#lease ??= this.#owner?.probes?.lease(this.widget, this.#declarations);
    return this.#lease?.element;
  }

  setPalette(css: string): void {
    this.#declare(PALETTE_CARRIER, css);
  }

  setDrawn(): void {}

  setState(): void {}

  setNaturalSize(size: HandleSize): void {
    this.#natural = size;
    this.#place();
  }

  remeasure(): void {
    this.#owner?.remeasure();
  }

  get(name: string): unknown {
    return name === "x" ? this.#x : name === "y" ? this.#y : this.#shown[name];
  }

  /** Sets `x` and `y` for a feed. */
  slide(x: number, y: number): void {
    this.#x = x;
    this.#y = y;
    this.widget.slide(this.#left + x, this.#top + y);
  }

  canvasResized(): void {
    if (this.#shown.anchor !== "top-left") this.#place();
  }

  /** Checks every option before it changes any. */
  assign(options: unknown): void {
    if (typeof options !== "object" || options === null || Array.isArray(options)) {
      throw new TypeError(`options must be an object, not ${describe(options)}`);
    }
    const { widget } = this;
    const { schema } = widget;
    const changes = Object.entries(options).map(([name, input]) => {
      const setting = Object.hasOwn(this.#settings, name) ? this.#settings[name] : undefined;
      const option = setting ?? (Object.hasOwn(schema.options, name) ? schema.options[name] : undefined);
      if (!option) throw unknownKey("options", name, Object.keys({ ...this.#settings, ...schema.options }));
      const value = parseOption(option, input, name);
      checkInWorker(name, value);
      return { name, input, setting, value };
    });
    widget.check?.(Object.fromEntries(changes.map(({ name, value }) => [name, value])));
    for (const { name, input, setting, value } of changes) {
      if (setting) this.#store(name, setting, value, input);
      else widget.store(name, value, input);
    }
  }

  /** For setters, which don't throw: a bad value is reported, and the default is used. */
  set(name: string, setting: Setting, input: unknown): void {
    try {
      this.#store(name, setting, parseOption(setting, input, name), input);
    } catch (error) {
      this.#store(name, setting, setting.initial, null);
      this.widget.report(error);
    }
  }

  setOption(name: string, input: unknown): void {
    const { widget } = this;
    widget.set(name, input);
    try {
      checkInWorker(name, widget.options[name]);
    } catch (error) {
      widget.set(name, null);
      widget.report(error);
    }
  }

  toBlob(options: unknown): Promise<Blob> {
    const { widget } = this;
    return snapshot(widget.runtime, options, [widget], () => {
      const { width, height } = this.use().widget.placement;
      return { width, height, scale: widget.target?.scale ?? 1, placementOf: () => ({ x: 0, y: 0, width, height }) };
    });
  }

  remove(): void {
    this.#owner?.remove(this);
    this.#owner = undefined;
    this.releaseProbe();
    this.aria();
  }

  use(): this {
    this.#owner?.use();
    return this;
  }

  releaseProbe(): void {
    this.#lease?.release();
    this.#lease = undefined;
  }

  #store(name: string, { property, echoes }: Setting, value: unknown, input: unknown): void {
    const before = this.#shown[name];
    this.#shown[name] = echoes ? (input ?? null) : value;
    if (name === "x") this.#x = value as number;
    if (name === "y") this.#y = value as number;
    if (name === "width" || name === "height") this.#given[name] = input != null;
    if (property) this.#declare(property, String(value ?? ""));
    else if (name !== "visible" && name !== "zIndex") this.#place();
    else if (value !== before) {
      this.#owner?.restack();
      if (name === "visible" && this.widget.isMounted) this.widget.syncDom();
    }
  }

  #place(): void {
    const [shown, given] = [this.#shown as Record<string, number>, this.#given];
    if (this.#natural) {
      const { width, height, keepsShape } = this.#natural;
      const side = given.width ? "width" : "height";
      const zoom = keepsShape && given[side] ? Number(shown[side]) / this.#natural[side] : 1;
      if (!given.width) shown.width = width * zoom;
      if (!given.height) shown.height = height * zoom;
    }
    const { width = 0, height = 0 } = shown;
    const { anchor, opacity, transform } = this.#shown;
    const [across, down] = sharesOf(anchor as Anchor);
    const [canvasWidth, canvasHeight] = this.#owner?.size ?? [0, 0];
    [this.#left, this.#top] = [across * (canvasWidth - width), down * (canvasHeight - height)];
    const [x, y] = [this.#left + this.#x, this.#top + this.#y];
    this.widget.place({ x, y, width, height, opacity, transform: transform ?? undefined } as Placement);
  }

  #declare(property: string, value: string): void {
    if (value === (this.#declarations[property] ?? "")) return;
    this.#declarations[property] = value;
    this.releaseProbe();
    this.widget.restyle();
  }
}

const hostKey = Symbol("host");
const classes = new Map<Kind, ReturnType<typeof handleClass>>();

function handleClass(kind: Kind) {
  const settings = handleSettings(kind);

  class Handle extends EventTarget {
    readonly [hostKey]: HandleHost;

    constructor(owner: HandleOwner) {
      super();
      this[hostKey] = new HandleHost(this, owner, kind, settings);
    }

    get [widgetKey](): Widget {
      return this[hostKey].use().widget;
    }

    set(options: unknown): void {
      this[hostKey].use().assign(options);
    }

    toBlob(options: unknown): Promise<Blob> {
      return this[hostKey].use().toBlob(options);
    }

    remove(): void {
      this[hostKey].use().remove();
    }
  }

  forwardToWidget(
    Handle.prototype,
    kind,
    lacksDom ? (self, name, input) => self[hostKey].setOption(name, input) : undefined,
  );
  for (const [name, setting] of Object.entries(settings)) {
    defineAccessor(
      Handle.prototype,
      name,
      (self) => self[hostKey].get(name),
      (self, input) => self[hostKey].use().set(name, setting, input),
    );
  }
  return Handle;
}

/** Makes a handle, and returns its host. The handle itself is `events`. */
export function createHandle(kind: Kind, owner: HandleOwner, options: unknown): HandleHost {
  const Handle = classes.get(kind) ?? handleClass(kind);
  classes.set(kind, Handle);
  const host = new Handle(owner)[hostKey];
  host.assign(options ?? {});
  return host;
}
