// The game's rules. y grows southward, headings are radians clockwise from north, and times are seconds.

export const ARENA = 3000;
export const TOP_SPEED = 520;
export const PULSE_RANGE = 420;

const ABILITIES = { boost: { lasts: 1.3, cooldown: 4 }, pulse: { lasts: 0.6, cooldown: 6 } };
const CRUISE_SPEED = 250;
const TURN_RATE = 1.9;
const MINE_SPEED = 45;
/** The share of a mine's armour that one pulse takes. */
const PULSE_DAMAGE = 0.6;
const KINDS = {
  spark: { count: 110, reach: 36, score: 25, hull: 0 },
  mine: { count: 46, reach: 32, score: 0, hull: -22 },
  beacon: { count: 3, reach: 64, score: 1000, hull: 20 },
};

export type Ability = keyof typeof ABILITIES;
export type Kind = keyof typeof KINDS;

export interface Thing {
  kind: Kind;
  x: number;
  y: number;
  /** From 0 to 1. Only a mine loses any. */
  armour: number;
}

/** Each is from −1 to 1. */
export interface Steering {
  turn: number;
  thrust: number;
}

const randomPlace = () => ({ x: ARENA * (0.04 + 0.92 * Math.random()), y: ARENA * (0.04 + 0.92 * Math.random()) });

export class World {
  readonly player = { x: ARENA / 2, y: ARENA / 2, heading: 0.5, speed: CRUISE_SPEED / 2, bank: 0 };
  readonly things: Thing[] = [];
  readonly mines: Thing[];
  time = 0;
  score = 0;
  hull = 100;
  hurtAt = -Infinity;
  #usedAt = { boost: -Infinity, pulse: -Infinity };
  #onTouch: (thing: Thing) => void;

  constructor(onTouch: (thing: Thing) => void) {
    this.#onTouch = onTouch;
    for (const kind of ["spark", "mine", "beacon"] as const) {
      for (let index = 0; index < KINDS[kind].count; index++) this.things.push({ kind, ...this.#fresh() });
    }
    this.mines = this.things.filter(({ kind }) => kind === "mine");
    // The opening view has a trail of sparks that leads to a beacon.
    for (const [index, spark] of this.things.slice(0, 5).entries()) Object.assign(spark, this.#ahead(130 + index * 90));
    Object.assign(this.things.at(-1) ?? {}, this.#ahead(900));
  }

  /** How far a place is to the player's right, and ahead. */
  relative({ x, y }: { x: number; y: number }): { right: number; ahead: number } {
    const [east, south] = [x - this.player.x, y - this.player.y];
    const [sin, cos] = [Math.sin(this.player.heading), Math.cos(this.player.heading)];
    return { right: east * cos + south * sin, ahead: east * sin - south * cos };
  }

  distanceTo({ x, y }: { x: number; y: number }): number {
    return Math.hypot(x - this.player.x, y - this.player.y);
  }

  get nearestBeacon(): Thing {
    const beacons = this.things.filter(({ kind }) => kind === "beacon");
    return beacons.reduce((best, each) => (this.distanceTo(each) < this.distanceTo(best) ? each : best));
  }

  /** The heading that leads to the nearest beacon. */
  get course(): number {
    const { x, y } = this.nearestBeacon;
    return Math.atan2(x - this.player.x, this.player.y - y);
  }

  /** From 0 when just used to 1 when ready. */
  charge(ability: Ability): number {
    return Math.min(1, (this.time - this.#usedAt[ability]) / ABILITIES[ability].cooldown);
  }

  /** From 0 to 1 while its effect lasts, and above 1 after. */
  phase(ability: Ability): number {
    return (this.time - this.#usedAt[ability]) / ABILITIES[ability].lasts;
  }

  /** A new pilot starts with no points, and with all else full. */
  restart(): void {
    [this.hull, this.score] = [100, 0];
    this.#usedAt = { boost: -Infinity, pulse: -Infinity };
  }

  use(ability: Ability): void {
    if (this.charge(ability) < 1) return;
    this.#usedAt[ability] = this.time;
    if (ability !== "pulse") return;
    for (const mine of this.mines) {
      if (this.distanceTo(mine) <= PULSE_RANGE) mine.armour -= PULSE_DAMAGE;
      if (mine.armour > 0) continue;
      this.score += 150;
      Object.assign(mine, this.#fresh());
    }
  }

  step(seconds: number, { turn, thrust }: Steering): void {
    const { player } = this;
    const eased = (from: number, to: number, rate: number) => to + (from - to) * Math.exp(-rate * seconds);
    const inArena = (place: number) => Math.min(ARENA, Math.max(0, place));
    this.time += seconds;
    player.bank = eased(player.bank, turn, 8);
    player.heading += player.bank * TURN_RATE * seconds;
    player.speed = eased(player.speed, this.phase("boost") < 1 ? TOP_SPEED : thrust * CRUISE_SPEED, 2.5);
    const next = this.#ahead(player.speed * seconds);
    [player.x, player.y] = [inArena(next.x), inArena(next.y)];
    for (const [index, mine] of this.mines.entries()) {
      // Each mine patrols a circle of its own.
      const heading = index + this.time * (index % 2 ? 0.4 : -0.4);
      mine.x += Math.sin(heading) * MINE_SPEED * seconds;
      mine.y -= Math.cos(heading) * MINE_SPEED * seconds;
    }
    for (const thing of this.things) if (this.distanceTo(thing) < KINDS[thing.kind].reach) this.#touch(thing);
  }

  /** Makes for the nearest beacon, and uses each ability when it would help. */
  autopilot(): Steering {
    const { right, ahead } = this.relative(this.nearestBeacon);
    const bearing = Math.atan2(right, ahead);
    if (Math.abs(bearing) < 0.1 && ahead > 900) this.use("boost");
    if (this.mines.some((mine) => this.distanceTo(mine) < 200)) this.use("pulse");
    return { turn: Math.max(-0.6, Math.min(0.6, bearing * 1.5)), thrust: Math.abs(bearing) > 1 ? 0.4 : 1 };
  }

  #touch(thing: Thing): void {
    const { score, hull } = KINDS[thing.kind];
    this.score += score;
    this.hull = Math.min(100, this.hull + hull);
    if (hull < 0) this.hurtAt = this.time;
    this.#onTouch(thing);
    if (this.hull <= 0) this.restart();
    Object.assign(thing, this.#fresh());
  }

  #ahead(distance: number): { x: number; y: number } {
    const { x, y, heading } = this.player;
    return { x: x + Math.sin(heading) * distance, y: y - Math.cos(heading) * distance };
  }

  /** A new state for a thing, away from the player. */
  #fresh(): Omit<Thing, "kind"> {
    const place = randomPlace();
    return this.distanceTo(place) > 260 ? { ...place, armour: 0.3 + 0.7 * Math.random() } : this.#fresh();
  }
}
