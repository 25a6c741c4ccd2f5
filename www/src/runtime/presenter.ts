// Gets panes onto the screen. Canvases, not pixels, are what cost time, and a WebGL2 device has
// only one: so panes are packed onto one sheet, drawn together and copied out. On WebGPU a stage's
// canvas is drawn on directly, and on either backend a pane may borrow the sheet.

import { createCanvas } from "./canvas.js";
import { Op, type Rect } from "./commands.js";
import { Ids } from "./ids.js";
import type { Link } from "./link.js";
import type { GpuBackend } from "./loader.js";
import { Loan } from "./loan.js";
import type { Pane } from "./pane.js";

const SHEET = 0;
/** Small panes wrap at this width, and start another sheet past this height. */
const SHEET_SIDE = 2048;
/** Resizing the sheet is slow, so it shrinks only after this many frames of being far too large. */
const SHRINK_AFTER_FRAMES = 30;

interface Spot extends Rect {
  pane: Pane;
  scale: number;
}

export class Presenter {
  readonly sheet: HTMLCanvasElement;
  readonly loan: Loan;
  #link: Link;
  #maxSide: number;
  #gl: WebGL2RenderingContext | null;
  #sheetWidth = 0;
  #sheetHeight = 0;
  #oversizedFrames = 0;
  #snapshot = document.createElement("canvas");
  #surfaces = new Map<Pane, number>();
  #surfaceIds = new Ids(SHEET + 1);

  constructor(link: Link, sheet: HTMLCanvasElement, maxSide: number, backend: GpuBackend) {
    this.#link = link;
    this.sheet = sheet;
    this.loan = new Loan(sheet);
    this.#maxSide = maxSide;
    this.#gl = backend === "webgl2" ? sheet.getContext("webgl2") : null;
  }

  /** The event comes later, and wgpu would panic on a lost context meanwhile. */
  get isLost(): boolean {
    return this.#gl?.isContextLost() ?? false;
  }

  /** Returns the number of draw calls. */
  present(panes: readonly Pane[], now: number): number {
    const onSheet: Pane[] = [];
    for (const pane of panes) {
      const surface = this.#surfaceFor(pane);
      if (surface === undefined) onSheet.push(pane);
      else this.#writeDirect(surface, pane);
    }
    this.loan.review(onSheet);
    const borrower = this.loan.isOut && onSheet.pop();
    if (borrower) ({ width: this.#sheetWidth, height: this.#sheetHeight } = this.#writeDirect(SHEET, borrower));
    const copied = onSheet.map((pane) => this.#spotFor(pane));
    if (copied.length === 0) return this.#link.run(now);

    let drawCalls = 0;
    copied.sort((a, b) => b.height - a.height);
    while (copied.length > 0) {
      const spots = copied.splice(0, pack(copied));
      this.#fitSheet(spots);
      this.#writeDraw(SHEET, this.#sheetWidth, this.#sheetHeight, spots);
      drawCalls += this.#link.run(now);
      this.#copyOut(spots);
    }
    return drawCalls;
  }

  forget(pane: Pane): void {
    this.loan.end(pane);
    const surface = this.#surfaces.get(pane);
    if (surface === undefined) return;
    this.#surfaces.delete(pane);
    this.#surfaceIds.release(surface);
    this.#link.engine.remove_surface(surface);
  }

  /** A canvas that was drawn on directly keeps its type of context, so each is swapped for a fresh one. */
  close(): void {
    this.loan.end();
    for (const pane of this.#surfaces.keys()) pane.exchange(createCanvas());
    this.#gl?.getExtension("WEBGL_lose_context")?.loseContext();
  }

  /** A pane larger than the device allows is drawn at a lower resolution. */
  #spotFor(pane: Pane): Spot {
    const fit = Math.min(1, this.#maxSide / Math.max(pane.width, pane.height));
    const [width, height] = [Math.max(1, Math.round(pane.width * fit)), Math.max(1, Math.round(pane.height * fit))];
    return { pane, x: 0, y: 0, width, height, scale: pane.scale * fit };
  }

  #surfaceFor(pane: Pane): number | undefined {
    if (this.#gl || pane.owner !== "stage") return undefined;
    let surface = this.#surfaces.get(pane);
    if (surface === undefined) {
      surface = this.#surfaceIds.take();
      this.#link.engine.add_surface(surface, pane.canvas);
      this.#surfaces.set(pane, surface);
    }
    return surface;
  }

  #writeDirect(surface: number, pane: Pane): Spot {
    const spot = this.#spotFor(pane);
    this.#writeDraw(surface, spot.width, spot.height, [spot]);
    return spot;
  }

  #writeDraw(surface: number, width: number, height: number, spots: readonly Spot[]): void {
    const commands = this.#link.commands;
    for (const { pane } of spots) for (const widget of pane.widgets) widget.flush(this.#link);
    commands.number(Op.draw).number(surface).number(width).number(height);
    commands.block(() => {
      for (const spot of spots) {
        commands.rect(spot).number(spot.scale).number(spot.pane.widgets.length);
        for (const widget of spot.pane.widgets) commands.number(widget.id);
      }
    });
  }

  #fitSheet(spots: readonly Spot[]): void {
    const roomFor = (edge: (spot: Spot) => number) =>
      Math.min(this.#maxSide, 64 * Math.ceil(spots.reduce((most, spot) => Math.max(most, edge(spot)), 1) / 64));
    const width = roomFor((spot) => spot.x + spot.width);
    const height = roomFor((spot) => spot.y + spot.height);
    const [keptWidth, keptHeight] = [Math.max(width, this.#sheetWidth), Math.max(height, this.#sheetHeight)];
    const grows = keptWidth > this.#sheetWidth || keptHeight > this.#sheetHeight;
    const isOversized = keptWidth * keptHeight > 2 * width * height;
    this.#oversizedFrames = isOversized ? this.#oversizedFrames + 1 : 0;
    const starts = isOversized && (grows || this.#oversizedFrames > SHRINK_AFTER_FRAMES);
    [this.#sheetWidth, this.#sheetHeight] = starts ? [width, height] : [keptWidth, keptHeight];
  }

  #copyOut(spots: readonly Spot[]): void {
    let source = this.sheet;
    // Each read of a GPU canvas can be a full read-back, so several panes share one.
    if (spots.length > 1) {
      copy(source, { x: 0, y: 0, width: source.width, height: source.height }, this.#snapshot);
      source = this.#snapshot;
    }
    for (const spot of spots) copy(source, spot, spot.pane.canvas);
  }
}

/** Lays spots out on shelves, tallest first, and returns how many fit the sheet. */
function pack(spots: readonly Spot[]): number {
  const area = spots.reduce((sum, spot) => sum + spot.width * spot.height, 0);
  const shelfWidth = Math.min(SHEET_SIDE, Math.sqrt(area) * 1.25);
  let [x, y, shelfHeight] = [0, 0, 0];
  for (const [index, spot] of spots.entries()) {
    if (x > 0 && x + spot.width > shelfWidth) {
      [x, y, shelfHeight] = [0, y + shelfHeight, 0];
      if (y + spot.height > SHEET_SIDE) return index;
    }
    spot.x = x;
    spot.y = y;
    x += spot.width;
    shelfHeight = Math.max(shelfHeight, spot.height);
  }
  return spots.length;
}

function copy(source: HTMLCanvasElement, { x, y, width, height }: Rect, canvas: HTMLCanvasElement): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const context = canvas.getContext("2d");
  context?.clearRect(0, 0, width, height);
  context?.drawImage(source, x, y, width, height, 0, 0, width, height);
}
