// An alarm stands while its instrument is in a coloured zone or is stale, and stays listed until it is acknowledged.

import type { HudBarElement, HudRingElement } from "hudlet";
import { create, find } from "../shell/dom.js";

export type Instrument = HudRingElement | HudBarElement;
type Condition = "warning" | "critical" | "stale";

const WORDS: Record<Condition, string> = { warning: "Warning", critical: "Critical", stale: "No signal" };
const ZONE_CONDITIONS: Record<string, Condition> = { "var(--amber)": "warning", "var(--red)": "critical" };
const clock = new Intl.DateTimeFormat("en-GB", { timeStyle: "medium" });

const list = find("#alarms", HTMLElement);
const button = find("#acknowledge", HTMLButtonElement);
const listed = new Map<Instrument, { row: HTMLElement; condition: Condition }>();

/** The limits are read from the tag's own zones, so that an alarm can't disagree with the dial. */
function conditionOf(instrument: Instrument): Condition | undefined {
  if (instrument.stale) return "stale";
  const zones = (instrument.getAttribute("zones") ?? "").split(", ").map((zone) => zone.split(" ").reverse());
  const [color = ""] =
    zones.findLast(([, from = "-Infinity"]) => (instrument.value ?? Number.NaN) >= Number(from)) ?? [];
  return ZONE_CONDITIONS[color];
}

function raise(instrument: Instrument, condition: Condition): void {
  const reading = `${condition === "stale" ? "last read" : "at"} ${instrument.formatted}`;
  const row = create(
    "li",
    { className: `${condition} new` },
    create("strong", {}, instrument.label ?? ""),
    create("time", {}, clock.format()),
    create("span", {}, `${WORDS[condition]}, ${reading}`),
  );
  listed.get(instrument)?.row.remove();
  listed.set(instrument, { row, condition });
  list.prepend(row);
}

export function checkAlarms(instruments: Instrument[]): void {
  for (const instrument of instruments) {
    const [condition, alarm] = [conditionOf(instrument), listed.get(instrument)];
    const figure = instrument.parentElement;
    if (figure && figure.className !== (condition ?? "")) figure.className = condition ?? "";
    if (condition && (condition !== alarm?.condition || alarm.row.matches(".cleared"))) raise(instrument, condition);
    if (condition || !alarm) continue;
    if (!alarm.row.matches(".new")) {
      alarm.row.remove();
      listed.delete(instrument);
    } else if (!alarm.row.matches(".cleared")) {
      alarm.row.classList.add("cleared");
      alarm.row.lastElementChild?.append(". Cleared");
    }
  }
  button.disabled = !list.querySelector(".new");
}

export function acknowledge(): void {
  for (const { row } of listed.values()) row.classList.remove("new");
}
