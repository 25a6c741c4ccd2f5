import { Deck, MapView } from "@deck.gl/core";
import { GeoJsonLayer } from "@deck.gl/layers";
import { fullCanvas } from "../dom.js";

export default async function ({ data, lineWidth, viewAt }) {
  const layer = new GeoJsonLayer({
    data: data(),
    stroked: false,
    getFillColor: [255, 0, 0],
    getLineColor: [255, 0, 0],
    getLineWidth: lineWidth,
    lineWidthUnits: "pixels",
    lineCapRounded: true,
    lineJointRounded: true,
    parameters: { depthCompare: "always" },
  });
  const stateAt = (time) => {
    const { x, y, scale } = viewAt(time);
    return { longitude: x, latitude: y, zoom: Math.log2((scale * 360) / 512) };
  };
  const deck = await new Promise((resolve) => {
    const made = new Deck({
      canvas: fullCanvas(),
      views: new MapView(),
      viewState: stateAt(0),
      layers: [layer],
      onLoad: () => resolve(made),
    });
  });
  return (time) => deck.setProps({ viewState: stateAt(time) });
}
