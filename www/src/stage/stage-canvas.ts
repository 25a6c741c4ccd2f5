import { viewOf } from "../runtime/realm.js";
import type { Runtime } from "../runtime/runtime.js";
import { Target } from "../runtime/target.js";
import { scaledInto } from "../widget/placement.js";
import { type Edges, intersection, type Measurer, rectIn, union } from "./geometry.js";
import type { Member } from "./membership.js";
import { closeLayer, type Layers, openLayer } from "./scroller-layers.js";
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
  /** Whether a canvas above the widget's stacking context would cover the widget's children. It is worked out on first use. */
  coversChildren?: boolean;
}

/** A long list's canvas may stay this many CSS pixels larger than it needs to be. */
const SPARE = 128;

/** One canvas of a stage. It covers the widgets that share a root, as far as they are nearly in view. */
export class StageCanvas {
  #target: Target;
  #plan:
    | { members: Measured[]; container: HTMLElement; corner: Edges; area: Edges; scale: number; isLifted: boolean }
    | undefined;

  constructor(runtime: Runtime) {
    this.#target = new Target(runtime, runtime.page.createCanvas(), "stage");
    this.#target.canvas.style.cssText = "position:absolute;pointer-events:none";
  }

  /** `members` is in DOM order. There are `stageLayers` if their root is the stage. */
  measure(members: [Measured, ...Measured[]], isLifted: boolean, measurer: Measurer, stageLayers?: Layers): void {
    const { surroundings } = members[0];
    const container = chooseContainer(members, isLifted, stageLayers);
    const covered = members.reduce((sum, each) => union(sum, each.visible), members[0].visible);
    const area = intersection(covered, measurer.window(surroundings));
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

  /** Returns false if it wasn't measured in this pass, and so has no widgets left. */
  arrange(isLarge: boolean): boolean {
    if (!this.#plan) return false;
    const { members, container, corner, area, scale, isLifted } = this.#plan;
    this.#plan = undefined;
    const within = (origin: Edges, edges: Edges) => rectIn(origin, edges, scale);

    const { canvas } = this.#target;
    const before = canvas.parentElement;
    if (before !== container) container.prepend(canvas);
    closeLayer(before);
    // Any layout takes time for every row of a long list. So there the canvas keeps its size if it can, and moves by `translate`.
    const isSteady = isLarge && Number.isInteger(scale) && !container.classList.contains("box");
    const keep = (side: number, needed: number) =>
      isSteady && side > needed && side < needed + SPARE * scale ? side : needed;
    area.right = area.left + keep(this.#target.width, area.right - area.left);
    area.bottom = area.top + keep(this.#target.height, area.bottom - area.top);
    const { x, y, width, height } = within(corner, area);
    const whole = (length: number) => (isSteady ? Math.round(length * scale) / scale : 0);
    const pixels = (length: number) => `${isSteady ? length.toFixed(3) : length}px`;
    Object.assign(canvas.style, {
      left: pixels(x - whole(x)),
      top: pixels(y - whole(y)),
      width: `${width}px`,
      height: `${height}px`,
      translate: isSteady ? `${whole(x)}px ${whole(y)}px` : "",
    });
    this.#target.resize(area.right - area.left, area.bottom - area.top, scale);
    for (const { member, box, shift, visible, surroundings } of members) {
      const clip = visible === box ? undefined : within(area, visible);
      member.widget.place({ ...scaledInto(within(area, box), surroundings.zoom), shift, clip });
      member.box.classList.toggle("lifted", isLifted);
    }
    this.#target.show(members.map(({ member }) => member.widget));
    return true;
  }

  close(): void {
    this.#target.close();
    const { canvas } = this.#target;
    const container = canvas.parentElement;
    canvas.remove();
    closeLayer(container);
  }
}

/**
 * The canvas goes as early in the DOM as backgrounds allow, so that whatever is positioned after it
 * covers it. Inside a scroller it goes in a widget's shadow DOM if it can, which leaves the scroller alone.
 */
function chooseContainer(
  members: [Measured, ...Measured[]],
  isLifted: boolean,
  stageLayers: Layers | undefined,
): HTMLElement {
  if (stageLayers && !isLifted) return stageLayers.under;
  const { member, surroundings } = isLifted
    ? members.reduce((outer, each) => (outer.member.element.contains(each.member.element) ? outer : each))
    : members[0];
  const { clips, isStacked, hasLayers, anchor } = surroundings;
  if (!(hasLayers && (isStacked || clips.length > 0 || member.box.classList.contains("bare")))) return member.box;
  return stageLayers?.over ?? openLayer(anchor, isLifted ? "over" : "under") ?? member.box;
}
