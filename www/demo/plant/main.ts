// The limits, units and looks are in page.html and the style sheets. This script feeds the tags and lists their alarms.

import { type HudBarElement, type HudCounterElement, HudRingElement, HudSparklineElement, ready } from "hudlet";
import { whyNoGpu } from "../shell/backend.js";
import { find } from "../shell/dom.js";
import { showNotice } from "../shell/notice.js";
import { Playback } from "../shell/playback.js";
import { clock, showAlarms } from "./alarm-panel.js";
import { AlarmList, type Level, type Report } from "./alarms.js";
import { Boiler, type Fault, State } from "./boiler.js";

type Widget = HudRingElement | HudBarElement | HudCounterElement | HudSparklineElement;

const TICK_MILLISECONDS = 1000;
const STALE_MILLISECONDS = 4000;
/** The ticks that a trend holds. */
const HISTORY = 300;

const wall = find("#plant", HTMLElement);
const output = find("#power", HudRingElement);
const playback = new Playback(find("#playback", HTMLButtonElement));
const [boiler, alarms] = [new Boiler(), new AlarmList()];

/** Each tag shows the sensor that the nearest `data-sensor` names. */
const widgets = [...wall.querySelectorAll<Widget>("hud-ring, hud-bar, hud-counter, hud-sparkline")].map((widget) => ({
  widget,
  sensor: widget.closest<HTMLElement>("[data-sensor]")?.dataset.sensor ?? "",
}));
/** The tags that raise alarms: one for each sensor that has limits. */
const instruments = [...wall.querySelectorAll<Widget>("[id][thresholds]")];
const strips = [...wall.querySelectorAll<HudSparklineElement>('[type="states"]')];
/** When each sensor last reported. */
const heardAt = new Map<string, number>();
let now = Date.now();

const nameOf = (instrument: Widget) => instrument.label || (instrument.getAttribute("caption") ?? "");

function report(instrument: Widget, time: number): Report {
  return { name: nameOf(instrument), reading: instrument.formatted, time };
}

/** A paused plant adds no samples, but its sensors still report, so they don't go stale. */
function tick(time: number, isPlaying: boolean): void {
  now = time;
  if (isPlaying) boiler.step(TICK_MILLISECONDS / 1000);
  const { readings } = boiler;
  for (const { widget, sensor } of widgets) {
    const reading = readings[sensor] ?? null;
    if (reading !== null) heardAt.set(sensor, time);
    if (!isPlaying) continue;
    if ("push" in widget) widget.push(reading, time);
    else if (reading !== null) widget.value = reading;
  }
}

function checkSignals(): void {
  for (const { widget, sensor } of widgets) if (widget.staleAfter) widget.updatedAt = heardAt.get(sensor) ?? null;
  for (const instrument of instruments) {
    // No event says that a tag has gone stale, so each tick asks.
    alarms.setStale(instrument.stale, report(instrument, Number(instrument.updatedAt) + STALE_MILLISECONDS));
  }
  showAlarms(alarms);
}

function showLabels(): void {
  for (const strip of strips) strip.nextElementSibling?.replaceChildren(strip.formatted);
  output.marks = [{ value: boiler.demand, color: "var(--violet)", indicator: "arrow" }];
  find("#demand", HTMLElement).textContent = `${boiler.demand.toFixed(1)} MW`;
  find("#time", HTMLElement).textContent = clock.format(now);
}

function readSetpoint(): void {
  boiler.setpoint = output.target ?? boiler.setpoint;
  find("#setpoint", HTMLElement).textContent = `${boiler.setpoint.toFixed(1)} MW`;
  find("#output-trend", HudSparklineElement).target = boiler.setpoint * 1e6;
}

function readFaults(): void {
  boiler.faults.clear();
  for (const { name } of wall.querySelectorAll<HTMLInputElement>("#faults :checked")) boiler.faults.add(name as Fault);
}

/** Runs the minutes before the page opened, in which a pump tripped, so that the trends and the alarms have a past. */
async function replayHistory(): Promise<void> {
  const start = Date.now();
  for (let ago = HISTORY; ago >= 0; ago--) {
    if (ago === 215) boiler.faults.add("pump");
    if (ago === 180) boiler.faults.delete("pump");
    if (ago === 120) readSetpoint();
    if (ago === 35) readFaults();
    tick(start - ago * TICK_MILLISECONDS, true);
    // Lets `hud-level-change` fire while this reading is the newest.
    await undefined;
  }
}

/** A number or a bar beside an instrument takes its unit and its limits, so that they can't disagree. */
function shareOptions(instrument: Widget): void {
  const { unit, decimals, staleAfter, thresholds, deadband } = instrument;
  const zones = String(thresholds).replace("var(--blue)", "transparent");
  for (const other of instrument.closest("[data-sensor]")?.querySelectorAll("hud-counter, hud-bar:not([id])") ?? []) {
    Object.assign(other, { label: nameOf(instrument), unit, decimals, staleAfter });
    if (other.matches("hud-bar")) Object.assign(other, { thresholds, deadband, zones });
  }
}

for (const strip of strips) {
  strip.mappings = [
    { value: State.standby, text: "Standby", color: "var(--standby)" },
    { value: State.starting, text: "Starting", color: "var(--blue)" },
    { value: State.running, text: "Running", color: "var(--running)" },
    { value: State.fault, text: "Fault", color: "var(--red)" },
    { value: null, text: "No signal", color: "var(--purple)" },
  ];
}
for (const { widget } of widgets) if ("push" in widget) widget.points = HISTORY;
for (const instrument of instruments) {
  instrument.staleAfter = STALE_MILLISECONDS;
  shareOptions(instrument);
}
wall.addEventListener("hud-level-change", ({ target, detail }) => {
  const instrument = instruments.find((each) => each === target);
  if (instrument) alarms.setLevel(detail.level as Level | null, report(instrument, now));
  showAlarms(alarms);
});

await replayHistory();
checkSignals();
showLabels();
setInterval(() => {
  tick(Date.now(), playback.isPlaying);
  checkSignals();
  if (playback.isPlaying) showLabels();
}, TICK_MILLISECONDS);

output.addEventListener("input", () => {
  readSetpoint();
  playback.isPlaying = true;
});
find("#faults", HTMLElement).addEventListener("change", () => {
  readFaults();
  playback.isPlaying = true;
});
find("#acknowledge", HTMLButtonElement).addEventListener("click", () => {
  alarms.acknowledge();
  for (const instrument of instruments) if ("resetHold" in instrument) instrument.resetHold();
  showAlarms(alarms);
});
find("#print", HTMLButtonElement).addEventListener("click", () => print());

if ((await ready()).backend === "none") showNotice(`${await whyNoGpu()} So the instruments have no scales.`, wall);
