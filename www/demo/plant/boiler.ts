// A toy boiler. Each reading drifts toward a level that the load and the faults set, with some noise.

export type Fault = "valve" | "pump" | "sensor";
export type Readings = ReturnType<typeof levels>;
export type Sensor = keyof Readings;

/** The seconds that a reading takes to go most of the way to its level. */
const LAG = 3;

function levels(seconds: number, faults: ReadonlySet<Fault>) {
  const load = 0.72 + 0.1 * Math.sin(seconds / 7) + 0.04 * Math.sin(seconds / 2.3);
  const [stuck, starved] = [Number(faults.has("valve")), Number(faults.has("pump"))];
  return {
    pressure: 36 + 8 * load + 16 * stuck,
    temperature: 360 + 60 * load + 52 * stuck + 20 * starved,
    speed: 3000 + 60 * Math.sin(seconds / 3) - 700 * stuck,
    power: 28 * load * (1 - 0.55 * stuck),
    drum: 28 + 24 * Math.sin(seconds / 5) - 175 * starved,
    tank: 64 + 8 * Math.sin(seconds / 17) + 20 * starved,
    oxygen: 6.2 - 4 * load,
    feed: 130 * load * (1 - 0.62 * starved),
    vibration: 1 + 4 * load + 4.2 * stuck,
    conductivity: 2.4 + Math.sin(seconds / 11),
  };
}

export class Boiler {
  readonly faults = new Set<Fault>();
  /** In megawatt hours. */
  energy = 214.6;
  #seconds = 0;
  #readings = levels(0, this.faults);

  /** What the sensors send. One whose wire is cut sends nothing. */
  get readings(): Partial<Readings> {
    const { oxygen, ...others } = this.#readings;
    return this.faults.has("sensor") ? others : { oxygen, ...others };
  }

  step(seconds: number): void {
    this.#seconds += seconds;
    this.energy += (this.#readings.power * seconds) / 3600;
    const wanted = levels(this.#seconds, this.faults);
    for (const sensor of Object.keys(wanted) as Sensor[]) {
      const noise = (Math.random() - 0.5) * (sensor === "vibration" ? 0.6 : 0.03);
      this.#readings[sensor] +=
        (wanted[sensor] * (1 + noise) - this.#readings[sensor]) * (1 - Math.exp(-seconds / LAG));
    }
  }
}
