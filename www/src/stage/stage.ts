// Draws the widgets inside an element together. It keeps each one's rectangle, reads them again
// only when the watcher sees cause or a tripwire an effect, and then only for those nearly in view.

import { viewOf } from "../runtime/realm.js";
import type { LayoutTask, Runtime } from "../runtime/runtime.js";
import { shiftAt } from "../widget/placement.js";
import { Measurer, overlap } from "./geometry.js";
import { isInside, type Member, type Stage } from "./membership.js";
import { isBetween, type Overlay, OverlaySearch } from "./overlays.js";
import { type Containers, type Measured, StageCanvas } from "./stage-canvas.js";
import { AncestorScan } from "./surroundings.js";
import { Tripwires } from "./tripwires.js";
import { LayoutWatcher } from "./watcher.js";

/** Widgets this far out of view, in CSS pixels, are still drawn, since scroll events come after the scroll. */
const MARGIN = 288;
/** The drawn area moves after this much scrolling. */
const SCROLL_STEP = 96;
/** After a move, this many of the widgets that are out of view are measured in each frame. */
const SWEPT_EACH_FRAME = 400;
/** After a change that seldom matters, such as a hover, this many widgets in view are read again in each frame. */
const CHECKED_EACH_FRAME = 200;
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
  /** Those that have widgets to draw. */
  #roots = new Set<Element>();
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
  /** Widgets out of view are remeasured a few in each frame, until they have all caught up with this count of moves. */
  #sweptTo = 0;
  #sweepRoom = 0;
  #isBehind = false;
  #isInView = false;
  #isInMotion = false;
  #hasNewMembers = false;
  #hasScrolled = false;
  #wasPrinting = false;

  constructor(runtime: Runtime, containers: Containers) {
    this.#runtime = runtime;
    this.#containers = containers;
    this.#overlays = new OverlaySearch(containers.stage);
  }

  get members(): Member[] {
    return [...this.#entries.keys()];
  }

  add(member: Member): boolean {
    this.#entries.set(member, { member, restyles: -1, moves: -1, isDue: true, isShown: false });
    this.#hasNewMembers = true;
    this.#moved();
    return this.#entries.size <= MOST_OBSERVED;
  }

  remove(member: Member): void {
    this.#entries.delete(member);
    this.#hasNewMembers = true;
    this.#moved();
    if (this.#entries.size > 0) return;
    // The stage may be on its way to other ancestors, or to another document.
    this.#watcher?.close();
    this.#watcher = undefined;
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

  #restyled(): void {
    this.#urgentRestyles = ++this.#restyles;
    this.#moved();
  }

  #doubted(): void {
    this.#restyles++;
    // Widgets that are out of view are read when they come into it.
    if (this.#isInView) this.#runtime.scheduleLayout(this);
  }

  #watch(): LayoutWatcher {
    this.#watcher ??= new LayoutWatcher(this.#containers.stage, SCROLL_STEP, {
      moved: () => this.#moved(),
      restyled: () => this.#restyled(),
      doubted: () => this.#doubted(),
      edited: (element) => {
        this.#overlays.forget(element);
        this.#doubted();
        this.#moved();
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
    const measurer = new Measurer(viewOf(this.#containers.stage), MARGIN);
    const shown = this.#entries.size > 0 ? this.#updateEntries(measurer) : [];
    const overlays = shown.length > 0 ? this.#findOverlays() : [];
    const groups = new Map<Element, Measured[]>();
    for (const measured of shown.sort(byDomOrder)) {
      const { root } = measured.surroundings;
      if (!groups.get(root)?.push(measured)) groups.set(root, [measured]);
    }

    const drawn: Measured[][] = [];
    this.#roots.clear();
    for (const [root, group] of groups) {
      const isLifted = group.some(({ surroundings }) => surroundings.needsLift);
      const { surroundings } = group[0] as Measured;
      const areas = overlays
        .filter(({ element }) => isInside(element, root))
        .map((overlay) => ({ overlay, edges: measurer.overlay(overlay, surroundings, SCROLL_STEP) }));
      const [first, ...rest] = group.filter(({ member, visible }) => {
        const isCrossed = areas.some(
          ({ overlay, edges }) => overlap(visible, edges) && isBetween(overlay, member.element, isLifted),
        );
        setStandalone(member, isCrossed);
        return !isCrossed;
      });
      if (!first) continue;
      const canvas = this.#canvases.get(root) ?? new StageCanvas(this.#runtime);
      this.#canvases.set(root, canvas);
      this.#roots.add(root);
      canvas.measure([first, ...rest], isLifted, measurer, this.#containers);
      drawn.push([first, ...rest]);
    }
    this.#isInMotion = this.#tripwires.measure(drawn.flat(), this.#entries.size <= MOST_OBSERVED);
  }

  /** Returns those that are nearly in view, and that their styles let the stage draw. */
  #updateEntries(measurer: Measurer): Measured[] {
    if (this.#wasPrinting !== this.#runtime.isPrinting) this.#urgentRestyles = ++this.#restyles;
    this.#wasPrinting = this.#runtime.isPrinting;

    const scan = new AncestorScan(this.#containers.stage, this.#watch());
    const isInWindow = ({ measured }: Entry) =>
      measured !== undefined &&
      overlap(measured.visible, measurer.window(measured.surroundings.anchor, measured.surroundings));
    const shown: Measured[] = [];
    if (this.#sweepRoom >= 0) this.#sweptTo = this.#moves;
    if (this.#checkRoom >= 0) this.#checkedTo = this.#restyles;
    [this.#sweepRoom, this.#checkRoom] = [SWEPT_EACH_FRAME, CHECKED_EACH_FRAME];
    this.#isBehind = this.#isInView = false;
    for (const entry of this.#entries.values()) {
      // A standalone widget in view is checked too, in case the stage can draw it again.
      const wasShown = entry.isShown || (!entry.measured && entry.member.widget.target !== undefined);
      if (entry.isDue || wasShown) {
        const isRestyled =
          entry.restyles < this.#urgentRestyles ||
          (entry.isDue && !entry.isShown) ||
          (entry.restyles < this.#checkedTo && this.#checkRoom-- > 0);
        this.#update(entry, measurer, isRestyled ? scan : undefined);
      } else if (this.#hasScrolled || (entry.moves < this.#sweptTo && this.#sweepRoom-- > 0))
        this.#update(entry, measurer);
      if (!wasShown && entry.restyles < this.#restyles && isInWindow(entry)) this.#update(entry, measurer, scan);
      else if (isInWindow(entry)) this.#update(entry, measurer);
      entry.isShown = isInWindow(entry);
      if (entry.isShown && entry.measured) shown.push(entry.measured);
      else setStandalone(entry.member, !entry.measured);
      this.#isBehind ||= entry.moves < this.#moves;
      this.#isInView ||= entry.isShown || wasShown;
    }
    this.#isBehind ||= this.#checkRoom < 0 || this.#checkedTo < this.#restyles;
    this.#hasScrolled = false;
    return shown;
  }

  #findOverlays(): Overlay[] {
    if (this.#hasNewMembers) this.#overlays.setWidgets(this.members.map(({ element }) => element));
    const isRestyled = this.#searchedAt < this.#restyles;
    [this.#hasNewMembers, this.#searchedAt] = [false, this.#restyles];
    const isFew = this.#entries.size <= MOST_OBSERVED;
    const near = [...this.#entries.values()].filter(({ isShown, member }) => isFew || isShown || member.widget.target);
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
      // Printing lays the page out again with no chance to measure it, so each widget then gets its own canvas.
      const isHidden = member.element.checkVisibility({ visibilityProperty: true }) === false;
      if (surroundings.isStandalone || isHidden || this.#runtime.isPrinting) surroundings = undefined;
      else this.#watcher?.scrollers.add(surroundings.anchor);
    }
    entry.isDue = false;
    entry.moves = this.#moves;
    entry.measured = undefined;
    if (surroundings) {
      const client = member.box.getBoundingClientRect();
      const box = measurer.snapped(client, surroundings);
      const shift = member.widget.schema.isText ? shiftAt(measurer.exact(client, surroundings).left) : 0;
      const visible = measurer.visiblePart(box, surroundings);
      if (visible) entry.measured = { member, surroundings, box, shift, visible };
      // Moving may take it out from under the corner again.
      else entry.restyles = -1;
    }
  }

  arrange(): void {
    for (const [root, canvas] of this.#canvases) {
      if (this.#roots.has(root)) canvas.arrange();
    }
    for (const [root, canvas] of this.#canvases) {
      if (this.#roots.has(root)) continue;
      canvas.close();
      this.#canvases.delete(root);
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
  if (isStandalone) member.box.classList.toggle("lifted", false);
}

function byDomOrder(a: Measured, b: Measured): number {
  return b.member.element.compareDocumentPosition(a.member.element) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1;
}
