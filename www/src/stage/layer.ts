import { createCanvas } from "../runtime/canvas.js";
import type { Rect } from "../runtime/commands.js";
import { Pane } from "../runtime/pane.js";
import { type Edges, intersection, type Ruler, union } from "./geometry.js";
import type { Member } from "./membership.js";
import type { Surroundings } from "./surroundings.js";

/** A member as it was last measured. */
export interface Measured {
  member: Member;
  surroundings: Surroundings;
  box: Edges;
  /** What clips leave of the box. */
  visible: Edges;
}

/** Places in the stage's shadow DOM, before and after its content. */
export interface Holders {
  stage: Element;
  under: HTMLElement;
  over: HTMLElement;
}

/** One canvas of a stage. It covers the widgets that share a root, as far as they are nearly in view. */
export class Layer {
  #pane = new Pane(createCanvas(), "stage");
  #plan:
    | { members: Measured[]; holder: HTMLElement; corner: Edges; area: Edges; scale: number; isLifted: boolean }
    | undefined;

  /** `members` is in DOM order. */
  measure(members: [Measured, ...Measured[]], ruler: Ruler, holders: Holders): void {
    const { surroundings } = members[0];
    const isLifted = members.some((each) => each.surroundings.needsLift);
    const holder = chooseHolder(members, isLifted, holders);
    const covered = members.reduce((sum, each) => union(sum, each.visible), members[0].visible);
    const area = intersection(covered, ruler.window(surroundings.anchor, surroundings));
    const corner = ruler.exact(holder.getBoundingClientRect(), surroundings);
    this.#plan = { members, holder, corner, area, scale: devicePixelRatio * surroundings.scale, isLifted };
  }

  arrange(): void {
    if (!this.#plan) return;
    const { members, holder, corner, area, scale, isLifted } = this.#plan;
    this.#plan = undefined;
    const within = (origin: Edges, { left, top, right, bottom }: Edges): Rect => ({
      x: (left - origin.left) / scale,
      y: (top - origin.top) / scale,
      width: (right - left) / scale,
      height: (bottom - top) / scale,
    });

    const { canvas } = this.#pane;
    if (canvas.parentNode !== holder) holder.prepend(canvas);
    const { x, y, width, height } = within(corner, area);
    Object.assign(canvas.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    this.#pane.resize(area.right - area.left, area.bottom - area.top, scale);
    for (const { member, box, visible } of members) {
      member.widget.place({ ...within(area, box), clip: visible === box ? undefined : within(area, visible) });
      member.box.classList.toggle("lifted", isLifted);
    }
    this.#pane.show(members.map(({ member }) => member.widget));
  }

  close(): void {
    this.#pane.close();
    this.#pane.canvas.remove();
  }
}

/**
 * The canvas goes as early in the DOM as backgrounds allow, so that whatever is positioned after it
 * covers it. Inside a scroller it goes in a widget's shadow DOM, which leaves the page's own DOM alone.
 */
function chooseHolder(
  members: [Measured, ...Measured[]],
  isLifted: boolean,
  { stage, under, over }: Holders,
): HTMLElement {
  const [first] = members;
  if (!isLifted) return first.surroundings.root === stage ? under : first.member.box;
  const last = members.reduce((outer, each) => (outer.member.element.contains(each.member.element) ? outer : each));
  return last.surroundings.clips.length > 0 ? over : last.member.box;
}
