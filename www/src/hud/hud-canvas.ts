import type { LayoutTask, Runtime } from "../runtime/runtime.js";
import { Target } from "../runtime/target.js";
import type { Kind } from "../widget/kind.js";
import { CanvasWatcher } from "./canvas-watcher.js";
import { createHandle, type HandleHost, type HandleOwner } from "./handle.js";
import { Probes } from "./probes.js";
import { whenThemeChanges } from "./theme.js";

/** How long a hud outside the document goes unused before it is suspended. */
const IDLE_MS = 500;

/**
 * Keeps a caller's canvas the right size, and its handles' widgets in it. Nothing tells when a canvas is
 * dropped, so an idle one outside the document is suspended: it keeps its picture, and the page lets go of it.
 */
export class HudCanvas implements HandleOwner, LayoutTask {
  readonly runtime: Runtime;
  readonly canvas: HTMLCanvasElement;
  probes: Probes | undefined;
  /** There is none while it is suspended or closed. */
  #target: Target | undefined;
  #hosts = new Set<HandleHost>();
  /** The canvas's `width` and `height` as the caller gave them. They size its box unless CSS does. */
  #natural: [width: number, height: number];
  #size: [width: number, height: number] = [0, 0];
  #watcher: CanvasWatcher | undefined;
  #wasInDocument = false;
  #isUsed = false;
  #isAwaitingIdle = false;

  constructor(runtime: Runtime, canvas: HTMLCanvasElement) {
    this.runtime = runtime;
    this.canvas = canvas;
    this.#natural = [canvas.width, canvas.height];
    // A canvas's box follows its buffer's size unless contained, and each would then enlarge the other without end.
    canvas.style.contain = "size";
    canvas.style.containIntrinsicSize = `${canvas.width}px ${canvas.height}px`;
    this.#watcher = new CanvasWatcher(runtime.page, canvas, () => this.remeasure());
    this.remeasure();
  }

  get isClosed(): boolean {
    return this.#watcher === undefined;
  }

  async settled(): Promise<void> {
    const widgets = [...this.#hosts].map((host) => host.widget.settled);
    // The frame covers a removal, which leaves no widget to wait for.
    await Promise.all([...widgets, this.runtime.afterFrame()]);
  }

  add<Handle>(kind: Kind, options: unknown): Handle {
    if (this.isClosed) throw new Error("this hud has been destroyed");
    const host = createHandle(kind, this, options);
    this.#hosts.add(host);
    this.runtime.mount(host.widget);
    this.remeasure();
    return host.events as Handle;
  }

  remove(host: HandleHost): void {
    this.#hosts.delete(host);
    this.runtime.unmount(host.widget);
    this.remeasure();
  }

  close(): void {
    if (this.isClosed) return;
    for (const host of this.#hosts) host.remove();
    this.#watcher?.close();
    this.#watcher = undefined;
    this.#suspend();
    // This also clears it.
    [this.canvas.width, this.canvas.height] = this.#natural;
    this.canvas.style.contain = this.canvas.style.containIntrinsicSize = "";
  }

  remeasure(): void {
    this.use();
    this.runtime.scheduleLayout(this);
  }

  use(): void {
    this.#isUsed = true;
    if (this.#target || this.isClosed) return;
    this.probes = new Probes(this.canvas);
    this.#target = new Target(this.runtime, this.canvas, "caller");
    for (const { widget } of this.#hosts) this.runtime.mount(widget);
    this.#show(this.#target);
    for (const { widget } of this.#hosts) widget.resume();
    this.runtime.scheduleLayout(this);
  }

  #suspend(): void {
    for (const host of this.#hosts) {
      this.runtime.unmount(host.widget);
      host.releaseProbe();
    }
    this.probes?.close();
    this.#target?.close();
    this.probes = this.#target = undefined;
  }

  async #suspendWhenIdle(): Promise<void> {
    this.#isAwaitingIdle = true;
    // One that has just left the document is most likely done with.
    for (let delay = this.#wasInDocument ? 0 : IDLE_MS; this.#target && !this.canvas.isConnected; delay = IDLE_MS) {
      this.#isUsed = false;
      await new Promise((resolve) => setTimeout(resolve, delay));
      if (!this.#isUsed) await this.settled();
      // One that never was in the document may be a texture, where endless motion is still seen.
      const isSeenMoving = !this.#wasInDocument && this.#target?.isMoving && this.runtime.connection.presenter;
      if (this.#isUsed || isSeenMoving || this.canvas.isConnected) continue;
      this.#suspend();
      whenThemeChanges(this);
    }
    this.#isAwaitingIdle = false;
  }

  measure(): void {
    this.#watcher?.measure();
    const style = getComputedStyle(this.canvas);
    const pixels = (property: string) => Number.parseFloat(style.getPropertyValue(property));
    const content = (side: string, ...edges: string[]) =>
      edges.reduce(
        (size, edge) =>
          size - (style.boxSizing === "border-box" ? pixels(`padding-${edge}`) + pixels(`border-${edge}-width`) : 0),
        pixels(side),
      );
    const isLaidOut = this.canvas.getClientRects().length > 0;
    this.#size = isLaidOut ? [content("width", "left", "right"), content("height", "top", "bottom")] : this.#natural;
  }

  arrange(): void {
    if (!this.#target) return;
    this.probes?.rehome();
    this.#show(this.#target);
    if (this.canvas.isConnected) this.#wasInDocument = true;
    else if (!this.#isAwaitingIdle) void this.#suspendWhenIdle();
  }

  #show(target: Target): void {
    const ratio = this.#watcher?.scale ?? 1;
    const [width, height] = this.#size.map((side) => Math.round(side * ratio));
    target.resize(width ?? 0, height ?? 0, ratio);
    target.show(width && height ? Array.from(this.#hosts, (host) => host.widget) : []);
  }
}
