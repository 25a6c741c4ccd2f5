// Draws the widgets inside an element together. It keeps each one's rectangle, reads them again
// only when the watcher sees cause or a tripwire an effect, and then only for those nearly in view.

import { canReadBack } from "../runtime/read-back.js";
import { viewOf } from "../runtime/realm.js";
import type { LayoutTask, Runtime } from "../runtime/runtime.js";
import { shiftAt } from "../widget/placement.js";
import { BLOCK_SIZE, Block, type Entry, isInWindow } from "./block.js";
import { Measurer, overlap } from "./geometry.js";
import { byDomOrder, type Member, type Stage } from "./membership.js";
import { Obstacles } from "./obstacles.js";
import { isBetween, liesIn, type Overlay, OverlaySearch } from "./overlays.js";
import type { Layers } from "./scroller-layers.js";
import { type Measured, StageCanvas } from "./stage-canvas.js";
import { AncestorScan, type Obstacle } from "./surroundings.js";
import { Tripwires } from "./tripwires.js";
import { LayoutWatcher } from "./watcher.js";

/** Widgets this far out of view, in CSS pixels, are still drawn, since scroll events come after the scroll. */
const MARGIN = 288;
/** The drawn area moves after this much scrolling. */
const SCROLL_STEP = 96;
/** After a change of style, about this many of the widgets that are out of view are measured in each frame. */
const SWEPT_EACH_FRAME = 400;
/** After a change that seldom matters, such as a hover, this many widgets in view are read again in each frame. */
const CHECKED_EACH_FRAME = 200;
/** Only this many widgets have their size observed, which costs time in every frame. A change to one remeasures all. */
const MOST_OBSERVED = 200;

export class StageController implements Stage, LayoutTask {
  readonly obstacles: Obstacles;
  #runtime: Runtime;
  #element: Element;
  #layers: Layers;
  #entries = new Map<Member, Entry>();
  #blocks = new Set<Block>();
  #lastBlock: Block | undefined;
  /** Those of the blocks that the last pass looked at. */
  #visited: Entry[] = [];
  #canvases = new Map<Element, StageCanvas>();
  /** Those that have widgets to draw. */
  #roots = new Set<Element>();
  /** The widgets in view whose children the canvas may cover. */
  #underCanvas = new Map<Element, Measured>();
  #overlays: OverlaySearch;
  #tripwires = new Tripwires(() => this.#restyled());
  #watcher: LayoutWatcher | undefined;
  #restyles = 0;
  /** Widgets in view catch up with this count of restyles at once, and with the next a few in each frame. */
  #urgentRestyles = 0;
  #checkedTo = 0;
  #checkRoom = 0;
  #searchedAt = 0;
  #moves = 0;
  /** The count of moves at the last change of style, which may have moved any one widget anywhere. */
  #scatteredAt = 0;
  /** Blocks out of view are remeasured a few in each frame, until they have all caught up with these counts of moves. */
  #sweptTo = { rigid: 0, loose: 0 };
  #sweepRoom = 0;
  #isBehind = false;
  #isInView = false;
  #isInMotion = false;
  #hasScrolled = false;
  #wasPrinting = false;

  constructor(runtime: Runtime, element: Element, layers: Layers) {
    [this.#runtime, this.#element, this.#layers] = [runtime, element, layers];
    this.#overlays = new OverlaySearch(element);
    this.obstacles = new Obstacles(runtime);
  }

  get members(): Member[] {
    return [...this.#entries.keys()];
  }

  get #isFew(): boolean {
    return this.#entries.size <= MOST_OBSERVED;
  }

  add(member: Member): boolean {
    const block = this.#lastBlock && this.#lastBlock.entries.length < BLOCK_SIZE ? this.#lastBlock : new Block();
    const entry = { member, block, restyles: -1, moves: -1, isDue: true, isShown: false };
    block.entries.push(entry);
    this.#lastBlock = block;
    this.#blocks.add(block);
    this.#entries.set(member, entry);
    this.#overlays.add(member.element);
    this.moved(member);
    return this.#isFew;
  }

  remove(member: Member): void {
    const entry = this.#entries.get(member);
    if (!entry) return;
    const { entries } = entry.block;
    entries.splice(entries.indexOf(entry), 1);
    if (entries.length === 0) this.#blocks.delete(entry.block);
    this.#entries.delete(member);
    this.#overlays.remove(member.element);
    this.obstacles.set(member, undefined);
    member.box.classList.remove("bare");
    this.#moved();
    if (this.#entries.size > 0) return;
    // The stage may be on its way to other ancestors, or to another document.
    this.#watcher?.close();
    this.#watcher = undefined;
    this.#overlays.forgetChildren();
  }

  moved(member: Member): void {
    const entry = this.#entries.get(member);
    if (entry) entry.isDue = entry.block.isActive = true;
    this.#moved();
  }

  #moved(): void {
    this.#moves++;
    this.#runtime.scheduleLayout(this);
  }

  #restyled(): void {
    this.#urgentRestyles = ++this.#restyles;
    this.#moved();
    this.#scatteredAt = this.#moves;
  }

  #doubted(): void {
    this.#restyles++;
    // Widgets that are out of view are read when they come into it.
    if (this.#isInView) this.#runtime.scheduleLayout(this);
  }

  #watch(): LayoutWatcher {
    this.#watcher ??= new LayoutWatcher(this.#element, SCROLL_STEP, {
      moved: () => this.#moved(),
      restyled: () => this.#restyled(),
      doubted: () => this.#doubted(),
      edited: (element) => {
        this.#overlays.forget(element);
        this.#doubted();
        this.#moved();
        this.#scatteredAt = this.#moves;
      },
      filled: (element, hasNewElements) => {
        if (element) this.#overlays.forget(element);
        if (!hasNewElements) return this.#moved();
        this.#overlays.forgetChildren();
        this.#restyled();
      },
      refilled: (element) => {
        const measured = this.#underCanvas.get(element);
        if (!measured) return;
        delete measured.coversChildren;
        this.#runtime.scheduleLayout(this);
      },
      rested: () => this.#runtime.scheduleLayout(this),
      scrolled: () => {
        this.#hasScrolled = true;
        this.#runtime.scheduleLayout(this);
      },
    });
    return this.#watcher;
  }

  measure(): void {
    const measurer = new Measurer(viewOf(this.#element), MARGIN);
    this.#visited = [];
    if (this.#entries.size > 0) this.#updateBlocks(measurer);
    const shown = this.#visited.flatMap(({ isShown, measured }) => (isShown && measured) || []);
    const overlays = shown.length > 0 ? this.#findOverlays() : [];
    const groups = new Map<Element, Measured[]>();
    for (const measured of shown.sort((a, b) => byDomOrder(a.member, b.member))) {
      const { root } = measured.surroundings;
      if (!groups.get(root)?.push(measured)) groups.set(root, [measured]);
    }

    // Pinned columns are common, and most often nothing moves under them.
    const slide: [number, number] = [this.#watcher?.isSliding ? SCROLL_STEP : 0, SCROLL_STEP];
    const drawn: Measured[][] = [];
    this.#roots.clear();
    this.#underCanvas.clear();
    for (const [root, group] of groups) {
      const isLifted = group.some(({ surroundings }) => surroundings.needsLift);
      const { surroundings } = group[0] as Measured;
      const areas = overlays
        .filter((overlay) => liesIn(overlay, root))
        .map((overlay) => ({ overlay, edges: measurer.overlay(overlay, surroundings, slide) }));
      const [first, ...rest] = group.filter((measured) => {
        const { member, visible } = measured;
        if (isLifted && measured.surroundings.isStacked) this.#underCanvas.set(member.element, measured);
        const cause = areas.find(
          ({ overlay, edges }) => overlap(visible, edges) && isBetween(overlay, member.element, isLifted),
        )?.overlay.element;
        const obstacle = cause
          ? { cause, reason: "overlaps the widget, and the shared canvas would be on the wrong side of it" }
          : isLifted && coversChildren(measured)
            ? {
                cause: member.element,
                reason: "has children over what it draws, in a transformed or contained element with a background",
              }
            : undefined;
        this.obstacles.set(member, obstacle);
        setStandalone(member, obstacle !== undefined);
        return !obstacle;
      });
      if (!first) continue;
      const canvas = this.#canvases.get(root) ?? new StageCanvas(this.#runtime);
      this.#canvases.set(root, canvas);
      this.#roots.add(root);
      canvas.measure([first, ...rest], isLifted, measurer, root === this.#element ? this.#layers : undefined);
      drawn.push([first, ...rest]);
    }
    this.#isInMotion = this.#tripwires.measure(drawn.flat(), this.#isFew);
    this.obstacles.warnIfMany();
  }

  /** Brings up to date the blocks that are nearly in view, and a few others. */
  #updateBlocks(measurer: Measurer): void {
    const isPrintChanged = this.#wasPrinting !== this.#runtime.isPrinting;
    if (isPrintChanged) this.#urgentRestyles = ++this.#restyles;
    this.#wasPrinting = this.#runtime.isPrinting;

    const scan = new AncestorScan(this.#element, this.#watch(), (element, surroundings) =>
      overlap(measurer.snapped(element.getBoundingClientRect(), surroundings), measurer.window(surroundings)),
    );
    if (this.#sweepRoom > 0) this.#sweptTo = { rigid: this.#scatteredAt, loose: this.#moves };
    if (this.#checkRoom >= 0) this.#checkedTo = this.#restyles;
    [this.#sweepRoom, this.#checkRoom] = [SWEPT_EACH_FRAME, CHECKED_EACH_FRAME];
    this.#isBehind = this.#isInView = false;
    for (const block of this.#blocks) {
      const { isRigid, isActive } = block;
      const isSwept = !isActive && this.#sweepRoom > 0 && block.moves < this.#sweptTo[isRigid ? "rigid" : "loose"];
      if (isSwept) this.#sweepRoom -= block.entries.length;
      const isUnknown = !isRigid && this.#hasScrolled && block.moves < this.#moves;
      if (isActive || isSwept || isUnknown || this.#isFew || block.mayBeInView(measurer, this.#moves)) {
        for (const entry of block.entries) this.#visit(entry, measurer, scan);
        block.measured(this.#moves);
      }
      this.#isBehind ||= block.moves < (block.isRigid ? this.#scatteredAt : this.#moves);
    }
    this.#isBehind ||= this.#checkRoom < 0 || this.#checkedTo < this.#restyles;
    this.#hasScrolled = false;
  }

  #visit(entry: Entry, measurer: Measurer, scan: AncestorScan): void {
    const { member } = entry;
    // A standalone widget is checked too, in case the stage can draw it again.
    const wasShown = entry.isShown || (!entry.measured && member.widget.target !== undefined);
    const isRestyled =
      (entry.isDue && !entry.isShown) ||
      ((wasShown || !entry.measured) && entry.restyles < this.#urgentRestyles) ||
      (wasShown && entry.restyles < this.#checkedTo && this.#checkRoom-- > 0);
    this.#update(entry, measurer, isRestyled ? scan : undefined);
    const isUnread = entry.measured?.surroundings.dormant || (!wasShown && entry.restyles < this.#restyles);
    if (isUnread && isInWindow(entry, measurer)) this.#update(entry, measurer, scan);
    entry.isShown = isInWindow(entry, measurer);
    if (!entry.isShown) {
      if (entry.measured) this.obstacles.set(member, undefined);
      setStandalone(member, !entry.measured);
    }
    this.#isInView ||= entry.isShown || wasShown;
    this.#visited.push(entry);
  }

  #findOverlays(): Overlay[] {
    const isRestyled = this.#searchedAt < this.#restyles;
    this.#searchedAt = this.#restyles;
    const near = this.#visited.filter(
      ({ isShown, member, measured }) =>
        isShown || member.widget.target || (this.#isFew && !measured?.surroundings.dormant),
    );
    return this.#overlays.around(
      near.map(({ member }) => member.element),
      isRestyled,
    );
  }

  /** Reads again whatever is out of date. Styles are read only if there is a scan. */
  #update(entry: Entry, measurer: Measurer, scan?: AncestorScan): void {
    const { member } = entry;
    if (!(scan || entry.isDue || entry.moves !== this.#moves)) return;
    let surroundings = entry.measured?.surroundings;
    if (scan) {
      entry.restyles = this.#restyles;
      surroundings = scan.within(member.element);
      const isHidden = !surroundings.dormant && member.element.checkVisibility({ visibilityProperty: true }) === false;
      // Printing lays the page out again with no chance to measure it, so each widget then gets its own canvas.
      const obstacle: Obstacle | undefined = this.#runtime.isPrinting
        ? { cause: this.#element, reason: "is being printed" }
        : surroundings.obstacle;
      this.obstacles.set(member, isHidden ? undefined : obstacle);
      if (obstacle || isHidden) surroundings = undefined;
      else this.#watcher?.scrollers.add(surroundings.anchor);
    }
    entry.isDue = false;
    entry.moves = this.#moves;
    entry.measured = undefined;
    if (!surroundings) return;
    const client = (surroundings.dormant ?? member.box).getBoundingClientRect();
    const box = measurer.snapped(client, surroundings);
    const isOnGrid = member.widget.schema.isText && surroundings.zoom === 1;
    const shift = isOnGrid ? shiftAt(measurer.exact(client, surroundings).left) : 0;
    const visible = surroundings.dormant ? box : measurer.visiblePart(box, surroundings);
    if ("left" in visible) entry.measured = { member, surroundings, box, shift, visible };
    else {
      this.obstacles.set(member, { cause: visible.element, reason: "has a rounded corner that cuts the widget" });
      // Moving may take it out from under the corner again.
      entry.restyles = -1;
    }
  }

  arrange(): void {
    for (const [root, canvas] of this.#canvases) {
      if (this.#roots.has(root)) canvas.arrange(!this.#isFew);
    }
    for (const [root, canvas] of this.#canvases) {
      if (this.#roots.has(root)) continue;
      canvas.close();
      this.#canvases.delete(root);
    }
    const canDraw = this.#runtime.connection.presenter !== undefined;
    for (const { member, measured, isShown } of this.#visited.splice(0)) {
      const { element, box } = member;
      // Changing this lays the whole list out again, so it mostly stays as it is when a widget comes into view.
      const needsBox = isShown && (!canDraw || element.firstChild || box.firstChild?.nodeName === "CANVAS");
      const isIdle = measured !== undefined && !(needsBox || element.firstElementChild);
      box.classList.toggle("bare", !this.#isFew && isIdle && canReadBack());
    }
    this.#tripwires.arrange();
    this.#watcher?.followAnimations();
    // Whatever moved a widget may go on doing so.
    if (this.#isInMotion) this.#moved();
    if (this.#watcher && this.#isBehind) this.#runtime.scheduleLayout(this);
  }
}

function setStandalone(member: Member, isStandalone: boolean): void {
  member.setStandalone(isStandalone);
  if (isStandalone) member.box.classList.remove("lifted", "bare");
}

/** The share of a line's height that has ink in it. */
const INKED = 0.7;

/** Whether a lifted canvas would draw over the widget's children, which can't rise out of a stacking context. */
function coversChildren(measured: Measured): boolean {
  const { member, surroundings } = measured;
  const { element, widget, box } = member;
  if (!surroundings.isStacked || widget.schema.isText) return false;
  if (widget.options.attribution) return true;
  if (!element.firstChild) return false;
  if (measured.coversChildren === undefined) {
    const range = element.ownerDocument.createRange();
    range.selectNodeContents(element);
    const [children, own] = [range.getBoundingClientRect(), box.getBoundingClientRect()];
    const reach = (start: "x" | "y", size: "width" | "height", share: number) =>
      Math.abs(children[start] - own[start] + (children[size] - own[size]) / 2) + (children[size] * share) / 2;
    const scale = surroundings.scale * surroundings.zoom;
    const clear = widget.clearRadius(Math.min(own.width, own.height) / scale) * scale;
    measured.coversChildren =
      children.width > 0 && Math.hypot(reach("x", "width", 1), reach("y", "height", INKED)) > clear;
  }
  return measured.coversChildren;
}
