import { leanEdition } from "../entries/lean-edition.js";
import { Runtime } from "../runtime/runtime.js";
import { WasmInstance } from "../runtime/wasm-instance.js";

/** A runtime with no screen. Its frames run only when they are asked to. */
export interface ServerRuntime {
  runtime: Runtime;
  /** Runs frames until the runtime has nothing left to do, so that it lets go of finished widgets. */
  finishFrames(): void;
}

type Glue = typeof import("#webgl2-lean");

let loads = 0;

/** Each wasm has the SVG painter. Each call gets a new instance of the smallest. */
async function loadWasm(): Promise<WasmInstance> {
  const files = leanEdition.webgl2;
  // A glue module holds one instance for good, so another instance needs another copy of the module.
  const retry = loads++;
  const glue = retry
    ? import(/* webpackIgnore: true */ /* @vite-ignore */ `${files.glueUrl()}?retry=${retry}`)
    : files.glue();
  const [{ default: start, Engine }, { readFile }] = await Promise.all([
    glue as Promise<Glue>,
    import("node:fs/promises"),
  ]);
  const { memory } = await start({ module_or_path: await readFile(files.url()) });
  return new WasmInstance(new Engine(), memory);
}

export async function createServerRuntime(): Promise<ServerRuntime> {
  const wasm = await loadWasm();
  const frames: ((time: number) => void)[] = [];
  const runtime = new Runtime(
    {
      preferences: { reducedMotion: false },
      isHidden: false,
      pixelRatio: 1,
      now: () => performance.now(),
      frameStamp() {},
      requestFrame: (callback) => frames.push(callback),
      beforePaint() {},
      createCanvas: () => new EventTarget() as HTMLCanvasElement,
      loadBuild: async () => ({ wasm }),
      include() {},
      watch() {},
    },
    leanEdition,
  );
  runtime.connection.settings.configure({ backend: "svg" });
  await runtime.connection.start();
  return {
    runtime,
    finishFrames() {
      while (frames.length > 0) frames.pop()?.(performance.now());
    },
  };
}
