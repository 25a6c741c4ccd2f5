import { barsInHud } from "./hudlet-units-feed.js";

export default async function (work) {
  const { bars, feed } = await barsInHud(work);
  return (_time, frame) => {
    const positions = work.positionsAt(frame);
    for (const [index, bar] of bars.entries()) [bar.x, bar.y] = [positions[2 * index], positions[2 * index + 1]];
    feed.setProgress(work.valuesAt(frame));
  };
}
