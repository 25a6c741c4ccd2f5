import { createHud, ready } from "hudlet";
import { isGpu, whyNoGpu } from "../shell/backend.js";
import "../shell/code.js";
import { find } from "../shell/dom.js";
import { Playback } from "../shell/playback.js";
import { listen } from "./input.js";
import { Instruments } from "./instruments.js";
import { Scene } from "./scene.js";
import { World } from "./world.js";

/** A longer frame slows the game, or the craft would jump over what it should hit. */
const LONGEST_STEP = 0.1;
const GOAL = "Reach the gold beacons. Mind the red mines";
/** How many seconds of the game a piece of news stays up, before the goal comes back. */
const NEWS_SECONDS = 3;

const game = find("#game", HTMLElement);
const status = find("#status", HTMLElement);
const canvas = find("#hud", HTMLCanvasElement);
const playback = new Playback(find("#playback", HTMLButtonElement));
let isPiloted = false;
let newsEnd = Infinity;

function announce(news: string): void {
  status.textContent = news;
  newsEnd = world.time + NEWS_SECONDS;
}

const world: World = new World((thing) => {
  if (thing.kind !== "spark") instruments.ping(thing);
  if (isPiloted && thing.kind === "beacon") announce("Beacon reached. On to the next");
  if (isPiloted && world.hull <= 0) announce(`Hull lost, with ${world.score} points. Try again`);
});
const scene = new Scene(find("#world", HTMLCanvasElement), world);
// The instruments move by the game's clock, so they stop when it does.
const hud = await createHud(canvas, { loop: false });
const instruments = new Instruments(hud, world, scene);
status.textContent = !isGpu((await ready()).backend)
  ? `${await whyNoGpu()} So there are no instruments`
  : "On autopilot. Steer to take over";

function takeOver(): void {
  if (!playback.isPlaying) playback.isPlaying = true;
  if (isPiloted) return;
  isPiloted = true;
  status.textContent = GOAL;
  world.restart();
  instruments.forget();
  draw();
}

function draw(): void {
  scene.draw();
  instruments.update();
  hud.render(world.time * 1000);
}

const readSteering = listen(game, takeOver, (ability) => world.use(ability));
new ResizeObserver(() => {
  scene.resize(game.clientWidth, game.clientHeight);
  draw();
  // A paused game has no next frame to show the images and the font that were still loading.
  Promise.all([hud.settled, document.fonts.ready]).then(draw);
}).observe(game);
playback.everyFrame((elapsed) => {
  world.step(Math.min(LONGEST_STEP, elapsed / 1000), isPiloted ? readSteering() : world.autopilot());
  if (world.time > newsEnd) [status.textContent, newsEnd] = [GOAL, Infinity];
  draw();
});
