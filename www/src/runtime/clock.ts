/** The time that a widget's motions follow, in milliseconds. */
export class Clock {
  /** Whether it is the clock of a hud with `loop: false`, which moves and is drawn only in the hud's `render`. */
  readonly isManual: boolean;
  /** The time, without moving the model on to it. */
  readonly peek: () => number;
  #latest = 0;

  constructor(peek: () => number, isManual = false) {
    this.peek = peek;
    this.isManual = isManual;
  }

  get latest(): number {
    return this.#latest;
  }

  /** Moves the model on to `time`. A frame's time can be earlier than a call's before it, so this never steps back. */
  now(time = this.peek()): number {
    this.#latest = Math.max(this.#latest, time);
    return this.#latest;
  }
}
