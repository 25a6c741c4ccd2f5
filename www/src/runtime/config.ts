import { checkOptions, choice, describe } from "../widget/options.js";
import { isInstance } from "./realm.js";

/** What draws the widgets. `"svg"` needs no GPU, but draws no maps and no huds. With `"none"`, no wasm is running. */
export type Backend = "webgpu" | "webgl2" | "svg" | "none";

export interface Configuration {
  /** The backend to draw with. The default is `"auto"`, which tries WebGPU, then WebGL2, and then SVG. */
  backend?: Backend | "auto" | null | undefined;
  /** The folder that holds the wasm files. By default, they are beside the module. */
  baseUrl?: string | URL | null | undefined;
}

const backendChoice = choice("auto", "webgpu", "webgl2", "svg", "none");

/** How a runtime is to load. */
export class Settings {
  /** What an entry point's URL asks for. A script tag has only that, as it can't call `configure` in time. */
  backendInUrl: string | undefined;
  #backend: Backend | "auto" | undefined;
  #baseUrl: URL | undefined;
  #isSealed = false;

  /** Whether an entry point whose URL names this backend can be served. */
  suits(backend: string): boolean {
    return (this.backendInUrl ?? (this.#isSealed ? (this.#backend ?? "auto") : backend)) === backend;
  }

  configure(configuration: Configuration): void {
    const { backend, baseUrl: folder } = checkOptions(configuration, "configuration", ["backend", "baseUrl"]);
    const chosen = backend === undefined ? this.#backend : backendChoice.parse(backend ?? "auto", "backend");
    if (folder != null && typeof folder !== "string" && !isInstance(folder, "URL")) {
      throw new TypeError(`baseUrl must be a URL, not ${describe(folder)}`);
    }
    if (this.#isSealed)
      throw new Error("configure must be called before Hudlet starts loading: in the module that imports it");
    if (folder !== undefined) {
      this.#baseUrl = folder
        ? new URL(String(folder).replace(/\/?$/, "/"), globalThis.document?.baseURI ?? import.meta.url)
        : undefined;
    }
    this.#backend = chosen;
  }

  /** The configuration, which is final from now on. */
  seal(): { backend: Backend | "auto"; baseUrl: URL | undefined } {
    this.#isSealed = true;
    const backend = this.#backend ?? backendChoice.parse(this.backendInUrl ?? "auto", "backend");
    return { backend, baseUrl: this.#baseUrl };
  }
}
