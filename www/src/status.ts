import { runtime } from "./page-runtime.js";
import type { Backend } from "./runtime/config.js";

export interface Stats {
  /** `"none"` until a device is ready. */
  backend: Backend;
  /** The frames drawn so far. */
  frames: number;
  /** The draw calls in the last frame. */
  drawCalls: number;
  /** The widgets that are in the document or in a hud. */
  widgets: number;
  /** The size of the wasm's memory, which never shrinks. */
  wasmBytes: number;
  /** The bytes held in GPU buffers, textures and surfaces. */
  gpuBytes: number;
}

/** Starts loading if need be, and resolves to the backend in use: `"none"` where no GPU is to be had. It never rejects. */
export async function ready(): Promise<{ backend: Backend }> {
  await runtime.connection.start();
  return { backend: runtime.connection.backend };
}

/** What Hudlet is doing and holding, for the whole page. */
export function stats(): Stats {
  const { backend, wasm } = runtime.connection;
  return {
    backend,
    frames: runtime.frames,
    drawCalls: runtime.drawCalls,
    widgets: runtime.widgets.size,
    wasmBytes: wasm?.memory.buffer.byteLength ?? 0,
    gpuBytes: wasm && !wasm.broken ? wasm.engine.gpu_bytes() : 0,
  };
}
