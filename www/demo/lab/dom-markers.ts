// The minimap's third rival, an element for each marker, and its race against <hud-minimap>.

import { ready, stats } from "hudlet";
import { create } from "../shell/dom.js";
import type { Meter } from "./chart.js";
import type { Lab } from "./wasm.js";

export const DOM_MARKERS = "DOM elements";
const SIDE = 512;
const [WARM_UP, TIMED] = [3, 9];

/** Puts every marker at its place, moved right by `shift` pixels. */
type Move = (shift: number) => void;

function columns(lab: Lab, side: number, count: number) {
  const rows = lab.markers(side, count);
  const column = (field: number) => rows.filter((_, index) => index % 4 === field);
  const rotation = column(2).map((radians) => (radians * 180) / Math.PI);
  return { x: column(0), y: column(1), rotation, icon: Uint16Array.from(column(3)) };
}

export function domMap(lab: Lab, side: number, count: number): { element: HTMLElement; move: Move } {
  const { x, y, rotation, icon } = columns(lab, side, count);
  const element = create("div", { className: "dom-map" });
  element.style.cssText = `width: ${side}px; height: ${side}px; --sheet: url(${lab.iconSheet})`;
  const markers = [...icon].map((cell) => element.appendChild(create("i", { className: `icon-${cell}` })));
  const move: Move = (shift) => {
    for (const [index, { style }] of markers.entries()) {
      style.transform = `translate(${(x[index] ?? 0) + shift}px, ${y[index]}px) rotate(${rotation[index]}deg)`;
    }
  };
  move(0);
  return { element, move };
}

function hudletMap(lab: Lab, count: number): { element: HTMLElement; move: Move } {
  const markers = columns(lab, SIDE, count);
  const element = create("hud-minimap");
  const attributes = { bounds: `0 0 ${SIDE} ${SIDE}`, atlas: lab.iconSheet, "atlas-grid": "4 1", label: "Markers" };
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.style.cssText = `width: ${SIDE}px; height: ${SIDE}px`;
  const move: Move = (shift) => element.setMarkers({ ...markers, x: markers.x.map((x) => x + shift), size: 16 });
  move(0);
  return { element, move };
}

/** The main thread's milliseconds for each of some frames: script, style, layout and paint. */
function frameTimes(move: Move, count: number): Promise<number[]> {
  return new Promise((resolve) => {
    const times: number[] = [];
    const frame = (index: number) => {
      const start = performance.now();
      // Asked for first, so that Hudlet's own callback comes after it and is counted.
      if (index < count) requestAnimationFrame(() => frame(index + 1));
      move(index);
      // A message posted now arrives once the frame is painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(performance.now() - start) === count && resolve(times);
      port2.postMessage(null);
    };
    requestAnimationFrame(() => frame(1));
  });
}

export async function mainThreadMeter(lab: Lab, arena: HTMLElement): Promise<Meter> {
  await ready();
  const time = async (technique: string, count: number) => {
    const { element, move } = technique === DOM_MARKERS ? domMap(lab, SIDE, count) : hudletMap(lab, count);
    arena.replaceChildren(element);
    // Neither is drawn off the screen.
    arena.scrollIntoView({ block: "nearest" });
    if ("settled" in element) await element.settled;
    await frameTimes(move, WARM_UP);
    const before = stats().frames;
    const times = await frameTimes(move, TIMED);
    if (technique !== DOM_MARKERS && stats().frames - before < TIMED - 1) throw new Error("the map wasn't drawn");
    // A browser's clock may be too coarse for one frame.
    return Math.max(times.reduce((sum, time) => sum + time) / TIMED, 0.01);
  };
  return { source: "Measured in this browser.", time: (technique, count) => lab.use(() => time(technique, count)) };
}
