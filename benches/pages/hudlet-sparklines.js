import { repeated } from "../dom.js";

export default async function ({ count, points, columns, cell, firstSamples, feed }) {
  const css = `hud-stage { width: ${columns * cell.width}px }
    hud-sparkline { width: ${cell.width}px; height: ${cell.height}px; --hud-color: red }`;
  const html = (index) => `<hud-sparkline label="Load ${index}" points="${points}" min="0" max="100"></hud-sparkline>`;
  const sparklines = repeated(count, html, css, "hud-stage");
  for (const [index, sparkline] of sparklines.entries()) sparkline.setSamples(firstSamples(index));
  await sparklines[0].settled;
  const push = (index, value) => sparklines[index].push(value);
  return (time) => feed(time, push);
}
