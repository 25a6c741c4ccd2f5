import { repeated } from "../dom.js";

export default async function ({ size, frames }, attributes = `bounds="0 0 ${innerWidth} ${innerHeight}"`) {
  const html = () => `<hud-minimap label="Fleet" ${attributes}></hud-minimap>`;
  const [map] = repeated(1, html, "hud-minimap { width: 100vw; height: 100vh; color: red }");
  await map.settled;
  const batches = frames().map(({ x, y }) => ({ x, y, size }));
  return (_time, frame) => map.setMarkers(batches[frame % batches.length]);
}
