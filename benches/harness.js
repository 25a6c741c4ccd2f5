// Runs in the page. It starts one contender on one scene, and gives the runner `bench`.

import { SCENES } from "./scenes.js";

const WARM_UP_MS = 300;
const LEAST_FRAMES = 3;

const query = new URLSearchParams(location.search);
const nextFrame = () => new Promise(requestAnimationFrame);

async function start() {
  if (query.get("contender").startsWith("hudlet")) {
    const hudlet = await import("hudlet");
    hudlet.configure({ backend: query.get("backend") });
    window.hudlet = hudlet;
    const { backend } = await hudlet.ready();
    if (backend === "none") throw new Error("Hudlet got no GPU");
  }
  const contender = await import(`./pages/${query.get("contender")}.js`);
  const step = await contender.default(SCENES[query.get("scene")].work({ width: innerWidth, height: innerHeight }));
  let frame = 0;

  async function play(milliseconds, leastFrames) {
    const intervals = [];
    await nextFrame();
    for (
      let [last, end] = [performance.now(), performance.now() + milliseconds];
      last < end || intervals.length < leastFrames;
    ) {
      step(last, frame++);
      await nextFrame();
      const now = performance.now();
      intervals.push(now - last);
      last = now;
    }
    return intervals;
  }

  async function rest() {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    await new Promise((resolve) => setTimeout(resolve, 500));
    await nextFrame();
  }

  return {
    /** The times between frames, and for Hudlet how many of them it drew. */
    async measure(milliseconds) {
      await play(WARM_UP_MS, 1);
      const before = window.hudlet?.stats().frames;
      const intervals = await play(milliseconds, LEAST_FRAMES);
      const stats = window.hudlet?.stats();
      await rest();
      return { intervals, backend: stats?.backend, drawn: stats && stats.frames - before };
    },
    async hold(time, heldFrame) {
      step(time, heldFrame);
      await nextFrame();
      await rest();
    },
  };
}

window.bench = start();
