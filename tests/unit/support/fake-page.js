// A page whose frames the test runs, with an engine that draws nothing. It doesn't read the commands.

import "./colors.js";
import { ringKind } from "../../../www/src/ring/ring.ts";
import { Runtime } from "../../../www/src/runtime/runtime.ts";
import { Target } from "../../../www/src/runtime/target.ts";
import { WasmInstance } from "../../../www/src/runtime/wasm-instance.ts";
import { Aria } from "../../../www/src/widget/aria.ts";

export const FRAME_MS = 16;

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

class FakeCanvas extends EventTarget {
  style = {};
  replaceWith() {}
  getContext(type) {
    return type === "2d" ? { clearRect() {}, drawImage() {} } : null;
  }
}

class FakeEngine {
  /** What every widget is said to be doing. */
  isMoving = false;
  /** Thrown by the next run. */
  panic;
  /** Whether a shader is said to be compiling in the background. */
  isCompiling = false;
  begin_frame = (waitsForCompiler) => waitsForCompiler || !this.isCompiling;
  has_dropped_frame = () => false;
  set_display() {}
  add_surface() {}
  gpu_bytes = () => 0;
  is_moving = () => this.isMoving;
  scene_needs_frame = () => this.isMoving;
  take_draw_calls = () => 1;
  /** How many numbers have been sent. */
  sent = 0;
  /** The numbers of the last run that had any. */
  lastSent = [];
  run(commands) {
    if (this.panic) throw this.panic;
    this.sent += commands.length;
    if (commands.length > 0) this.lastSent = [...commands];
  }
}

class FakePage {
  isHidden = false;
  pixelRatio = 1;
  preferences = { reducedMotion: false };
  /** That of the last build to be loaded. */
  engine;
  listener;
  /** The backends that give no GPU for now. */
  away = new Set();
  /** The wasm files that have been asked for. */
  downloads = [];
  /** A test makes these throw or hang. */
  beforeDownload = () => {};
  beforeOpen = () => {};
  /** Loses the last device to be opened. */
  loseDevice;
  #backends;
  #time = 0;
  #callbacks = [];
  #paintCallbacks = [];

  constructor(backends) {
    this.#backends = backends;
  }

  now = () => this.#time;
  frameStamp = () => this.#time;
  requestFrame = (callback) => this.#callbacks.push(callback);
  beforePaint = (callback) => this.#paintCallbacks.push(callback);
  createCanvas = () => new FakeCanvas();

  watch(listener) {
    this.listener = listener;
  }

  async loadBuild(backend, _baseUrl, { hasMap }) {
    if (!this.#backends.includes(backend)) return undefined;
    if (this.away.has(backend)) return "away";
    const name = hasMap ? backend : `${backend}-lean`;
    this.downloads.push(name);
    await this.beforeDownload(name);
    this.engine = new FakeEngine();
    const openDisplay = async (_canvas, onFault) => {
      if (this.away.has(backend)) throw new Error("no adapter");
      await this.beforeOpen(backend);
      this.loseDevice = () => onFault("reset");
      return { max_side: () => 4096, free() {} };
    };
    return { wasm: new WasmInstance(this.engine, { buffer: new ArrayBuffer(0) }), openDisplay };
  }

  /** Lets time pass in steps, with a frame after each. `timers` is the test's `mock.timers`. */
  async pass(timers, milliseconds, step = 250) {
    for (let passed = 0; passed < milliseconds; passed += step) {
      await new Promise(setImmediate);
      timers.tick(step);
      this.#time += step - FRAME_MS;
      await new Promise(setImmediate);
      await this.runFrames();
    }
  }

  get requestedFrames() {
    return this.#callbacks.length;
  }

  async runFrames(count = 1) {
    for (let frame = 0; frame < count; frame++) {
      this.#time += FRAME_MS;
      for (const callback of this.#callbacks.splice(0)) callback(this.#time);
      await undefined;
      for (const callback of this.#paintCallbacks.splice(0)) callback(true);
    }
  }
}

class FakeHost {
  events = new EventTarget();
  attributes = new Map();
  element = { closest: () => null, getRootNode: () => ({}) };
  settleEvents = 0;
  errors = [];
  isDrawn = false;
  states = new Set();
  /** The palette, the colour and the duration. */
  sample = "none\nred\n400ms";
  #aria = new Aria({
    getAttribute: (name) => this.attributes.get(name),
    setAttribute: (name, value) => this.attributes.set(name, value),
    removeAttribute: (name) => this.attributes.delete(name),
  });

  constructor() {
    this.events.addEventListener("hud-settle", () => this.settleEvents++);
    this.events.addEventListener("hud-error", ({ detail }) => this.errors.push(detail.message));
  }

  aria = () => this.#aria;
  sampleCss = () => this.sample;
  setPalette() {}
  remeasure() {}
  setState = (name, isOn) => this.states[isOn ? "add" : "delete"](name);
  setDrawn(isDrawn) {
    this.isDrawn = isDrawn;
  }
}

/** A runtime of its own, with real rings in one target. It has yet to load, and `faults` are set on its page. */
export function mountRings({
  count = 1,
  backends = ["webgpu", "webgl2"],
  side = 100,
  owner = "element",
  ...faults
} = {}) {
  const page = Object.assign(new FakePage(backends), faults);
  const runtime = new Runtime(page, { hasMap: false });
  const rings = Array.from({ length: count }, () => new ringKind.widget(runtime, new FakeHost()));
  const target = new Target(runtime, page.createCanvas(), owner);
  for (const ring of rings) runtime.mount(ring);
  target.resize(side, side, 1);
  target.show(rings);
  return { page, runtime, target, rings, ring: rings[0], host: rings[0].host };
}

/** As `mountRings`, once they are drawn and at rest. */
export async function openRings(options) {
  const scene = mountRings(options);
  await scene.runtime.connection.start();
  await scene.page.runFrames(2);
  return scene;
}

/** An object whose `isResolved` follows the promise. */
export function watch(promise) {
  const state = { isResolved: false };
  promise.then(() => {
    state.isResolved = true;
  });
  return state;
}
