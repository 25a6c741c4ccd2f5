// A chart for each gauge, with only the parts of ECharts that a gauge needs.

import { init } from "echarts/core";
import { repeated } from "../dom.js";
import { gaugeSeries } from "../pages/echarts-gauges.js";

export default function (work) {
  const { count, side, duration } = work;
  const charts = repeated(count, () => "<div></div>", "").map((cell) =>
    init(cell, null, { width: side, height: side }),
  );
  const series = { ...gaugeSeries(work), animationDuration: 0, animationDurationUpdate: duration };
  for (const chart of charts) chart.setOption({ series: [series] });
  return (index, value) => charts[index].setOption({ series: [{ data: [value] }] });
}
