import start from "./hudlet-list-1000.js";

export default (work) => start(work, 10_000);
