import { Deck } from "@deck.gl/core";
import { ScatterplotLayer } from "@deck.gl/layers";
import { fullCanvas } from "../dom.js";
import { interleaved, onTheGlobe } from "../workloads.js";

export default async function (work) {
  const { bounds, frames } = onTheGlobe(work, innerWidth, innerHeight);
  const viewState = { longitude: 0, latitude: 0, zoom: Math.log2((innerWidth / 512) * (180 / bounds[2])) };
  const deck = await new Promise((resolve) => {
    const deviceProps = { webgl: { antialias: false } };
    const made = new Deck({ canvas: fullCanvas(), viewState, deviceProps, onLoad: () => resolve(made) });
  });
  const positions = frames().map((frame) => ({ value: interleaved(frame), size: 2 }));
  const fixed = {
    id: "dots",
    getRadius: work.size / 2,
    radiusUnits: "pixels",
    getFillColor: [255, 0, 0],
    transitions: { getPosition: 250 },
    parameters: { depthCompare: "always" },
  };
  // The same `data` again would start the same transition again.
  const data = positions.map((getPosition) => ({ length: work.count, attributes: { getPosition } }));
  return (_time, frame) =>
    deck.setProps({ layers: [new ScatterplotLayer({ ...fixed, data: data[frame % data.length] })] });
}
