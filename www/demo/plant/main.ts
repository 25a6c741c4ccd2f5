import { HudCounterElement, ready } from "hudlet";
import { whyNoGpu } from "../shell/backend.js";
import { find } from "../shell/dom.js";
import { showNotice } from "../shell/notice.js";
import { Playback } from "../shell/playback.js";
import { acknowledge, checkAlarms, type Instrument } from "./alarms.js";
import { Boiler, type Fault, type Sensor } from "./boiler.js";

const TICK_MILLISECONDS = 500;
const STALE_MILLISECONDS = 4000;

const wall = find("#plant", HTMLElement);
const instruments = [...wall.querySelectorAll<Instrument>("hud-ring, hud-bar")];
const playback = new Playback(find("#playback", HTMLButtonElement));
const boiler = new Boiler();

function show(): void {
  const { readings, energy } = boiler;
  for (const instrument of instruments) {
    const reading = readings[instrument.id as Sensor];
    if (reading !== undefined) instrument.value = reading;
  }
  find("#energy", HudCounterElement).value = energy;
  checkAlarms(instruments);
}

function readFaults(): void {
  boiler.faults.clear();
  for (const { name } of wall.querySelectorAll<HTMLInputElement>("#faults :checked")) boiler.faults.add(name as Fault);
}

for (const instrument of instruments) instrument.staleAfter = STALE_MILLISECONDS;
// Every sensor reports once, so that one whose wire is cut has a last reading.
show();
readFaults();
// A paused plant stands still, but its sensors go on reporting.
setInterval(() => {
  if (playback.isPlaying) boiler.step(TICK_MILLISECONDS / 1000);
  show();
}, TICK_MILLISECONDS);

find("#faults", HTMLElement).addEventListener("change", () => {
  readFaults();
  playback.isPlaying = true;
});
find("#acknowledge", HTMLButtonElement).addEventListener("click", () => {
  acknowledge();
  for (const instrument of instruments) instrument.resetHold();
  checkAlarms(instruments);
});

if ((await ready()).backend === "none") showNotice(`${await whyNoGpu()} So the instruments have no scales.`, wall);
