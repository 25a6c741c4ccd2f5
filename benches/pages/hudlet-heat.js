import geoDots from "./hudlet-dots-geo.js";

export default async function (work) {
  const step = await geoDots(work);
  document.querySelector("hud-minimap").setLayer(0, { heat: work.radius, colors: "0% white, 100% red" });
  return step;
}
