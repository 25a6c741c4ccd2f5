// Draws the widgets inside an element together. It keeps each one's rectangle, reads them again
// only when the watcher sees cause, and then only for those nearly in view.

import { type Layout, runtime } from "../runtime/runtime.js";
import { overlap, Ruler } from "./geometry.js";
import { type Holders, Layer, type Measured } from "./layer.js";
import type { Member, Stage } from "./membership.js";
import { Survey } from "./surroundings.js";
import { Watcher } from "./watcher.js";

/** Widgets this far out of view, in CSS pixels, are still drawn: scrolling runs ahead of us. */
const MARGIN = 288;
/** The drawn area moves after this much scrolling. */
const SCROLL_STEP = 96;
/** After a move, this many of the widgets that are out of view are measured in each frame. */
const SWEPT_EACH_FRAME = 400;
/** An observed box costs the browser time in every frame, so these stand for the rest. */
const MOST_OBSERVED = 200;

interface Entry {
  member: Member;
  /** There is none while it draws itself. */
  measured?: Measured | undefined;
  /** The stage's counts of changes when it was last surveyed and measured. */
  restyles: number;
  moves: number;
  isDue: boolean;
  isShown: boolean;
}

export class StageLayout implements Stage, Layout {
  #holders: Holders;
  #entries = new Map<Member, Entry>();
  #layers = new Map<Element, Layer>();
  #groups = new Map<Element, [Measured, ...Measured[]]>();
  #watcher: Watcher | undefined;
  #restyles = 0;
  #moves = 0;
  /** The count of moves that the sweep is bringing every entry up to. */
  #sweptTo = 0;
  #sweepRoom = 0;
  #isBehind = false;
  #hasScrolled = false;
  #wasPrinting = false;

  constructor(holders: Holders) {
    this.#holders = holders;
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
    runtime.layOut(this);
  }

  #watch(): Watcher {
    this.#watcher ??= new Watcher(this.#holders.stage, SCROLL_STEP, {
      moved: () => this.#moved(),
      restyled: () => {
        this.#restyles++;
        this.#moved();
      },
      scrolled: () => {
        this.#hasScrolled = true;
        runtime.layOut(this);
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
    if (this.#wasPrinting !== runtime.isPrinting) this.#restyles++;
    this.#wasPrinting = runtime.isPrinting;

    const survey = new Survey(this.#holders.stage, this.#watch());
    const ruler = new Ruler(MARGIN);
    const isInWindow = ({ measured }: Entry) =>
      measured !== undefined &&
      overlap(measured.visible, ruler.window(measured.surroundings.anchor, measured.surroundings));
    const shown: Measured[] = [];
    if (this.#sweepRoom >= 0) this.#sweptTo = this.#moves;
    [this.#sweepRoom, this.#isBehind] = [SWEPT_EACH_FRAME, false];
    for (const entry of this.#entries.values()) {
      // Those that draw themselves are watched as if shown, in case they can come back.
      const wasShown = entry.isShown || (!entry.measured && entry.member.widget.pane !== undefined);
      if (entry.isDue || wasShown) this.#update(entry, ruler, survey);
      else if (this.#hasScrolled || (entry.moves < this.#sweptTo && this.#sweepRoom-- > 0)) this.#update(entry, ruler);
      this.#isBehind ||= entry.moves < this.#moves;
      if (isInWindow(entry)) this.#update(entry, ruler, survey);
      entry.isShown = isInWindow(entry);
      if (entry.isShown && entry.measured) shown.push(entry.measured);
    }
    this.#hasScrolled = false;

    for (const measured of shown.sort(byDomOrder)) {
      const { root } = measured.surroundings;
      if (!this.#groups.get(root)?.push(measured)) this.#groups.set(root, [measured]);
    }
    for (const [root, members] of this.#groups) {
      const layer = this.#layers.get(root) ?? new Layer();
      this.#layers.set(root, layer);
      layer.measure(members, ruler, this.#holders);
    }
  }

  /** Reads again whatever is out of date. Styles are read only if there is a survey. */
  #update(entry: Entry, ruler: Ruler, survey?: Survey): void {
    const { member } = entry;
    const isRestyled = survey && (entry.restyles !== this.#restyles || (entry.isDue && !entry.isShown));
    if (!(isRestyled || entry.isDue || entry.moves !== this.#moves)) return;
    let surroundings = entry.measured?.surroundings;
    if (isRestyled) {
      entry.restyles = this.#restyles;
      surroundings = survey.within(member.element);
      // Printing lays the page out afresh, with no chance to measure it.
      const isHidden = member.element.checkVisibility({ visibilityProperty: true }) === false;
      if (surroundings.isAlone || isHidden || runtime.isPrinting) surroundings = undefined;
      else this.#watcher?.scrollers.add(surroundings.anchor);
    }
    entry.isDue = false;
    entry.moves = this.#moves;
    entry.measured = undefined;
    if (surroundings) {
      const box = ruler.snapped(member.box.getBoundingClientRect(), surroundings);
      const visible = ruler.visiblePart(box, surroundings);
      if (visible && !ruler.isCovered(member.element, box, surroundings))
        entry.measured = { member, surroundings, box, visible };
      // Moving may take it out from under the corner or the overlay again.
      else entry.restyles = -1;
    }
    member.setAlone(!entry.measured);
  }

  arrange(): void {
    for (const [root, layer] of this.#layers) {
      if (this.#groups.has(root)) layer.arrange();
    }
    for (const [root, layer] of this.#layers) {
      if (this.#groups.has(root)) continue;
      layer.close();
      this.#layers.delete(root);
    }
    this.#watcher?.followAnimations();
    if (this.#watcher && this.#isBehind) runtime.layOut(this);
  }
}

function byDomOrder(a: Measured, b: Measured): number {
  return b.member.element.compareDocumentPosition(a.member.element) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1;
}
