import { create, find } from "../shell/dom.js";
import type { Alarm, AlarmList, Condition } from "./alarms.js";

const WORDS: Record<Condition, string> = { warning: "Warning", critical: "Critical", stale: "No signal" };

export const clock = new Intl.DateTimeFormat("en-GB", { timeStyle: "medium" });

const list = find("#alarms", HTMLElement);
let shown = "";
let announced = new Set<string>();

function progress({ worst, present, isAcknowledged }: Alarm): string {
  if (!present) return "Cleared";
  if (present !== worst) return `Now ${present}`;
  return isAcknowledged ? "Acknowledged" : "New";
}

function row(alarm: Alarm): HTMLElement {
  const { name, worst, present, isAcknowledged, reading, time } = alarm;
  return create(
    "li",
    { className: `${worst} ${present ? (isAcknowledged ? "seen" : "new") : "cleared"}` },
    create("strong", {}, name),
    create("small", {}, progress(alarm)),
    create("span", {}, create("b", {}, WORDS[worst]), `, raised at ${clock.format(time)} (${reading})`),
  );
}

/** A screen reader hears each alarm once, when it is raised, and not the whole list after each change. */
function announce(alarms: readonly Alarm[]): void {
  const standing = alarms.flatMap(({ name, present }) => (present ? [`${name}: ${WORDS[present]}.`] : []));
  const raised = standing.filter((text) => !announced.has(text));
  if (raised.length > 0) find("#news", HTMLElement).textContent = raised.join(" ");
  announced = new Set(standing);
}

export function showAlarms({ alarms }: AlarmList): void {
  const state = JSON.stringify(alarms);
  if (state === shown) return;
  shown = state;
  list.replaceChildren(...alarms.map(row));
  find("#standing", HTMLElement).textContent = `${alarms.filter(({ present }) => present).length} active`;
  // A button that is `disabled` would lose the keyboard's focus when it is pressed.
  find("#acknowledge", HTMLElement).ariaDisabled = String(alarms.every(({ isAcknowledged }) => isAcknowledged));
  announce(alarms);
}
