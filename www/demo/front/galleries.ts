// Feeds the rows of sample rings and counters with made-up values.

import { type HudBarElement, HudRingElement } from "hudlet";
import { find } from "../shell/dom.js";
import type { Playback } from "../shell/playback.js";

const STACK_COLORS = ["#2f9bff", "#14b8a6", "#f59e0b"];

const randomIn = (least: number, most: number) => least + Math.random() * (most - least);

export function animateGalleries(playback: Playback): void {
  const gauges = find("#gauges", HTMLElement);
  playback.every(2000, gauges, () => {
    for (const gauge of gauges.querySelectorAll<HudRingElement | HudBarElement>("hud-ring, hud-bar"))
      gauge.setProgress(randomIn(0.15, 0.95));
  });

  const rings = find("#rings", HTMLElement);
  const restack = () => {
    find(".stack", HudRingElement).stack = STACK_COLORS.map((color) => ({ color, value: randomIn(0.14, 0.3) }));
  };
  restack();
  playback.every(2000, rings, () => {
    for (const ring of rings.querySelectorAll("hud-ring")) {
      ring.setProgress(ring.laps ? randomIn(0.8, 1.9) : randomIn(0.15, 1));
    }
    restack();
  });

  const counters = find("#counters", HTMLElement);
  playback.every(2000, counters, () => {
    for (const counter of counters.querySelectorAll("hud-counter")) {
      const step = randomIn(0.1, 1) * Number(counter.dataset.step);
      counter.setAmount((Number(counter.value) + step).toFixed(counter.decimals ?? 0));
    }
  });
}
