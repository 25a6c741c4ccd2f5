import { repeated } from "../dom.js";

export default async function ({ size, points, centreAt }) {
  const html = () => `<hud-minimap label="Sites" bounds="0 0 ${innerWidth * 10} ${innerHeight * 10}"></hud-minimap>`;
  const [map] = repeated(1, html, "hud-minimap { width: 100vw; height: 100vh; --hud-color: red }");
  map.setView({ ...centreAt(0), zoom: 10 });
  map.setMarkers({ ...points(), size });
  await map.settled;
  return (time) => map.setView(centreAt(time));
}
