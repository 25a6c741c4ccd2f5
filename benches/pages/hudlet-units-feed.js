import { createHud } from "hudlet";
import { fullCanvas } from "../dom.js";

export async function barsInHud({ count, bar }) {
  const hud = await createHud(fullCanvas());
  const bars = Array.from({ length: count }, () => hud.addBar({ ...bar, color: "red", trackColor: "#ddd" }));
  await hud.settled;
  return { bars, feed: hud.createFeed(bars) };
}

export default async function (work) {
  const { feed } = await barsInHud(work);
  return (_time, frame) => {
    feed.setPositions(work.positionsAt(frame));
    feed.setProgress(work.valuesAt(frame));
  };
}
