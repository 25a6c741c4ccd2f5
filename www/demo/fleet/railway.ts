// The simulated railway: trains that shuttle along routes, and slow down at each station. Only the feed looks at them.

import type { Place, Route } from "./london.js";

const METRES_IN_DEGREE = 111_195;
const METRES_BETWEEN_TRAINS = 900;
export const TOP_SPEED = 90;

/** East and north in metres. Over a city the Earth is flat enough. */
function offset(from: Place, to: Place): [east: number, north: number] {
  const east = (to[0] - from[0]) * Math.cos((from[1] * Math.PI) / 180);
  return [east * METRES_IN_DEGREE, (to[1] - from[1]) * METRES_IN_DEGREE];
}

/** A route, measured. */
class Path {
  readonly length: number;
  #points: { place: Place; at: number }[] = [];
  #stations: number[] = [0];

  constructor(tracks: Place[][]) {
    let at = 0;
    for (const track of tracks) {
      for (const place of track) {
        const step = Math.hypot(...offset(this.#points.at(-1)?.place ?? place, place));
        at += step;
        if (step > 0 || this.#points.length === 0) this.#points.push({ place, at });
      }
      this.#stations.push(at);
    }
    this.length = at;
  }

  /** The place so many metres along. */
  placeAt(metres: number): Place {
    const next = this.#points.findIndex(({ at }, index) => index > 0 && at >= metres);
    const [from, to] = [this.#points[next - 1], this.#points[next]];
    if (!from || !to) throw new RangeError(`${metres} m is off the route`);
    const share = (metres - from.at) / (to.at - from.at);
    const between = (axis: 0 | 1) => from.place[axis] + (to.place[axis] - from.place[axis]) * share;
    return [between(0), between(1)];
  }

  /** In degrees. It is taken over a stretch, so that a kink in the track doesn't swing a view that turns with it. */
  headingAt(metres: number): number {
    const [from, to] = [Math.max(0, metres - 150), Math.min(this.length, metres + 150)];
    return (Math.atan2(...offset(this.placeAt(from), this.placeAt(to))) * 180) / Math.PI;
  }

  toNearestStation(metres: number): number {
    return Math.min(...this.#stations.map((at) => Math.abs(at - metres)));
  }
}

export class SimulatedTrain {
  place: Place = [0, 0];
  heading = 0;
  /** In kilometres an hour. */
  speed = 0;
  /** From 0 to 1. */
  load = 0;
  /** True on the way from the route's end back to its start. */
  isReturning = false;
  #path: Path;
  /** Metres into the round trip. */
  #travelled: number;

  constructor(
    readonly id: string,
    readonly route: Route,
    path: Path,
    travelled: number,
  ) {
    this.#path = path;
    this.#travelled = travelled;
    this.step(0);
  }

  step(seconds: number): void {
    const { length } = this.#path;
    this.#travelled = (this.#travelled + (this.speed / 3.6) * seconds) % (2 * length);
    this.isReturning = this.#travelled > length;
    const along = this.isReturning ? 2 * length - this.#travelled : this.#travelled;
    const [place, heading] = [this.#path.placeAt(along), this.#path.headingAt(along)];
    [this.place, this.heading] = [place, heading + (this.isReturning ? 180 : 0)];
    this.speed = Math.min(TOP_SPEED - 4, 8 + 2.7 * Math.sqrt(this.#path.toNearestStation(along)));
    // Trains fill toward Charing Cross.
    const fromCentre = Math.hypot(...offset([-0.125, 51.508], place));
    this.load = (0.15 + 0.8 * Math.exp(-fromCentre / 9000)) * (0.85 + 0.15 * Math.sin(this.#travelled / 700));
  }
}

/** In the order of their names, such as "VIC 12". */
export function trainsOn(routes: Route[]): SimulatedTrain[] {
  const counts = new Map<string, number>();
  const served = routes.filter(({ isServed }) => isServed).sort((one, other) => one.line.localeCompare(other.line));
  return served.flatMap((route) => {
    const { line, tracks } = route;
    const path = new Path(tracks);
    const count = Math.round(path.length / METRES_BETWEEN_TRAINS);
    return Array.from({ length: count }, (_, index) => {
      counts.set(line, (counts.get(line) ?? 0) + 1);
      const id = `${line.slice(0, 3).toUpperCase()} ${counts.get(line)}`;
      return new SimulatedTrain(id, route, path, ((index + 0.25) / count) * 2 * path.length);
    });
  });
}
