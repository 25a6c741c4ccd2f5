// Importing this applies the address's `?backend=`, before Hudlet starts to load.

import { type Backend, configure } from "hudlet";

export const BACKEND_NAMES: Record<Backend, string> = {
  webgpu: "WebGPU",
  webgl2: "WebGL2",
  svg: "SVG",
  none: "No wasm",
};

const asked = new URLSearchParams(location.search).get("backend");

export const chosenBackend = (["webgpu", "webgl2", "svg", "none"] as const).find((backend) => backend === asked);

configure({ backend: chosenBackend });

export const isGpu = (backend: Backend): boolean => backend === "webgpu" || backend === "webgl2";

/** Why Hudlet has no GPU, as a sentence. */
export async function whyNoGpu(): Promise<string> {
  if (chosenBackend === "none" || chosenBackend === "svg") return "This page's address turns the GPU off.";
  const has = {
    webgpu: Boolean(await navigator.gpu?.requestAdapter()),
    webgl2: Boolean(document.createElement("canvas").getContext("webgl2")),
  };
  if (!has.webgpu && !has.webgl2) return "This browser gives no GPU.";
  if (chosenBackend && !has[chosenBackend])
    return `${BACKEND_NAMES[chosenBackend]} was chosen, and this browser gives none.`;
  return "Hudlet's wasm failed to load or to run. The console says why.";
}
