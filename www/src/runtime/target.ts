import type { WasmInstance } from "./wasm-instance.js";

/** A widget, as the target that it is drawn in sees it. */
export interface Drawable {
  /** Its index in the wasm, once it has been flushed. */
  readonly id: number;
  readonly target: Target | undefined;
  moveTo(target: Target | undefined): void;
  /** The target's pixel ratio changed. */
  rescaled(): void;
  /** Writes its changes as commands. */
  flush(wasm: WasmInstance): void;
  /** It has just been drawn, with this `Activity`. */
  drawn(activity: number): void;
}

/** What a target needs from the runtime. */
export interface DrawScheduler {
  scheduleDraw(target: Target): void;
  /** Frees what the device holds for it. */
  forget(target: Target): void;
}

/**
 * A canvas and the widgets that it shows. A standalone element and a hud each have one, and a stage one or more.
 * The presenter sizes the canvas's buffer; its owner sizes its box.
 */
export class Target {
  canvas: HTMLCanvasElement;
  /** The caller's canvas can't be replaced after a lost device, so it only ever gets a 2D context. */
  readonly owner: "caller" | "element" | "stage";
  widgets: readonly Drawable[] = [];
  /** In physical pixels. */
  width = 0;
  height = 0;
  /** Physical pixels for each CSS pixel. */
  scale = 1;
  isStale = false;
  #restored = () => this.invalidate();
  #scheduler: DrawScheduler;

  constructor(scheduler: DrawScheduler, canvas: HTMLCanvasElement, owner: Target["owner"]) {
    this.#scheduler = scheduler;
    this.canvas = canvas;
    this.owner = owner;
    // A 2D canvas comes back empty from a crash of the GPU process.
    canvas.addEventListener("contextrestored", this.#restored);
  }

  resize(width: number, height: number, scale: number): void {
    if (width === this.width && height === this.height && scale === this.scale) return;
    if (scale !== this.scale) for (const widget of this.widgets) widget.rescaled();
    this.width = width;
    this.height = height;
    this.scale = scale;
    this.invalidate();
  }

  /** Later widgets are drawn on top. */
  show(widgets: readonly Drawable[]): void {
    const before = this.widgets;
    if (
      widgets.length === before.length &&
      widgets.every((widget, index) => widget === before[index] && widget.target === this)
    )
      return;
    const staying = new Set(widgets);
    for (const widget of before) if (widget.target === this && !staying.has(widget)) widget.moveTo(undefined);
    for (const widget of widgets) widget.moveTo(this);
    this.widgets = widgets;
    this.invalidate();
  }

  invalidate(): void {
    if (this.isStale) return;
    this.isStale = true;
    this.#scheduler.scheduleDraw(this);
  }

  /** Puts another canvas in the place of the present one, and returns that. */
  swapCanvas(canvas: HTMLCanvasElement): HTMLCanvasElement {
    const old = this.canvas;
    canvas.style.cssText = old.style.cssText;
    old.replaceWith(canvas);
    this.canvas = canvas;
    return old;
  }

  /** Clears the last frame, for when the GPU is gone and the DOM fallback takes over. */
  erase(): void {
    this.canvas.getContext("2d")?.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  /** Lets go of the widgets and of the canvas's memory. */
  close(): void {
    this.show([]);
    this.width = this.height = 0;
    this.#scheduler.forget(this);
    this.canvas.removeEventListener("contextrestored", this.#restored);
  }
}
