import { ready } from "hudlet";
import { BACKEND_NAMES, isGpu, whyNoGpu } from "../shell/backend.js";
import { showCode } from "../shell/code.js";
import { siteUrl } from "../shell/data.js";
import { find } from "../shell/dom.js";
import { Playback } from "../shell/playback.js";
import { animateGalleries } from "./galleries.js";
import { showService } from "./service.js";
import { showTraffic } from "./traffic.js";
import { showWall } from "./wall.js";

const samples = new Playback(find("#samples-playback", HTMLButtonElement));
for (const counter of document.querySelectorAll("hud-counter")) {
  if (counter.look === "drum") counter.format = { useGrouping: false };
}
showWall(new Playback(find("#playback", HTMLButtonElement)));
showService(samples);
animateGalleries(samples);
showTraffic(samples);
// npm takes the package from wherever this site is served.
const command = find("#install-command", HTMLElement);
showCode(
  command,
  command.textContent.replace(/\.\/(\S+)/, (_, path) => siteUrl(path)),
);

const { backend } = await ready();
find("#backend", HTMLElement).textContent = !isGpu(backend)
  ? `${await whyNoGpu()} So the maps have no markers.`
  : `Drawn with ${BACKEND_NAMES[backend]}`;
