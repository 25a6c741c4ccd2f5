import type { Page } from "../runtime/page.js";

/** The time of a hud with `loop: false`. It follows the caller's, but a step back passes no time. */
export class CallerTime {
  now = 0;
  #page: Page;
  #last = 0;
  #isGiven = false;

  constructor(page: Page) {
    this.#page = page;
  }

  /** With no time it follows the page's clock, or stands still if it has ever been given one. */
  advance(given: number | undefined): void {
    const time = given ?? (this.#isGiven ? this.#last : this.#page.now());
    this.#isGiven ||= given !== undefined;
    this.now += Math.max(0, time - this.#last);
    this.#last = time;
  }
}
