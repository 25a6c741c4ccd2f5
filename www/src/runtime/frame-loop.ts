// Decides when the page's work runs. The loop sleeps whenever nothing is waiting.

import type { Page } from "./page.js";

export interface Work {
  /** Whether another frame is needed. */
  isWaiting(): boolean;
  /** Whether a target has changed since it was drawn. */
  hasStaleTarget(): boolean;
  frame(time: number): void;
  /** Draws what the page's own callbacks changed after our turn in this frame. Returns whether there was any. */
  beforePaint(): boolean;
  /** Stands in for a frame while the page is hidden, and so gets none. */
  whileHidden(): void;
}

export class FrameLoop {
  #page: Page;
  #work: Work;
  /** The callback for the next frame, while the loop is awake, and the frame in which it was requested. */
  #request: { callback(time: number): void; madeIn: unknown } | undefined;
  #isAwaitingPaint = false;
  #isAwaitingTimer = false;
  #isRunning = false;

  constructor(page: Page, work: Work) {
    this.#page = page;
    this.#work = work;
  }

  wake(): void {
    // `run` ends by looking for what is left.
    if (this.#isRunning) return;
    if (!this.#request) this.#requestFrame();
    // A request that was made in this frame is answered only in the next, which would show the change a frame late.
    if (this.#request?.madeIn === this.#page.frameStamp()) this.#awaitPaint();
  }

  wakeIfHidden(): void {
    if (this.#isAwaitingTimer || !this.#page.isHidden) return;
    this.#isAwaitingTimer = true;
    setTimeout(() => {
      this.#isAwaitingTimer = false;
      if (this.#page.isHidden) this.run(() => this.#work.whileHidden());
    });
  }

  /** Runs `steps` now, and asks for a frame if they leave anything to do. */
  run(steps: () => void): void {
    const wasRunning = this.#isRunning;
    this.#isRunning = true;
    try {
      steps();
    } finally {
      this.#isRunning = wasRunning;
    }
    if (!wasRunning && !this.#request && this.#work.isWaiting()) this.#requestFrame();
  }

  /** The new request replaces any earlier one. */
  #requestFrame(): void {
    const callback = (time: number) => {
      if (callback !== this.#request?.callback) return;
      this.#request = undefined;
      this.run(() => this.#work.frame(time));
      // A stale target won't ask for another frame, so check it again before the browser paints.
      if (this.#work.hasStaleTarget()) this.#awaitPaint();
    };
    this.#request = { callback, madeIn: this.#page.frameStamp() };
    this.#page.requestFrame(callback);
  }

  #awaitPaint(): void {
    if (this.#isAwaitingPaint || this.#page.isHidden) return;
    this.#isAwaitingPaint = true;
    this.#page.beforePaint((mayChangePage) => {
      this.#isAwaitingPaint = false;
      if (!mayChangePage) return;
      this.run(() => {
        // A new request puts our next turn after the callback that made the change, so that each frame is drawn once.
        if (this.#work.beforePaint()) this.#requestFrame();
      });
    });
  }
}
