import { watchSize } from "../element/observers.js";
import type { LayoutTask, Runtime } from "../runtime/runtime.js";
import { Target } from "../runtime/target.js";
import type { Kind } from "../widget/kind.js";
import { createHandle, type HandleHost, type HandleOwner } from "./handle.js";
import { Probes } from "./probes.js";

/** Keeps a caller's canvas the right size, and its handles' widgets in it. */
export class HudCanvas implements HandleOwner, LayoutTask {
  readonly runtime: Runtime;
  readonly canvas: HTMLCanvasElement;
  readonly probes: Probes;
  #target: Target;
  #hosts = new Set<HandleHost>();
  /** The canvas's `width` and `height` as the caller gave them. They size its box unless CSS does. */
  #natural: [width: number, height: number];
  #size: [width: number, height: number] = [0, 0];
  #stopWatching: (() => void) | undefined;

  constructor(runtime: Runtime, canvas: HTMLCanvasElement) {
    this.runtime = runtime;
    this.canvas = canvas;
    this.probes = new Probes(canvas);
    this.#target = new Target(runtime, canvas, "caller");
    this.#natural = [canvas.width, canvas.height];
    // A canvas's box follows its buffer's size unless contained, and each would then enlarge the other without end.
    canvas.style.contain = "size";
    canvas.style.containIntrinsicSize = `${canvas.width}px ${canvas.height}px`;
    this.#stopWatching = watchSize(canvas, () => this.remeasure());
    this.remeasure();
  }

  get isClosed(): boolean {
    return this.#stopWatching === undefined;
  }

  async settled(): Promise<void> {
    const widgets = [...this.#hosts].map((host) => host.widget.settled);
    // The frame covers a removal, which leaves no widget to wait for.
    await Promise.all([...widgets, document.hidden || new Promise(requestAnimationFrame)]);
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
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.probes.close();
    this.#target.close();
    // This also clears it.
    [this.canvas.width, this.canvas.height] = this.#natural;
    this.canvas.style.contain = this.canvas.style.containIntrinsicSize = "";
  }

  remeasure(): void {
    this.runtime.scheduleLayout(this);
  }

  measure(): void {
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
    if (this.isClosed) return;
    this.probes.rehome();
    const [width, height] = this.#size.map((side) => Math.round(side * devicePixelRatio));
    this.#target.resize(width ?? 0, height ?? 0, devicePixelRatio);
    this.#target.show(width && height ? Array.from(this.#hosts, (host) => host.widget) : []);
  }
}
