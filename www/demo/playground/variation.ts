// What the button that shows off a widget's motion changes.

import { HudBarElement, HudCounterElement, HudRingElement } from "hudlet";
import type { Settings } from "./design.js";

export interface Sample {
  x: number[];
  y: number[];
  rotation?: number[];
}

export const isGauge = (element: Element): element is HudRingElement | HudBarElement =>
  element instanceof HudRingElement || element instanceof HudBarElement;

const tidy = (value: number) => Number(value.toPrecision(2));

/** The settings with which a gauge or a counter shows a new value. */
export function newValue(element: Element): Settings {
  if (isGauge(element)) {
    const { min, max, logarithmic, progress, stack } = element;
    if (stack?.length) {
      const most = (max - min) / stack.length;
      const parts = stack.map((part) => ({ ...part, value: tidy(most * (0.3 + 0.7 * Math.random())) }));
      return { stack: JSON.stringify(parts) };
    }
    const share = ((progress ?? 0) + 0.25 + 0.5 * Math.random()) % ("laps" in element && element.laps ? 2 : 1);
    const isLog = logarithmic && min > 0 && max > 0;
    return { value: String(tidy(isLog ? min * (max / min) ** share : min + share * (max - min))) };
  }
  const amount = (element instanceof HudCounterElement && Number(element.value)) || 0;
  const step = Math.max(10, Math.abs(amount) / 40) * (0.2 + Math.random());
  return { value: (amount + step).toFixed(Number.isInteger(amount) ? 0 : 1) };
}

/** Each marker goes a step along its heading, or any way if it has none. */
export function moveSample(sample: Sample): Sample {
  const headings = sample.x.map((_, index) => ((sample.rotation?.[index] ?? Math.random() * 360) * Math.PI) / 180);
  return {
    ...sample,
    x: sample.x.map((east, index) => east + 1.3 * Math.sin(headings[index] ?? 0)),
    y: sample.y.map((north, index) => north + Math.cos(headings[index] ?? 0)),
  };
}
