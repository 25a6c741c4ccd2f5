import { repeated } from "../dom.js";

export default async function ({ data, lineWidth, viewAt }) {
  const html = () => '<hud-minimap label="Areas" geo bounds="-16 -1 16 1"></hud-minimap>';
  const [map] = repeated(1, html, "hud-minimap { width: 100vw; height: 100vh; --hud-color: red }");
  map.setShapes(
    data().features.map(({ geometry: { type, coordinates } }) =>
      type === "Polygon" ? { polygon: coordinates, fill: "red", width: 0 } : { line: coordinates, width: lineWidth },
    ),
  );
  await map.settled;
  return (time) => {
    const { x, y, scale } = viewAt(time);
    map.setView({ x, y, zoom: scale / (innerWidth / 32) });
  };
}
