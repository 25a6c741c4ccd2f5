// Two circles a ring, with no transition and no ARIA to update.

import { repeated } from "../dom.js";

export function svgRing({ side, thickness }, value = 1) {
  const circle = `<circle cx="50%" cy="50%" r="${(side - thickness) / 2}"`;
  return `<svg width="${side}" height="${side}">${circle} stroke="#ddd" />${circle} stroke="red" pathLength="1" stroke-dasharray="1" stroke-dashoffset="${1 - value}" transform="rotate(-90 ${side / 2} ${side / 2})" /></svg>`;
}

export default function (work, arrange = repeated) {
  const { count, thickness, valuesAt } = work;
  const html = svgRing(work);
  const arcs = arrange(count, () => html, `svg { fill: none; stroke-width: ${thickness}px }`).map(
    (svg) => svg.lastChild,
  );
  return (time) => {
    const values = valuesAt(time);
    for (let index = 0; index < count; index++) arcs[index].setAttribute("stroke-dashoffset", 1 - values[index]);
  };
}
