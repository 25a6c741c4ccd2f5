import type { Runtime } from "../runtime/runtime.js";
import { CanvasWatcher } from "./canvas-watcher.js";
import { HudCanvas, type HudSetup } from "./hud-canvas.js";
import { PassThrough } from "./pass-through.js";
import { Probes } from "./probes.js";
import { whenThemeChanges } from "./theme.js";

/** How long a hud outside the document goes unused before it is suspended. */
const IDLE_MS = 500;

/**
 * A hud on a page, which takes its size and its looks from CSS. Nothing tells when a canvas is dropped, so an
 * idle one outside the document is suspended: it keeps its picture, and the page lets go of it.
 */
export class PageHud extends HudCanvas {
  probes: Probes | undefined;
  /** There is none while the canvas has no box. */
  #box: [width: number, height: number] | undefined;
  #watcher: CanvasWatcher;
  #passThrough: PassThrough;
  #wasInDocument = false;
  #isUsed = false;
  #isAwaitingIdle = false;

  /** `canvas` is the output itself, or an element that stands in for an `OffscreenCanvas`. */
  constructor(runtime: Runtime, setup: HudSetup, canvas: HTMLCanvasElement) {
    super(runtime, setup, canvas);
    if (canvas !== setup.output) this.pixelRatio = 1;
    this.#passThrough = new PassThrough(canvas, (x, y) => {
      const interactive = this.stack.filter((host) => host.isInteractive);
      return this.hitTest(x, y, interactive) !== undefined;
    });
    this.#watcher = new CanvasWatcher(runtime.page, canvas, () => this.remeasure());
    this.resize(...this.natural);
  }

  override get size(): readonly [width: number, height: number] {
    return this.#box ?? this.natural;
  }

  protected override get scale(): number {
    return this.pixelRatio ?? this.#watcher.scale;
  }

  override resize(width: number, height: number, pixelRatio?: number): void {
    super.resize(width, height, pixelRatio);
    // A canvas's box follows its buffer's size unless contained, and each would then enlarge the other without end.
    this.canvas.style.contain = "size";
    this.canvas.style.containIntrinsicSize = `${width}px ${height}px`;
  }

  override close(): void {
    super.close();
    this.#watcher.close();
    this.canvas.style.contain = this.canvas.style.containIntrinsicSize = "";
  }

  override use(): void {
    this.#isUsed = true;
    super.use();
  }

  takeTouches(): void {
    this.#passThrough.takesTouches = true;
    this.runtime.scheduleLayout(this);
  }

  override measure(): void {
    this.#watcher.measure();
    const style = getComputedStyle(this.canvas);
    const pixels = (property: string) => Number.parseFloat(style.getPropertyValue(property));
    const content = (side: string, ...edges: string[]) =>
      edges.reduce(
        (size, edge) =>
          size - (style.boxSizing === "border-box" ? pixels(`padding-${edge}`) + pixels(`border-${edge}-width`) : 0),
        pixels(side),
      );
    const isLaidOut = this.canvas.getClientRects().length > 0;
    this.#box = isLaidOut ? [content("width", "left", "right"), content("height", "top", "bottom")] : undefined;
    if (isLaidOut && this.target) this.#passThrough.start();
    else this.#passThrough.stop();
  }

  override arrange(): void {
    if (!this.target) return;
    this.probes?.rehome();
    this.show();
    if (this.canvas.isConnected) this.#wasInDocument = true;
    else if (!this.#isAwaitingIdle && (this.#wasInDocument || !this.clock.isManual)) void this.#suspendWhenIdle();
  }

  protected override resume(): void {
    this.probes = new Probes(this.canvas);
    super.resume();
  }

  protected override suspend(): void {
    super.suspend();
    this.#passThrough.stop();
    this.probes?.close();
    this.probes = undefined;
  }

  async #suspendWhenIdle(): Promise<void> {
    this.#isAwaitingIdle = true;
    // A canvas that has just left the document is most likely no longer needed, so it gets no delay.
    for (let delay = this.#wasInDocument ? 0 : IDLE_MS; this.target && !this.canvas.isConnected; delay = IDLE_MS) {
      this.#isUsed = false;
      await new Promise((resolve) => setTimeout(resolve, delay));
      // A hud on a manual clock may never come to rest, so it isn't waited for.
      if (!this.#isUsed && !this.clock.isManual) await this.settled();
      // A canvas that was never in the document may be a texture, where endless motion is still seen.
      const isSeenMoving = !this.#wasInDocument && this.target?.isMoving && this.runtime.connection.presenter;
      if (this.#isUsed || isSeenMoving || this.canvas.isConnected) continue;
      this.suspend();
      whenThemeChanges(this);
    }
    this.#isAwaitingIdle = false;
  }
}
