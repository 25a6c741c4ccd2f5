// Two circles a ring, with no transition and no ARIA to update.

import { repeated } from "../dom.js";

export default function ({ count, side, thickness, valuesAt }) {
  const circle = `<circle cx="50%" cy="50%" r="${(side - thickness) / 2}"`;
  const html = `<svg width="${side}" height="${side}">${circle} stroke="#ddd" />${circle} stroke="red" pathLength="1" stroke-dasharray="1" transform="rotate(-90 ${side / 2} ${side / 2})" /></svg>`;
  const arcs = repeated(count, () => html, `svg { fill: none; stroke-width: ${thickness}px }`).map(
    (svg) => svg.lastChild,
  );
  return (time) => {
    const values = valuesAt(time);
    for (let index = 0; index < count; index++) arcs[index].setAttribute("stroke-dashoffset", 1 - values[index]);
  };
}
