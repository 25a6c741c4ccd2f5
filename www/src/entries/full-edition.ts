import type { Edition } from "../runtime/loader.js";

/** Every widget. */
export const fullEdition: Edition = {
  hasMap: true,
  suffix: "",
  webgpu: {
    glue: () => import("#webgpu"),
    glueUrl: () => new URL("./hudlet-webgpu.js", import.meta.url),
    url: () => new URL("./hudlet-webgpu.wasm", import.meta.url),
  },
  webgl2: {
    glue: () => import("#webgl2"),
    glueUrl: () => new URL("./hudlet-webgl2.js", import.meta.url),
    url: () => new URL("./hudlet-webgl2.wasm", import.meta.url),
  },
};
