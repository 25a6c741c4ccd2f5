import start from "./hudlet-ring-hud.js";

export default (work) => start(work, { direct: true });
