import { Deck, OrthographicView } from "@deck.gl/core";
import { IconLayer } from "@deck.gl/layers";
import { fullCanvas } from "../dom.js";
import { iconCanvas, interleaved } from "../workloads.js";

export default async function ({ count, size, frames, degrees }) {
  const deck = await new Promise((resolve) => {
    const viewState = { target: [innerWidth / 2, innerHeight / 2, 0], zoom: 0 };
    const deviceProps = { webgl: { antialias: false } };
    const made = new Deck({
      canvas: fullCanvas(),
      views: new OrthographicView(),
      viewState,
      deviceProps,
      onLoad: () => resolve(made),
    });
  });
  const iconAtlas = await createImageBitmap(iconCanvas());
  const iconMapping = { arrow: { x: 0, y: 0, width: 32, height: 32 } };
  // One `data` object, so that only the attribute that is replaced is uploaded and nothing is worked out again.
  const data = { length: count, attributes: { getAngle: { value: degrees().map((angle) => -angle), size: 1 } } };
  const positions = frames().map((frame) => ({ value: interleaved(frame), size: 2 }));
  const fixed = {
    id: "icons",
    data,
    iconAtlas,
    iconMapping,
    getIcon: () => "arrow",
    getSize: size,
    parameters: { depthCompare: "always" },
  };
  return (_time, frame) => {
    data.attributes.getPosition = positions[frame % positions.length];
    deck.setProps({ layers: [new IconLayer({ ...fixed, updateTriggers: { getPosition: frame } })] });
  };
}
