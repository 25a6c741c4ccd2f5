import { onTheGlobe } from "../workloads.js";
import dots from "./hudlet-dots.js";

export default function (work, more = "") {
  const { bounds, frames } = onTheGlobe(work, innerWidth, innerHeight);
  return dots({ ...work, frames }, `geo bounds="${bounds.join(" ")}" ${more}`);
}
