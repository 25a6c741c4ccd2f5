// The scenes, who draws each, and what a picture of each must show. The work is on white, and mostly red.

import { checkGauges } from "./gauge-check.js";
import { checkHeat, heatWork } from "./heat.js";
import { checkSparklines, sparklineWork } from "./sparklines.js";
import { checkVehicles, vehicleWork } from "./vehicles.js";
import {
  counterWork,
  gaugeWork,
  iconWork,
  panWork,
  ringWork,
  rowWork,
  STRIPE,
  shapeWork,
  unitWork,
} from "./workloads.js";

/** The area that is red, in pixels. */
function ink({ data, width, height }, left = 0, right = width) {
  let total = 0;
  for (let y = 0; y < height; y++) {
    for (let at = (y * width + Math.ceil(left)) * 4; at < (y * width + right) * 4; at += 4)
      total += data[at] - data[at + 1];
  }
  return total / 255;
}

function demand(isTrue, what) {
  if (!isTrue) throw new Error(what);
}

async function checkRings({ count, side, thickness, valuesAt }, pictureAt) {
  const band = Math.PI * thickness * (side - thickness);
  const shares = [];
  for (const time of [1414, 471]) {
    const expected = band * valuesAt(time).reduce((sum, value) => sum + value);
    shares.push(ink(await pictureAt(time)) / expected);
  }
  // Peers differ a little in geometry, but the area must follow the values.
  const isRight = shares.every((share) => share > 0.6 && share < 1.4) && Math.abs(shares[0] / shares[1] - 1) < 0.25;
  demand(isRight, `${count} rings show ${shares.map((share) => share.toFixed(2))} of the expected fill`);
}

/** Every bar must start at its unit's place, and be filled as far as its value says. */
async function checkUnits({ count, bar, positionsAt, valuesAt }, pictureAt) {
  for (const frame of [3, 62]) {
    const { data, width } = await pictureAt(1, frame);
    const [positions, values] = [positionsAt(frame), valuesAt(frame)];
    for (let index = 0; index < count; index++) {
      const [x, y] = [Math.round(positions[2 * index]), Math.round(positions[2 * index + 1]) + 2];
      const isRed = (along) => data[(y * width + x + along) * 4] - data[(y * width + x + along) * 4 + 1] > 200;
      const filled = Math.round(values[index] * bar.width);
      const isRight = !isRed(-2) && isRed(1) && isRed(filled - 2) && !isRed(filled + 1);
      demand(isRight, `bar ${index} isn't at ${x}, ${y} with ${filled} pixels filled`);
    }
  }
}

async function checkCounters({ count, cell }, pictureAt) {
  const [ones, eights] = [ink(await pictureAt(-1)), ink(await pictureAt(-8))];
  const least = count * cell.width * cell.height * 0.03;
  demand(ones > least && eights > ones * 1.3, `111111 has ${ones} pixels of ink and 888888 has ${eights}`);
}

async function checkMarkers({ stripeAt }, pictureAt) {
  for (const [frame, time] of [200, 1700].entries()) {
    const [picture, left] = [await pictureAt(time, frame), stripeAt(time, frame)];
    const share = (from, to) => ink(picture, from, to) / ((to - from) * picture.height);
    const [inside, before, after] = [
      share(left + 8, left + STRIPE - 8),
      share(0, left),
      share(left + STRIPE, picture.width),
    ];
    demand(
      inside === 0 && before > 0.3 && after > 0.3,
      `markers cover ${before}, ${inside} and ${after} round the stripe`,
    );
  }
}

/** In each cell in view, an area must cover the centre, a line must cross it, and the corner must be clear. */
async function checkShapes({ count, side, cell, viewAt }, pictureAt) {
  const down = (latitude) => (-Math.atanh(Math.sin((latitude * Math.PI) / 180)) * 180) / Math.PI;
  for (const time of [50, 400]) {
    const [{ data, width, height }, view] = [await pictureAt(time), viewAt(time)];
    const redAt = (x, y) => {
      const at = (Math.round(y) * width + Math.round(x)) * 4;
      return (data[at] - data[at + 1]) / 255;
    };
    const half = (side * view.scale) / 2;
    let seen = 0;
    for (const { x, y, isArea } of Array.from({ length: count }, (_, index) => cell(index))) {
      const [left, top] = [width / 2 + (x - view.x) * view.scale, height / 2 + (down(y) - down(view.y)) * view.scale];
      if (Math.min(left, top, width - left, height - top) < half + 2) continue;
      const column = Array.from({ length: half }, (_, step) => redAt(left, top - half / 2 + step));
      const red = column.reduce((sum, each) => sum + each, 0);
      const isRight =
        (isArea ? red > column.length * 0.9 : red > 1 && red < half * 0.8) && redAt(left + half, top + half) < 0.1;
      demand(isRight, `the ${isArea ? "area" : "line"} at ${x}, ${y} has ${red} of ${column.length} pixels`);
      seen++;
    }
    demand(seen > 3, `only ${seen} shapes are in view`);
  }
}

/**
 * Each contender is a module in pages/. The first is what the others are compared with. Where the GPU is the limit,
 * a page runs ahead of it and then stalls, so frames are timed in bursts, and each counts as its burst's mean.
 */
/** These scenes run with `--backend svg`, which turns the GPU off. */
const svgScene = (count, window) => ({
  title: `${count} full gauges with no GPU, all changing every frame, at ${window.width} × ${window.height}`,
  isSvg: true,
  window,
  work: (window) => gaugeWork(count, window),
  check: checkGauges,
  restMs: 600,
  contenders: ["hudlet-gauge-stage", "svg-gauges", "echarts-gauges-svg"],
});

export const SCENES = {
  rings: {
    title: "1,200 rings, all changing every frame",
    work: (window) => ringWork(1200, window),
    check: checkRings,
    contenders: ["hudlet-ring-stage", "floor-rings", "floor-rings-webgpu", "svg-rings", "material-web", "web-awesome"],
  },
  "many-rings": {
    title: "10,000 rings in one canvas",
    work: (window) => ringWork(10_000, window),
    check: checkRings,
    contenders: ["hudlet-ring-feed", "hudlet-ring-hud", "hudlet-ring-stage", "floor-rings", "floor-rings-webgpu"],
  },
  units: {
    title: "2,000 health bars over units that all move every frame",
    work: (window) => unitWork(2000, window),
    check: checkUnits,
    contenders: ["hudlet-units-feed", "hudlet-units-handles"],
  },
  "one-ring": {
    title: "One ring changing in a stage, among 100 and among 10,000",
    work: (window) => ({ ...ringWork(1, window), side: ringWork(10_000, window).side, thickness: 2 }),
    check: checkRings,
    contenders: ["hudlet-one-among-100", "hudlet-one-among-10000"],
  },
  rows: {
    title: "40 rows of 10 rings, all changing every frame, with the rows placed by top or by translate",
    work: (window) => rowWork(40, window),
    check: checkRings,
    contenders: ["hudlet-rows-top", "hudlet-rows-translate", "svg-rows"],
  },
  scrolling: {
    title: "Scrolling a list of 1,000 or 10,000 rings, with 200 in view",
    work: (window) => ({ ...rowWork(20, window, true), action: "scroll" }),
    check: checkRings,
    contenders: ["hudlet-list-1000", "hudlet-list-10000", "svg-list-10000"],
  },
  removal: {
    title: "Removing a ring from such a list, and putting it back in the next frame",
    work: (window) => ({ ...rowWork(20, window, true), action: "remove" }),
    check: checkRings,
    contenders: ["hudlet-list-1000", "hudlet-list-10000", "svg-list-10000"],
  },
  "hud-canvas": {
    title: "A hud that fills the window, with 100 rings: copied to its canvas, or direct on WebGPU",
    work: (window) => ringWork(100, window),
    check: checkRings,
    contenders: ["hudlet-ring-hud", "hudlet-ring-hud-direct"],
  },
  "lone-rings": {
    title: "100 lone rings",
    work: (window) => ringWork(100, window),
    check: checkRings,
    contenders: ["hudlet-ring-alone", "svg-rings", "material-web", "web-awesome"],
  },
  gauges: {
    title: "500 gauges with ticks, labels, zones, a needle and a readout, all changing every frame, at 2560 × 1440",
    // In a smaller window they would be too small for Hudlet to label.
    window: { width: 2560, height: 1440 },
    work: (window) => gaugeWork(500, window),
    check: checkGauges,
    restMs: 600,
    contenders: [
      "hudlet-gauge-stage",
      "hudlet-gauge-hud",
      "svg-gauges",
      "canvas-gauges",
      "echarts-gauges",
      "echarts-gauges-apart",
    ],
  },
  sparklines: {
    title: "1,000 sparklines of 300 samples, each given a new sample in every frame",
    work: (window) => sparklineWork(1000, 300, window),
    check: checkSparklines,
    contenders: ["hudlet-sparklines", "uplot-sparklines", "svg-sparklines", "canvas-sparklines"],
  },
  "svg-24": svgScene(24, { width: 1280, height: 720 }),
  "svg-500": svgScene(500, { width: 2560, height: 1440 }),
  counters: {
    title: "200 six-digit counters, each changing twice a second",
    work: (window) => counterWork(200, window),
    check: checkCounters,
    restMs: 1000,
    contenders: ["hudlet-counters", "number-flow"],
  },
  "many-counters": {
    title: "5,000 six-digit counters in a hud or a stage, each changing twice a second",
    work: (window) => counterWork(5000, window, 48, 3.9),
    check: checkCounters,
    restMs: 1000,
    contenders: ["hudlet-counter-hud", "hudlet-counters"],
  },
  dots: {
    title: "1,000,000 dots, all moved every frame: flat, with geo, and gliding too",
    work: (window) => ({ ...iconWork(1_000_000, window), size: 4 }),
    check: checkMarkers,
    restMs: 600,
    isTimedInBursts: true,
    contenders: ["hudlet-dots", "hudlet-dots-geo", "hudlet-dots-geo-glide", "deck-dots-geo-glide"],
  },
  icons: {
    title: "1,000,000 rotated 8px icons, all moved every frame",
    work: (window) => iconWork(1_000_000, window),
    check: checkMarkers,
    isTimedInBursts: true,
    contenders: ["hudlet-icons", "floor-icons", "floor-icons-webgpu", "deck-icons", "pixi-icons"],
  },
  vehicles: {
    title: "10,000 gliding vehicles, updated each second, with 30 s trails and texts",
    work: (window) => vehicleWork(10_000, window),
    check: checkVehicles,
    restMs: 1200,
    isTimedInBursts: true,
    contenders: ["hudlet-vehicles", "hudlet-vehicles-auto", "deck-vehicles"],
  },
  heat: {
    title: "A heat map of 1,000,000 points, all moved every frame",
    work: (window) => heatWork(1_000_000, window),
    check: checkHeat,
    restMs: 600,
    isTimedInBursts: true,
    contenders: ["hudlet-heat", "deck-heat"],
  },
  panning: {
    title: "Panning over 5,000,000 resting markers, 1% in view",
    work: (window) => panWork(5_000_000, window),
    check: checkMarkers,
    isTimedInBursts: true,
    contenders: ["hudlet-panning", "deck-panning"],
  },
  shapes: {
    title: "Panning and zooming over 1,000,000 vertices of lines and polygons",
    work: (window) => shapeWork(1_000_000, window),
    check: checkShapes,
    isTimedInBursts: true,
    restMs: 1000,
    contenders: ["hudlet-shapes", "deck-shapes", "maplibre-shapes"],
  },
};
