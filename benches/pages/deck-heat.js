import { HeatmapLayer } from "@deck.gl/aggregation-layers";
import { Deck } from "@deck.gl/core";
import { fullCanvas } from "../dom.js";
import { interleaved, onTheGlobe } from "../workloads.js";

export default async function (work) {
  const { bounds, frames } = onTheGlobe(work, innerWidth, innerHeight);
  const viewState = { longitude: 0, latitude: 0, zoom: Math.log2((innerWidth / 512) * (180 / bounds[2])) };
  const deck = await new Promise((resolve) => {
    const deviceProps = { webgl: { antialias: false } };
    const made = new Deck({ canvas: fullCanvas(), viewState, deviceProps, onLoad: () => resolve(made) });
  });
  const colorRange = Array.from({ length: 16 }, (_, step) => [255, 255 - 17 * step, 255 - 17 * step]);
  const fixed = { id: "heat", radiusPixels: work.radius, colorRange };
  const data = frames().map((frame) => ({
    length: work.count,
    attributes: { getPosition: { value: interleaved(frame), size: 2 } },
  }));
  return (_time, frame) => deck.setProps({ layers: [new HeatmapLayer({ ...fixed, data: data[frame % data.length] })] });
}
