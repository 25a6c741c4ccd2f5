import type { Edition } from "../runtime/loader.js";

/** Rings, bars and counters. */
export const leanEdition: Edition = {
  hasMap: false,
  suffix: "-lean",
  webgpu: { glue: () => import("#webgpu-lean"), url: () => new URL("./hudlet-webgpu-lean.wasm", import.meta.url) },
  webgl2: { glue: () => import("#webgl2-lean"), url: () => new URL("./hudlet-webgl2-lean.wasm", import.meta.url) },
};
