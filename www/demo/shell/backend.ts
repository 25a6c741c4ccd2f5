// Importing this applies the address's `?backend=`, before Hudlet starts to load.

import { type Backend, configure } from "hudlet";

export const BACKEND_NAMES: Record<Backend, string> = { webgpu: "WebGPU", webgl2: "WebGL2", none: "No GPU" };

const asked = new URLSearchParams(location.search).get("backend");

export const chosenBackend = (["webgpu", "webgl2", "none"] as const).find((backend) => backend === asked);

configure({ backend: chosenBackend });
