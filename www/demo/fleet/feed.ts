// Stands in for a fleet's server. Each train reports at its own uneven pace, over a network that delays and loses reports.

import type { Route } from "./london.js";
import { type SimulatedTrain, trainsOn } from "./railway.js";

/** One report of a train. */
export interface Fix {
  id: string;
  /** When it was taken, in milliseconds since 1970. */
  time: number;
  x: number;
  y: number;
  heading: number;
  /** In kilometres an hour. */
  speed: number;
  /** From 0 to 1. */
  load: number;
  isReturning: boolean;
}

/** What the console knows of a train. */
export interface Train {
  readonly id: string;
  readonly route: Route;
  newest: Fix;
}

/** The simulated seconds in each real one. */
const PACE = 6;
/** The shares of reports that are lost, that are late, and that are followed by a long silence. */
const [LOST, LATE, SILENT] = [0.06, 0.08, 0.004];

const between = (least: number, most: number) => least + Math.random() * (most - least);

export class Feed {
  readonly trains: Map<string, Train>;
  /** The feed's clock, which stands still while the page is paused. */
  now = Date.now();
  #radios: { train: SimulatedTrain; period: number; due: number }[];
  #underWay: { fix: Fix; arrival: number }[] = [];

  constructor(routes: Route[]) {
    const trains = trainsOn(routes);
    this.#radios = trains.map((train) => ({ train, period: between(800, 1800), due: this.now + between(0, 1000) }));
    this.trains = new Map(
      trains.map((train) => [train.id, { id: train.id, route: train.route, newest: this.#fixOf(train) }]),
    );
  }

  /** Lets time pass, and returns the fixes that arrived meanwhile. A late one comes after newer ones of its train. */
  advance(milliseconds: number): Fix[] {
    this.now += milliseconds;
    for (const radio of this.#radios) {
      radio.train.step((PACE * milliseconds) / 1000);
      if (radio.due > this.now) continue;
      radio.due = this.now + (Math.random() < SILENT ? between(5000, 9000) : radio.period * between(0.7, 1.3));
      if (Math.random() < LOST) continue;
      const delay = Math.random() < LATE ? between(1500, 4000) : between(0, 200);
      this.#underWay.push({ fix: this.#fixOf(radio.train), arrival: this.now + delay });
    }
    const arrived = this.#underWay.filter(({ arrival }) => arrival <= this.now).map(({ fix }) => fix);
    this.#underWay = this.#underWay.filter(({ arrival }) => arrival > this.now);
    for (const fix of arrived) {
      const train = this.trains.get(fix.id);
      if (train && fix.time > train.newest.time) train.newest = fix;
    }
    return arrived;
  }

  #fixOf({ id, place: [x, y], heading, speed, load, isReturning }: SimulatedTrain): Fix {
    return { id, time: this.now, x, y, heading, speed, load, isReturning };
  }
}
