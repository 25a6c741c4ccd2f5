// The sparklines' scene, and what a picture of it must show.

import { seeded } from "./workloads.js";

/** Sparklines from 0 to 100 fill the window in rows. Each gets one new sample in each frame. */
export function sparklineWork(count, points, { width, height }) {
  const columns = Math.ceil(Math.sqrt(count / 1.6));
  const cell = { width: Math.floor(width / columns), height: Math.floor(height / Math.ceil(count / columns)) };
  const phases = Float64Array.from({ length: count }, seeded(4));
  const random = seeded(7);
  const noise = Float64Array.from({ length: 4099 }, () => 16 * random() - 8);
  /** A smooth wave, which differs for each sparkline and each `pattern`. */
  const waveAt = (index, sample, pattern) =>
    50 + 38 * Math.sin((6 * sample) / points + 7 * phases[index] + 2 * pattern);
  const valueAt = (index, sample) => waveAt(index, sample, 0) + noise[(sample + 97 * index) % noise.length];
  let next = points;
  return {
    count,
    points,
    columns,
    cell,
    lineWidth: 1.5,
    waveAt,
    firstSamples: (index) => Array.from({ length: points }, (_, sample) => valueAt(index, sample)),
    /** Calls `push(index, value)` once for each sparkline. A negative time pushes a whole width of one pattern. */
    feed(time, push) {
      for (let index = 0; index < count; index++) {
        if (time >= 0) push(index, valueAt(index, next));
        else for (let sample = 0; sample < points; sample++) push(index, waveAt(index, sample, time));
      }
      next++;
    },
  };
}

/** For the peers, which take a whole list in each frame. */
export function histories({ count, firstSamples }) {
  const lists = Array.from({ length: count }, (_, index) => firstSamples(index));
  const push = (index, value) => {
    lists[index].shift();
    lists[index].push(value);
  };
  return { lists, push };
}

/** After each of two patterns has been pushed, every line must pass through its wave, and leave the rest of its cell clear. */
export async function checkSparklines({ count, points, columns, cell, waveAt }, pictureAt) {
  for (const pattern of [-1, -2]) {
    const { data, width } = await pictureAt(pattern);
    for (let index = 0; index < count; index++) {
      const [left, top] = [(index % columns) * cell.width, Math.floor(index / columns) * cell.height];
      for (const share of [0.1, 0.5, 0.9]) {
        let [ink, moment] = [0, 0];
        for (let y = 0; y < cell.height; y++) {
          const at = ((top + y) * width + left + Math.floor(share * cell.width)) * 4;
          const red = (data[at] - data[at + 1]) / 255;
          [ink, moment] = [ink + red, moment + red * (y + 0.5)];
        }
        const [shown, expected] = [
          100 * (1 - moment / ink / cell.height),
          waveAt(index, share * (points - 1), pattern),
        ];
        if (!(ink > 0.8 && ink < cell.height / 3 && Math.abs(shown - expected) < 10))
          throw new Error(`sparkline ${index} shows ${shown.toFixed()} for ${expected.toFixed()}, with ${ink} of ink`);
      }
    }
  }
}
