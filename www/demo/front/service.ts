// A made-up web service, which gets busy every half minute: its trends, its alarms, and a setpoint.

import { HudRingElement, HudSparklineElement } from "hudlet";
import { find } from "../shell/dom.js";
import type { Playback } from "../shell/playback.js";

const SAMPLES = 60;
const GIBIBYTE = 2 ** 30;
const STATES = [
  { value: 0, text: "Healthy", color: "#14b8a6" },
  { value: 1, text: "Slow", color: "#f59e0b" },
  { value: 2, text: "Failing", color: "#f43f5e" },
];

/** From 0 to about 1. */
const loadAt = (second: number) => 0.2 + 0.7 * Math.sin(second / 9) ** 6 + 0.1 * Math.random();

export function showService(playback: Playback): void {
  const card = find("#service", HTMLElement);
  const [memory, cooling] = [find("#memory", HudRingElement), find("#cooling", HudRingElement)];
  const trend = (id: string) => find(id, HudSparklineElement);
  const alarmed = [memory, trend("#latency")];
  trend("#health").mappings = STATES;

  let second = 0;
  const sample = () => {
    const load = loadAt(second++);
    const latency = 0.04 + 0.5 * load ** 3;
    trend("#network").push(4e9 * load);
    trend("#latency").push(latency);
    trend("#errors").push(Math.round(40 * load ** 2 * Math.random()));
    trend("#health").push(Number(latency > 0.2) + Number(latency > 0.4));
    memory.value = (26 + 37 * load) * GIBIBYTE;
  };
  // The room follows its setpoint.
  const cool = (share: number) => {
    const [now, wanted] = [cooling.value ?? 0, cooling.target ?? 0];
    cooling.value = now + (wanted - now) * share;
  };

  card.addEventListener("hud-level-change", () => {
    const alarms = alarmed.flatMap(({ level, label }) => (level ? `${label}: ${level}` : []));
    find("#service-alarms", HTMLElement).textContent = alarms.join(" · ") || "No alarms";
  });
  cooling.addEventListener("change", () => playback.isPlaying || cool(1));
  while (second < SAMPLES + 5) sample();
  playback.every(1000, card, () => {
    sample();
    cool(0.3);
  });
}
