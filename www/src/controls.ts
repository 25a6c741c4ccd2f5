import type { Runtime } from "./runtime/runtime.js";
import type { Controls } from "./status.js";

export function controlsOf(runtime: Runtime): Controls {
  const { connection } = runtime;
  return {
    configure: (configuration) => connection.settings.configure(configuration),
    async ready() {
      await connection.start();
      return { backend: connection.backend };
    },
    stats() {
      const { backend, wasm } = connection;
      return {
        backend,
        frames: runtime.frames,
        drawCalls: runtime.drawCalls,
        widgets: runtime.widgets.size,
        canvases: connection.presenter ? [...runtime.openTargets].filter(({ svg }) => !svg).length : 0,
        unstaged: runtime.unstaged.size,
        wasmBytes: wasm?.memory.buffer.byteLength ?? 0,
        gpuBytes: wasm && !wasm.broken ? wasm.engine.gpu_bytes() : 0,
      };
    },
  };
}
