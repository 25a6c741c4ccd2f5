// When one large target is all that moves, the shared canvas takes its canvas's place in the page,
// which saves a copy in each frame. They swap back at rest, since only a 2D canvas can be printed or
// saved between frames.

import type { Target } from "./target.js";

/** Each swap resizes the shared canvas, which is slow, so a single short animation doesn't cause one. */
const FRAMES_BEFORE_SWAP = 30;
/** Nor does a pause shorter than this, in milliseconds, as between two moves of a drag. */
const LONGEST_PAUSE = 50;
const LEAST_PIXELS = 100_000;

export class DirectPresentation {
  #sharedCanvas: HTMLCanvasElement;
  /** The only target that has used the shared canvas lately, and for how many frames. */
  #target: Target | undefined;
  #frames = 0;
  #drawnAt = 0;
  /** The target's own canvas, while it is out of the page. */
  #ownCanvas: HTMLCanvasElement | undefined;

  constructor(sharedCanvas: HTMLCanvasElement) {
    this.#sharedCanvas = sharedCanvas;
  }

  get isActive(): boolean {
    return this.#ownCanvas !== undefined;
  }

  /** Whether the shared canvas stays in the page through a frame in which nothing is drawn. */
  outlasts(now: number): boolean {
    return this.isActive && now - this.#drawnAt < LONGEST_PAUSE;
  }

  /**
   * Starts or ends it, given the targets that need the shared canvas in this frame. A target that
   * gets its own canvas back is added to them, since that canvas is blank.
   */
  update(targets: Target[], now: number): void {
    this.#drawnAt = now;
    const only = targets.length === 1 ? targets[0] : undefined;
    const before = this.#target;
    if (only !== before) {
      if (before && this.isActive && !targets.includes(before)) targets.push(before);
      this.end();
      this.#target = only;
    } else if (only && !this.isActive && ++this.#frames >= FRAMES_BEFORE_SWAP) {
      if (only.owner === "caller" || only.width * only.height < LEAST_PIXELS) return;
      // A canvas is lost when its window closes, so the shared canvas never goes to another window.
      if (only.canvas.ownerDocument !== this.#sharedCanvas.ownerDocument) return;
      this.#ownCanvas = only.swapCanvas(this.#sharedCanvas);
      // This frees the canvas's pixels, which would be out of date when the canvas returns to the page.
      this.#ownCanvas.width = 1;
    }
  }

  /** For a draw out of turn, which the presented target is no part of. */
  interrupt(): void {
    if (this.isActive) this.#target?.invalidate();
    this.end();
  }

  /** Gives the presented target its own canvas back. If another target is named, nothing happens. */
  end(target = this.#target): void {
    if (target !== this.#target) return;
    if (this.#ownCanvas) target?.swapCanvas(this.#ownCanvas);
    this.#ownCanvas = this.#target = undefined;
    this.#frames = 0;
  }
}
