// What the button that shows off a widget's motion changes.

import type { HudBarElement, HudRingElement } from "hudlet";
import type { Settings } from "./design.js";

export interface Sample {
  x: number[];
  y: number[];
  rotation?: number[];
}

/** A sparkline with fewer samples than this keeps them all. */
const FEW_SAMPLES = 20;

export const isGauge = (element: Element): element is HudRingElement | HudBarElement =>
  element.localName === "hud-ring" || element.localName === "hud-bar";

/** Rounds to a power of ten that is about a hundredth of `span`. */
export function rounded(value: number, span: number): number {
  const step = 10 ** Math.floor(Math.log10(Math.abs(span) / 50));
  return step > 0 ? Number((Math.round(value / step) * step).toPrecision(15)) : value;
}

function gaugeValue(gauge: HudRingElement | HudBarElement): Settings {
  const { min, max, logarithmic, progress, stack } = gauge;
  const span = Math.abs(max - min);
  if (stack?.length) {
    const size = () => rounded((span / stack.length) * (0.3 + 0.65 * Math.random()), span);
    return { stack: JSON.stringify(stack.map((part) => ({ ...part, value: size() }))) };
  }
  const laps = "laps" in gauge && gauge.laps ? 2 : 1;
  const share = (Math.max(0, Math.min(progress ?? 0, laps)) + 0.25 + 0.5 * Math.random()) % laps;
  const isLog = logarithmic && min > 0 && max > 0;
  const valueAt = (share: number) => (isLog ? min * (max / min) ** share : min + share * (max - min));
  const value = rounded(valueAt(share), isLog ? Math.min(span, valueAt(share)) : span);
  const ends = [min, laps > 1 ? valueAt(laps) : max];
  return { value: String(Math.max(Math.min(...ends), Math.min(value, Math.max(...ends)))) };
}

/** The oldest sample makes way for one that is like the others. */
function nextSamples(text: string): Settings {
  const words = text.match(/[^\s,[\]]+/g) ?? [];
  const known = words.map(Number).filter(Number.isFinite);
  const pick = () => known[Math.floor(Math.random() * known.length)] ?? 0;
  const isVaried = new Set(known).size > 1;
  const next = isVaried ? pick() : rounded((pick() || 10) * (0.5 + Math.random()), pick() || 10);
  return { values: [...words.slice(words.length < FEW_SAMPLES ? 0 : 1), next].join(" ") };
}

/** The settings with which a gauge, a sparkline or a counter shows a new value. */
export function newValue(element: Element): Settings {
  if (isGauge(element)) return gaugeValue(element);
  if (element.localName === "hud-sparkline") return nextSamples(element.getAttribute("values") ?? "");
  const amount = ("value" in element && Number(element.value)) || 0;
  // A measurement goes up and down, so that it passes its thresholds both ways. A count only grows.
  if (element.hasAttribute("thresholds") && amount !== 0)
    return { value: String(rounded(amount * 1.6 ** (2 * Math.random() - 1), amount)) };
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
