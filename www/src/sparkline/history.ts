// Applies a sparkline's options and its clock to its samples, and keeps the wasm's copy of them up to date.

import { DEFAULT_SAMPLES, MAX_SAMPLES } from "../constants.js";
import type { Scale } from "../gauge/messages.js";
import type { Clock } from "../runtime/clock.js";
import type { Commands } from "../runtime/commands.js";
import { pushSample, setSamples, setWindowEnd } from "./messages.js";
import { type Extent, Samples } from "./samples.js";

/** A sample whose time is within this many milliseconds of the page's clock is a present reading. */
const CLOCK_SKEW = 60_000;

export interface HistoryOptions {
  points: number | null;
  window: number | null;
  min: number | null;
  max: number | null;
}

export class History {
  readonly samples = new Samples();
  #options: HistoryOptions;
  #clock: Clock;
  /** The time since 1970 at which a manual clock read 0. It is known from the first `render` on. */
  #epoch: number | undefined;
  #lastStamp = -Infinity;
  /** The last reading that was pushed on time, while a later sample is from the future. */
  #present: number | undefined;
  /** How many samples are kept if no option says. */
  #kept: number = DEFAULT_SAMPLES;
  /** The value and the time of each push that the wasm lacks, and how many numbers that is. It is -1 if the wasm needs all. */
  #unsent: number[] = [];
  #unsentLength = -1;

  constructor(options: HistoryOptions, clock: Clock) {
    [this.#options, this.#clock] = [options, clock];
  }

  /** In milliseconds since 1970. */
  get now(): number {
    return this.#epoch === undefined ? Date.now() : this.#epoch + this.#clock.peek();
  }

  /** The newest sample's value. A sample that is dated far ahead by mistake doesn't hide the present readings. */
  get value(): number | null {
    const value = this.#present ?? this.samples.newest;
    return Number.isNaN(value) ? null : value;
  }

  /** The number of samples that haven't scrolled out. */
  get count(): number {
    return this.samples.countFrom(this.#trim());
  }

  /** Whether the picture still scrolls. It goes on a little after the last sample has left, until its dot is out of sight too. */
  get isScrolling(): boolean {
    return this.samples.newestTime > this.now - 1.1 * (this.#options.window ?? 0);
  }

  get extent(): Extent {
    return this.samples.extent(this.count);
  }

  /** `min` and `max`, with the samples' extremes in place of those that aren't set. */
  get scale(): Scale {
    const { min, max } = this.#options;
    const [low, high] = min === null || max === null ? this.extent : [min, max];
    const only = this.samples.newest ?? min ?? max ?? 0;
    const [bottom, top] = low <= high ? [low, high] : [only, only];
    return { min: min ?? Math.min(bottom, max ?? bottom), max: max ?? Math.max(top, min ?? top), logarithmic: false };
  }

  clockMoved(): void {
    this.#epoch ??= Date.now() - this.#clock.peek();
  }

  /** With no `time`, the sample is stamped now. */
  push(value: number, time = this.#stamp()): void {
    const newest = this.samples.newestTime;
    if (time >= newest) this.#present = undefined;
    else if (Math.abs(time - this.now) < CLOCK_SKEW && (this.#present !== undefined || newest > this.now + CLOCK_SKEW))
      this.#present = value;
    this.samples.insert(value, time);
    this.#trim();
    if (this.#unsentLength < 0) return;
    this.#unsent[this.#unsentLength++] = value;
    this.#unsent[this.#unsentLength++] = time;
    // A sparkline that isn't drawn mustn't pile its pushes up.
    if (this.#unsentLength > 2 * this.samples.length + 16) this.resend();
  }

  replace(values: Float64Array, times: Float64Array): void {
    this.#present = undefined;
    this.samples.replace(values, times);
    this.refit();
  }

  /** Call it when `points` or `window` has changed. */
  refit(): void {
    const [{ window }, { times }, { now }] = [this.#options, this.samples, this];
    const untimed = window === null ? 0 : times.lastIndexOf(-Infinity) + 1;
    // Samples with no times are spread evenly over the part of the window that comes before the others.
    const end = Math.min(now, times[untimed] ?? now);
    for (let index = 0; index < untimed; index++)
      times[index] = end - (Math.max(0, end - now + (window ?? 0)) * (untimed - 1 - index)) / untimed;
    this.#kept = MAX_SAMPLES;
    this.#trim();
    this.#kept = Math.max(DEFAULT_SAMPLES, this.samples.length);
    this.resend();
  }

  resend(): void {
    [this.#unsent, this.#unsentLength] = [[], -1];
  }

  /** The sparkline's style must have been sent. */
  send(commands: Commands, id: number): void {
    if (this.#options.window !== null) setWindowEnd(commands, id, { time: this.now });
    if (this.#unsentLength < 0) setSamples(commands, id, this.samples);
    for (let index = 0; index < this.#unsentLength; index += 2)
      pushSample(commands, id, { value: this.#unsent[index] as number, time: this.#unsent[index + 1] as number });
    this.#unsentLength = 0;
  }

  #stamp(): number {
    // Samples that are placed by number must stay in the order of their pushes, even if the computer's clock is set back.
    this.#lastStamp = this.#options.window === null ? Math.max(this.#lastStamp, this.now) : this.now;
    return this.#lastStamp;
  }

  /** Returns the time at the left edge. */
  #trim(): number {
    const { points, window } = this.#options;
    const start = window === null ? -Infinity : this.now - window;
    this.samples.trim(window === null ? (points ?? this.#kept) : MAX_SAMPLES, start);
    return start;
  }
}
