// The scene of vehicles with trails and texts: its work, and what a picture of it must show.

import { seeded } from "./workloads.js";

const TRAIL_SECONDS = 30;
/** In pixels a second. */
const SPEED = 2;
/** The last vehicle drives alone along the top of the window, in a lane this wide. */
const LANE = 40;
const WIDEST_CIRCLE = 30;

const laneX = (second) => 10 + SPEED * (second % 100);

/** Each of the others drives round a circle of its own. */
export function vehicleWork(count, { width, height }) {
  const random = seeded(6);
  const circles = Array.from({ length: count }, () => ({
    x: random() * width,
    y: LANE + WIDEST_CIRCLE + 10 + random() * (height - LANE - WIDEST_CIRCLE),
    radius: WIDEST_CIRCLE * (0.5 + random() / 2),
    phase: random() * 2 * Math.PI,
  }));
  let last = -Infinity;
  function reportAt(second) {
    const [x, y, rotation] = [0, 1, 2].map(() => new Float32Array(count));
    for (const [row, circle] of circles.entries()) {
      const angle = (circle.phase + (second * SPEED) / circle.radius) % (2 * Math.PI);
      x[row] = circle.x + circle.radius * Math.sin(angle);
      y[row] = circle.y - circle.radius * Math.cos(angle);
      rotation[row] = 90 + (angle * 180) / Math.PI;
    }
    [x[count - 1], y[count - 1], rotation[count - 1]] = [laneX(second), LANE / 2, 90];
    return { second, x, y, rotation };
  }
  return {
    count,
    size: 9,
    trailSeconds: TRAIL_SECONDS,
    texts: circles.map((_, row) => `V${row}`),
    /**
     * The scene's clock in milliseconds, and the reports that are due. After a pause, or at the start, those are
     * enough for whole trails. A negative time is a fixed moment.
     */
    advance(time) {
      const clock = 100_000 + Math.abs(time);
      const second = Math.floor(clock / 1000);
      const length = Math.min(second - last, TRAIL_SECONDS + 2);
      last = second;
      return { clock, reports: Array.from({ length }, (_, index) => reportAt(second - length + 1 + index)) };
    },
  };
}

/** Vehicles and trails are red, and texts blue. */
export async function checkVehicles(_work, pictureAt) {
  for (const second of [100_060, 100_090]) {
    const { data, width, height } = await pictureAt(-(second * 1000 + 999));
    /** How much of a box has the colour of a channel. */
    const share = (channel, left, right, top = LANE / 2 - 2, bottom = LANE / 2 + 2) => {
      let total = 0;
      for (let y = top; y < bottom; y++)
        for (let x = left; x < right; x++) total += data[(y * width + x) * 4 + channel] - data[(y * width + x) * 4 + 1];
      return total / 255 / (right - left) / (bottom - top);
    };
    const head = laneX(second);
    const behind = (from, to) => share(0, head - SPEED * to, head - SPEED * from);
    const found = {
      vehicle: share(0, head - 2, head + 1) > 0.6,
      "fading trail": behind(5, 10) > 1.5 * behind(20, 25) && behind(20, 25) > 0.02,
      "end of the trail": behind(32, 40) === 0,
      text: share(2, head + 6, head + 46) > 0.1,
      "crowd of trails": share(0, 0, width, 2 * LANE, height) > 0.1,
      "crowd of texts": share(2, 0, width, 2 * LANE, height) > 0.02,
    };
    const missing = Object.keys(found).filter((name) => !found[name]);
    if (missing.length > 0) throw new Error(`the picture has no ${missing.join(", no ")}`);
  }
}
