import type { Backend, Configuration } from "./runtime/config.js";

export interface Stats {
  /** `"none"` until a backend is ready. */
  backend: Backend;
  /** The frames drawn so far. */
  frames: number;
  /** The draw calls in the last frame. */
  drawCalls: number;
  /** The widgets that are in the document or in a hud. */
  widgets: number;
  /** The canvases that are drawn on: those of lone widgets, stages and huds. */
  canvases: number;
  /** The widgets in a stage that draw themselves. `stage.explain()` says why. */
  unstaged: number;
  /** The size of the wasm's memory, which never shrinks. */
  wasmBytes: number;
  /** The bytes held in GPU buffers, textures and surfaces. */
  gpuBytes: number;
}

/** What every entry point exports. */
export interface Controls {
  /** Chooses how Hudlet loads. Call it in the module that imports Hudlet: once loading has begun, it throws. */
  configure(configuration: Configuration): void;
  /** Starts loading if need be, and resolves to the backend in use: `"svg"` where no GPU is to be had. It never rejects. */
  ready(): Promise<{ backend: Backend }>;
  /** What Hudlet is doing and holding, for the whole page. */
  stats(): Stats;
}
