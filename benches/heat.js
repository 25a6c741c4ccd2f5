// The heat map's scene: its work, and what a picture of it must show.

import { seeded } from "./workloads.js";

/**
 * Two fifths of the points are in one crowd, one fifth in another, and the rest are spread evenly. The crowds are
 * somewhere else in each of four frames, which are made beforehand and shown in turn.
 */
export function heatWork(count, { width, height }) {
  const crowdsAt = (frame) => [0.3, 0.7].map((down) => [(width * (1 + (frame % 4))) / 5, height * down]);
  function scatter(frame) {
    const [random, crowds] = [seeded(frame + 1), crowdsAt(frame)];
    const [x, y] = [new Float32Array(count), new Float32Array(count)];
    for (let index = 0; index < count; index++) {
      const crowd = crowds[[0, 0, 1][index % 5]];
      const [distance, angle] = [(height / 14) * Math.sqrt(-2 * Math.log(1 - random())), 2 * Math.PI * random()];
      x[index] = crowd ? crowd[0] + distance * Math.cos(angle) : random() * width;
      y[index] = crowd ? crowd[1] + distance * Math.sin(angle) : random() * height;
    }
    return { x, y };
  }
  return { count, radius: 30, crowdsAt, frames: () => [0, 1, 2, 3].map(scatter) };
}

/** The heat runs from white to red. */
export async function checkHeat({ crowdsAt }, pictureAt) {
  for (const [frame, time] of [200, 1700].entries()) {
    const { data, width } = await pictureAt(time, frame);
    const heatAt = ([x, y]) => {
      const at = (Math.round(y) * width + Math.round(x)) * 4;
      return (data[at] - data[at + 1]) / 255;
    };
    const [large, small, elsewhere] = [...crowdsAt(frame), crowdsAt(1 - frame)[0]].map(heatAt);
    if (!(large > 0.8 && Math.abs(small / large - 0.5) < 0.15 && elsewhere < 0.1))
      throw new Error(`the heat is ${large} and ${small} on the crowds, and ${elsewhere} where another frame has one`);
  }
}
