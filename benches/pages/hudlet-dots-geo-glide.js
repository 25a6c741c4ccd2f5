import geoDots from "./hudlet-dots-geo.js";

export default (work) => geoDots(work, 'glide="250"');
