// What the keys do to a map that has the focus.

import type { MapPoint } from "../types.js";

const STEP = 32;
const ZOOM = Math.SQRT2;
const TURN = 15;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
export const FOCUS_STEPS: Record<string, number> = { PageDown: 1, "]": 1, PageUp: -1, "[": -1 };
/** Enter clicks what is this near the centre, so that the arrows can reach everything. */
export const CENTRE_SLOP = STEP * Math.SQRT1_2;

/** Points are CSS pixels from the top left of its content box. */
export interface SteerableMap {
  /** What is at `from` goes to `to`, while the map grows and turns. Returns whether the view changed. */
  drag(from: MapPoint, to: MapPoint, factor: number, degrees: number): boolean;
  resetView(): void;
}

/** Returns whether the key is one that moves the view. */
export function steer(map: SteerableMap, centre: MapPoint, { key, shiftKey }: KeyboardEvent): boolean {
  const [x, y] = ARROWS[key] ?? [0, 0];
  if (x && shiftKey) map.drag(centre, centre, 1, -x * TURN);
  else if (x || y) map.drag(centre, { x: centre.x + x * STEP, y: centre.y + y * STEP }, 1, 0);
  else if (key === "+" || key === "=") map.drag(centre, centre, ZOOM, 0);
  else if (key === "-" || key === "_") map.drag(centre, centre, 1 / ZOOM, 0);
  else if (key === "Home" || key === "0") map.resetView();
  else return false;
  return true;
}
