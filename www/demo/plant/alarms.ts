// The alarm list's rules. An alarm stays listed until its cause has gone and someone has acknowledged it.

export type Level = "warning" | "critical";
export type Condition = Level | "stale";

/** What an instrument showed, and when, in milliseconds since 1970. */
export interface Report {
  name: string;
  reading: string;
  time: number;
}

/** Its `reading` and its `time` are those of the moment when it last reached `worst`. */
export interface Alarm extends Report {
  worst: Condition;
  /** It is `null` once the cause has gone. */
  present: Condition | null;
  isAcknowledged: boolean;
}

const RANKS: Record<Condition, number> = { stale: 1, warning: 2, critical: 3 };
const rank = (condition: Condition | null) => (condition ? RANKS[condition] : 0);

export class AlarmList {
  /** A lost signal has an alarm of its own, so that it can't hide the last level that was read. */
  #levels = new Map<string, Alarm>();
  #signals = new Map<string, Alarm>();

  /** Those that still stand come first, then the worst, and then the newest. */
  get alarms(): readonly Readonly<Alarm>[] {
    return [...this.#levels.values(), ...this.#signals.values()].sort(
      (a, b) => Number(!a.present) - Number(!b.present) || rank(b.worst) - rank(a.worst) || b.time - a.time,
    );
  }

  setLevel(level: Level | null, report: Report): void {
    update(this.#levels, level, report);
  }

  setStale(isStale: boolean, report: Report): void {
    update(this.#signals, isStale ? "stale" : null, report);
  }

  acknowledge(): void {
    for (const alarms of [this.#levels, this.#signals]) {
      for (const alarm of alarms.values()) {
        alarm.isAcknowledged = true;
        if (!alarm.present) alarms.delete(alarm.name);
      }
    }
  }
}

function update(alarms: Map<string, Alarm>, condition: Condition | null, report: Report): void {
  const alarm = alarms.get(report.name);
  const isWorse = rank(condition) > rank(alarm?.present ?? null);
  const wouldHideWorst = alarm && !alarm.isAcknowledged && rank(condition) < rank(alarm.worst);
  if (condition && isWorse && !wouldHideWorst) {
    alarms.set(report.name, { ...report, worst: condition, present: condition, isAcknowledged: false });
  } else if (alarm?.isAcknowledged && !condition) {
    alarms.delete(report.name);
  } else if (alarm) {
    alarm.present = condition;
  }
}
