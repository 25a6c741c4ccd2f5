// What all the widgets on a page share: the device, the frame loop and the lists of work that waits for a frame.
// A frame reads layout, writes layout, reads styles, draws, and then settles widgets. That order lets the browser
// lay the page out only once.

import { paintSvg } from "../svg/paint.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { FrameLoop } from "./frame-loop.js";
import { Ids } from "./ids.js";
import type { Edition } from "./loader.js";
import type { Page } from "./page.js";
import type { Occasion } from "./presenter.js";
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

export class Runtime implements DrawScheduler {
  readonly page: Page;
  readonly clock: Clock;
  readonly connection: Connection;
  /** Every widget that is in the document or in a hud. */
  readonly widgets = new Set<Mountable>();
  readonly sceneIds = new Ids();
  readonly openTargets = new Set<Target>();
  /** The widgets in a stage that draw themselves. */
  readonly unstaged = new Set<Mountable>();
  frames = 0;
  drawCalls = 0;
  /** While printing, every element draws itself, even out of view. All but maps are then SVG. */
  isPrinting = false;
  #loop: FrameLoop;
  #isStarted = false;
  #wasSvg = false;
  #layoutTasks = new Set<LayoutTask>();
  #restyled = new Set<Mountable>();
  #leaving = new Set<Mountable>();
  /** The targets that are stale or moving, apart from those on a manual clock. */
  #dueTargets = new Set<Target>();
  #unsettled = new SettleQueue();

  constructor(page: Page, edition: Edition) {
    this.page = page;
    this.clock = new Clock(() => page.now());
    this.connection = new Connection(page, edition, {
      opened: () => this.#opened(),
      gaveUp: () => this.#reconnected(),
      failed: (error) => this.#fail(error),
    });
    this.#loop = new FrameLoop(page, {
      isWaiting: () => this.#isWaiting(),
      hasStaleTarget: () => this.#hasStaleTarget(),
      frame: (time) => this.#frame(time),
      beforePaint: () => this.#beforePaint(),
      whileHidden: () => this.#whileHidden(),
    });
  }

  /** Whether so many widgets are changing that they should update their DOM together. */
  get isCrowded(): boolean {
    return this.#unsettled.isCrowded;
  }

  mount(widget: Mountable): void {
    this.widgets.add(widget);
    this.#leaving.delete(widget);
    widget.syncDom();
    if (!this.#isStarted) this.#start();
  }

  /** The widget's copy in the wasm is freed only in the next frame, so a move within the DOM costs nothing. */
  unmount(widget: Mountable): void {
    this.widgets.delete(widget);
    this.#restyled.delete(widget);
    this.#leaving.add(widget);
    this.#loop.wakeIfHidden();
    this.#loop.wake();
  }

  scheduleLayout(task: LayoutTask): void {
    // Moving the task to the end makes a pass that has already measured it do so again.
    this.#layoutTasks.delete(task);
    this.#layoutTasks.add(task);
    this.#loop.wake();
  }

  scheduleCssRead(widget: Mountable): void {
    this.#restyled.add(widget);
    this.#loop.wake();
  }

  scheduleDraw(target: Target): void {
    if (target.clock.isManual) return;
    this.#dueTargets.add(target);
    this.#loop.wake();
  }

  /** Asks the widget to settle after each frame, until it does. */
  scheduleSettling(widget: Settleable): void {
    this.#unsettled.add(widget);
    this.#loop.wakeIfHidden();
    this.#loop.wake();
  }

  forget(target: Target): void {
    this.#dueTargets.delete(target);
    this.connection.presenter?.forget(target);
  }

  /** Resolves when the next frame has been drawn, or soon in a hidden page. */
  afterFrame(): Promise<void> {
    return new Promise((resolve) =>
      this.scheduleSettling({
        settle() {
          resolve();
          return "done";
        },
      }),
    );
  }

  /** For a call that must know where widgets are, new ones included. */
  layOutNow(): void {
    this.#loop.run(() => this.#layOut());
  }

  /** Draws one target now, for a `time` that is no later than its clock's. */
  render(target: Target, time = Infinity): void {
    const { clock } = target;
    this.layOutNow();
    this.#outOfTurn(target, () => this.#draw([target], clock.now(Math.min(time, clock.peek())), "call"));
  }

  /** Draws a target as it will be in `lead` milliseconds, and as it would be printed. Its widgets aren't told. */
  drawAhead(target: Target, lead: number): void {
    const { isPrinting } = this;
    this.isPrinting = true;
    this.#outOfTurn(target, () => this.connection.presenter?.present([target], target.clock.now(), "call", lead));
    this.isPrinting = isPrinting;
  }

  #outOfTurn({ clock }: Target, draw: () => void): void {
    const { wasm, presenter } = this.connection;
    this.#loop.run(() => {
      this.#readCss();
      if (!wasm || !presenter || presenter.isLost) return;
      presenter.direct.interrupt();
      wasm.useClock(clock);
      draw();
    });
  }

  #start(): void {
    this.#isStarted = true;
    // Loading waits for the next task, so that `configure` can still be called after a dynamic import.
    setTimeout(() => this.connection.start());
    this.page.watch({
      displayChanged: () => this.#refreshAll(),
      visibilityChanged: () => this.#loop.wakeIfHidden(),
      printing: (isPrinting) => {
        this.isPrinting = isPrinting;
        this.#refreshAll();
        const draw = () => this.#loop.run(() => this.#frame(this.page.now()));
        draw();
        // A font from a print style resizes a counter's box as it is drawn, and the paper won't wait for another frame.
        if (isPrinting && this.#layoutTasks.size > 0) draw();
        for (const widget of this.widgets) widget.syncDom();
      },
    });
  }

  #isWaiting(): boolean {
    const { presenter, isOpen, isPending } = this.connection;
    if (this.#layoutTasks.size + this.#restyled.size + this.#leaving.size > 0) return true;
    if (isOpen && (this.#dueTargets.size > 0 || presenter?.direct.isActive)) return true;
    return !this.#unsettled.isEmpty && (isOpen || !isPending);
  }

  #hasStaleTarget(): boolean {
    return [...this.#dueTargets].some((target) => target.isStale);
  }

  #frame(time: number): void {
    const now = this.clock.now(time);
    const direct = this.connection.presenter?.direct;
    this.#layOut();
    this.#readCss();
    this.#release();
    if (this.#dueTargets.size === 0 && direct?.outlasts(now)) return;
    const isDrawn = this.#drawDueTargets(now);
    // A settled widget's canvas must be readable, so a target that has come to rest first gets its own canvas back.
    if (isDrawn && !(this.#dueTargets.size === 0 && direct?.isActive)) this.#settle(now);
  }

  #beforePaint(): boolean {
    this.#layOut();
    this.#readCss();
    if (!this.#hasStaleTarget()) return false;
    this.#drawDueTargets(this.clock.now());
    return true;
  }

  /** Empties every list that could keep a removed widget alive. */
  #whileHidden(): void {
    if (this.#leaving.size > 0) this.#layOut();
    this.#release();
    this.connection.wasm?.useClock(this.clock);
    this.connection.wasm?.run(this.clock.now());
    this.#settle(this.clock.now());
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

  #drawDueTargets(now: number): boolean {
    this.connection.wasm?.useClock(this.clock);
    return this.#draw([...this.#dueTargets], now, this.isPrinting ? "print" : "loop");
  }

  /** Returns false if the frame is put off, because a shader is being compiled. */
  #draw(due: Target[], now: number, occasion: Occasion): boolean {
    const { wasm, presenter } = this.connection;
    if (presenter?.isLost) return true;
    for (const target of due) {
      this.#dueTargets.delete(target);
      target.isStale = false;
    }
    if (!wasm) return true;

    const views = due.filter((target) => target.svg && target.canBeDrawn);
    const targets = presenter ? due.filter((target) => !target.svg && target.canBeDrawn) : [];
    if (views.length > 0) paintSvg(wasm, views, now, this.isPrinting);
    const usesGpu = presenter && (targets.length > 0 || presenter.direct.isActive);
    if (!usesGpu) {
      presenter?.direct.end();
      wasm.run(now);
      if (views.length === 0) return true;
    }
    const drawCalls = usesGpu ? presenter.present(targets, now, occasion) : 0;
    if (wasm.broken) return true;
    if (drawCalls === undefined) {
      for (const target of [...views, ...targets]) target.invalidate();
      return false;
    }
    this.drawCalls = drawCalls;
    this.frames++;
    for (const target of [...views, ...targets]) {
      target.drawn(wasm);
      if (target.isMoving) this.scheduleDraw(target);
    }
    return true;
  }

  #settle(now: number): void {
    const { isPending, isOpen } = this.connection;
    this.#unsettled.run(now, { hasBackend: isPending || isOpen, isHidden: this.page.isHidden });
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
    const isSvg = this.connection.backend === "svg";
    // Elements and stages choose their painter when they are measured.
    if (isSvg !== this.#wasSvg) this.#refreshAll();
    this.#wasSvg = isSvg;
    if (!this.#unsettled.isEmpty) this.#loop.wake();
  }

  #fail(error: Error): void {
    const widgets = [...this.widgets];
    const first = widgets.find((widget) => widget.lacksWasm) ?? widgets[0];
    if (first) first.report(error);
    else console.warn(`hudlet: ${error.message}`);
  }
}
