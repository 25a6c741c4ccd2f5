import { longList } from "../dom.js";

export default async function (work, count = 1000) {
  const css = `hud-ring { width: ${work.side}px; --hud-color: red; --hud-track-color: #ddd; --hud-thickness: ${work.thickness}px }`;
  const step = longList(work, count, '<hud-ring value="0.6" label="Load"></hud-ring>', css, "hud-stage");
  await document.querySelector("hud-stage").settled;
  return step;
}
