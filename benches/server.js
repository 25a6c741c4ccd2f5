// Measures how many gauges `renderToSVG` makes in a second, on one core.

import { renderToSVG } from "../pkg/server.js";

const DIAL = { width: 200, height: 200, max: 120, startAngle: 225, sweep: 270, unit: "°C", locale: "en" };
const FULL = { ...DIAL, tickLabels: true, minorTicks: 4, readout: true, indicator: "needle", zones: "teal, 100 red" };
const CASES = [
  ["A plain ring", "ring", { max: 120 }],
  ["A full gauge", "ring", FULL],
  ["A counter", "counter", { locale: "en" }],
];

async function rate(kind, options, milliseconds) {
  const start = performance.now();
  let count = 0;
  while (performance.now() - start < milliseconds) await renderToSVG(kind, { ...options, value: count++ % 120 });
  return (1000 * count) / (performance.now() - start);
}

for (const [title, kind, options] of CASES) {
  await rate(kind, options, 1500);
  console.log(`${title}: ${Math.round(await rate(kind, options, 1500))} a second`);
}
