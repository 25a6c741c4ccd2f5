/** The time that a widget's motions follow, in milliseconds. */
export class Clock {
  /** Whether it is the clock of a hud with `loop: false`, which moves and is drawn only in the hud's `render`. */
  readonly isManual: boolean;
  /** Reads the time without changing `latest`. */
  readonly peek: () => number;
  #latest = 0;

  constructor(peek: () => number, isManual = false) {
    this.peek = peek;
    this.isManual = isManual;
  }

  get latest(): number {
    return this.#latest;
  }

  /** Sets `latest` to `time`, but never back. A frame's timestamp can be earlier than a call that came before the frame. */
  now(time = this.peek()): number {
    this.#latest = Math.max(this.#latest, time);
    return this.#latest;
  }
}
