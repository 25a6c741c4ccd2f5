// The page's one frame loop. It sleeps whenever nothing is waiting.
// A frame reads layout, writes layout, reads styles, draws, and then settles widgets, in that order,
// so that the browser lays the page out once.

import type { Widget } from "../widget/widget.js";
import { Activity } from "./commands.js";
import { Connection } from "./connection.js";
import { watchEnvironment } from "./environment.js";
import type { Pane } from "./pane.js";

/** Something that puts widgets in panes. */
export interface Layout {
  /** May read layout, and must not change it. */
  measure(): void;
  /** May change layout, and must not read it. */
  arrange(): void;
}

/** Under a fast feed, widgets take turns to rewrite their ARIA and text, so that no frame pays for all. */
const DESCRIBE_ROUND_MS = 500;
const MOST_DESCRIBED_EACH_MS = 2;

class Runtime {
  readonly connection = new Connection({ changed: () => this.#reconnected(), failed: (error) => this.#fail(error) });
  /** Every widget that is in the document or in a hud. */
  readonly widgets = new Set<Widget>();
  frames = 0;
  drawCalls = 0;
  /** While printing, every element draws itself, wherever it is. */
  isPrinting = false;
  #now = 0;
  #settledAt = 0;
  /** How far through the unsettled widgets the turns have come. */
  #turn = 0;
  #started = false;
  #isAwake = false;
  #isCatchingUp = false;
  #layouts = new Set<Layout>();
  #restyled = new Set<Widget>();
  #panes: Pane[] = [];
  #unsettled: Widget[] = [];
  #leaving = new Set<Widget>();

  mount(widget: Widget): void {
    this.widgets.add(widget);
    this.#leaving.delete(widget);
    widget.describe();
    if (this.#started) return;
    this.#started = true;
    // A whole task, so that `configure` also works after a dynamic import.
    setTimeout(() => this.connection.start());
    watchEnvironment({
      changed: () => this.#refreshAll(),
      hidden: () => this.#catchUpIfHidden(),
      printing: (isPrinting) => {
        this.isPrinting = isPrinting;
        this.#refreshAll();
        this.#frame(performance.now());
        for (const widget of this.widgets) widget.describe();
      },
    });
  }

  /** Its wasm side is freed in the next frame, so a move within the DOM costs nothing. */
  unmount(widget: Widget): void {
    this.widgets.delete(widget);
    this.#restyled.delete(widget);
    this.#leaving.add(widget);
    this.#catchUpIfHidden();
    this.#wake();
  }

  layOut(layout: Layout): void {
    // Moved to the end, it is measured again if this pass has already been by.
    this.#layouts.delete(layout);
    this.#layouts.add(layout);
    this.#wake();
  }

  restyle(widget: Widget): void {
    this.#restyled.add(widget);
    this.#wake();
  }

  draw(pane: Pane): void {
    this.#panes.push(pane);
    this.#wake();
  }

  /** Asks the widget to settle after each frame, until it does. */
  follow(widget: Widget): void {
    this.#unsettled.push(widget);
    this.#catchUpIfHidden();
    this.#wake();
  }

  /** The model's clock, for use outside a frame. It never runs backward. */
  now(time = performance.now()): number {
    this.#now = Math.max(this.#now, time);
    return this.#now;
  }

  #wake(): void {
    if (this.#isAwake) return;
    this.#isAwake = true;
    requestAnimationFrame(this.#onFrame);
  }

  /** A hidden page gets no frames, so nothing there may wait for one or pile up. */
  #catchUpIfHidden(): void {
    if (this.#isCatchingUp || !document.hidden) return;
    this.#isCatchingUp = true;
    setTimeout(() => {
      this.#isCatchingUp = false;
      if (!document.hidden) return;
      this.#release();
      this.connection.link?.run(this.now());
      this.#settle();
    });
  }

  #onFrame = (time: number): void => {
    try {
      this.#frame(time);
    } finally {
      this.#isAwake = false;
    }
    const { presenter, isPending } = this.connection;
    const hasWork = this.#layouts.size + this.#restyled.size + this.#leaving.size > 0;
    const hasDrawing = presenter && (this.#panes.length > 0 || presenter.loan.isOut);
    if (hasWork || hasDrawing || (!isPending && this.#unsettled.length > 0)) this.#wake();
  };

  #frame(time: number): void {
    const now = this.now(time);
    if (this.#layouts.size > 0) {
      const layouts = this.#layouts;
      // Measuring may add to the set: a stage hands back the widgets that it can't draw.
      for (const layout of layouts) layout.measure();
      this.#layouts = new Set();
      for (const layout of layouts) layout.arrange();
    }
    for (const widget of this.#restyled) {
      this.#restyled.delete(widget);
      widget.readLooks();
    }
    try {
      this.#release();
      this.#draw(now);
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      this.connection.abandon(error);
    }
    this.#settle();
  }

  #release(): void {
    for (const widget of this.#leaving) {
      this.#leaving.delete(widget);
      widget.unlink();
    }
  }

  #draw(now: number): void {
    const { link, presenter } = this.connection;
    if (presenter?.isLost) return;
    const stale = this.#panes;
    this.#panes = [];
    for (const pane of stale) pane.isStale = false;
    if (!link || !presenter) return;

    const panes = stale.filter((pane) => pane.width > 0 && pane.height > 0);
    if (panes.length === 0 && !presenter.loan.isOut) {
      presenter.loan.end();
      link.run(now);
      return;
    }
    this.drawCalls = presenter.present(panes, now);
    this.frames++;
    for (const pane of panes) {
      let isMoving = false;
      for (const widget of pane.widgets) {
        const activity = link.activities[widget.id] ?? Activity.resting;
        isMoving ||= activity !== Activity.resting;
        widget.drawn(activity);
      }
      if (isMoving) pane.invalidate();
    }
  }

  #settle(): void {
    // Listeners may set new values, which belong to the next round.
    const widgets = this.#unsettled;
    this.#unsettled = [];
    const canDraw = !document.hidden && (this.connection.isPending || this.connection.presenter !== undefined);
    const pace = Math.min(MOST_DESCRIBED_EACH_MS, widgets.length / DESCRIBE_ROUND_MS);
    const from = this.#turn < widgets.length ? this.#turn : 0;
    this.#turn = from + pace * Math.min(DESCRIBE_ROUND_MS, this.#now - this.#settledAt);
    this.#settledAt = this.#now;
    let index = 0;
    for (const widget of widgets) {
      if (!widget.settle(canDraw, index >= from && index < this.#turn)) this.#unsettled.push(widget);
      index++;
    }
  }

  #refreshAll(): void {
    for (const widget of this.widgets) widget.refresh();
  }

  #reconnected(): void {
    for (const widget of this.widgets) widget.reconnected();
    if (this.#unsettled.length > 0) this.#wake();
  }

  #fail(error: Error): void {
    const [first] = this.widgets;
    if (first) first.report(error);
    else console.warn(`hudlet: ${error.message}`);
  }
}

export const runtime = new Runtime();
