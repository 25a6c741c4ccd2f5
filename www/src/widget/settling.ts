import type { Clock } from "../runtime/clock.js";
import type { Runtime } from "../runtime/runtime.js";
import type { PageState, Settleable, SettleState } from "../runtime/settle-queue.js";
import type { WidgetHost } from "./host.js";

interface Owner {
  readonly runtime: Runtime;
  readonly clock: Clock;
  readonly host: WidgetHost;
  readonly isMounted: boolean;
  readonly showsFallback: boolean;
  readonly lacksWasm: boolean;
  readonly lacksGpu: boolean;
  /** Whether it has a change that will be drawn, and hasn't been yet. */
  readonly isBehind: boolean;
  /** Whether it is in a motion that will end. */
  readonly isArriving: boolean;
  markUnseen(): void;
  syncDom(): void;
}

/** Follows each new state of a widget until it is at rest. It updates the DOM, resolves `settled` and fires `hud-settle`. */
export class Settling implements Settleable {
  #widget: Owner;
  #isQueued = false;
  #owesEvent = false;
  #needsQuietFrame = false;
  #hasChangedInThisFrame = false;
  #hasChangedInLastFrame = false;
  #isDomCurrent = true;
  /** Whether the DOM waits only for the end of a crowd's pause, and not for the widget's turn. */
  #isDomDue = false;
  /**
   * In a crowd, a widget that comes to rest stays in the queue until it has a turn with nothing to write. Otherwise each
   * value of a slow feed would be a first change, and thousands of texts would be rewritten in every second.
   */
  #isResting = false;
  #loads: Set<Promise<unknown>> | undefined;
  #settled: { promise: Promise<void>; resolve(): void } | undefined;

  constructor(widget: Owner) {
    this.#widget = widget;
  }

  get settled(): Promise<void> {
    if (!this.#settled) {
      let resolve = () => {};
      const promise = new Promise<void>((resolver) => {
        resolve = resolver;
      });
      this.#settled = { promise, resolve };
      this.#needsQuietFrame = true;
      this.recheck();
    }
    return this.#settled.promise;
  }

  /** Resolves when the images that the widget is waiting for have come or failed. */
  get loaded(): Promise<unknown> {
    return Promise.all(this.#loads ?? []);
  }

  /** Makes `settled` wait for `load` too, which must not reject. */
  waitFor(load: Promise<unknown>): void {
    this.#loads ??= new Set();
    this.#loads.add(load);
    void load.then(() => {
      this.#loads?.delete(load);
      this.recheck();
    });
  }

  /** The widget has a new state, which supersedes the last one's `settled`. */
  restart(): void {
    this.#resolve();
    // The first change after a rest reaches the DOM at once, or with the rest of its crowd. Later ones wait their turn.
    if (this.#owesEvent || this.#isResting) this.#isDomCurrent = false;
    else if (this.#widget.isMounted) this.#syncFirstChange();
    this.#owesEvent = this.#needsQuietFrame = this.#hasChangedInThisFrame = true;
    this.recheck();
  }

  /** Has the widget asked again after the next frame, if anything waits for its rest. */
  recheck(): void {
    if (this.#isQueued || !(this.#owesEvent || this.#settled)) return;
    this.#isQueued = true;
    this.#widget.runtime.scheduleSettling(this);
  }

  settle({ hasBackend, isHidden }: PageState, hasTurn: boolean, isPaused: boolean): SettleState {
    const widget = this.#widget;
    const isUnderFeed = this.#hasChangedInThisFrame && this.#hasChangedInLastFrame;
    this.#hasChangedInLastFrame = this.#hasChangedInThisFrame;
    this.#hasChangedInThisFrame = false;
    // Looking further at each of thousands of gauges would take much of a frame.
    if (isUnderFeed && hasBackend && !isHidden && !hasTurn) return "changing";
    const isIdleTurn = hasTurn && this.#isDomCurrent;
    if (!this.#isDomCurrent && (hasTurn || (this.#isDomDue && !isPaused) || widget.showsFallback)) this.#syncDom();
    const hasWasm = !widget.lacksWasm || widget.runtime.connection.isPending;
    const canDraw = hasBackend && hasWasm && !widget.lacksGpu && (!isHidden || widget.clock.isManual);
    if (!canDraw) widget.markUnseen();
    const isArriving = canDraw && widget.isArriving;
    // On a manual clock only `render` moves the widget on, so there it leaves the queue until then.
    if (canDraw && (widget.isBehind || (isArriving && !widget.clock.isManual))) return "changing";
    // One frame must pass with no change, since the browser reports a new style or size a frame late.
    // This also keeps a feed at the frame rate from firing an event in every frame.
    if (this.#needsQuietFrame && !isHidden) {
      this.#needsQuietFrame = false;
      return "changing";
    }
    this.#isQueued = this.#isResting = widget.runtime.isCrowded && !(isIdleTurn || isHidden || this.#settled);
    const state = this.#isResting ? "resting" : "done";
    if (!this.#isDomCurrent && !this.#isResting) this.#syncDom();
    if (isArriving || this.#loads?.size) return state;
    const owesEvent = this.#owesEvent;
    this.#owesEvent = false;
    this.#resolve();
    if (owesEvent) widget.host.events.dispatchEvent(new Event("hud-settle"));
    return state;
  }

  #resolve(): void {
    this.#settled?.resolve();
    this.#settled = undefined;
  }

  #syncFirstChange(): void {
    if (this.#widget.runtime.isCrowded && !this.#widget.showsFallback) {
      this.#isDomCurrent = false;
      this.#isDomDue = true;
    } else this.#syncDom();
  }

  #syncDom(): void {
    this.#isDomCurrent = true;
    this.#isDomDue = false;
    this.#widget.syncDom();
  }
}
