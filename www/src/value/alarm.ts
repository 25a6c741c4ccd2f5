// Follows which threshold a widget's value has reached. It sees every value, so it works for a widget that isn't drawn.

import { THRESHOLD_TOLERANCE } from "../constants.js";
import type { ColoredLevel, Deadband } from "../gauge/levels.js";
import type { Scale, Severity } from "../gauge/messages.js";
import { toShare, toValue } from "../gauge/scale.js";
import type { Widget } from "../widget/widget.js";

/** For a widget with no range. Each value is its own share, and 80% is 0.8. */
export const NO_RANGE: Scale = { min: 0, max: 1, logarithmic: false };

/** Levels with these names are no cause for alarm, and nor is a threshold with no name. */
const NORMAL = /^(ok|normal|good|healthy|nominal)$/i;

export interface AlarmOptions {
  thresholds: readonly ColoredLevel[];
  deadband: Deadband;
}

/** A threshold, in shares of the range. */
interface Step {
  /** Its place among the thresholds as they were given. */
  index: number;
  name: string | null;
  at: number;
  /** Once the value has reached the step, it stays there down to this share. */
  release: number;
}

function toSteps({ thresholds, deadband }: AlarmOptions, scale: Scale): Step[] {
  const steps = thresholds.map(({ level, name = null }, index) => {
    const exact = toShare(scale, level);
    // A feed's `Float32Array` holds 0.95 as a little less, which must still reach 95%.
    const at = Math.abs(exact) <= 1 ? Math.min(exact, Math.fround(exact)) : exact;
    const lowered =
      typeof deadband === "string"
        ? exact - Number.parseFloat(deadband) / 100
        : toShare(scale, (toValue(scale, level) ?? 0) - Math.sign(scale.max - scale.min) * deadband);
    // A value that has fallen by exactly the deadband leaves the level.
    const release = lowered + 3 * THRESHOLD_TOLERANCE * Math.max(1, Math.abs(lowered));
    return { index, name, at, release: Number.isNaN(release) ? at : Math.min(release, at) };
  });
  return steps.filter(({ at }) => !Number.isNaN(at)).sort((a, b) => a.at - b.at || 0);
}

/**
 * A widget calls `configure` when its options change, and `setValue` or `setShare` for each value. The alarm sets the
 * element's state at once, and fires `hud-level-change` after the running script.
 */
export class Alarm {
  #widget: Pick<Widget, "host" | "isMounted" | "syncDom">;
  #scale = NO_RANGE;
  #steps: Step[] = [];
  #share = Number.NaN;
  /** Places in `#steps`, or -1: the present one, and the one before the running script. */
  #reached = -1;
  #reachedBefore = -1;
  #level: string | null = null;
  /** The last level that an event gave, and the levels since then. */
  #announced: string | null = null;
  #waiting: (string | null)[] | undefined;
  #isItemNew = false;

  constructor(widget: Pick<Widget, "host" | "isMounted" | "syncDom">) {
    this.#widget = widget;
  }

  get level(): string | null {
    return this.#level;
  }

  /** The index of the threshold that the value has reached, or -1. */
  get threshold(): number {
    return this.#steps[this.#reached]?.index ?? -1;
  }

  /** For each threshold, the share from which it applies now. The deadband lowers those that the value has reached. */
  get places(): number[] {
    const places: number[] = [];
    this.#steps.forEach(({ index, at, release }, step) => {
      // A fill stops at the ends of its track, and must still take the colour of a value that is past them.
      places[index] = step <= this.#reached ? Math.min(release, 1) : Math.max(at, 3 * THRESHOLD_TOLERANCE);
    });
    return places;
  }

  /** For each threshold, how serious it is. A level next to a normal one is a warning, and one beyond that is critical. */
  get severities(): Severity[] {
    const steps = this.#steps;
    const isNormal = (step: number) => steps[step] !== undefined && NORMAL.test(steps[step].name ?? "ok");
    // The values below the first threshold are normal too. If every step is named, the lowest stands for those.
    const base = steps[0]?.at !== -Infinity ? -1 : steps.some((_, step) => isNormal(step)) ? Number.NaN : 0;
    const isCalm = (step: number) => step === base || isNormal(step);
    const severities: Severity[] = [];
    steps.forEach(({ index }, step) => {
      severities[index] = isCalm(step) ? "none" : isCalm(step - 1) || isCalm(step + 1) ? "warning" : "critical";
    });
    return severities;
  }

  /** Adds the level's name to a value's accessible text. */
  describe(text: string): string {
    return this.#level ? `${text}, ${this.#level}` : text;
  }

  /** `share` is the present value's share of `scale`, or NaN. */
  configure(options: AlarmOptions, scale: Scale, share: number): void {
    const steps = toSteps(options, scale);
    this.#scale = scale;
    if (JSON.stringify(steps) !== JSON.stringify(this.#steps)) {
      // Options come one at a time, so the levels that the running script has passed through may be false ones.
      const old = this.#steps[this.#reachedBefore];
      const held =
        steps.length === this.#steps.length ? this.#reachedBefore : steps.findIndex(({ at }) => at === old?.at);
      this.#reached = this.#reachedBefore = this.#widget.isMounted ? held : -1;
      this.#steps = steps;
      this.#waiting?.splice(0);
      this.#announceSoon();
    }
    this.#move(share);
  }

  /** `null` and NaN are missing data, which has no level. Returns whether another threshold applies now. */
  setValue(value: number | null): boolean {
    return this.setShare(toShare(this.#scale, value));
  }

  setShare(share: number): boolean {
    const before = this.#reached;
    if (this.#isItemNew) [this.#reached, this.#isItemNew] = [-1, false];
    this.#move(share);
    return this.#reached !== before;
  }

  /** For a new `itemKey`. The last item's level doesn't hold for the new one, whose value may come before its key or after. */
  restart(): void {
    this.#reached = this.#reachedBefore = -1;
    this.#isItemNew = true;
    this.#announceSoon();
    this.#move(this.#share);
  }

  #move(share: number): void {
    const before = this.#reached;
    const reached = this.#steps.findLastIndex(
      ({ at, release }, step) => share + THRESHOLD_TOLERANCE >= (step <= before ? release : at),
    );
    const level = this.#steps[reached]?.name ?? null;
    [this.#share, this.#reached] = [share, reached];
    if (level !== this.#level) {
      if (this.#level) this.#widget.host.setState(this.#level, false);
      if (level) this.#widget.host.setState(level, true);
      this.#level = level;
    }
    if (reached !== before) this.#announceSoon();
    if (this.#waiting && this.#waiting.at(-1) !== level) this.#waiting.push(level);
  }

  #announceSoon(): void {
    if (this.#waiting) return;
    const waiting: (string | null)[] = [];
    this.#waiting = waiting;
    queueMicrotask(() => {
      [this.#waiting, this.#reachedBefore, this.#isItemNew] = [undefined, this.#reached, false];
      // A feed's values reach ARIA in their turn, but an alarm shouldn't wait.
      if (this.#level !== this.#announced && this.#widget.isMounted) this.#widget.syncDom();
      for (const level of waiting) {
        const detail = { level, previous: this.#announced };
        if (level === detail.previous) continue;
        this.#announced = level;
        this.#widget.host.events.dispatchEvent(
          new CustomEvent("hud-level-change", { bubbles: true, composed: true, detail }),
        );
      }
    });
  }
}
