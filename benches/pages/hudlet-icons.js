import { repeated } from "../dom.js";
import { iconCanvas } from "../workloads.js";

export default async function ({ size, frames, degrees }) {
  const html = () => `<hud-minimap label="Fleet" bounds="0 0 ${innerWidth} ${innerHeight}"></hud-minimap>`;
  const [map] = repeated(1, html, "hud-minimap { width: 100vw; height: 100vh }");
  await map.setIcons({ arrow: iconCanvas() });
  const rotation = degrees();
  const batches = frames().map(({ x, y }) => ({ x, y, rotation, size, icon: "arrow" }));
  return (_time, frame) => map.setMarkers(batches[frame % batches.length]);
}
