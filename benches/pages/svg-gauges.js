// The dial is one background image that all share, so a frame touches only a needle's transform and a text node.
// There is no transition, and no ARIA to update.

import { repeated } from "../dom.js";

export default function ({ count, side, sweep, ticks, minorTicks, zones, colors, valuesAt }) {
  const degrees = (value) => (value / 100 - 0.5) * sweep;
  const point = (value, radius) => {
    const angle = (degrees(value) * Math.PI) / 180;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  };
  const steps = (ticks.length - 1) * (minorTicks + 1);
  const marks = Array.from({ length: steps + 1 }, (_, step) => {
    const value = (100 * step) / steps;
    return `M${point(value, 43)}L${point(value, step % (minorTicks + 1) ? 40 : 37)}`;
  });
  const arcs = zones.map(
    ({ from, to, color }) => `<path d="M${point(from, 47)}A47 47 0 0 1 ${point(to, 47)}" stroke="${color}" />`,
  );
  const labels = ticks.map((value) => `<text transform="translate(${point(value, 27)})" y="4">${value}</text>`);
  const frame =
    'xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" font-family="DejaVu Sans" text-anchor="middle"';
  const dial = `<svg ${frame}><g fill="none" stroke-width="5">${arcs.join("")}</g>
    <path d="${marks.join("")}" stroke="${colors.scale}" stroke-width="1.5" />
    <g fill="${colors.scale}" font-size="11">${labels.join("")}</g></svg>`;

  const html = `<svg ${frame}><path d="M0-40 2.5 6h-5z" fill="${colors.needle}" /><text y="42" font-size="20" fill="${colors.readout}">0</text></svg>`;
  const css = `svg { width: ${side}px; height: ${side}px; contain: strict; background: url("data:image/svg+xml,${encodeURIComponent(dial)}") }`;
  const gauges = repeated(count, () => html, css).map((svg) => ({
    turn: svg.firstChild.transform.baseVal.appendItem(svg.createSVGTransform()),
    text: svg.lastChild.firstChild,
  }));
  return (time, frame) => {
    const values = valuesAt(time, frame);
    for (let index = 0; index < count; index++) {
      gauges[index].turn.setRotate(degrees(values[index]), 0, 0);
      gauges[index].text.data = Math.round(values[index]);
    }
  };
}
