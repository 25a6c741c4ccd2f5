// The frame loop. It sleeps whenever nothing is waiting.
// A frame reads layout, writes layout, reads styles, draws, and then settles widgets, in that order,
// so that the browser lays the page out once. What the page's own callbacks change after that is drawn
// just before the same frame is painted.

import { Connection } from "./connection.js";
import { Ids } from "./ids.js";
import type { Edition } from "./loader.js";
import type { Page } from "./page.js";
import { type Settleable, SettleQueue } from "./settle-queue.js";
import type { DrawScheduler, Target } from "./target.js";

/** Work that depends on the browser's layout: sizing targets, and placing widgets in them. */
export interface LayoutTask {
  /** May read layout, and must not change it. */
  measure(): void;
  /** May change layout, and must not read it. */
  arrange(): void;
}

/** A widget, as the runtime sees it. */
export interface Mountable {
  /** Whether it is a map, and the wasm that has maps has yet to load. */
  readonly lacksWasm: boolean;
  /** Brings ARIA and the DOM fallback up to date. */
  syncDom(): void;
  readCss(): void;
  /** The screen or the user's preferences changed. */
  refresh(): void;
  /** The page got a device, or found that it has none. */
  reconnected(): void;
  /** Frees its copy in the wasm. */
  leaveWasm(): void;
  report(error: Error): void;
}

/** Enough frames for a widget at rest to settle. */
const PATIENCE = 3;

export class Runtime implements DrawScheduler {
  readonly page: Page;
  readonly connection: Connection;
  /** Every widget that is in the document or in a hud. */
  readonly widgets: Set<Mountable>;
  readonly sceneIds: Ids;
  readonly openTargets: Set<Target>;
  /** The widgets in a stage that draw themselves. */
  readonly unstaged = new Set<Mountable>();
  /** Whether it is on a caller's clock, and draws only in `render`. */
  readonly isManual: boolean;
  frames = 0;
  drawCalls = 0;
  /** While printing, every element has a canvas of its own, even out of view. */
  isPrinting = false;
  /** The page's own runtime, which is most often this one. */
  #main: Runtime;
  /** The frames for which a manual runtime still waits on widgets. After those, only `render` can settle them. */
  #patience = 0;
  #now = 0;
  #started = false;
  /** The callback for the next frame, while the loop is awake. */
  #request: ((time: number) => void) | undefined;
  #requestedIn: unknown;
  #awaitsPaint = false;
  #isWorking = false;
  #isCatchingUp = false;
  #layoutTasks = new Set<LayoutTask>();
  #restyled = new Set<Mountable>();
  /** Those that are stale or moving. */
  #targets = new Set<Target>();
  #unsettled = new SettleQueue();
  #leaving = new Set<Mountable>();

  /** Given another runtime in place of an edition, it is manual, and shares that one's device. */
  constructor(page: Page, source: Edition | Runtime) {
    const main = source instanceof Runtime ? source : undefined;
    this.page = page;
    this.#main = main ?? this;
    this.isManual = main !== undefined;
    this.widgets = main?.widgets ?? new Set();
    this.sceneIds = main?.sceneIds ?? new Ids();
    this.openTargets = main?.openTargets ?? new Set();
    const listener = {
      opened: () => this.#opened(),
      gaveUp: () => this.#reconnected(),
      failed: (error: Error) => this.#fail(error),
    };
    this.connection = source instanceof Runtime ? source.connection : new Connection(page, source, listener);
  }

  onClock(now: () => number): Runtime {
    return new Runtime(Object.create(this.page, { now: { value: now } }), this);
  }

  mount(widget: Mountable): void {
    this.widgets.add(widget);
    this.#leaving.delete(widget);
    widget.syncDom();
    this.#main.#start();
  }

  #start(): void {
    if (this.#started) return;
    this.#started = true;
    // Loading waits for the next task, so that `configure` can still be called after a dynamic import.
    setTimeout(() => this.connection.start());
    this.page.watch({
      displayChanged: () => this.#refreshAll(),
      visibilityChanged: () => this.#catchUpIfHidden(),
      printing: (isPrinting) => {
        this.isPrinting = isPrinting;
        this.#refreshAll();
        this.#work(() => this.#frame(this.page.now()));
        for (const widget of this.widgets) widget.syncDom();
      },
    });
  }

  /** Its wasm side is freed in the next frame, so a move within the DOM costs nothing. */
  unmount(widget: Mountable): void {
    this.widgets.delete(widget);
    this.#restyled.delete(widget);
    this.#leaving.add(widget);
    this.#catchUpIfHidden();
    this.#wake();
  }

  scheduleLayout(task: LayoutTask): void {
    // Moving it to the end makes a pass that has already measured it do so again.
    this.#layoutTasks.delete(task);
    this.#layoutTasks.add(task);
    this.#wake();
  }

  scheduleCssRead(widget: Mountable): void {
    this.#restyled.add(widget);
    this.#wake();
  }

  forget(target: Target): void {
    this.#targets.delete(target);
    this.connection.presenter?.forget(target);
  }

  scheduleDraw(target: Target): void {
    this.#targets.add(target);
    this.#wake();
  }

  /** Asks the widget to settle after each frame, until it does. */
  scheduleSettling(widget: Settleable): void {
    this.#unsettled.add(widget);
    this.#catchUpIfHidden();
    this.#wake();
  }

  /** The model's clock, for use outside a frame. It never runs backward. */
  now(time = this.page.now()): number {
    this.#now = Math.max(this.#now, time);
    return this.#now;
  }

  /** Resolves when the next frame has been drawn, or soon in a hidden page. */
  afterFrame(): Promise<void> {
    return new Promise((resolve) =>
      this.scheduleSettling({
        settle() {
          resolve();
          return true;
        },
      }),
    );
  }

  /** For a call that must know where widgets are, new ones included. */
  layOutNow(): void {
    this.#work(() => this.#layOut());
  }

  /** Draws one target now. `time` can't put the page's clock ahead of itself, and a manual one has moved already. */
  render(target: Target, time = Infinity): void {
    this.layOutNow();
    this.#outOfTurn(this.isManual ? undefined : Math.min(time, this.page.now()), (now) => this.#draw(now, [target]));
  }

  /** Draws a target as it will be in `lead` milliseconds, and as it would be printed. Its widgets aren't told. */
  drawAhead(target: Target, lead: number): void {
    const { isPrinting } = this;
    this.isPrinting = true;
    this.#outOfTurn(undefined, (now) => this.connection.presenter?.present([target], now, "call", lead));
    this.isPrinting = isPrinting;
  }

  #outOfTurn(time: number | undefined, draw: (now: number) => void): void {
    const { wasm, presenter } = this.connection;
    this.#patience = PATIENCE;
    this.#work(() => {
      const now = this.now(time);
      this.#readCss();
      if (!wasm || !presenter || presenter.isLost) return;
      presenter.direct.interrupt();
      draw(now);
    });
  }

  #wake(): void {
    this.#patience = PATIENCE;
    // A frame ends by looking for what is left.
    if (this.#isWorking) return;
    if (!this.#request) this.#requestFrame();
    // A request from an earlier frame has its turn still to come.
    if (this.#requestedIn === this.page.frameStamp()) this.#awaitPaint();
  }

  #awaitPaint(): void {
    if (this.#awaitsPaint || this.page.isHidden) return;
    this.#awaitsPaint = true;
    this.page.beforePaint(this.#onPaint);
  }

  get #hasStaleTarget(): boolean {
    return !this.isManual && [...this.#targets].some((target) => target.isStale);
  }

  /** It replaces any earlier request. */
  #requestFrame(): void {
    const request = (time: number) => {
      if (request !== this.#request) return;
      this.#request = undefined;
      this.#work(() => this.#frame(time));
      // A target that is stale already says nothing of its next change.
      if (this.#hasStaleTarget) this.#awaitPaint();
    };
    [this.#request, this.#requestedIn] = [request, this.page.frameStamp()];
    this.page.requestFrame(request);
  }

  /** Draws what was changed after this frame's turn, or in a frame that the loop slept through. */
  #onPaint = (mayChangePage: boolean): void => {
    this.#awaitsPaint = false;
    if (!mayChangePage) return;
    this.#work(() => {
      this.#layOut();
      this.#readCss();
      if (!this.#hasStaleTarget) return;
      this.#draw(this.now());
      // Asking again puts the next frame after the callback that made the change, so that it draws once.
      this.#requestFrame();
    });
  };

  /** A hidden page gets no frames, so a timer empties every queue that could keep a removed widget. */
  #catchUpIfHidden(): void {
    if (this.#isCatchingUp || !this.page.isHidden) return;
    this.#isCatchingUp = true;
    setTimeout(() => {
      this.#isCatchingUp = false;
      if (!this.page.isHidden) return;
      this.#work(() => {
        if (this.#leaving.size > 0) this.#layOut();
        this.#release();
        this.connection.wasm?.run(this.now());
        this.#settle();
      });
    });
  }

  /** Asks for a frame if `steps` leave anything to do. */
  #work(steps: () => void): void {
    const wasWorking = this.#isWorking;
    this.#isWorking = true;
    this.connection.wasm?.useClock(this);
    try {
      steps();
    } finally {
      this.#isWorking = wasWorking;
    }
    if (wasWorking) return;
    const { presenter, isPending } = this.connection;
    const hasWork = this.#layoutTasks.size + this.#restyled.size + this.#leaving.size > 0;
    const hasDrawing = !this.isManual && presenter && (this.#targets.size > 0 || presenter.direct.isActive);
    const isSettling = !this.#unsettled.isEmpty && (this.isManual ? this.#patience > 0 : presenter || !isPending);
    if (!this.#request && (hasWork || hasDrawing || isSettling)) this.#requestFrame();
  }

  #frame(time: number): void {
    const now = this.now(this.isManual ? undefined : time);
    this.#patience--;
    this.#layOut();
    this.#readCss();
    this.#release();
    // Nothing settles in such a pause, since a settled widget's canvas must be readable.
    if (!this.isManual && this.#targets.size === 0 && this.connection.presenter?.direct.outlasts(now)) return;
    if (this.isManual || this.#draw(now) !== "put off") this.#settle();
  }

  #layOut(): void {
    const tasks = this.#layoutTasks;
    if (tasks.size === 0) return;
    // Measuring may add to the set: a stage hands back the widgets that it can't draw.
    for (const task of tasks) task.measure();
    this.#layoutTasks = new Set();
    for (const task of tasks) task.arrange();
  }

  #readCss(): void {
    for (const widget of this.#restyled) {
      this.#restyled.delete(widget);
      widget.readCss();
    }
  }

  #release(): void {
    for (const widget of this.#leaving) {
      this.#leaving.delete(widget);
      this.#restyled.delete(widget);
      widget.leaveWasm();
    }
  }

  /** The loop's own frames are put off while a shader compiles. A print, or a draw of chosen targets, can't be. */
  #draw(now: number, chosen?: Target[]): "put off" | undefined {
    const due = chosen ?? [...this.#targets];
    const { wasm, presenter } = this.connection;
    if (presenter?.isLost) return;
    for (const target of due) {
      this.#targets.delete(target);
      target.isStale = false;
    }
    if (!wasm || !presenter) return;

    const targets = due.filter((target) => target.canBeDrawn);
    if (targets.length === 0 && !presenter.direct.isActive) {
      presenter.direct.end();
      wasm.run(now);
      return;
    }
    const drawCalls = presenter.present(targets, now, this.isPrinting ? "print" : chosen ? "call" : "loop");
    if (wasm.broken) return;
    if (drawCalls === undefined) {
      for (const target of targets) target.invalidate();
      return "put off";
    }
    this.#main.drawCalls = drawCalls;
    this.#main.frames++;
    for (const target of targets) {
      target.drawn(wasm);
      if (target.isMoving) this.#targets.add(target);
    }
  }

  #settle(): void {
    const { isHidden } = this.page;
    const canDraw =
      (!isHidden || this.isManual) && (this.connection.isPending || this.connection.presenter !== undefined);
    this.#unsettled.run(this.#now, canDraw, isHidden);
  }

  #refreshAll(): void {
    for (const widget of this.widgets) widget.refresh();
  }

  #opened(): void {
    // A stage's canvas may have had a 2D context meanwhile, and could then never be drawn on directly.
    if (this.connection.backend === "webgpu")
      for (const target of this.openTargets) if (target.owner === "stage") target.swapCanvas(this.page.createCanvas());
    this.#reconnected();
  }

  #reconnected(): void {
    for (const widget of this.widgets) widget.reconnected();
    if (!this.#unsettled.isEmpty) this.#wake();
  }

  #fail(error: Error): void {
    const widgets = [...this.widgets];
    const first = widgets.find((widget) => widget.lacksWasm) ?? widgets[0];
    if (first) first.report(error);
    else console.warn(`hudlet: ${error.message}`);
  }
}
