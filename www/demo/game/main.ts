import { createHud, ready } from "hudlet";
import "../shell/backend.js";
import "../shell/code.js";
import { find } from "../shell/dom.js";
import { Playback } from "../shell/playback.js";
import { listen } from "./input.js";
import { Instruments } from "./instruments.js";
import { cameraFor, Scene } from "./scene.js";
import { World } from "./world.js";

/** A longer frame slows the game, or the craft would jump over what it should hit. */
const LONGEST_STEP = 0.1;

const game = find("#game", HTMLElement);
const status = find("#status", HTMLElement);
const canvas = find("#hud", HTMLCanvasElement);
const playback = new Playback(find("#playback", HTMLButtonElement));
let isPiloted = false;

const world = new World((thing) => {
  if (thing.kind !== "spark") instruments.ping(thing);
  if (isPiloted && thing.kind === "beacon") status.textContent = "Beacon reached. On to the next";
  if (isPiloted && world.hull <= 0) status.textContent = `Hull lost, with ${world.score} points. Try again`;
});
const scene = new Scene(find("#world", HTMLCanvasElement), world);
const instruments = new Instruments(await createHud(canvas), canvas, world);
status.textContent =
  (await ready()).backend === "none"
    ? "This browser gave no GPU, so there are no instruments"
    : "On autopilot. Steer to take over";

function takeOver(): void {
  if (!playback.isPlaying) playback.isPlaying = true;
  if (!isPiloted) status.textContent = "Reach the gold beacons. Mind the red mines";
  isPiloted = true;
}

function draw(): void {
  scene.draw();
  instruments.update();
}

const readSteering = listen(game, takeOver, (ability) => world.use(ability));
new ResizeObserver(() => {
  const camera = cameraFor(game.clientWidth, game.clientHeight);
  scene.resize(camera);
  instruments.arrange(camera);
  draw();
}).observe(game);
playback.everyFrame((elapsed) => {
  world.step(Math.min(LONGEST_STEP, elapsed / 1000), isPiloted ? readSteering() : world.autopilot());
  draw();
});
