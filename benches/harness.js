// Runs in the page. It starts one contender on one scene, and gives the runner `bench`.

import { SCENES } from "./scenes.js";

const WARM_UP_MS = 200;
const BURST_MS = 125;
const SHORTEST_BURST = 8;

const query = new URLSearchParams(location.search);
const nextFrame = () => new Promise(requestAnimationFrame);

/** Gives a function that resolves once the GPU has done all that the page has asked of it. */
function watchGpu() {
  const devices = [];
  const { requestDevice } = globalThis.GPUAdapter?.prototype ?? {};
  if (requestDevice) {
    GPUAdapter.prototype.requestDevice = async function (descriptor) {
      devices.push(await requestDevice.call(this, descriptor));
      return devices.at(-1);
    };
  }
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  // WebGPU answers later. A contender that is still animating would queue frames meanwhile, and the next burst would pay.
  let waiting;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => (waiting ? waiting.then(() => request(callback)) : callback(time)));
  return async () => {
    waiting = Promise.all(devices.map((device) => device.queue.onSubmittedWorkDone()));
    await waiting;
    waiting = undefined;
    // A page's WebGL contexts share a queue, so reading a pixel from any waits for them all.
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  };
}

async function start() {
  const gpuIsDone = watchGpu();
  if (query.get("contender").startsWith("hudlet")) {
    const hudlet = await import("hudlet");
    hudlet.configure({ backend: query.get("backend") });
    window.hudlet = hudlet;
    const { backend } = await hudlet.ready();
    if (backend === "none") throw new Error("Hudlet got no GPU");
  }
  const contender = await import(`./pages/${query.get("contender")}.js`);
  const { work, restMs = 300, isTimedInBursts } = SCENES[query.get("scene")];
  const step = await contender.default(work({ width: innerWidth, height: innerHeight }));
  let [frame, burst] = [0, SHORTEST_BURST];
  let [isHeld, holding] = [false, undefined];

  /** The time of each frame, until `isOver`. They share what the GPU still had to do after the last. */
  async function playUntil(isOver) {
    const intervals = [];
    let last = performance.now();
    do {
      step(last, frame++);
      await nextFrame();
      const now = performance.now();
      intervals.push(now - last);
      last = now;
    } while (!isOver(intervals.length));
    await gpuIsDone();
    const backlog = performance.now() - last;
    return intervals.map((interval) => interval + backlog / intervals.length);
  }

  async function play(milliseconds) {
    await nextFrame();
    const end = performance.now() + milliseconds;
    if (!isTimedInBursts) return playUntil(() => performance.now() >= end);
    const intervals = [];
    while (performance.now() < end) {
      const times = await playUntil((frames) => frames === burst);
      const mean = times.reduce((sum, time) => sum + time) / burst;
      intervals.push(...times.fill(mean));
      burst = Math.max(SHORTEST_BURST, Math.round(BURST_MS / mean));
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
      const first = window.hudlet?.stats().frames;
      await play(WARM_UP_MS);
      // Hudlet swaps canvases once, after 30 frames of motion.
      for (let turn = 0; turn < 6 && window.hudlet?.stats().frames - first < 34; turn++) await play(WARM_UP_MS);
      const before = window.hudlet?.stats().frames;
      const intervals = await play(milliseconds);
      const stats = window.hudlet?.stats();
      await rest();
      return { intervals, backend: stats?.backend, drawn: stats && stats.frames - before };
    },
    /** Shows one moment until `release`. Frames go on, so that a picture is of the same path as the timing. */
    async hold(time, heldFrame) {
      isHeld = true;
      holding = (async () => {
        // Negative times stand for fixed values.
        for (let tick = 0; isHeld && (tick === 0 || time > 0); tick++) {
          step(time + (tick % 2) / 1000, heldFrame);
          await nextFrame();
          if (isTimedInBursts && tick % SHORTEST_BURST === 0) await gpuIsDone();
        }
      })();
      await rest();
      await rest();
    },
    release() {
      isHeld = false;
      return holding;
    },
  };
}

window.bench = start();
