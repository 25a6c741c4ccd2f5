// One chart on one canvas, with a series for each gauge. Animation and events are off, and a frame merges only the data.

import { GaugeChart } from "echarts/charts";
import { init, use } from "echarts/core";
import { CanvasRenderer } from "echarts/renderers";

use([GaugeChart, CanvasRenderer]);

export function gaugeSeries({ side, sweep, ticks, minorTicks, zones, colors }) {
  const [unit, fontFamily] = [side / 100, "DejaVu Sans"];
  const lineStyle = { color: colors.scale, width: 1.5 * unit };
  return {
    type: "gauge",
    silent: true,
    radius: side / 2,
    startAngle: 90 + sweep / 2,
    endAngle: 90 - sweep / 2,
    splitNumber: ticks.length - 1,
    axisLine: { lineStyle: { width: 5 * unit, color: zones.map(({ to, color }) => [to / 100, color]) } },
    splitLine: { distance: 2 * unit, length: 6 * unit, lineStyle },
    axisTick: { distance: 2 * unit, length: 3 * unit, splitNumber: minorTicks + 1, lineStyle },
    axisLabel: { distance: 9 * unit, color: colors.scale, fontSize: 11 * unit, fontFamily },
    pointer: { length: "80%", width: 5 * unit, itemStyle: { color: colors.needle } },
    title: { show: false },
    detail: {
      formatter: (value) => value.toFixed(),
      offsetCenter: [0, "70%"],
      color: colors.readout,
      fontSize: 20 * unit,
      fontWeight: "normal",
      fontFamily,
    },
    data: [0],
  };
}

export default function (work, renderer = "canvas") {
  const { count, side, columns, valuesAt } = work;
  const chart = init(document.body.appendChild(document.createElement("div")), null, {
    renderer,
    width: innerWidth,
    height: innerHeight,
  });
  const series = Array.from({ length: count }, (_, index) => ({
    ...gaugeSeries(work),
    id: index,
    center: [((index % columns) + 0.5) * side, (Math.floor(index / columns) + 0.5) * side],
  }));
  chart.setOption({ animation: false, series });
  return (time, frame) =>
    chart.setOption(
      { series: Array.from(valuesAt(time, frame), (value, id) => ({ id, data: [value] })) },
      { silent: true },
    );
}
