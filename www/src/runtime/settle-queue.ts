/** A widget that has changed, as the queue sees it. */
export interface Settleable {
  /** Returns whether it can leave the queue. With `maySyncDom` it updates its DOM even though it is still changing. */
  settle(canDraw: boolean, isPageHidden: boolean, maySyncDom: boolean): boolean;
}

/** Under a fast feed, widgets take turns to rewrite their ARIA and text, so that no frame pays for all. */
const SYNC_ROUND_MS = 500;
const MOST_SYNCED_EACH_MS = 2;

/** The widgets that are asked after each frame whether they have come to rest. */
export class SettleQueue {
  #widgets: Settleable[] = [];
  #lastRunAt = 0;
  /** The index of the next widget whose turn it is to update its DOM. */
  #turn = 0;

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
    const pace = Math.min(MOST_SYNCED_EACH_MS, widgets.length / SYNC_ROUND_MS);
    const from = this.#turn < widgets.length ? this.#turn : 0;
    this.#turn = from + pace * Math.min(SYNC_ROUND_MS, now - this.#lastRunAt);
    this.#lastRunAt = now;
    let index = 0;
    for (const widget of widgets) {
      if (!widget.settle(canDraw, isPageHidden, index >= from && index < this.#turn)) this.#widgets.push(widget);
      index++;
    }
  }
}
