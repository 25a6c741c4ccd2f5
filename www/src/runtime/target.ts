import type { SvgView } from "../svg/view.js";
import type { Clock } from "./clock.js";
import type { Ids } from "./ids.js";
import { type Movable, Moves } from "./moves.js";
import { ValueArray } from "./value-array.js";
import type { WasmInstance } from "./wasm-instance.js";

/** A widget, as the target that it is drawn in sees it. */
export interface Drawable extends Movable {
  readonly target: Target | undefined;
  /** Whether it is a map, and the wasm that has maps has yet to load. */
  readonly lacksWasm: boolean;
  /** The widget's place in its target's drawing order. Higher numbers are on top. */
  readonly zIndex: number;
  moveTo(target: Target | undefined): void;
  restack(zIndex: number): void;
  /** The target's pixel ratio changed. */
  rescaled(): void;
  /** Writes the widget's changes as messages. */
  flush(wasm: WasmInstance): void;
  /** Called after all widgets and values are flushed. The widget may write what depends on those, or on this frame's view. */
  willDraw?(wasm: WasmInstance): void;
  /** Called after the widget is drawn. Returns whether the widget is still moving, or has changed again. */
  drawn(wasm: WasmInstance): boolean;
}

/** What a target needs from the runtime. */
export interface DrawScheduler {
  readonly clock: Clock;
  readonly sceneIds: Ids;
  readonly openTargets: Set<Target>;
  scheduleDraw(target: Target): void;
  /** Frees what the device and the frame loop hold for the target. */
  forget(target: Target): void;
}

/**
 * A canvas and the widgets that it shows. A standalone element and a hud each have one, and a stage one or more.
 * The presenter sizes the canvas's buffer; its owner sizes its box.
 */
export class Target {
  canvas: HTMLCanvasElement;
  /** While an element's target has this, the widget is painted there as SVG, and the canvas is out of the page. */
  svg: SvgView | undefined;
  readonly clock: Clock;
  /** The caller's canvas can't be replaced after a lost device. */
  readonly owner: "caller" | "element" | "stage";
  /** Whether the GPU draws straight on the canvas, where the backend allows. If not, frames are copied to the canvas. */
  readonly isDirect: boolean;
  /** The id of the scene that holds its widgets in the wasm. An element's one widget needs none. */
  readonly scene: number | undefined;
  widgets: readonly Drawable[] = [];
  readonly values = new ValueArray();
  readonly moves = new Moves();
  /** In physical pixels. */
  width = 0;
  height = 0;
  /** Physical pixels for each CSS pixel. */
  scale = 1;
  /** Whether the target has changed since it was drawn. Motion alone doesn't count. */
  isStale = false;
  /** The widgets that have changed or are moving. A frame looks at no others. */
  #active: Drawable[] = [];
  /** Whether values from the array may still be on their way. Their gauges needn't be active for that. */
  #hasMovingValues = false;
  #restored = () => this.invalidate();
  #scheduler: DrawScheduler;

  constructor(
    scheduler: DrawScheduler,
    canvas: HTMLCanvasElement,
    owner: Target["owner"],
    { isDirect = owner === "stage", clock = scheduler.clock } = {},
  ) {
    this.#scheduler = scheduler;
    this.canvas = canvas;
    this.clock = clock;
    this.owner = owner;
    this.isDirect = isDirect;
    scheduler.openTargets.add(this);
    this.scene = owner === "element" ? undefined : scheduler.sceneIds.take();
    // A 2D canvas comes back empty from a crash of the GPU process.
    canvas.addEventListener("contextrestored", this.#restored);
  }

  get isMoving(): boolean {
    return this.#active.length > 0 || this.#hasMovingValues;
  }

  /** A scene is drawn without its maps until their wasm has loaded, but a lone map must wait for it. */
  get canBeDrawn(): boolean {
    return this.width > 0 && this.height > 0 && (this.scene !== undefined || !this.widgets[0]?.lacksWasm);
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
    this.#active = this.#active.filter((widget) => widget.target === this);
    // Widgets that are still in order keep their z-index, so that a removal moves nothing else.
    let below = -1;
    const sources = new Set(widgets.map((widget) => widget.target));
    for (const widget of widgets) {
      const keepsHeight = widget.target === this && widget.zIndex > below;
      widget.moveTo(this);
      if (!keepsHeight) widget.restack(below + 1);
      below = widget.zIndex;
    }
    this.widgets = widgets;
    for (const source of sources)
      if (source !== this) source?.show(source.widgets.filter((widget) => widget.target === source));
    this.invalidate();
  }

  /** Adds a widget to the active ones. The widget must not be active already. */
  activate(widget: Drawable): void {
    this.#active.push(widget);
  }

  /** Setting one widget's text may move the glyphs of others. With `mustFinish`, they catch up now, and not in the next frame. */
  flush(wasm: WasmInstance, mustFinish: boolean): void {
    let passesLeft = mustFinish ? 3 : 1;
    do {
      this.isStale = false;
      for (const widget of this.#active) widget.flush(wasm);
      this.moves.send(wasm.commands, this);
      if (this.values.send(wasm.commands)) this.#hasMovingValues = true;
      for (const widget of this.#active) widget.willDraw?.(wasm);
    } while (this.isStale && --passesLeft > 0);
  }

  /** Tells the active widgets that they are drawn. */
  drawn(wasm: WasmInstance): void {
    const active = this.#active;
    let kept = 0;
    for (const widget of active) if (widget.drawn(wasm)) active[kept++] = widget;
    active.length = kept;
    if (this.#hasMovingValues) this.#hasMovingValues = this.#needsFrame(wasm);
  }

  #needsFrame({ engine }: WasmInstance): boolean {
    const [alone] = this.widgets;
    if (this.scene !== undefined) return engine.scene_needs_frame(this.scene);
    return alone !== undefined && engine.is_moving(alone.id, this.clock.latest);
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

  /** Lets go of the widgets and of the canvas's memory. It may be called only once. */
  close(): void {
    this.show([]);
    this.width = this.height = 0;
    this.#scheduler.openTargets.delete(this);
    this.#scheduler.forget(this);
    if (this.scene !== undefined) this.#scheduler.sceneIds.release(this.scene);
    this.canvas.removeEventListener("contextrestored", this.#restored);
  }
}
