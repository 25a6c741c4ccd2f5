import type { Edition } from "../runtime/loader.js";

/** Rings, bars, counters and sparklines. */
export const leanEdition: Edition = {
  hasMap: false,
  suffix: "-lean",
  webgpu: {
    glue: () => import("#webgpu-lean"),
    glueUrl: () => new URL("./hudlet-webgpu-lean.js", import.meta.url),
    url: () => new URL("./hudlet-webgpu-lean.wasm", import.meta.url),
  },
  webgl2: {
    glue: () => import("#webgl2-lean"),
    glueUrl: () => new URL("./hudlet-webgl2-lean.js", import.meta.url),
    url: () => new URL("./hudlet-webgl2-lean.wasm", import.meta.url),
  },
};
