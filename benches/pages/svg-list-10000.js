import { longList } from "../dom.js";
import { svgRing } from "./svg-rings.js";

export default (work) =>
  longList(work, 10_000, svgRing(work, 0.6), `svg { fill: none; stroke-width: ${work.thickness}px }`);
