import vehicles from "./hudlet-vehicles.js";

export default (work) => vehicles(work, "auto");
