import { Changed } from "./changed.js";
import type { Widget } from "./widget.js";

/** A longer timeout fires at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** Dims a stale widget while the DOM shows it. */
export const staleStyles = (opacity: number): string => `:host(:state(stale)) .box:not(.drawn){opacity:${opacity}}`;

type Owner = Pick<Widget, "clock" | "host" | "isMounted" | "invalidate" | "syncDom">;

/** Marks a widget as stale when it has had no value for `stale-after` milliseconds. */
export class Staleness {
  #widget: Owner;
  #limit = 0;
  #writtenAt = 0;
  /** When the reading was taken, in milliseconds since 1970. While there is such a time, writes don't count. */
  #updatedAt: number | null = null;
  /** On a manual clock, a write counts from the next `render`. */
  #awaitsRender = false;
  #isStale = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(widget: Owner) {
    this.#widget = widget;
  }

  get isStale(): boolean {
    // A hidden page's timers are late.
    this.#catchUp();
    return this.#isStale;
  }

  /** For `aria-description`. */
  get description(): string | null {
    return this.#isStale ? "Stale" : null;
  }

  /** With 0, the widget never goes stale. */
  setLimit(limit: number): void {
    if (this.#limit === 0) this.#stamp();
    this.#limit = limit;
    this.#update();
  }

  /** Takes `updated-at`. With `null`, the time counts from now and from each later write. */
  setTime(updatedAt: number | null): void {
    this.#updatedAt = updatedAt;
    this.#stamp();
    this.#update();
  }

  /** Call it for every value, a repeated one too. It sets no new timer, so a feed costs little. */
  noteWrite(): void {
    if (this.#limit === 0 || this.#updatedAt !== null) return;
    this.#stamp();
    if (this.#isStale) this.#update();
  }

  clockMoved(): void {
    if (this.#awaitsRender) this.#writtenAt = this.#widget.clock.peek();
    this.#awaitsRender = false;
    this.#catchUp();
  }

  get #timeLeft(): number {
    const age = this.#updatedAt === null ? this.#widget.clock.peek() - this.#writtenAt : Date.now() - this.#updatedAt;
    return this.#limit > 0 ? this.#limit - age : Infinity;
  }

  #stamp(): void {
    this.#writtenAt = this.#widget.clock.peek();
    this.#awaitsRender = this.#widget.clock.isManual;
  }

  #catchUp(): void {
    if (this.#timer !== undefined && this.#timeLeft <= 0) this.#update();
  }

  #update(): void {
    const [widget, left] = [this.#widget, this.#timeLeft];
    clearTimeout(this.#timer);
    this.#timer = left > 0 && left < Infinity ? Staleness.#updateAfter(new WeakRef(this), left) : undefined;
    if (left <= 0 === this.#isStale) return;
    this.#isStale = left <= 0;
    widget.host.setState("stale", this.#isStale);
    widget.invalidate(Changed.css);
    if (widget.isMounted) widget.syncDom();
  }

  /** It is static so that the timer doesn't keep a removed widget alive. */
  static #updateAfter(reference: WeakRef<Staleness>, delay: number): ReturnType<typeof setTimeout> {
    const update = () => {
      const staleness = reference.deref();
      if (staleness) staleness.#update();
    };
    return setTimeout(update, Math.min(delay, LONGEST_TIMEOUT));
  }
}
