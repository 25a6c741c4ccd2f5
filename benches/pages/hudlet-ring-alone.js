import ringsInside from "./hudlet-ring-stage.js";

export default (work) => ringsInside(work, "div");
