import { Clock } from "../runtime/clock.js";
import type { LayoutTask, Runtime } from "../runtime/runtime.js";
import { Target } from "../runtime/target.js";
import type { Kind } from "../widget/kind.js";
import { toLocal } from "../widget/placement.js";
import { snapshot } from "../widget/snapshot.js";
import { CallerTime } from "./caller-time.js";
import { createHandle, type HandleHost, type HandleOwner } from "./handle.js";

export interface HudSetup {
  /** The canvas that is drawn on. It may be an `OffscreenCanvas`, since nothing done to it needs an element. */
  output: HTMLCanvasElement;
  loop: boolean;
  direct: boolean;
}

/** Keeps a hud's widgets in its canvas, in order. This is all of a hud in a worker: it needs no DOM. */
export class HudCanvas implements HandleOwner, LayoutTask {
  readonly runtime: Runtime;
  readonly clock: Clock;
  readonly canvas: HTMLCanvasElement;
  isClosed = false;
  /** A hud that is suspended or closed has no target. */
  protected target: Target | undefined;
  readonly hosts = new Set<HandleHost>();
  /** The canvas's `width` and `height` as the caller gave them. They size its box unless CSS does. */
  protected natural: [width: number, height: number];
  protected pixelRatio: number | undefined;
  #setup: HudSetup;
  #callerTime: CallerTime | undefined;
  #stack: HandleHost[] | undefined;
  /** The size that the handles were last anchored in. */
  #anchoredSize = "";
  /** A change of order needs no measuring. */
  #restacking: LayoutTask = { measure() {}, arrange: () => this.show() };

  constructor(runtime: Runtime, setup: HudSetup, canvas = setup.output) {
    const callerTime = setup.loop ? undefined : new CallerTime(runtime.page);
    this.clock = callerTime ? new Clock(() => callerTime.now, true) : runtime.clock;
    [this.runtime, this.canvas, this.#setup, this.#callerTime] = [runtime, canvas, setup, callerTime];
    this.natural = [setup.output.width, setup.output.height];
  }

  /** In CSS pixels. */
  get size(): readonly [width: number, height: number] {
    return this.natural;
  }

  protected get scale(): number {
    return this.pixelRatio ?? 1;
  }

  /** The visible handles, from the bottom up. */
  protected get stack(): HandleHost[] {
    this.#stack ??= [...this.hosts].filter((host) => host.isVisible).sort((a, b) => a.zIndex - b.zIndex);
    return this.#stack;
  }

  async settled(): Promise<void> {
    const widgets = [...this.hosts].map((host) => host.widget.settled);
    // The frame covers a removal, which leaves no widget to wait for.
    await Promise.all([...widgets, this.runtime.afterFrame()]);
  }

  add<Handle>(kind: Kind, options: unknown): Handle {
    this.#checkOpen();
    const host = createHandle(kind, this, options);
    this.hosts.add(host);
    this.runtime.mount(host.widget);
    this.restack();
    this.remeasure();
    return host.events as Handle;
  }

  remove(host: HandleHost): void {
    this.hosts.delete(host);
    this.runtime.unmount(host.widget);
    this.restack();
  }

  restack(): void {
    this.#stack = undefined;
    this.runtime.scheduleLayout(this.#restacking);
  }

  render(time: number | undefined): void {
    this.#checkOpen();
    this.use();
    this.#callerTime?.advance(time);
    const { isManual } = this.clock;
    for (const { widget } of isManual ? this.hosts : []) {
      widget.clockMoved?.();
      widget.settling.recheck();
    }
    if (this.target) this.runtime.render(this.target, isManual ? undefined : time);
  }

  hitTest(x: number, y: number, stack = this.stack): HandleHost | undefined {
    return stack.findLast(({ widget }) => widget.contains(toLocal(widget.placement, x, y)));
  }

  resize(width: number, height: number, pixelRatio = this.pixelRatio): void {
    this.#checkOpen();
    [this.natural, this.pixelRatio] = [[width, height], pixelRatio];
    this.#anchor();
    this.remeasure();
  }

  async toBlob(options: unknown): Promise<Blob> {
    this.#checkOpen();
    this.use();
    const widgets = this.stack.map(({ widget }) => widget);
    return snapshot(this.runtime, options, widgets, () => {
      this.use();
      this.measure();
      this.#anchor();
      const [width, height] = this.size;
      return { width, height, scale: this.scale, placementOf: (widget) => widget.placement };
    });
  }

  close(): void {
    for (const host of this.hosts) host.remove();
    this.isClosed = true;
    this.suspend();
    // Setting the size also clears the canvas.
    [this.#setup.output.width, this.#setup.output.height] = this.natural;
  }

  remeasure(): void {
    this.use();
    this.runtime.scheduleLayout(this);
  }

  use(): void {
    if (!this.target && !this.isClosed) this.resume();
  }

  measure(): void {}

  arrange(): void {
    this.show();
  }

  protected resume(): void {
    this.target = new Target(this.runtime, this.#setup.output, "caller", {
      isDirect: this.#setup.direct,
      clock: this.clock,
    });
    for (const { widget } of this.hosts) this.runtime.mount(widget);
    this.show();
    for (const { widget } of this.stack) widget.resume();
    this.runtime.scheduleLayout(this);
  }

  protected suspend(): void {
    for (const host of this.hosts) {
      this.runtime.unmount(host.widget);
      host.releaseProbe();
    }
    this.target?.close();
    this.target = undefined;
  }

  protected show(): void {
    this.#anchor();
    const [width = 0, height = 0] = this.size.map((side) => Math.round(side * this.scale));
    this.target?.resize(width, height, this.scale);
    this.target?.show(width && height ? this.stack.map((host) => host.widget) : []);
  }

  #anchor(): void {
    const size = this.size.join();
    if (size === this.#anchoredSize) return;
    this.#anchoredSize = size;
    for (const host of this.hosts) host.canvasResized();
  }

  #checkOpen(): void {
    if (this.isClosed) throw new Error("this hud has been destroyed");
  }
}
