export interface PageState {
  /** Whether a backend is drawing, or one is on its way. */
  hasBackend: boolean;
  isHidden: boolean;
}

/** A widget that has changed, as the queue sees it. */
export interface Settleable {
  /** Returns whether the widget can leave the queue. With `maySyncDom`, the widget updates its DOM even while it is changing. */
  settle(page: PageState, maySyncDom: boolean): boolean;
}

/** Under a fast feed, widgets take turns to rewrite their ARIA and text, so that no frame pays for all. */
const SYNC_ROUND_MS = 500;
const MOST_SYNCED_EACH_MS = 2;

/** The widgets that are asked after each frame whether they have come to rest. */
export class SettleQueue {
  #widgets: Settleable[] = [];
  #lastRunAt = 0;
  /** The index of the widget whose turn to update its DOM is next. It has a fraction, so that slow paces add up. */
  #nextTurn = 0;

  get isEmpty(): boolean {
    return this.#widgets.length === 0;
  }

  add(widget: Settleable): void {
    this.#widgets.push(widget);
  }

  run(now: number, page: PageState): void {
    // A `hud-settle` listener may set new values, which belong to the next run.
    const widgets = this.#widgets;
    this.#widgets = [];
    const pace = Math.min(MOST_SYNCED_EACH_MS, widgets.length / SYNC_ROUND_MS);
    const from = this.#nextTurn < widgets.length ? this.#nextTurn : 0;
    const to = from + pace * Math.min(SYNC_ROUND_MS, now - this.#lastRunAt);
    [this.#nextTurn, this.#lastRunAt] = [to, now];
    let index = 0;
    for (const widget of widgets) {
      if (!widget.settle(page, index >= from && index < to)) this.#widgets.push(widget);
      index++;
    }
  }
}
