import type { Settleable } from "../runtime/settle-queue.js";
import { DrawableWidget } from "./drawable.js";

/** Tracks each new state until it is at rest: times the DOM's updates, resolves `settled` and fires `hud-settle`. */
export abstract class SettlingWidget extends DrawableWidget implements Settleable {
  #isQueued = false;
  #owesSettleEvent = false;
  #needsQuietFrame = false;
  #isDomCurrent = true;
  #loads: Set<Promise<unknown>> | undefined;
  #settled: { promise: Promise<void>; resolve(): void } | undefined;

  /** Whether it is in the document or in a hud. */
  abstract get isMounted(): boolean;

  get settled(): Promise<void> {
    if (!this.#settled) {
      let resolve = () => {};
      const promise = new Promise<void>((resolver) => {
        resolve = resolver;
      });
      this.#settled = { promise, resolve };
      this.#needsQuietFrame = true;
      this.#enqueue();
    }
    return this.#settled.promise;
  }

  /** Resolves when the images that it waits for now have come or failed. */
  get loaded(): Promise<unknown> {
    return Promise.all(this.#loads ?? []);
  }

  /** Makes `settled` wait for `load` too, which must not reject. */
  waitFor(load: Promise<unknown>): void {
    this.#loads ??= new Set();
    this.#loads.add(load);
    void load.then(() => {
      this.#loads?.delete(load);
      this.#enqueue();
    });
  }

  /** Whether someone waits for `settled`. */
  protected get isAwaited(): boolean {
    return this.#settled !== undefined;
  }

  /** As `invalidate`, for a new state: it resolves the last state's `settled`, and ends in `hud-settle`. */
  protected changed(changes: number): void {
    this.invalidate(changes);
    this.#resolve();
    // The first change after a rest reaches the DOM at once. Those that follow it wait their turn.
    if (this.#owesSettleEvent) this.#isDomCurrent = false;
    else if (this.isMounted) this.#syncDomNow();
    this.#owesSettleEvent = this.#needsQuietFrame = true;
    this.#enqueue();
  }

  settle(canDraw: boolean, isPageHidden: boolean, maySyncDom: boolean): boolean {
    if (this.isStreaming) {
      this.#isQueued = false;
      return true;
    }
    const showsFallback = !this.isDrawn && this.target !== undefined;
    if (!this.#isDomCurrent && (showsFallback || maySyncDom)) this.#syncDomNow();
    if (!canDraw || (this.lacksWasm && !this.runtime.connection.isPending)) this.wasSeen = false;
    else if (this.target && this.isCatchingUp) return false;
    // One frame must pass with no change, since the browser reports a new style or size a frame late.
    // This also keeps a feed at the frame rate from firing an event in every frame.
    if (this.#needsQuietFrame && !isPageHidden) {
      this.#needsQuietFrame = false;
      return false;
    }
    this.#isQueued = false;
    if (!this.#isDomCurrent) this.#syncDomNow();
    if (this.#loads?.size) return true;
    const owesEvent = this.#owesSettleEvent;
    this.#owesSettleEvent = false;
    this.#resolve();
    if (owesEvent) this.host.events.dispatchEvent(new Event("hud-settle"));
    return true;
  }

  #enqueue(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    this.runtime.scheduleSettling(this);
  }

  #resolve(): void {
    this.#settled?.resolve();
    this.#settled = undefined;
  }

  #syncDomNow(): void {
    this.#isDomCurrent = true;
    this.syncDom();
  }
}
