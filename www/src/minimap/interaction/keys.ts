// What the keys do to a map that has the focus.

import type { MapPoint } from "../types.js";
import type { Camera } from "../view/camera.js";

const STEP = 32;
const ZOOM = Math.SQRT2;
const TURN = 15;
const TILT = 10;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
export const FOCUS_STEPS: Record<string, number> = { PageDown: 1, "]": 1, PageUp: -1, "[": -1 };
/** Enter clicks what is within this many pixels of the centre, so that steps of the arrows can reach everything. */
export const CENTRE_SLOP = STEP * Math.SQRT1_2;

/** An arrow key moves a draggable marker by this many pixels. */
const NUDGE = 8;

/** Where an arrow key takes a marker that is at `from`. Any other key gives nothing. */
export function nudged(from: MapPoint, { key, shiftKey }: KeyboardEvent): MapPoint | undefined {
  const way = shiftKey ? undefined : ARROWS[key];
  return way && { x: from.x - way[0] * NUDGE, y: from.y - way[1] * NUDGE };
}

/** Returns whether the key is one that moves the view. */
export function steer(camera: Camera, centre: MapPoint, { key, shiftKey }: KeyboardEvent): boolean {
  const [x, y] = ARROWS[key] ?? [0, 0];
  if (y && shiftKey && camera.mayTilt) camera.tiltBy(y * TILT);
  else if (x && shiftKey) camera.drag(centre, centre, 1, -x * TURN);
  else if (x || y) camera.drag(centre, { x: centre.x + x * STEP, y: centre.y + y * STEP }, 1, 0);
  else if (key === "+" || key === "=") camera.drag(centre, centre, ZOOM, 0);
  else if (key === "-" || key === "_") camera.drag(centre, centre, 1 / ZOOM, 0);
  else if (key === "Home" || key === "0") camera.reset();
  else return false;
  return true;
}
