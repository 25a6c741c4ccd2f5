import ringsInside from "./hudlet-ring-stage.js";

/** The others rest, empty. */
export default async function (work, count = 10_000) {
  await ringsInside({ ...work, count });
  const ring = document.querySelector("hud-ring");
  return (time) => ring.setProgress(work.valuesAt(time)[0]);
}
