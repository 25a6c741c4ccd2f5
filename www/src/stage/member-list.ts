// Keeps each of a stage's widgets with its rectangle. A "pass" is one call of `measure`, which reads the rectangles and styles
// that are out of date. An entry is out of date if its counts of `moves` or `restyles` are lower than the schedule's.

import { shiftAt } from "../widget/placement.js";
import { BLOCK_SIZE, Block, type Entry, isInWindow } from "./block.js";
import type { Measurer } from "./geometry.js";
import type { Member } from "./membership.js";
import type { Obstacles } from "./obstacles.js";
import { MeasureSchedule, NEVER } from "./schedule.js";
import type { AncestorScan } from "./surroundings.js";

/** Up to this many widgets, a stage can afford to observe each one's size and to measure them all. */
const SMALL_STAGE = 200;

export class MemberList {
  readonly schedule = new MeasureSchedule();
  /** The widgets that the last pass looked at. */
  visited: Entry[] = [];
  /** Whether the last pass found a widget in view, or one that has just left it. */
  isInView = false;
  /** True if the last pass left some measuring for the next frame. */
  isBehind = false;
  #obstacles: Obstacles;
  #entries = new Map<Member, Entry>();
  #blocks = new Set<Block>();
  #lastBlock: Block | undefined;

  constructor(obstacles: Obstacles) {
    this.#obstacles = obstacles;
  }

  get members(): Member[] {
    return [...this.#entries.keys()];
  }

  get isEmpty(): boolean {
    return this.#entries.size === 0;
  }

  get isSmall(): boolean {
    return this.#entries.size <= SMALL_STAGE;
  }

  add(member: Member): void {
    const block = this.#lastBlock && this.#lastBlock.size < BLOCK_SIZE ? this.#lastBlock : new Block();
    const entry = { member, block, restyles: NEVER, moves: NEVER, isDue: true, isShown: false };
    block.entries.push(entry);
    this.#lastBlock = block;
    this.#blocks.add(block);
    this.#entries.set(member, entry);
  }

  /** Returns true if the member was in the list. */
  remove(member: Member): boolean {
    const entry = this.#entries.get(member);
    if (!entry) return false;
    const { entries } = entry.block;
    entries.splice(entries.indexOf(entry), 1);
    if (entries.length === 0) this.#blocks.delete(entry.block);
    return this.#entries.delete(member);
  }

  /** Makes the next pass measure this member, even if it is far from view. */
  markDue(member: Member): void {
    const entry = this.#entries.get(member);
    if (entry) entry.isDue = entry.block.isActive = true;
  }

  /** Measures the blocks of widgets that are in or near view, and as many other blocks as the schedule allows. */
  measure(measurer: Measurer, scan: AncestorScan): void {
    const { schedule } = this;
    this.visited = [];
    this.isInView = false;
    schedule.beginFrame();
    for (const block of this.#blocks) {
      if (!(schedule.takesBlock(block) || this.isSmall || block.mayBeInView(measurer, schedule.moves))) continue;
      for (const entry of block.entries) this.#visit(entry, measurer, scan);
      block.measured(schedule.moves);
    }
    this.isBehind = schedule.endFrame(this.#blocks);
  }

  #visit(entry: Entry, measurer: Measurer, scan: AncestorScan): void {
    const { member } = entry;
    // A widget that draws itself is checked too, in case the stage can draw it again.
    const wasDrawn = entry.isShown || (!entry.measured && member.widget.target !== undefined);
    this.#update(entry, measurer, this.schedule.takesStyles(entry, wasDrawn) ? scan : undefined);
    // Styles may stay out of date while a widget is out of view, so they are read again when it comes into view.
    const hasOldStyles = entry.measured?.surroundings.skipped || (!wasDrawn && entry.restyles < this.schedule.restyles);
    if (hasOldStyles && isInWindow(entry, measurer)) this.#update(entry, measurer, scan);
    entry.isShown = isInWindow(entry, measurer);
    if (!entry.isShown) {
      if (entry.measured) this.#obstacles.set(member, undefined);
      setStandalone(member, !entry.measured);
    }
    this.isInView ||= entry.isShown || wasDrawn;
    this.visited.push(entry);
  }

  /** Measures the widget again if it is out of date. With a `scan`, this also reads its own and its ancestors' styles. */
  #update(entry: Entry, measurer: Measurer, scan?: AncestorScan): void {
    const { member } = entry;
    if (!(scan || entry.isDue || entry.moves !== this.schedule.moves)) return;
    let surroundings = entry.measured?.surroundings;
    if (scan) {
      entry.restyles = this.schedule.restyles;
      surroundings = scan.around(member.element);
      const isHidden = !surroundings.skipped && member.element.checkVisibility({ visibilityProperty: true }) === false;
      this.#obstacles.set(member, isHidden ? undefined : surroundings.obstacle);
      if (surroundings.obstacle || isHidden) surroundings = undefined;
      else scan.listener.sawAnchor(surroundings.anchor);
    }
    entry.isDue = false;
    entry.moves = this.schedule.moves;
    entry.measured = undefined;
    if (!surroundings) return;
    // `skipped` is an ancestor whose content the browser hasn't laid out. Measuring the widget itself would force that layout.
    const client = (surroundings.skipped ?? member.box).getBoundingClientRect();
    const box = measurer.snapped(client, surroundings);
    // A widget that is only text keeps its offset within a pixel, so that it lines up with the page's text.
    const isOnGrid = member.widget.schema.isText && surroundings.zoom === 1;
    const shift = isOnGrid ? shiftAt(measurer.exact(client, surroundings).left) : 0;
    const visible = surroundings.skipped ? box : measurer.visiblePart(box, surroundings);
    if ("left" in visible) entry.measured = { member, surroundings, box, shift, visible };
    else {
      this.#obstacles.set(member, { cause: visible.element, reason: "has a rounded corner that cuts the widget" });
      // A move may take the widget clear of the corner, so its styles must be read again in the next pass.
      entry.restyles = NEVER;
    }
  }
}

/** A standalone widget draws on a canvas of its own, so it loses the classes that the stage gave its box. */
export function setStandalone(member: Member, isStandalone: boolean): void {
  member.setStandalone(isStandalone);
  if (isStandalone) member.box.classList.remove("lifted", "bare");
}
