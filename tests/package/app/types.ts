import { createHud, ready, stats } from "hudlet";

const backend: "webgpu" | "webgl2" | "svg" | "none" = (await ready()).backend;
const frames: number = stats().frames;
const [ring, counter, map] = [
  document.createElement("hud-ring"),
  document.createElement("hud-counter"),
  document.createElement("hud-minimap"),
];
ring.setProgress(frames, { animate: false });
counter.setAmount(10n ** 30n);
map.pushMarkers({ x: new Float32Array(1), y: [2], label: backend });
map.addEventListener("hud-marker-click", ({ detail }) => counter.setAmount(detail.index));
document.addEventListener("hud-error", ({ detail }) => detail.message.length);

const hud = await createHud(document.createElement("canvas"));
hud.addRing({ x: 4, trackColor: "#333", thickness: "20%" }).set({ cap: "round" });
// @ts-expect-error: a ring has no such option.
hud.addRing({ colour: "red" });
// @ts-expect-error: a marker is not a number.
map.pushMarkers([1]);
