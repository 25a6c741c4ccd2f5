// A stage keeps its widgets in blocks, in the order that they joined, which is mostly the DOM's. While a block is
// far from view only its two ends are measured, so that a long list costs what is in view.

import { type Edges, type Measurer, overlap, union } from "./geometry.js";
import type { Member } from "./membership.js";
import { NEVER } from "./schedule.js";
import type { Measured } from "./stage-canvas.js";

export const BLOCK_SIZE = 64;

export interface Entry {
  member: Member;
  block: Block;
  /** There is none while the widget is standalone. */
  measured?: Measured | undefined;
  /** The schedule's counts when its styles were last read, and when it was last measured. */
  restyles: number;
  moves: number;
  isDue: boolean;
  isShown: boolean;
}

export function isInWindow({ measured }: Entry, measurer: Measurer): boolean {
  return measured !== undefined && overlap(measured.visible, measurer.window(measured.surroundings));
}

export class Block {
  readonly entries: Entry[] = [];
  /** Whether one of its widgets is shown, or due to be measured. */
  isActive = true;
  /** The schedule's count of moves when all its widgets were last measured. */
  moves = NEVER;
  /** The box round all its widgets at that time. There is none unless the stage draws them all, and they scroll together. */
  #bounds: Edges | undefined;
  /** Where its widgets probably were at a later count of moves, judged by the first and the last. */
  #estimate: { edges: Edges; moves: number } | undefined;

  get size(): number {
    return this.entries.length;
  }

  /** True if all its widgets scroll together, so that measuring the first and the last is enough. */
  get movesAsOne(): boolean {
    return this.#bounds !== undefined;
  }

  /** Call this when all its widgets have been measured. */
  measured(moves: number): void {
    const first = this.entries[0]?.measured;
    let bounds = first?.box;
    for (const { measured } of this.entries) {
      const isAlike = measured && measured.surroundings.anchor === first?.surroundings.anchor;
      bounds = bounds && isAlike ? union(bounds, measured.box) : undefined;
    }
    [this.moves, this.#bounds, this.#estimate] = [moves, bounds, bounds && { edges: bounds, moves }];
    this.isActive = this.entries.some(({ isShown, isDue }) => isShown || isDue);
  }

  mayBeInView(measurer: Measurer, moves: number): boolean {
    const [bounds, first, last] = [this.#bounds, this.entries[0]?.measured, this.entries.at(-1)?.measured];
    if (!(bounds && first && last))
      return this.entries.some((entry) => isInWindow(entry, measurer) || entry.member.widget.target);
    const follow = ({ member, surroundings, box }: Measured): Edges => {
      const now = measurer.snapped((surroundings.skipped ?? member.box).getBoundingClientRect(), surroundings);
      const [x, y] = [now.left - box.left, now.top - box.top];
      return { left: bounds.left + x, top: bounds.top + y, right: bounds.right + x, bottom: bounds.bottom + y };
    };
    if (this.#estimate?.moves !== moves) this.#estimate = { edges: union(follow(first), follow(last)), moves };
    return overlap(this.#estimate.edges, measurer.window(first.surroundings));
  }
}
