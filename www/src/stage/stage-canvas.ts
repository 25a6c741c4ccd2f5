import type { Rect } from "../runtime/messages.js";
import { viewOf } from "../runtime/realm.js";
import type { Runtime } from "../runtime/runtime.js";
import { Target } from "../runtime/target.js";
import { type Edges, intersection, type Measurer, union } from "./geometry.js";
import type { Member } from "./membership.js";
import type { Surroundings } from "./surroundings.js";

/** A member as it was last measured. */
export interface Measured {
  member: Member;
  surroundings: Surroundings;
  box: Edges;
  /** As a placement's. */
  shift: number;
  /** What clips leave of the box. */
  visible: Edges;
}

/** Places in the stage's shadow DOM, before and after its content. */
export interface Containers {
  stage: Element;
  under: HTMLElement;
  over: HTMLElement;
}

/** One canvas of a stage. It covers the widgets that share a root, as far as they are nearly in view. */
export class StageCanvas {
  #target: Target;
  #plan:
    | { members: Measured[]; container: HTMLElement; corner: Edges; area: Edges; scale: number; isLifted: boolean }
    | undefined;

  constructor(runtime: Runtime) {
    this.#target = new Target(runtime, runtime.page.createCanvas(), "stage");
  }

  /** `members` is in DOM order. */
  measure(members: [Measured, ...Measured[]], isLifted: boolean, measurer: Measurer, containers: Containers): void {
    const { surroundings } = members[0];
    const container = chooseContainer(members, isLifted, containers);
    const covered = members.reduce((sum, each) => union(sum, each.visible), members[0].visible);
    const area = intersection(covered, measurer.window(surroundings.anchor, surroundings));
    const corner = measurer.exact(container.getBoundingClientRect(), surroundings);
    this.#plan = {
      members,
      container,
      corner,
      area,
      scale: viewOf(container).devicePixelRatio * surroundings.scale,
      isLifted,
    };
  }

  arrange(): void {
    if (!this.#plan) return;
    const { members, container, corner, area, scale, isLifted } = this.#plan;
    this.#plan = undefined;
    const within = (origin: Edges, { left, top, right, bottom }: Edges): Rect => ({
      x: (left - origin.left) / scale,
      y: (top - origin.top) / scale,
      width: (right - left) / scale,
      height: (bottom - top) / scale,
    });

    const { canvas } = this.#target;
    if (canvas.parentNode !== container) container.prepend(canvas);
    const { x, y, width, height } = within(corner, area);
    Object.assign(canvas.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    this.#target.resize(area.right - area.left, area.bottom - area.top, scale);
    for (const { member, box, shift, visible } of members) {
      member.widget.place({ ...within(area, box), shift, clip: visible === box ? undefined : within(area, visible) });
      member.box.classList.toggle("lifted", isLifted);
    }
    this.#target.show(members.map(({ member }) => member.widget));
  }

  close(): void {
    this.#target.close();
    this.#target.canvas.remove();
  }
}

/**
 * The canvas goes as early in the DOM as backgrounds allow, so that whatever is positioned after it
 * covers it. Inside a scroller it goes in a widget's shadow DOM, which leaves the page's own DOM alone.
 */
function chooseContainer(
  members: [Measured, ...Measured[]],
  isLifted: boolean,
  { stage, under, over }: Containers,
): HTMLElement {
  const [first] = members;
  if (!isLifted) return first.surroundings.root === stage ? under : first.member.box;
  const last = members.reduce((outer, each) => (outer.member.element.contains(each.member.element) ? outer : each));
  return last.surroundings.clips.length > 0 ? over : last.member.box;
}
