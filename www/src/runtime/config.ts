import { choice, describe } from "../widget/options.js";
import { isInstance } from "./realm.js";

/** What the widgets are drawn with. With `"none"` they are ordinary DOM. */
export type Backend = "webgpu" | "webgl2" | "none";

export interface Configuration {
  /** `"auto"`, the default, takes WebGPU where the browser gives an adapter, and otherwise WebGL2. */
  backend?: Backend | "auto" | null | undefined;
  /** The folder that holds the wasm files. By default they are beside the module. */
  baseUrl?: string | URL | null | undefined;
}

const backendChoice = choice("auto", "webgpu", "webgl2", "none");

let backend: Backend | "auto" | undefined;
let baseUrl: URL | undefined;
let sealed = false;

/** Chooses how Hudlet loads. Call it in the module that imports Hudlet: once loading has begun, it throws. */
export function configure(configuration: Configuration): void {
  if (typeof configuration !== "object" || configuration === null) {
    throw new TypeError(`configure needs an object, not ${describe(configuration)}`);
  }
  const { backend: newBackend, baseUrl: folder, ...unknown } = configuration;
  for (const name in unknown) throw new TypeError(`configure has no option "${name}"`);
  const chosen = newBackend === undefined ? backend : backendChoice.parse(newBackend ?? "auto", "backend");
  if (folder != null && typeof folder !== "string" && !isInstance(folder, "URL")) {
    throw new TypeError(`baseUrl must be a URL, not ${describe(folder)}`);
  }
  if (sealed) throw new Error("configure must be called before Hudlet starts loading: in the module that imports it");
  if (folder !== undefined) {
    baseUrl = folder
      ? new URL(String(folder).replace(/\/?$/, "/"), globalThis.document?.baseURI ?? import.meta.url)
      : undefined;
  }
  backend = chosen;
}

/** The configuration, which is final from now on. */
export function sealConfiguration(): { backend: Backend | "auto"; baseUrl: URL | undefined } {
  sealed = true;
  // A script tag can't call `configure` in time, so it names the backend in the module's URL.
  const fromUrl = /[?&]backend=([^&#]+)/.exec(import.meta.url)?.[1];
  return { backend: backend ?? backendChoice.parse(fromUrl ?? "auto", "backend"), baseUrl };
}
