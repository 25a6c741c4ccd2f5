import type { Backend, Configuration } from "./runtime/config.js";

export interface Stats {
  /** The backend that is drawing. It is `"none"` until one is ready. */
  backend: Backend;
  /** The number of frames drawn so far. */
  frames: number;
  /** The number of draw calls in the last frame. */
  drawCalls: number;
  /** The number of widgets in the document and in huds. */
  widgets: number;
  /** The number of canvases that Hudlet draws on, for single widgets, stages and huds. */
  canvases: number;
  /** The number of widgets that are in a stage but have a canvas of their own. `stage.explain()` says why. */
  unstaged: number;
  /** The size of the wasm's memory in bytes. Freed memory is reused, but is never returned to the browser. */
  wasmBytes: number;
  /** The number of bytes in GPU buffers, textures and surfaces. */
  gpuBytes: number;
}

/** What every entry point exports. */
export interface Controls {
  /**
   * Chooses how Hudlet loads. Call it straight after the import, before any `await`. It throws once loading has begun.
   */
  configure(configuration: Configuration): void;
  /**
   * Starts loading if that hasn't begun, and resolves to the backend in use. The backend is `"svg"` if there is no GPU,
   * and `"none"` if the wasm can't run. It never rejects.
   */
  ready(): Promise<{ backend: Backend }>;
  /** Returns counts of what Hudlet draws and holds, for the whole page. */
  stats(): Stats;
}
