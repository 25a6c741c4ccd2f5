// Draws the widgets inside an element together. It keeps each one's rectangle, reads them again
// only when the watcher sees cause, and then only for those nearly in view.

import type { LayoutTask, Runtime } from "../runtime/runtime.js";
import { Measurer, overlap } from "./geometry.js";
import type { Member, Stage } from "./membership.js";
import { type Containers, type Measured, StageCanvas } from "./stage-canvas.js";
import { AncestorScan } from "./surroundings.js";
import { LayoutWatcher } from "./watcher.js";

/** Widgets this far out of view, in CSS pixels, are still drawn, since scroll events come after the scroll. */
const MARGIN = 288;
/** The drawn area moves after this much scrolling. */
const SCROLL_STEP = 96;
/** After a move, this many of the widgets that are out of view are measured in each frame. */
const SWEPT_EACH_FRAME = 400;
/** Only this many widgets have their size observed, which costs time in every frame. A change to one remeasures all. */
const MOST_OBSERVED = 200;

interface Entry {
  member: Member;
  /** There is none while the widget is standalone. */
  measured?: Measured | undefined;
  /** The stage's counts of changes when it was last scanned and measured. */
  restyles: number;
  moves: number;
  isDue: boolean;
  isShown: boolean;
}

export class StageController implements Stage, LayoutTask {
  #runtime: Runtime;
  #containers: Containers;
  #entries = new Map<Member, Entry>();
  #canvases = new Map<Element, StageCanvas>();
  #groups = new Map<Element, [Measured, ...Measured[]]>();
  #watcher: LayoutWatcher | undefined;
  #restyles = 0;
  #moves = 0;
  /** Widgets out of view are remeasured a few in each frame, until they have all caught up with this count of moves. */
  #sweptTo = 0;
  #sweepRoom = 0;
  #isBehind = false;
  #hasScrolled = false;
  #wasPrinting = false;

  constructor(runtime: Runtime, containers: Containers) {
    this.#runtime = runtime;
    this.#containers = containers;
  }

  get members(): Member[] {
    return [...this.#entries.keys()];
  }

  add(member: Member): boolean {
    this.#entries.set(member, { member, restyles: -1, moves: -1, isDue: true, isShown: false });
    this.#moved();
    return this.#entries.size <= MOST_OBSERVED;
  }

  remove(member: Member): void {
    this.#entries.delete(member);
    this.#moved();
  }

  moved(member: Member): void {
    const entry = this.#entries.get(member);
    if (entry) entry.isDue = true;
    this.#moved();
  }

  #moved(): void {
    this.#moves++;
    this.#runtime.scheduleLayout(this);
  }

  #watch(): LayoutWatcher {
    this.#watcher ??= new LayoutWatcher(this.#containers.stage, SCROLL_STEP, {
      moved: () => this.#moved(),
      restyled: () => {
        this.#restyles++;
        this.#moved();
      },
      scrolled: () => {
        this.#hasScrolled = true;
        this.#runtime.scheduleLayout(this);
      },
    });
    return this.#watcher;
  }

  measure(): void {
    this.#groups = new Map();
    if (this.#entries.size === 0) {
      this.#watcher?.close();
      this.#watcher = undefined;
      return;
    }
    if (this.#wasPrinting !== this.#runtime.isPrinting) this.#restyles++;
    this.#wasPrinting = this.#runtime.isPrinting;

    const scan = new AncestorScan(this.#containers.stage, this.#watch());
    const measurer = new Measurer(MARGIN);
    const isInWindow = ({ measured }: Entry) =>
      measured !== undefined &&
      overlap(measured.visible, measurer.window(measured.surroundings.anchor, measured.surroundings));
    const shown: Measured[] = [];
    if (this.#sweepRoom >= 0) this.#sweptTo = this.#moves;
    [this.#sweepRoom, this.#isBehind] = [SWEPT_EACH_FRAME, false];
    for (const entry of this.#entries.values()) {
      // A standalone widget in view is checked too, in case the stage can draw it again.
      const wasShown = entry.isShown || (!entry.measured && entry.member.widget.target !== undefined);
      if (entry.isDue || wasShown) this.#update(entry, measurer, scan);
      else if (this.#hasScrolled || (entry.moves < this.#sweptTo && this.#sweepRoom-- > 0))
        this.#update(entry, measurer);
      this.#isBehind ||= entry.moves < this.#moves;
      if (isInWindow(entry)) this.#update(entry, measurer, scan);
      entry.isShown = isInWindow(entry);
      if (entry.isShown && entry.measured) shown.push(entry.measured);
    }
    this.#hasScrolled = false;

    for (const measured of shown.sort(byDomOrder)) {
      const { root } = measured.surroundings;
      if (!this.#groups.get(root)?.push(measured)) this.#groups.set(root, [measured]);
    }
    for (const [root, members] of this.#groups) {
      const canvas = this.#canvases.get(root) ?? new StageCanvas(this.#runtime);
      this.#canvases.set(root, canvas);
      canvas.measure(members, measurer, this.#containers);
    }
  }

  /** Reads again whatever is out of date. Styles are read only if there is a scan. */
  #update(entry: Entry, measurer: Measurer, scan?: AncestorScan): void {
    const { member } = entry;
    const isRestyled = scan && (entry.restyles !== this.#restyles || (entry.isDue && !entry.isShown));
    if (!(isRestyled || entry.isDue || entry.moves !== this.#moves)) return;
    let surroundings = entry.measured?.surroundings;
    if (isRestyled) {
      entry.restyles = this.#restyles;
      surroundings = scan.within(member.element);
      // Printing lays the page out again with no chance to measure it, so each widget then gets its own canvas.
      const isHidden = member.element.checkVisibility({ visibilityProperty: true }) === false;
      if (surroundings.isStandalone || isHidden || this.#runtime.isPrinting) surroundings = undefined;
      else this.#watcher?.scrollers.add(surroundings.anchor);
    }
    entry.isDue = false;
    entry.moves = this.#moves;
    entry.measured = undefined;
    if (surroundings) {
      const box = measurer.snapped(member.box.getBoundingClientRect(), surroundings);
      const visible = measurer.visiblePart(box, surroundings);
      if (visible && !measurer.isCovered(member.element, box, surroundings))
        entry.measured = { member, surroundings, box, visible };
      // Moving may take it out from under the corner or the overlay again.
      else entry.restyles = -1;
    }
    member.setStandalone(!entry.measured);
  }

  arrange(): void {
    for (const [root, canvas] of this.#canvases) {
      if (this.#groups.has(root)) canvas.arrange();
    }
    for (const [root, canvas] of this.#canvases) {
      if (this.#groups.has(root)) continue;
      canvas.close();
      this.#canvases.delete(root);
    }
    this.#watcher?.followAnimations();
    if (this.#watcher && this.#isBehind) this.#runtime.scheduleLayout(this);
  }
}

function byDomOrder(a: Measured, b: Measured): number {
  return b.member.element.compareDocumentPosition(a.member.element) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1;
}
