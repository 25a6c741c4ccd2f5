import { ready } from "hudlet";
import { BACKEND_NAMES } from "../shell/backend.js";
import "../shell/code.js";
import { find } from "../shell/dom.js";
import { Playback } from "../shell/playback.js";
import { animateGalleries } from "./galleries.js";
import { showTraffic } from "./traffic.js";
import { showWall } from "./wall.js";

const playback = new Playback(find("#playback", HTMLButtonElement));
for (const counter of document.querySelectorAll("hud-counter")) {
  if (counter.look === "drum") counter.format = { useGrouping: false };
}
animateGalleries(playback);
const [{ backend }] = await Promise.all([ready(), showWall(playback), showTraffic(playback)]);
find("#backend", HTMLElement).textContent =
  backend === "none"
    ? "This browser gave no GPU, so the maps have no markers."
    : `Drawn with ${BACKEND_NAMES[backend]}`;
