// Gets targets onto the screen. Each GPU canvas costs time in every frame, and a WebGL2 device can
// have only one. So targets are packed into viewports of one shared canvas, drawn together and copied
// to their own 2D canvases. On WebGPU a stage's canvas is a surface of its own and needs no copy.

import { DirectPresentation } from "./direct-presentation.js";
import { Ids } from "./ids.js";
import type { GpuBackend } from "./loader.js";
import { drawSurface, type Rect } from "./messages.js";
import type { Page } from "./page.js";
import type { Target } from "./target.js";
import type { WasmInstance } from "./wasm-instance.js";

const SHARED_SURFACE = 0;
/** Small targets wrap at this width, and those past this height are drawn in a further pass. */
const SHARED_CANVAS_SIDE = 2048;
/** Chromium cuts off a WebGL canvas of more than 5,760² pixels. This leaves room to round its sides up. */
const MOST_PIXELS = 31e6;
/** Resizing the shared canvas is slow, so it shrinks only after this many frames of being far too large. */
const SHRINK_AFTER_FRAMES = 30;

interface Viewport extends Rect {
  target: Target;
  scale: number;
}

/**
 * Why a frame is drawn. The `"loop"` may leave work for its next frame. A `"call"`, such as a hud's `render`, and
 * a `"print"` have no next frame, so they wait for shaders and finish every widget's text.
 */
export type Occasion = "loop" | "call" | "print";

export class Presenter {
  readonly sharedCanvas: HTMLCanvasElement;
  readonly direct: DirectPresentation;
  #wasm: WasmInstance;
  readonly maxSide: number;
  #gl: WebGL2RenderingContext | null;
  #sharedWidth = 0;
  #sharedHeight = 0;
  #oversizedFrames = 0;
  #lead = 0;
  #occasion: Occasion = "loop";
  #page: Page;
  #snapshot: HTMLCanvasElement;
  #surfaces = new Map<Target, number>();
  #surfaceIds = new Ids(SHARED_SURFACE + 1);

  constructor(page: Page, wasm: WasmInstance, sharedCanvas: HTMLCanvasElement, maxSide: number, backend: GpuBackend) {
    this.#page = page;
    this.#snapshot = page.createCanvas();
    this.#wasm = wasm;
    this.sharedCanvas = sharedCanvas;
    this.direct = new DirectPresentation(sharedCanvas);
    this.maxSide = maxSide;
    this.#gl = backend === "webgl2" ? sharedCanvas.getContext("webgl2") : null;
  }

  /** Checked before each frame, since `webglcontextlost` fires only later, and a copy from a lost context is blank. */
  get isLost(): boolean {
    return this.#gl?.isContextLost() ?? false;
  }

  /**
   * Draws the targets as they will be in `lead` milliseconds, and returns the number of draw calls. It returns
   * nothing if the frame is put off because a shader is being compiled. The targets then keep their pictures.
   */
  present(targets: readonly Target[], now: number, occasion: Occasion, lead = 0): number | undefined {
    const { engine } = this.#wasm;
    if (!engine.begin_frame(occasion !== "loop")) return undefined;
    this.#occasion = occasion;
    this.#lead = lead;
    const onSharedCanvas: Target[] = [];
    for (const target of targets) {
      const surface = this.#surfaceFor(target);
      if (surface === undefined) onSharedCanvas.push(target);
      else this.#writeDirect(surface, target);
    }
    const wasDirect = this.direct.isActive;
    this.direct.update(onSharedCanvas, now);
    // A canvas that has just been swapped into the page has no picture to keep.
    if (this.direct.isActive !== wasDirect) engine.begin_frame(true);
    const shown = this.direct.isActive && onSharedCanvas.pop();
    if (shown) ({ width: this.#sharedWidth, height: this.#sharedHeight } = this.#writeDirect(SHARED_SURFACE, shown));
    const copied = onSharedCanvas.map((target) => this.#viewportFor(target));
    if (copied.length === 0) this.#wasm.run(now);
    copied.sort((a, b) => b.height - a.height);
    while (copied.length > 0) {
      const viewports = copied.splice(0, pack(copied));
      this.#fitSharedCanvas(viewports);
      this.#writeDraw(SHARED_SURFACE, this.#sharedWidth, this.#sharedHeight, viewports);
      this.#wasm.run(now);
      if (!this.#wasm.broken && !engine.has_dropped_frame()) this.#copyOut(viewports);
    }
    const drawCalls = engine.take_draw_calls();
    return engine.has_dropped_frame() ? undefined : drawCalls;
  }

  forget(target: Target): void {
    this.direct.end(target);
    const surface = this.#surfaces.get(target);
    if (surface === undefined) return;
    this.#surfaces.delete(target);
    this.#surfaceIds.release(surface);
    this.#wasm.engine.remove_surface(surface);
  }

  /** A canvas that was drawn on directly keeps its type of context, so each of ours is swapped for a fresh one. */
  close(): void {
    this.direct.end();
    for (const target of this.#surfaces.keys())
      if (target.owner === "stage") target.swapCanvas(this.#page.createCanvas());
    this.#gl?.getExtension("WEBGL_lose_context")?.loseContext();
  }

  /** A target larger than the device or the browser allows is drawn at a lower resolution. */
  #viewportFor(target: Target): Viewport {
    const fit = Math.min(
      1,
      this.maxSide / Math.max(target.width, target.height),
      Math.sqrt(MOST_PIXELS / (target.width * target.height)),
    );
    const [width, height] = [Math.max(1, Math.round(target.width * fit)), Math.max(1, Math.round(target.height * fit))];
    return { target, x: 0, y: 0, width, height, scale: target.scale * fit };
  }

  #surfaceFor(target: Target): number | undefined {
    if (this.#gl || !target.isDirect) return undefined;
    let surface = this.#surfaces.get(target);
    if (surface === undefined) {
      surface = this.#surfaceIds.take();
      this.#wasm.engine.add_surface(surface, target.canvas);
      this.#surfaces.set(target, surface);
    }
    return surface;
  }

  #writeDirect(surface: number, target: Target): Viewport {
    const viewport = this.#viewportFor(target);
    this.#writeDraw(surface, viewport.width, viewport.height, [viewport]);
    return viewport;
  }

  #writeDraw(surface: number, width: number, height: number, viewports: readonly Viewport[]): void {
    for (const { target } of viewports) target.flush(this.#wasm, this.#occasion !== "loop");
    const filled = viewports.flatMap((area) => {
      const { scene, widgets } = area.target;
      const id = scene ?? widgets[0]?.id;
      return id === undefined ? [] : [{ area, scale: area.scale, isScene: scene !== undefined, id }];
    });
    drawSurface(this.#wasm.commands, surface, { width, height, viewports: filled, lead: this.#lead });
  }

  #fitSharedCanvas(viewports: readonly Viewport[]): void {
    const roomFor = (edge: (viewport: Viewport) => number) =>
      Math.min(
        this.maxSide,
        64 * Math.ceil(viewports.reduce((most, viewport) => Math.max(most, edge(viewport)), 1) / 64),
      );
    const width = roomFor((viewport) => viewport.x + viewport.width);
    const height = roomFor((viewport) => viewport.y + viewport.height);
    const [keptWidth, keptHeight] = [Math.max(width, this.#sharedWidth), Math.max(height, this.#sharedHeight)];
    const grows = keptWidth > this.#sharedWidth || keptHeight > this.#sharedHeight;
    const isOversized = keptWidth * keptHeight > Math.min(2 * width * height, MOST_PIXELS);
    this.#oversizedFrames = isOversized ? this.#oversizedFrames + 1 : 0;
    const shrinks = isOversized && (grows || this.#oversizedFrames > SHRINK_AFTER_FRAMES);
    [this.#sharedWidth, this.#sharedHeight] = shrinks ? [width, height] : [keptWidth, keptHeight];
  }

  #copyOut(viewports: readonly Viewport[]): void {
    let source = this.sharedCanvas;
    // Each read of a GPU canvas can be a full read-back, so several targets share one.
    if (viewports.length > 1) {
      copy(source, { x: 0, y: 0, width: source.width, height: source.height }, this.#snapshot);
      source = this.#snapshot;
    }
    for (const viewport of viewports) copy(source, viewport, viewport.target.canvas, this.#occasion === "print");
  }
}

/** Lays viewports out on shelves, tallest first, and returns how many fit the shared canvas. */
function pack(viewports: readonly Viewport[]): number {
  const area = viewports.reduce((sum, viewport) => sum + viewport.width * viewport.height, 0);
  const shelfWidth = Math.min(SHARED_CANVAS_SIDE, Math.sqrt(area) * 1.25);
  let [x, y, shelfHeight] = [0, 0, 0];
  for (const [index, viewport] of viewports.entries()) {
    if (x > 0 && x + viewport.width > shelfWidth) {
      [x, y, shelfHeight] = [0, y + shelfHeight, 0];
      if (y + viewport.height > SHARED_CANVAS_SIDE) return index;
    }
    viewport.x = x;
    viewport.y = y;
    x += viewport.width;
    shelfHeight = Math.max(shelfHeight, viewport.height);
  }
  return viewports.length;
}

function copy(source: HTMLCanvasElement, area: Rect, canvas: HTMLCanvasElement, isForPrint = false): void {
  const { x, y, width, height } = area;
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const context = canvas.getContext("2d");
  context?.clearRect(0, 0, width, height);
  // Chromium prints a canvas by replaying its latest commands, and replays clearing as an opaque white box.
  // A pattern needs the canvas's pixels, so making one carries out the clearing now.
  if (isForPrint) context?.createPattern(canvas, "no-repeat");
  context?.drawImage(source, x, y, width, height, 0, 0, width, height);
}
