import { Alarm } from "../value/alarm.js";
import { findMapping } from "../value/mappings.js";
import { Changed } from "../widget/changed.js";
import type { Widget } from "../widget/widget.js";
import type { GaugeValue } from "./gauge-value.js";
import type { GaugeOptionValues } from "./options.js";

type Owner = Pick<Widget, "host" | "isMounted" | "invalidate" | "syncDom">;

/**
 * What a gauge's value means: its alarm level, its mapping, and whether it is out of range. Each method that brings
 * these up to date returns whether it must see every later value. If not, it needs only the values outside the range.
 */
export class GaugeStatus {
  /** There is one once a threshold has had a name, or there has been a deadband. */
  alarm: Alarm | undefined;
  /** The index of the mapping that matches the value, or -1. */
  mapping = -1;
  #gauge: Owner;
  #options: GaugeOptionValues;
  #value: GaugeValue;
  #isOutOfRange = false;

  constructor(gauge: Owner, options: GaugeOptionValues, value: GaugeValue) {
    [this.#gauge, this.#options, this.#value] = [gauge, options, value];
  }

  valueChanged(): boolean {
    if (this.alarm?.setShare(this.#value.shownShare)) this.#gauge.invalidate(Changed.css);
    return this.update();
  }

  optionChanged(name: PropertyKey): boolean {
    const options = this.#options;
    if (options.deadband || options.thresholds.some(({ name }) => name)) this.alarm ??= new Alarm(this.#gauge);
    this.alarm?.configure(options, options, this.#value.shownShare);
    if (name === "itemKey") this.alarm?.restart();
    return this.update();
  }

  update(): boolean {
    const [gauge, { mappings }] = [this.#gauge, this.#options];
    const mapping = mappings.length > 0 ? findMapping(mappings, this.#value.shown) : -1;
    if (mapping !== this.mapping && mappings[mapping]?.color !== mappings[this.mapping]?.color)
      gauge.invalidate(Changed.css);
    // A new element often has its value before its range, and that shouldn't cost it a state.
    const isOutOfRange = this.#value.isOutOfRange && (gauge.isMounted || this.#isOutOfRange);
    if (isOutOfRange !== this.#isOutOfRange) gauge.host.setState("out-of-range", isOutOfRange);
    this.mapping = mapping;
    this.#isOutOfRange = isOutOfRange;
    return isOutOfRange || mappings.length > 0 || this.alarm !== undefined;
  }
}
