import { Deck, OrthographicView } from "@deck.gl/core";
import { CollisionFilterExtension } from "@deck.gl/extensions";
import { TripsLayer } from "@deck.gl/geo-layers";
import { IconLayer, TextLayer } from "@deck.gl/layers";
import { fullCanvas } from "../dom.js";
import { iconCanvas, interleaved } from "../workloads.js";

/** Binary paths, whose times are seconds from the first report. */
function trips(count, history) {
  const [path, times] = [new Float32Array(count * history.length * 2), new Float32Array(count * history.length)];
  for (const [age, { x, y }] of history.entries()) {
    for (let row = 0, at = age; row < count; row++, at += history.length) {
      path[2 * at] = x[row];
      path[2 * at + 1] = y[row];
      times[at] = age;
    }
  }
  const startIndices = Uint32Array.from({ length: count }, (_, row) => row * history.length);
  const attributes = { getPath: { value: path, size: 2 }, getTimestamps: { value: times, size: 1 } };
  return { length: count, startIndices, attributes };
}

// Data change once a second. Between reports the GPU moves icons and texts by transitions, and trails by a uniform.
export default async function ({ count, size, trailSeconds, texts, advance }) {
  const deck = await new Promise((resolve) => {
    const made = new Deck({
      canvas: fullCanvas(),
      views: new OrthographicView(),
      viewState: { target: [innerWidth / 2, innerHeight / 2, 0], zoom: 0 },
      deviceProps: { webgl: { antialias: false } },
      parameters: { depthCompare: "always" },
      onLoad: () => resolve(made),
    });
  });
  const icons = {
    id: "icons",
    iconAtlas: await createImageBitmap(iconCanvas()),
    iconMapping: { arrow: { x: 0, y: 0, width: 32, height: 32 } },
    getIcon: () => "arrow",
    getSize: size,
    transitions: { getPosition: 1000, getAngle: 1000 },
  };
  const names = {
    id: "texts",
    data: texts,
    getText: (text) => text,
    getSize: 12,
    getColor: [0, 0, 255],
    getTextAnchor: "start",
    getPixelOffset: [7, 0],
    fontFamily: "DejaVu Sans",
    fontSettings: { sdf: true },
    outlineWidth: 3,
    outlineColor: [255, 255, 255],
    // The filter keeps a text that is on top at its own position, so a clear background must reach back to that.
    background: true,
    getBackgroundColor: [0, 0, 0, 0],
    backgroundPadding: [11, 0, 0, 0],
    extensions: [new CollisionFilterExtension()],
    transitions: { getPosition: 1000 },
  };
  const trails = { id: "trails", _pathType: "open", getColor: [255, 0, 0], getWidth: 3, trailLength: trailSeconds };
  let [history, paths, moving] = [[], undefined, []];
  return (time) => {
    const { clock, reports } = advance(time);
    if (reports.length > 0) {
      history = [...history, ...reports].slice(-trailSeconds - 2);
      const { second, x, y, rotation } = history.at(-1);
      const attributes = {
        getPosition: { value: interleaved({ x, y }), size: 2 },
        getAngle: { value: rotation.map((degrees) => -degrees), size: 1 },
      };
      const getPosition = (_, { index }) => [x[index], y[index]];
      paths = trips(count, history);
      moving = [
        new IconLayer({ ...icons, data: { length: count, attributes } }),
        new TextLayer({ ...names, getPosition, updateTriggers: { getPosition: second } }),
      ];
    }
    const currentTime = clock / 1000 - history[0].second - 1;
    deck.setProps({ layers: [new TripsLayer({ ...trails, data: paths, currentTime }), ...moving] });
  };
}
