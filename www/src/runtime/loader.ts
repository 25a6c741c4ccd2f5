import type { Display, Engine } from "#webgpu";
import { isWorker } from "./realm.js";
import { WasmInstance } from "./wasm-instance.js";

export type GpuBackend = "webgpu" | "webgl2";

export interface Build {
  wasm: WasmInstance;
  openDisplay(sharedCanvas: HTMLCanvasElement, onFault: (message: string) => void): Promise<Display>;
}

interface Glue {
  default(options: { module_or_path: Response }): Promise<{ memory: WebAssembly.Memory }>;
  Engine: typeof Engine;
  Display: typeof Display;
}

/** The wasm for each backend, and its glue. Paths are spelled out, since bundlers follow only literal ones. */
export interface Edition extends Record<GpuBackend, { glue(): Promise<Glue>; url(): URL }> {
  hasMap: boolean;
  /** What follows the backend in a file's name. */
  suffix: string;
}

/** Whether the browser really gives this backend. Asking first saves a useless download. */
export async function isAvailable(backend: GpuBackend): Promise<boolean> {
  if (backend === "webgpu") return Boolean(await navigator.gpu?.requestAdapter().catch(() => null));
  const context = (isWorker ? new OffscreenCanvas(1, 1) : document.createElement("canvas")).getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

export async function loadBuild(backend: GpuBackend, baseUrl: URL | undefined, edition: Edition): Promise<Build> {
  const url = baseUrl ? new URL(`hudlet-${backend}${edition.suffix}.wasm`, baseUrl) : edition[backend].url();
  try {
    const [glue, response] = await Promise.all([edition[backend].glue(), fetch(url)]);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const { memory } = await glue.default({ module_or_path: response });
    return {
      wasm: new WasmInstance(new glue.Engine(), memory),
      openDisplay: (sharedCanvas, onFault) => glue.Display.open(sharedCanvas, onFault),
    };
  } catch (cause) {
    const reason = compilingIsForbidden()
      ? "the page's Content Security Policy needs 'wasm-unsafe-eval' in script-src"
      : String(cause);
    throw new Error(`${url} could not be loaded: ${reason}`, { cause });
  }
}

function compilingIsForbidden(): boolean {
  const emptyModule = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
  try {
    new WebAssembly.Module(emptyModule);
    return false;
  } catch {
    return "WebAssembly" in globalThis;
  }
}
