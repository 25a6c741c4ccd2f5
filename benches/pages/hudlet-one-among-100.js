import oneAmong from "./hudlet-one-among-10000.js";

export default (work) => oneAmong(work, 100);
