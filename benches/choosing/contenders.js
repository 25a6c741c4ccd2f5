// Runs in the page. Each contender gets ready, and then gives `run`, which returns its milliseconds, and `count`, which
// gives how many markers it selected or clustered.

import { fullCanvas, repeated } from "../dom.js";
import { seeded } from "../workloads.js";

const CLUSTER_DISTANCE = 60;
const nextFrame = () => new Promise(requestAnimationFrame);

/** Pixels of the window. */
function scattered(count) {
  const random = seeded(1);
  const along = (side) => Float64Array.from({ length: count }, () => random() * side);
  return { x: along(innerWidth), y: along(innerHeight) };
}

/** Longitudes and latitudes round 200 towns, each `step` of the way along its own heading. */
function towns(count, step = 0) {
  const random = seeded(2);
  const centres = Array.from({ length: 200 }, () => [random() * 60 - 30, random() * 30 - 15]);
  const [x, y] = [new Float64Array(count), new Float64Array(count)];
  for (let index = 0; index < count; index++) {
    const [centre, radius, angle] = [centres[index % 200], 4 * random() ** 2 + 0.02 * step, random() * 2 * Math.PI];
    [x[index], y[index]] = [centre[0] + radius * Math.cos(angle), centre[1] + radius * Math.sin(angle)];
  }
  return { x, y };
}

/** A flower of 200 points, which covers a third of the window. */
const lasso = () =>
  Array.from({ length: 200 }, (_, index) => {
    const angle = (index / 100) * Math.PI;
    const reach = 0.32 + 0.1 * Math.sin(5 * angle);
    return [innerWidth * (0.5 + reach * Math.cos(angle)), innerHeight * (0.5 + reach * Math.sin(angle))];
  });

/** The answer, by the plainest method. */
export function countInLasso(count) {
  const [{ x, y }, points] = [scattered(count), lasso()];
  let total = 0;
  for (let index = 0; index < count; index++) {
    let isInside = false;
    for (let corner = 0; corner < points.length; corner++) {
      const [from, to] = [points[corner], points[(corner + 1) % points.length]];
      if (from[1] > y[index] === to[1] > y[index]) continue;
      if (x[index] < from[0] + ((to[0] - from[0]) * (y[index] - from[1])) / (to[1] - from[1])) isInside = !isInside;
    }
    total += Number(isInside);
  }
  return total;
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function minimap(attributes) {
  const [hudlet, backend] = [await import("hudlet"), new URLSearchParams(location.search).get("backend")];
  hudlet.configure({ backend });
  if ((await hudlet.ready()).backend !== backend) throw new Error(`Hudlet got no ${backend}`);
  const css = "hud-minimap { width: 100vw; height: 100vh; --hud-color: red }";
  const [map] = repeated(1, () => `<hud-minimap ${attributes}></hud-minimap>`, css);
  await map.settled;
  return map;
}

async function dots(count) {
  const map = await minimap(`select="lasso" bounds="0 0 ${innerWidth} ${innerHeight}"`);
  map.setMarkers({ ...scattered(count), id: Uint32Array.from({ length: count }, (_, index) => index), size: 2 });
  await map.settled;
  return map;
}

async function clusteredMap() {
  const map = await minimap('geo interactive bounds="-40 -22 40 22"');
  map.setLayer(0, { cluster: CLUSTER_DISTANCE });
  /** Steps once round all that is in view, and adds up the markers that each click gives. */
  const count = () => {
    map.focus();
    const press = (key) => map.dispatchEvent(new KeyboardEvent("keydown", { key }));
    const places = new Set();
    let [total, isNew] = [0, true];
    const note = (event) => {
      event.preventDefault();
      const place = `${event.detail.x} ${event.detail.y}`;
      isNew = !places.has(place);
      places.add(place);
      if (isNew) total += event.detail.count ?? 1;
    };
    for (const type of ["hud-cluster-click", "hud-marker-click"]) map.addEventListener(type, note);
    while (isNew) {
      isNew = false;
      for (const key of ["PageDown", "Enter"]) press(key);
    }
    return total;
  };
  return { map, count };
}

/** It only finds the clusters: its time has no drawing, and no making of its features. */
async function supercluster(frames) {
  const { default: Supercluster } = await import("supercluster");
  const feature = (coordinates) => ({ type: "Feature", properties: null, geometry: { type: "Point", coordinates } });
  const features = frames.map(({ x, y }) => Array.from(x, (longitude, index) => feature([longitude, y[index]])));
  const zoom = Math.floor(Math.log2(((innerWidth / 80) * 360) / 512));
  let [clusters, frame] = [[], 0];
  return {
    run: () =>
      timed(() => {
        const index = new Supercluster({ radius: CLUSTER_DISTANCE }).load(features[frame++ % features.length]);
        clusters = index.getClusters([-40, -22, 40, 22], zoom);
      }),
    count: () => clusters.reduce((sum, { properties }) => sum + (properties?.point_count ?? 1), 0),
  };
}

export const contenders = {
  async "hudlet-pick"(count) {
    const [map, points] = [await dots(count), lasso()];
    return { run: () => timed(() => map.pickPolygon(points)), count: () => map.pickPolygon(points).ids.length };
  },

  /** From the release of a drag to the end of `hud-select`. */
  async "hudlet-drag"(count) {
    const map = await dots(count);
    const send = (type, [clientX, clientY]) =>
      map.dispatchEvent(new PointerEvent(type, { clientX, clientY, isPrimary: true }));
    return {
      async run() {
        const [first, ...rest] = lasso();
        send("pointerdown", first);
        for (const point of rest) send("pointermove", point);
        const time = await timed(() => send("pointerup", first));
        await map.settled;
        return time;
      },
      count: () => map.selection.length,
    };
  },

  async "regl-scatterplot"(count) {
    const { default: createScatterplot } = await import("regl-scatterplot");
    const [width, height, { x, y }] = [innerWidth, innerHeight, scattered(count)];
    const options = { width, height, aspectRatio: width / height, pointSize: 2, pointColor: "#ff0000" };
    const plot = createScatterplot({ canvas: fullCanvas(), ...options });
    await plot.draw({ x: x.map((each) => (2 * each) / width - 1), y: y.map((each) => 1 - (2 * each) / height) });
    const points = lasso().map(([across, down]) => [(2 * across) / width - 1, 1 - (2 * down) / height]);
    return {
      async run() {
        plot.deselect();
        await nextFrame();
        return timed(() => plot.lassoSelect(points, { isGl: true }));
      },
      count: () => plot.get("selectedPoints").length,
    };
  },

  /** From `setMarkers` on an empty map to the frame after the one that draws it. */
  async "hudlet-first-clusters"(count) {
    const [clustered, places] = [await clusteredMap(), towns(count)];
    const { map } = clustered;
    return {
      async run() {
        map.clearMarkers();
        await map.settled;
        return timed(() => {
          map.setMarkers(places);
          return nextFrame().then(nextFrame);
        });
      },
      count: clustered.count,
    };
  },

  "supercluster-first": (count) => supercluster([towns(count)]),

  /** The mean of 30 frames. */
  async "hudlet-moving-clusters"(count) {
    const [clustered, frames] = [await clusteredMap(), [0, 1, 2, 3].map((step) => towns(count, step))];
    const play = async () => {
      for (let frame = 0; frame < 30; frame++) {
        clustered.map.setMarkers(frames[frame % frames.length]);
        await nextFrame();
      }
    };
    return { run: async () => (await timed(play)) / 30, count: clustered.count };
  },

  "supercluster-moving": (count) => supercluster([0, 1, 2, 3].map((step) => towns(count, step))),
};
