export interface PageState {
  /** Whether a backend is drawing, or one is on its way. */
  hasBackend: boolean;
  isHidden: boolean;
}

/** A widget that has changed, as the queue sees it. */
export interface Settleable {
  /**
   * Returns whether the widget can leave the queue. With `hasTurn`, the widget updates its DOM even while it is changing.
   * With `isPaused`, the widget leaves its DOM as it is unless it has come to rest.
   */
  settle(page: PageState, hasTurn: boolean, isPaused: boolean): boolean;
}

/** Under a fast feed, widgets take turns to rewrite their ARIA and text, so that no frame pays for all. */
const SYNC_ROUND_MS = 500;
const MOST_SYNCED_EACH_MS = 2;
/**
 * One new text makes the browser go through the whole page to paint it, which is slow among thousands of widgets.
 * So while more widgets than this are changing, they update their DOM in the same frame, and then pause.
 */
const LEAST_CROWD = 1000;
const CROWD_PAUSE_MS = 150;

/** The widgets that are asked after each frame whether they have come to rest. */
export class SettleQueue {
  /** Whether a crowd of widgets was still changing after the last frame. */
  isCrowded = false;
  #widgets: Settleable[] = [];
  #lastTurnsAt = 0;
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
    const isPaused = this.isCrowded && now - this.#lastTurnsAt < CROWD_PAUSE_MS;
    const pace = isPaused ? 0 : Math.min(MOST_SYNCED_EACH_MS, widgets.length / SYNC_ROUND_MS);
    const from = this.#nextTurn < widgets.length ? this.#nextTurn : 0;
    const to = from + pace * Math.min(SYNC_ROUND_MS, now - this.#lastTurnsAt);
    if (!isPaused) [this.#nextTurn, this.#lastTurnsAt] = [to, now];
    let kept = 0;
    for (let index = 0; index < widgets.length; index++) {
      const widget = widgets[index] as Settleable;
      if (!widget.settle(page, index >= from && index < to, isPaused)) widgets[kept++] = widget;
    }
    widgets.length = kept;
    for (const widget of this.#widgets) widgets.push(widget);
    this.#widgets = widgets;
    this.isCrowded = widgets.length > LEAST_CROWD;
  }
}
