import type { MapPoint } from "../types.js";

/** Only this many of a drag's last milliseconds count. A drag that has rested for as long has stopped. */
const MEMORY = 100;
/** In pixels a millisecond. A slower drag means that the user is placing the map with care. */
const LEAST_SPEED = 0.1;

/** How fast a pointer is going as it lets go. */
export class Velocity {
  #samples: (MapPoint & { time: number })[] = [];

  constructor(point: MapPoint, time: number) {
    this.add(point, time);
  }

  add(point: MapPoint, time: number): void {
    this.#samples.push({ ...point, time });
    while (this.#samples.length > 2 && time - (this.#samples[0]?.time ?? time) > MEMORY) this.#samples.shift();
  }

  /** The velocity in pixels a millisecond. There is none if the pointer has stopped. */
  at(time: number): MapPoint | undefined {
    const [first, last] = [this.#samples[0], this.#samples.at(-1)];
    if (!first || !last || time - last.time > MEMORY) return undefined;
    const span = Math.max(time - first.time, 8);
    const [x, y] = [(last.x - first.x) / span, (last.y - first.y) / span];
    return Math.hypot(x, y) < LEAST_SPEED ? undefined : { x, y };
  }
}
