import { Deck, OrthographicView } from "@deck.gl/core";
import { ScatterplotLayer } from "@deck.gl/layers";
import { fullCanvas } from "../dom.js";
import { interleaved } from "../workloads.js";

export default async function ({ count, size, points, centreAt }) {
  const data = { length: count, attributes: { getPosition: { value: interleaved(points()), size: 2 } } };
  const layer = new ScatterplotLayer({
    data,
    radiusUnits: "pixels",
    getRadius: size / 2,
    getFillColor: [255, 0, 0],
    parameters: { depthCompare: "always" },
  });
  const viewAt = (time) => ({ target: [centreAt(time).x, centreAt(time).y, 0], zoom: 0 });
  const deck = await new Promise((resolve) => {
    const deviceProps = { webgl: { antialias: false } };
    const made = new Deck({
      canvas: fullCanvas(),
      views: new OrthographicView(),
      viewState: viewAt(0),
      layers: [layer],
      deviceProps,
      onLoad: () => resolve(made),
    });
  });
  return (time) => deck.setProps({ viewState: viewAt(time) });
}
