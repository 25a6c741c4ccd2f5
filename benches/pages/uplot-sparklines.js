// A chart for each sparkline, as in uPlot's own sparkline demo: no axes, legend or cursor. The scales are fixed.

import uPlot from "uplot";
import { repeated } from "../dom.js";
import { histories } from "../sparklines.js";

export default function (work) {
  const { count, points, columns, cell, lineWidth, feed } = work;
  const css = `body > div { width: ${columns * cell.width}px } .u-wrap { position: relative }
    .u-over, .u-under { position: absolute } .uplot canvas { width: 100%; height: 100% }`;
  const { lists, push } = histories(work);
  const places = Array.from({ length: points }, (_, sample) => sample);
  const options = {
    ...cell,
    pxAlign: false,
    cursor: { show: false },
    select: { show: false },
    legend: { show: false },
    scales: { x: { time: false }, y: { auto: false, range: [0, 100] } },
    axes: [{ show: false }, { show: false }],
    series: [{}, { stroke: "red", width: lineWidth, points: { show: false } }],
  };
  const charts = repeated(count, () => "<div></div>", css).map(
    (box, index) => new uPlot(options, [places, lists[index]], box),
  );
  return (time) => {
    feed(time, push);
    for (let index = 0; index < count; index++) charts[index].setData([places, lists[index]]);
  };
}
