import { createHud } from "hudlet";
import { fullCanvas } from "../dom.js";

export default async function ({ count, side, columns, sweep, ticks, minorTicks, zones, colors, valuesAt }) {
  const hud = await createHud(fullCanvas());
  const gauges = Array.from({ length: count }, (_, index) =>
    hud.addRing({
      x: (index % columns) * side,
      y: Math.floor(index / columns) * side,
      width: side,
      height: side,
      label: `Load ${index}`,
      meter: true,
      max: 100,
      startAngle: -sweep / 2,
      sweep,
      ticks,
      minorTicks,
      tickLabels: true,
      zones: zones.map(({ from, color }) => ({ value: from, color })),
      indicator: "needle",
      readout: true,
      font: '16px "DejaVu Sans"',
      trackColor: "#ddd",
      needleColor: colors.needle,
      tickColor: colors.scale,
      readoutColor: colors.readout,
    }),
  );
  await hud.settled;
  return (time, frame) => {
    const values = valuesAt(time, frame);
    for (let index = 0; index < count; index++) gauges[index].value = values[index];
  };
}
