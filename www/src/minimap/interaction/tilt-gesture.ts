// The gestures that tilt a map: a drag with the right button, and two fingers that slide up or down side by side.

import type { MapPoint } from "../types.js";
import type { Camera } from "../view/camera.js";

/** Degrees for each pixel of a drag. */
const TILT_RATE = 0.5;
const TURN_RATE = 0.8;
/** Two fingers show what they mean once each has gone the first distance, or one has gone the second. */
const BOTH_TRAVEL = 3;
const ONE_TRAVEL = 16;

/** Dragging up tilts the map, and dragging sideways turns it. */
export function orbit(camera: Camera, centre: MapPoint, from: MapPoint, to: MapPoint): void {
  camera.tiltBy((from.y - to.y) * TILT_RATE);
  if (to.x !== from.x) camera.drag(centre, centre, 1, (from.x - to.x) * TURN_RATE);
}

/** Tells a tilt from a pinch. The fingers' events come one at a time, so that takes a few of them. */
export class TwoFingers {
  #starts: Map<number, MapPoint>;
  #latest: Map<number, MapPoint>;
  /** It is undefined until the fingers have shown what they mean. */
  isTilt: boolean | undefined;

  constructor(pressed: ReadonlyMap<number, MapPoint>) {
    [this.#starts, this.#latest] = [new Map(pressed), new Map(pressed)];
    const [first, second] = [...pressed.values()] as [MapPoint, MapPoint];
    if (Math.abs(first.y - second.y) > Math.abs(first.x - second.x)) this.isTilt = false;
  }

  /** Tilts the map if the fingers mean that. Returns false once they are known to be pinching or panning. */
  move(camera: Camera, id: number, to: MapPoint): boolean {
    const from = this.#latest.get(id) ?? to;
    this.#latest.set(id, to);
    this.isTilt ??= this.#decide();
    // Each finger gives half of the tilt.
    if (this.isTilt) camera.tiltBy(((from.y - to.y) * TILT_RATE) / 2);
    return this.isTilt !== false;
  }

  #decide(): boolean | undefined {
    const ways = [...this.#starts].map(([id, start]) => {
      const { x, y } = this.#latest.get(id) ?? start;
      return { x: x - start.x, y: y - start.y };
    });
    const travels = ways.map(({ x, y }) => Math.hypot(x, y));
    if (Math.min(...travels) < BOTH_TRAVEL) return Math.max(...travels) < ONE_TRAVEL ? undefined : false;
    return ways.every(({ x, y }) => -y > Math.abs(x)) || ways.every(({ x, y }) => y > Math.abs(x));
  }
}
