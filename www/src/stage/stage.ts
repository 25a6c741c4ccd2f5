// Draws the widgets inside an element together. It reads their rectangles again only when the watcher hears of a
// cause of change or a sensor reports an effect, and then mostly for those that are nearly in view.

import { prefersSvg } from "../element/painter.js";
import { viewOf } from "../runtime/realm.js";
import type { LayoutTask, Runtime } from "../runtime/runtime.js";
import { type CanvasPlan, planCanvases } from "./canvas-plan.js";
import { wouldCoverChildren } from "./children.js";
import { Measurer } from "./geometry.js";
import { MemberList, setStandalone } from "./member-list.js";
import { byDomOrder, type Member, type Stage } from "./membership.js";
import { Obstacles } from "./obstacles.js";
import { isBetween, liesIn, OverlaySearch } from "./overlays.js";
import type { Layers } from "./scroller-layers.js";
import { Sensors } from "./sensors.js";
import { type Measured, StageCanvas } from "./stage-canvas.js";
import { AncestorScan } from "./surroundings.js";
import { LayoutWatcher } from "./watcher.js";

/** Widgets this far out of view, in CSS pixels, are still drawn, since scroll events come after the scroll. */
const MARGIN = 288;
/** The drawn area moves after this much scrolling. */
const SCROLL_STEP = 96;

export class StageController implements Stage, LayoutTask {
  readonly obstacles: Obstacles;
  #runtime: Runtime;
  #element: Element;
  #layers: Layers;
  #list: MemberList;
  /** By the element that their widgets have as a root. */
  #canvases = new Map<Element, StageCanvas>();
  /** The widgets in view whose children a canvas may cover. */
  #underCanvas = new Map<Element, Measured>();
  #overlays: OverlaySearch;
  #sensors = new Sensors(() => this.#restyled());
  #watcher: LayoutWatcher | undefined;
  #isInMotion = false;
  #wasPrinting = false;
  #wasSvg = false;

  constructor(runtime: Runtime, element: Element, layers: Layers) {
    [this.#runtime, this.#element, this.#layers] = [runtime, element, layers];
    this.#overlays = new OverlaySearch(element);
    this.obstacles = new Obstacles(runtime);
    this.#list = new MemberList(this.obstacles);
  }

  get members(): Member[] {
    return this.#list.members;
  }

  add(member: Member): boolean {
    this.#list.add(member);
    this.#overlays.add(member.element);
    this.moved(member);
    return this.#list.isSmall;
  }

  remove(member: Member): void {
    if (!this.#list.remove(member)) return;
    this.#overlays.remove(member.element);
    this.obstacles.set(member, undefined);
    member.box.classList.remove("bare");
    this.moved();
    if (!this.#list.isEmpty) return;
    // The stage may be on its way to other ancestors, or to another document.
    this.#watcher?.close();
    this.#watcher = undefined;
    this.#overlays.forgetChildren();
  }

  moved(member?: Member): void {
    if (member) this.#list.markDue(member);
    this.#list.schedule.noteMove();
    this.#requestPass();
  }

  #requestPass(): void {
    this.#runtime.scheduleLayout(this);
  }

  #restyled(): void {
    this.#list.schedule.noteRestyle();
    this.#list.schedule.noteScatter();
    this.#requestPass();
  }

  #watch(): LayoutWatcher {
    const { schedule } = this.#list;
    this.#watcher ??= new LayoutWatcher(this.#element, SCROLL_STEP, {
      moved: () => this.moved(),
      restyled: () => this.#restyled(),
      mayHaveRestyled: () => {
        schedule.notePossibleRestyle();
        // Widgets that are out of view are read when they come into it.
        if (this.#list.isInView) this.#requestPass();
      },
      attributeChanged: (element) => {
        this.#overlays.forget(element);
        schedule.notePossibleRestyle();
        schedule.noteScatter();
        this.#requestPass();
      },
      contentChanged: (element, hasNewElements) => {
        if (element) this.#overlays.forget(element);
        if (!hasNewElements) return this.moved();
        this.#overlays.forgetChildren();
        this.#restyled();
      },
      widgetContentChanged: (element) => {
        const measured = this.#underCanvas.get(element);
        if (!measured) return;
        delete measured.coversChildren;
        this.#requestPass();
      },
      scrollEnded: () => this.#requestPass(),
      scrolled: () => {
        schedule.noteScroll();
        this.#requestPass();
      },
    });
    return this.#watcher;
  }

  measure(): void {
    const [list, { isPrinting }] = [this.#list, this.#runtime];
    const measurer = new Measurer(viewOf(this.#element), MARGIN);
    const isSvg = prefersSvg(this.#runtime);
    if (isPrinting !== this.#wasPrinting || isSvg !== this.#wasSvg) list.schedule.noteRestyle();
    [this.#wasPrinting, this.#wasSvg] = [isPrinting, isSvg];
    if (isSvg) this.#release();
    if (list.isEmpty || isSvg) list.visited = [];
    else list.measure(measurer, new AncestorScan(this.#element, this.#watch(), measurer, isPrinting));

    const drawn: Measured[][] = [];
    this.#underCanvas.clear();
    for (const { root, isLifted, widgets } of this.#planCanvases(measurer)) {
      for (const { measured, obstacle } of widgets) {
        if (isLifted && measured.surroundings.isStacked) this.#underCanvas.set(measured.member.element, measured);
        this.obstacles.set(measured.member, obstacle);
        setStandalone(measured.member, obstacle !== undefined);
      }
      const [first, ...rest] = widgets.flatMap(({ measured, obstacle }) => (obstacle ? [] : measured));
      if (!first) continue;
      const canvas = this.#canvases.get(root) ?? new StageCanvas(this.#runtime);
      this.#canvases.set(root, canvas);
      canvas.measure([first, ...rest], isLifted, measurer, root === this.#element ? this.#layers : undefined);
      drawn.push([first, ...rest]);
    }
    this.#isInMotion = this.#sensors.measure(drawn.flat(), list.isSmall);
    this.obstacles.warnIfMany();
  }

  /** SVG gains nothing from a shared canvas. So each widget draws itself, and the stage stops watching the page. */
  #release(): void {
    for (const member of this.#list.members) {
      this.obstacles.set(member, undefined);
      setStandalone(member, true);
    }
    this.#watcher?.close();
    this.#watcher = undefined;
    this.#overlays.forgetChildren();
  }

  #planCanvases(measurer: Measurer): CanvasPlan[] {
    const { visited, isSmall, schedule } = this.#list;
    const shown = visited.flatMap(({ isShown, measured }) => (isShown && measured) || []);
    if (shown.length === 0) return [];
    const near = visited.filter(
      ({ isShown, member, measured }) =>
        isShown || member.widget.target || (isSmall && !measured?.surroundings.skipped),
    );
    const overlays = this.#overlays.around(
      near.map(({ member }) => member.element),
      schedule.restyles,
    );
    // Pinned columns are common, and most often nothing moves under them.
    const slide: [number, number] = [this.#watcher?.isSliding ? SCROLL_STEP : 0, SCROLL_STEP];
    const neighboursOf = ({ surroundings }: Measured) =>
      overlays
        .filter((overlay) => liesIn(overlay, surroundings.root))
        .map((overlay) => ({
          element: overlay.element,
          edges: measurer.overlay(overlay, surroundings, slide),
          isBetween: (widget: Element, isLifted: boolean) => isBetween(overlay, widget, isLifted),
        }));
    shown.sort((a, b) => byDomOrder(a.member, b.member));
    return planCanvases(shown, neighboursOf, wouldCoverChildren);
  }

  arrange(): void {
    const { isSmall, isBehind, visited } = this.#list;
    // A widget moves to its new canvas before its old one closes, so that it is never without a target.
    const unused = [...this.#canvases].filter(([, canvas]) => !canvas.arrange(!isSmall));
    for (const [root, canvas] of unused) {
      canvas.close();
      this.#canvases.delete(root);
    }
    const canDraw = this.#runtime.connection.presenter !== undefined;
    for (const { member, measured, isShown } of visited.splice(0)) {
      const { element, box } = member;
      // Changing this class lays the whole list out again, so it mostly stays as it is when a widget comes into view.
      const needsBox = isShown && (!canDraw || element.firstChild || box.firstChild?.nodeName === "CANVAS");
      const isIdle = measured !== undefined && !(needsBox || element.firstElementChild);
      box.classList.toggle("bare", !isSmall && isIdle);
    }
    this.#sensors.arrange();
    this.#watcher?.followAnimations();
    // Whatever moved a widget may go on doing so.
    if (this.#isInMotion) this.moved();
    if (this.#watcher && isBehind) this.#requestPass();
  }
}
