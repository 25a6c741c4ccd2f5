// A chart for each gauge, as a dashboard's panels have.

import { init } from "echarts/core";
import { repeated } from "../dom.js";
import { gaugeSeries } from "./echarts-gauges.js";

export default function (work) {
  const { count, side, valuesAt } = work;
  const charts = repeated(count, () => "<div></div>", "").map((cell) =>
    init(cell, null, { width: side, height: side }),
  );
  for (const chart of charts) chart.setOption({ animation: false, series: [gaugeSeries(work)] });
  return (time, frame) => {
    const values = valuesAt(time, frame);
    for (let index = 0; index < count; index++)
      charts[index].setOption({ series: [{ data: [values[index]] }] }, { silent: true });
  };
}
