import type { Display, Engine } from "#webgpu";
import { download, inTime } from "./retries.js";
import { WasmInstance } from "./wasm-instance.js";

export type GpuBackend = "webgpu" | "webgl2";

/** A backend that needs a wasm. */
export type WasmBackend = GpuBackend | "svg";

export interface Build {
  wasm: WasmInstance;
  /** The `svg` backend opens no device. */
  openDisplay?(sharedCanvas: HTMLCanvasElement, onFault: (message: string) => void): Promise<Display>;
}

interface Glue {
  default(options: { module_or_path: Response }): Promise<{ memory: WebAssembly.Memory }>;
  Engine: typeof Engine;
  Display: typeof Display;
}

/** A wasm file and its glue. Paths are spelled out, since bundlers follow only literal ones. */
interface Files {
  glue(): Promise<Glue>;
  glueUrl(): URL;
  url(): URL;
}

export interface Edition extends Record<GpuBackend, Files> {
  hasMap: boolean;
  /** What follows the backend in a file's name. */
  suffix: string;
}

const ADAPTER_TIMEOUT_MS = 15_000;

/** What has happened to one wasm file and its glue. */
interface History {
  tries: number;
  glue?: Glue | undefined;
  wasm?: WasmInstance | undefined;
  /** A download that began before the browser was asked for a GPU, and that no caller has taken yet. */
  early?: Promise<Build> | undefined;
}

const histories = new Map<Files, History>();
let canCompile = true;

/** See `Page.loadBuild`. */
export async function loadBuild(
  wanted: WasmBackend,
  baseUrl: URL | undefined,
  edition: Edition,
  isOnlyChoice: boolean,
  canvas: HTMLCanvasElement,
): Promise<Build | "away" | undefined> {
  // Each wasm has the SVG painter. WebGL2's is the smaller, and the likelier to be of use if a GPU comes.
  const backend = wanted === "svg" ? "webgl2" : wanted;
  const hasApi = backend === "webgpu" ? globalThis.navigator?.gpu : globalThis.WebGL2RenderingContext;
  const past = histories.get(edition[backend]) ?? { tries: 0 };
  histories.set(edition[backend], past);
  if (!(hasApi || wanted === "svg") || !(canCompile || past.early)) return undefined;
  const start = () => fetchBuild(backend, baseUrl, edition, past);
  if (wanted !== "svg") {
    // A browser is slow to say whether it has a GPU. The download waits for the answer only if that could choose another file.
    if (past.tries === 0 && (backend === "webgl2" || isOnlyChoice)) {
      past.early = start();
      past.early.catch(() => {});
      // Making a WebGL2 context blocks the page, so the requests must leave first.
      await new Promise((resolve) => setTimeout(resolve));
    }
    if (!(await isAvailable(backend, canvas))) return "away";
  }
  const build = past.early ?? start();
  past.early = undefined;
  return build;
}

async function fetchBuild(
  backend: GpuBackend,
  baseUrl: URL | undefined,
  edition: Edition,
  past: History,
): Promise<Build> {
  const files = edition[backend];
  const retry = past.tries++;
  let url = baseUrl ? new URL(`hudlet-${backend}${edition.suffix}.wasm`, baseUrl) : files.url();
  try {
    url = await locate(url);
    // A glue module holds one instance for good, so one that has trapped needs another copy.
    if (past.wasm?.broken) past.glue = past.wasm = undefined;
    const loading = (async () => (past.glue ??= await inTime(importGlue(files, retry))))();
    const compile = async (response: Response) => (await loading).default({ module_or_path: response });
    // What failed may have been cached, as a hotel's login page in place of the file can be.
    const cache = retry ? "no-cache" : "default";
    const [module, { memory }] = await Promise.all([loading, download(url, compile, { cache })]);
    const wasm = new WasmInstance(new module.Engine(), memory);
    past.wasm = wasm;
    return { wasm, openDisplay: (...parameters) => catchTraps(wasm, url, () => module.Display.open(...parameters)) };
  } catch (cause) {
    canCompile = compilesAnything();
    const isForbidden = !canCompile && "WebAssembly" in globalThis;
    const reason = isForbidden ? "the page's Content Security Policy needs 'wasm-unsafe-eval' in script-src" : cause;
    throw new Error(`${url} could not be loaded: ${reason}`, { cause });
  }
}

async function isAvailable(backend: GpuBackend, canvas: HTMLCanvasElement): Promise<boolean> {
  if (backend === "webgpu")
    return inTime(navigator.gpu.requestAdapter(), ADAPTER_TIMEOUT_MS).then(Boolean, () => false);
  // The device goes on to use this context, so these are the attributes that crates/webgl asks for.
  return canvas.getContext("webgl2", { antialias: false, depth: false }) !== null;
}

/** A browser imports each URL once, even if that fails, so each retry has a URL of its own. */
async function importGlue(files: Files, retry: number): Promise<Glue> {
  if (!retry) return files.glue();
  const url = await locate(files.glueUrl());
  url.searchParams.set("retry", String(retry));
  return importUrl(url.href);
}

function importUrl<Module>(url: string): Promise<Module> {
  return import(/* webpackIgnore: true */ /* @vite-ignore */ url);
}

/** Before version 8, Vite's dev server moves our script to a `deps` folder without its files. It can say where they are. */
async function locate(url: URL): Promise<URL> {
  const [, base, name] = /^(.*?\/)(?:node_modules|@fs)\/.*vite\/deps\/(hudlet-[^/]+)$/.exec(url.pathname) ?? [];
  if (!name) return url;
  const manifest = await importUrl<{ default: string }>(`${base}@id/hudlet/package.json?url`);
  return new URL(`pkg/${name}`, new URL(manifest.default, url));
}

/** `open` runs in microtasks of the wasm's own. A trap there rejects nothing, and reaches only the global object. */
function catchTraps(wasm: WasmInstance, url: URL, open: () => Promise<Display>): Promise<Display> {
  const listening = new AbortController();
  return new Promise<Display>((resolve, reject) => {
    const onError = (event: Event & { error?: Error; reason?: Error }) => {
      const cause = event.error ?? event.reason;
      if (!(cause instanceof WebAssembly.RuntimeError || cause?.stack?.includes(url.href))) return;
      event.preventDefault();
      wasm.trapped(cause);
      reject(cause);
    };
    for (const type of ["error", "unhandledrejection"]) addEventListener(type, onError, { signal: listening.signal });
    inTime(open()).then(resolve, reject);
  }).finally(() => listening.abort());
}

function compilesAnything(): boolean {
  try {
    return Boolean(new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])));
  } catch {
    return false;
  }
}
