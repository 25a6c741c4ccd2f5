import { repeated } from "../dom.js";

export default async function ({ count, side, sweep, ticks, minorTicks, zones, colors, valuesAt }) {
  const css = `hud-ring { width: ${side}px; font-family: "DejaVu Sans"; --hud-track-color: #ddd;
    --hud-needle-color: ${colors.needle}; --hud-tick-color: ${colors.scale}; --hud-readout-color: ${colors.readout} }`;
  const html = (index) => `<hud-ring meter label="Load ${index}" max="100" start-angle="${-sweep / 2}" sweep="${sweep}"
    ticks="${ticks.join(" ")}" minor-ticks="${minorTicks}" tick-labels indicator="needle" readout
    zones="${zones.map(({ from, color }) => `${from} ${color}`).join(", ")}"></hud-ring>`;
  const gauges = repeated(count, html, css, "hud-stage");
  await gauges[0].settled;
  return (time, frame) => {
    const values = valuesAt(time, frame);
    for (let index = 0; index < count; index++) gauges[index].value = values[index];
  };
}
