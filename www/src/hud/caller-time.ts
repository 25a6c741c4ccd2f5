import type { Page } from "../runtime/page.js";

/** The time of a hud with `loop: false`. It follows the times given to `render`, and stands still when those step back. */
export class CallerTime {
  now = 0;
  #page: Page;
  #last = 0;
  #isGiven = false;

  constructor(page: Page) {
    this.#page = page;
  }

  /** With no argument, the time follows the page's clock. Once a time has ever been given, it stands still instead. */
  advance(given: number | undefined): void {
    const time = given ?? (this.#isGiven ? this.#last : this.#page.now());
    this.#isGiven ||= given !== undefined;
    this.now += Math.max(0, time - this.#last);
    this.#last = time;
  }
}
