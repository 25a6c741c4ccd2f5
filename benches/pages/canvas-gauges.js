// A canvas for each gauge, which keeps its dial as a picture. Animation, shadows and borders are off.

import { RadialGauge } from "canvas-gauges";
import { repeated } from "../dom.js";

export default function ({ count, side, sweep, ticks, minorTicks, zones, colors, valuesAt }) {
  const gauges = repeated(count, () => "<canvas></canvas>", "").map((renderTo) =>
    new RadialGauge({
      renderTo,
      width: side,
      height: side,
      animation: false,
      startAngle: 180 - sweep / 2,
      ticksAngle: sweep,
      majorTicks: ticks.map(String),
      minorTicks: minorTicks + 1,
      strokeTicks: false,
      highlights: zones,
      highlightsWidth: 8,
      borders: false,
      borderShadowWidth: 0,
      needleShadow: false,
      needleWidth: 6,
      needleCircleInner: false,
      needleCircleOuter: false,
      valueInt: 1,
      valueDec: 0,
      valueBoxStroke: 0,
      valueTextShadow: false,
      fontNumbers: "DejaVu Sans",
      fontNumbersSize: 24,
      fontValue: "DejaVu Sans",
      fontValueSize: 40,
      colorValueBoxBackground: false,
      colorValueBoxShadow: false,
      colorValueText: colors.readout,
      colorNeedle: colors.needle,
      colorNeedleEnd: colors.needle,
      colorNeedleShadowUp: false,
      colorMajorTicks: colors.scale,
      colorMinorTicks: colors.scale,
      colorNumbers: colors.scale,
    }).draw(),
  );
  return (time, frame) => {
    const values = valuesAt(time, frame);
    for (let index = 0; index < count; index++) gauges[index].value = values[index];
  };
}
