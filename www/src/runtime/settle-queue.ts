export interface PageState {
  /** Whether a backend is drawing, or one is on its way. */
  hasBackend: boolean;
  isHidden: boolean;
}

/** A `"resting"` widget stays in the queue, and doesn't count toward a crowd. One that is `"done"` leaves the queue. */
export type SettleState = "changing" | "resting" | "done";

/** A widget that has changed, as the queue sees it. */
export interface Settleable {
  /**
   * With `hasTurn`, the widget updates its DOM even while it is changing. With `isPaused`, it leaves its DOM as it is
   * unless it is leaving the queue.
   */
  settle(page: PageState, hasTurn: boolean, isPaused: boolean): SettleState;
}

/** Under a fast feed, widgets take turns to rewrite their ARIA and text, so that no frame pays for all. */
const SYNC_ROUND_MS = 500;
const MOST_SYNCED_EACH_MS = 2;
/**
 * One new text makes the browser go through the whole page to paint it, which is slow among thousands of widgets.
 * So while more widgets than this are changing, they update their DOM in the same frame, and then pause.
 */
const LEAST_CROWD = 1000;
const SHORTEST_PAUSE_MS = 150;
/** The pause is longer if that frame was slow, so that such frames take only about this share of the time. */
const SHARE_FOR_TURNS = 0.25;

/** The widgets that are asked after each frame whether they have come to rest. */
export class SettleQueue {
  /** Whether a crowd of widgets was still changing after the last frame. */
  isCrowded = false;
  #widgets: Settleable[] = [];
  #lastTurnsAt = 0;
  /** How long the last frame with turns took. It is 0 until the next frame has begun. */
  #costOfTurns = 0;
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
    const elapsed = Math.min(SYNC_ROUND_MS, now - this.#lastTurnsAt);
    this.#costOfTurns ||= elapsed;
    const pause = Math.min(SYNC_ROUND_MS, Math.max(SHORTEST_PAUSE_MS, this.#costOfTurns / SHARE_FOR_TURNS));
    const isPaused = this.isCrowded && elapsed < pause;
    const pace = isPaused ? 0 : Math.min(MOST_SYNCED_EACH_MS, widgets.length / SYNC_ROUND_MS);
    const from = this.#nextTurn < widgets.length ? this.#nextTurn : 0;
    const to = from + pace * elapsed;
    if (!isPaused) [this.#nextTurn, this.#lastTurnsAt, this.#costOfTurns] = [to, now, 0];
    let [kept, changing] = [0, 0];
    for (let index = 0; index < widgets.length; index++) {
      const widget = widgets[index] as Settleable;
      const state = widget.settle(page, index >= from && index < to, isPaused);
      if (state !== "done") widgets[kept++] = widget;
      if (state === "changing") changing++;
    }
    widgets.length = kept;
    this.isCrowded = changing + this.#widgets.length > LEAST_CROWD;
    for (const widget of this.#widgets) widgets.push(widget);
    this.#widgets = widgets;
  }
}
