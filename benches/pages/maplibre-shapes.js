import { Map as MapLibre, setWorkerUrl } from "maplibre-gl";
import { repeated } from "../dom.js";

export default async function ({ data, lineWidth, viewAt }) {
  setWorkerUrl("/benches/node_modules/maplibre-gl/dist/maplibre-gl-worker.mjs");
  const [container] = repeated(1, () => "<div></div>", "div { width: 100vw; height: 100vh }");
  const cameraAt = (time) => {
    const { x, y, scale } = viewAt(time);
    return { center: [x, y], zoom: Math.log2((scale * 360) / 512) };
  };
  const only = (type) => ({ source: "shapes", filter: ["==", ["geometry-type"], type] });
  const map = new MapLibre({
    container,
    ...cameraAt(0),
    interactive: false,
    attributionControl: false,
    style: {
      version: 8,
      sources: { shapes: { type: "geojson", data: data() } },
      layers: [
        { id: "areas", type: "fill", ...only("Polygon"), paint: { "fill-color": "red" } },
        {
          id: "lines",
          type: "line",
          ...only("LineString"),
          layout: { "line-cap": "round", "line-join": "round" },
          paint: { "line-color": "red", "line-width": lineWidth },
        },
      ],
    },
  });
  await map.once("idle");
  return (time) => map.jumpTo(cameraAt(time));
}
