// One polyline for each sparkline, with whole numbers for its points and no ARIA to update.

import { repeated } from "../dom.js";
import { histories } from "../sparklines.js";

export default function (work) {
  const { count, points, columns, cell, lineWidth, feed } = work;
  const css = `body > div { width: ${columns * cell.width}px }
    polyline { fill: none; stroke: red; stroke-width: ${lineWidth}px; vector-effect: non-scaling-stroke }`;
  const html = `<svg width="${cell.width}" height="${cell.height}" viewBox="0 0 ${points - 1} 100" preserveAspectRatio="none"><polyline /></svg>`;
  const lines = repeated(count, () => html, css).map((svg) => svg.firstChild);
  const { lists, push } = histories(work);
  return (time) => {
    feed(time, push);
    for (let index = 0; index < count; index++) {
      let text = "";
      for (let sample = 0; sample < points; sample++) text += `${sample},${Math.round(100 - lists[index][sample])} `;
      lines[index].setAttribute("points", text);
    }
  };
}
