/** A widget that has changed, as the queue sees it. */
export interface Settleable {
  /** Returns whether it can leave the queue. With `maySyncDom` it updates its DOM even though it is still changing. */
  settle(canDraw: boolean, isPageHidden: boolean, maySyncDom: boolean): boolean;
}

/** Under a fast feed, widgets take turns to rewrite their ARIA and text, so that no frame pays for all. */
const SYNC_ROUND_MS = 500;
const MOST_SYNCED_EACH_MS = 2;

export class SyncTurns {
  #lastAt = 0;
  #next = 0;

  /** The indices of those among `count` widgets whose turn it is, from the first up to the second. */
  next(count: number, now: number): [from: number, to: number] {
    const pace = Math.min(MOST_SYNCED_EACH_MS, count / SYNC_ROUND_MS);
    const from = this.#next < count ? this.#next : 0;
    this.#next = from + pace * Math.min(SYNC_ROUND_MS, now - this.#lastAt);
    this.#lastAt = now;
    return [Math.ceil(from), Math.ceil(this.#next)];
  }
}

/** The widgets that are asked after each frame whether they have come to rest. */
export class SettleQueue {
  #widgets: Settleable[] = [];
  #turns = new SyncTurns();

  get isEmpty(): boolean {
    return this.#widgets.length === 0;
  }

  add(widget: Settleable): void {
    this.#widgets.push(widget);
  }

  run(now: number, canDraw: boolean, isPageHidden: boolean): void {
    // A `hud-settle` listener may set new values, which belong to the next run.
    const widgets = this.#widgets;
    this.#widgets = [];
    const [from, to] = this.#turns.next(widgets.length, now);
    let index = 0;
    for (const widget of widgets) {
      if (!widget.settle(canDraw, isPageHidden, index >= from && index < to)) this.#widgets.push(widget);
      index++;
    }
  }
}
