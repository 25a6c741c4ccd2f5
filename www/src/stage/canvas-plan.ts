// Decides which widgets share a canvas, and which must draw themselves because that canvas would cover something.

import { type Edges, overlap } from "./geometry.js";
import type { Measured } from "./stage-canvas.js";
import type { Obstacle } from "./surroundings.js";

/** Something other than a widget that the browser may paint over a widget or under it. */
export interface Neighbour {
  element: Element;
  edges: Edges;
  /** Whether it is painted between this widget and a canvas that comes before all widgets or, if lifted, after them. */
  isBetween(widget: Element, isLifted: boolean): boolean;
}

export interface CanvasPlan {
  root: Element;
  /** Whether the canvas must come after its widgets in the DOM, because a background would cover it otherwise. */
  isLifted: boolean;
  /** In DOM order. A widget that has an obstacle draws itself. */
  widgets: { measured: Measured; obstacle: Obstacle | undefined }[];
}

/** `shown` is in DOM order. `neighboursOf` gives those that share a root with a widget. */
export function planCanvases(
  shown: readonly Measured[],
  neighboursOf: (widget: Measured) => Neighbour[],
  wouldCoverChildren: (widget: Measured) => boolean,
): CanvasPlan[] {
  const groups = new Map<Element, Measured[]>();
  for (const measured of shown) {
    const { root } = measured.surroundings;
    if (!groups.get(root)?.push(measured)) groups.set(root, [measured]);
  }
  return Array.from(groups, ([root, group]) => {
    const isLifted = group.some(({ surroundings }) => surroundings.needsLift);
    const neighbours = neighboursOf(group[0] as Measured);
    const obstacleOf = (measured: Measured): Obstacle | undefined => {
      const { element } = measured.member;
      const cause = neighbours.find(
        (neighbour) => overlap(measured.visible, neighbour.edges) && neighbour.isBetween(element, isLifted),
      )?.element;
      if (cause)
        return { cause, reason: "overlaps the widget, and the shared canvas would be on the wrong side of it" };
      if (!(isLifted && wouldCoverChildren(measured))) return undefined;
      const reason = "has children over what it draws, in a transformed or contained element with a background";
      return { cause: element, reason };
    };
    return { root, isLifted, widgets: group.map((measured) => ({ measured, obstacle: obstacleOf(measured) })) };
  });
}
