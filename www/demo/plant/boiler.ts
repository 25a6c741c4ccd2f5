// A toy boiler house. Each reading drifts toward a level that the setpoint and the faults set, with some noise.

export type Fault = "valve" | "pump" | "sensor";
type Levels = ReturnType<typeof levels>;

/** What a machine reports about itself. */
export const State = { standby: 0, starting: 1, running: 2, fault: 3 } as const;

/** The seconds that a reading takes to go most of the way to its level. */
const LAG = 3;
/** The seconds that the standby pump takes to start. */
const PUMP_START = 12;
/** In megawatts. */
const FULL_LOAD = 28;
/** The noise of the readings that have more or less than is usual, as a share of the level. */
const NOISE: Partial<Levels> = { vibration: 0.4, drum: 0.4, nox: 0.12, speed: 0.01, efficiency: 0.004 };

function levels(seconds: number, setpoint: number, faults: ReadonlySet<Fault>) {
  const wave = (period: number) => Math.sin(seconds / period);
  const load = (setpoint / FULL_LOAD) * (1 + 0.018 * wave(7) + 0.01 * wave(2.3));
  const [stuck, starved] = [Number(faults.has("valve")), Number(faults.has("pump"))];
  return {
    pressure: 33 + 12 * load + 1.2 * wave(3) + 16 * stuck,
    temperature: 330 + 108 * load + 5 * wave(4) + 66 * stuck + 20 * starved,
    speed: 3000 + 40 * wave(3) - 700 * stuck,
    power: FULL_LOAD * load * (1 - 0.55 * stuck),
    steam: 124 * load * (1 + 0.03 * wave(13)) * (1 - 0.5 * stuck),
    efficiency: 86 + 4 * load + 0.4 * wave(19) - 1.4 * starved - 3 * stuck,
    nox: 22 + 52 * load + 7 * wave(15),
    drum: 18 + 22 * wave(9) - 160 * starved,
    tank: 64 + 6 * wave(17) + 20 * starved,
    oxygen: 6.2 - 3.6 * load + 0.2 * wave(8),
    feed: 130 * load * (1 - 0.56 * starved),
    vibration: 1 + 4 * load + 4.4 * stuck,
    bearing: 48 + 26 * load + 2 * wave(21) + 19 * stuck,
    flue: 118 + 42 * load + 3 * wave(12) + 14 * starved,
    conductivity: 2.6 + wave(23) + 0.4 * wave(6),
  };
}

export class Boiler {
  readonly faults = new Set<Fault>();
  /** The output that the operator wants, in megawatts. */
  setpoint = 18;
  #seconds = 0;
  #levels = levels(0, this.setpoint, this.faults);
  /** In megawatt hours. */
  #energy = 214.6;
  /** The seconds for which the duty pump has been out. */
  #pumpOutage = 0;

  /** What the grid asks for, in megawatts. */
  get demand(): number {
    return 23.5 + 1.5 * Math.sin(this.#seconds / 14);
  }

  /** What the sensors send, by name. One whose wire is cut sends `null`. */
  get readings(): Record<string, number | null> {
    const [seconds, { power, oxygen }] = [this.#seconds, this.#levels];
    const [isCut, isStuck] = [this.faults.has("sensor"), this.faults.has("valve")];
    const spare = this.#pumpOutage > PUMP_START ? State.running : State.starting;
    const cycle = (period: number, length: number) => {
      const time = seconds % period;
      return time > length ? State.standby : time < 5 ? State.starting : State.running;
    };
    return {
      ...this.#levels,
      oxygen: isCut ? null : oxygen,
      watts: power * 1e6,
      energy: this.#energy,
      uptime: 1_051_200 + seconds,
      log: 41e9 + 4e5 * seconds,
      valve: isStuck ? State.fault : State.running,
      dutyPump: this.#pumpOutage ? State.fault : State.running,
      sparePump: this.#pumpOutage ? spare : State.standby,
      sootBlower: cycle(115, 34),
      analyser: isCut ? null : State.running,
    };
  }

  step(seconds: number): void {
    this.#seconds += seconds;
    this.#energy += (this.#levels.power * seconds) / 3600;
    this.#pumpOutage = this.faults.has("pump") ? this.#pumpOutage + seconds : 0;
    const wanted = levels(this.#seconds, this.setpoint, this.faults);
    for (const sensor of Object.keys(wanted) as (keyof Levels)[]) {
      const noise = (Math.random() - 0.5) * (NOISE[sensor] ?? 0.025);
      this.#levels[sensor] += (wanted[sensor] * (1 + noise) - this.#levels[sensor]) * (1 - Math.exp(-seconds / LAG));
    }
  }
}
