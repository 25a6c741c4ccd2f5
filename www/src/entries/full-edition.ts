import type { Edition } from "../runtime/loader.js";

/** Every widget. */
export const fullEdition: Edition = {
  hasMap: true,
  suffix: "",
  webgpu: { glue: () => import("#webgpu"), url: () => new URL("./hudlet-webgpu.wasm", import.meta.url) },
  webgl2: { glue: () => import("#webgl2"), url: () => new URL("./hudlet-webgl2.wasm", import.meta.url) },
};
