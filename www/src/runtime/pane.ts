import type { Widget } from "../widget/widget.js";
import { runtime } from "./runtime.js";

/**
 * A canvas and the widgets that it shows. A lone element, a layer of a stage and a hud each have one.
 * The presenter sizes the canvas's buffer; its owner sizes its box.
 */
export class Pane {
  canvas: HTMLCanvasElement;
  /** The caller's canvas can't be exchanged, so it never takes a context that a fault would end. */
  readonly owner: "caller" | "element" | "stage";
  widgets: readonly Widget[] = [];
  /** In physical pixels. */
  width = 0;
  height = 0;
  /** Physical pixels for each CSS pixel. */
  scale = 1;
  isStale = false;
  #restored = () => this.invalidate();

  constructor(canvas: HTMLCanvasElement, owner: Pane["owner"]) {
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
  show(widgets: readonly Widget[]): void {
    const before = this.widgets;
    if (
      widgets.length === before.length &&
      widgets.every((widget, index) => widget === before[index] && widget.pane === this)
    )
      return;
    const staying = new Set(widgets);
    for (const widget of before) if (widget.pane === this && !staying.has(widget)) widget.moveTo(undefined);
    for (const widget of widgets) widget.moveTo(this);
    this.widgets = widgets;
    this.invalidate();
  }

  invalidate(): void {
    if (this.isStale) return;
    this.isStale = true;
    runtime.draw(this);
  }

  /** Puts another canvas in the place of the present one, and returns that. */
  exchange(canvas: HTMLCanvasElement): HTMLCanvasElement {
    const old = this.canvas;
    canvas.style.cssText = old.style.cssText;
    old.replaceWith(canvas);
    this.canvas = canvas;
    return old;
  }

  /** For when there will be no more drawing. */
  erase(): void {
    this.canvas.getContext("2d")?.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  /** Lets go of the widgets and of the canvas's memory. */
  close(): void {
    this.show([]);
    this.width = this.height = 0;
    runtime.connection.presenter?.forget(this);
    this.canvas.removeEventListener("contextrestored", this.#restored);
  }
}
