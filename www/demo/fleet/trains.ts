// The simulation: trains that shuttle along routes, and slow down at each station.

export type Place = [longitude: number, latitude: number];

export interface Route {
  line: string;
  /** Whether it is long enough to have trains. */
  isServed: boolean;
  /** Each runs from one station to the next. */
  tracks: Place[][];
}

/** Near the operator's own colours, and legible on light and dark. */
const LINE_COLORS: Record<string, string> = {
  Bakerloo: "#b9772e",
  Central: "#ef4444",
  Circle: "#d9b100",
  District: "#16a34a",
  DLR: "#14b8a6",
  "Hammersmith & City": "#f08bb0",
  Jubilee: "#94a3b8",
  Metropolitan: "#c0399f",
  Northern: "#6b7280",
  Piccadilly: "#5468f0",
  Victoria: "#22aef5",
  "Waterloo & City": "#6fcfb0",
};
const METRES_IN_DEGREE = 111_195;
const METRES_BETWEEN_TRAINS = 900;
export const TOP_SPEED = 90;

export const colorOf = (line: string) => LINE_COLORS[line] ?? "gray";

/** East and north in metres. Over a city the Earth is flat enough. */
export function offset(from: Place, to: Place): [east: number, north: number] {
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

  /** The place so many metres along, and the heading there in degrees. */
  locate(metres: number): { place: Place; heading: number } {
    const next = this.#points.findIndex(({ at }, index) => index > 0 && at >= metres);
    const [from, to] = [this.#points[next - 1], this.#points[next]];
    if (!from || !to) throw new RangeError(`${metres} m is off the route`);
    const share = (metres - from.at) / (to.at - from.at);
    const between = (axis: 0 | 1) => from.place[axis] + (to.place[axis] - from.place[axis]) * share;
    return { place: [between(0), between(1)], heading: (Math.atan2(...offset(from.place, to.place)) * 180) / Math.PI };
  }

  toNearestStation(metres: number): number {
    return Math.min(...this.#stations.map((at) => Math.abs(at - metres)));
  }
}

export class Train {
  place: Place = [0, 0];
  heading = 0;
  /** In kilometres an hour. */
  speed = 0;
  /** From 0 to 1. */
  load = 0;
  #path: Path;
  /** Metres into the round trip. */
  #travelled: number;

  constructor(
    readonly id: string,
    readonly line: string,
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
    const isReturning = this.#travelled > length;
    const along = isReturning ? 2 * length - this.#travelled : this.#travelled;
    const { place, heading } = this.#path.locate(along);
    [this.place, this.heading] = [place, heading + (isReturning ? 180 : 0)];
    this.speed = Math.min(TOP_SPEED - 4, 8 + 2.7 * Math.sqrt(this.#path.toNearestStation(along)));
    // Trains fill toward Charing Cross.
    const fromCentre = Math.hypot(...offset([-0.125, 51.508], place));
    this.load = (0.15 + 0.8 * Math.exp(-fromCentre / 9000)) * (0.85 + 0.15 * Math.sin(this.#travelled / 700));
  }
}

/** In the order of their names, such as "VIC 12". */
export function trainsOn(routes: Route[]): Train[] {
  const counts = new Map<string, number>();
  const served = routes.filter(({ isServed }) => isServed).sort((one, other) => one.line.localeCompare(other.line));
  return served.flatMap(({ line, tracks }) => {
    const path = new Path(tracks);
    const count = Math.round(path.length / METRES_BETWEEN_TRAINS);
    return Array.from({ length: count }, (_, index) => {
      counts.set(line, (counts.get(line) ?? 0) + 1);
      const id = `${line.slice(0, 3).toUpperCase()} ${counts.get(line)}`;
      return new Train(id, line, path, ((index + 0.25) / count) * 2 * path.length);
    });
  });
}
