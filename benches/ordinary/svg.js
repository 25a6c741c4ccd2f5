// The frame benchmark's SVG gauges, with a CSS transition on each needle.

import svgGauges from "../pages/svg-gauges.js";

export default function (work) {
  svgGauges(work);
  const gauges = document.querySelectorAll("svg");
  for (const { firstChild: needle } of gauges) needle.style.transition = `rotate ${work.duration}ms ease-out`;
  return (index, value) => {
    gauges[index].firstChild.style.rotate = `${(value / 100 - 0.5) * work.sweep}deg`;
    gauges[index].lastChild.firstChild.data = Math.round(value);
  };
}
