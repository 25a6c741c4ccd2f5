import { ringsInHud } from "./hudlet-ring-hud.js";

export default async function (work) {
  const { hud, rings } = await ringsInHud(work);
  const feed = hud.createFeed(rings);
  return (time) => feed.setProgress(work.valuesAt(time));
}
