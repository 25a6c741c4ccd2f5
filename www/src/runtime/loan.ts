// A large pane that is the only one moving borrows the sheet in place of its own canvas, which saves
// a copy in each frame. It gives it back at rest, since only a 2D canvas can be printed or saved then.

import type { Pane } from "./pane.js";

/** Longer than one animation, since each exchange resizes the sheet. */
const FRAMES_BEFORE_LENDING = 30;
const LEAST_PIXELS = 100_000;

export class Loan {
  #sheet: HTMLCanvasElement;
  /** The pane that has been alone on the sheet, and for how many frames. */
  #pane: Pane | undefined;
  #frames = 0;
  /** The borrower's own canvas. */
  #deposit: HTMLCanvasElement | undefined;

  constructor(sheet: HTMLCanvasElement) {
    this.#sheet = sheet;
  }

  get isOut(): boolean {
    return this.#deposit !== undefined;
  }

  /** Takes the panes that need the sheet in this frame, and adds one that it has just been taken from. */
  review(panes: Pane[]): void {
    const only = panes.length === 1 ? panes[0] : undefined;
    const before = this.#pane;
    if (only !== before) {
      if (before && this.isOut && !panes.includes(before)) panes.push(before);
      this.end();
      this.#pane = only;
    } else if (only && !this.isOut && ++this.#frames >= FRAMES_BEFORE_LENDING) {
      if (only.owner === "caller" || only.width * only.height < LEAST_PIXELS) return;
      this.#deposit = only.exchange(this.#sheet);
      // Its picture is out of date from now on.
      this.#deposit.width = 1;
    }
  }

  /** With a pane, only if it is that one's. */
  end(pane = this.#pane): void {
    if (pane !== this.#pane) return;
    if (this.#deposit) pane?.exchange(this.#deposit);
    this.#deposit = this.#pane = undefined;
    this.#frames = 0;
  }
}
