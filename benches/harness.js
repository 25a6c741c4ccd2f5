// Runs in the page. It starts one contender on one scene, and gives the runner `bench`.

import { SCENES } from "./scenes.js";

const WARM_UP_MS = 200;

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
  const { work, restMs = 300, waitsForGpu } = SCENES[query.get("scene")];
  const fence = waitsForGpu ? new OffscreenCanvas(1, 1).getContext("webgl2") : null;
  const step = await contender.default(work({ width: innerWidth, height: innerHeight }));
  let frame = 0;

  /** The times between frames. There is at least one, however slow. */
  async function play(milliseconds) {
    const intervals = [];
    await nextFrame();
    for (let [last, end] = [performance.now(), performance.now() + milliseconds]; last < end; ) {
      step(last, frame++);
      await nextFrame();
      // Reading a pixel waits for all that the page has given the GPU through WebGL.
      fence?.readPixels(0, 0, 1, 1, fence.RGBA, fence.UNSIGNED_BYTE, new Uint8Array(4));
      const now = performance.now();
      intervals.push(now - last);
      last = now;
    }
    return intervals;
  }

  /** Lets animations end, so that the page costs nothing while others are measured. */
  async function rest() {
    await new Promise((resolve) => setTimeout(resolve, restMs));
    await nextFrame();
  }

  return {
    /** Also gives, for Hudlet, how many of the frames it drew. */
    async measure(milliseconds) {
      await play(WARM_UP_MS);
      const before = window.hudlet?.stats().frames;
      const intervals = await play(milliseconds);
      const stats = window.hudlet?.stats();
      await rest();
      return { intervals, backend: stats?.backend, drawn: stats && stats.frames - before };
    },
    async hold(time, heldFrame) {
      step(time, heldFrame);
      await nextFrame();
      await rest();
      await rest();
    },
  };
}

window.bench = start();
