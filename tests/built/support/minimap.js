// Real minimaps over the real wasm, on a page with no GPU and no frames.

import { readFileSync } from "node:fs";
import init, { Engine } from "../../../pkg/hudlet-webgpu.js";
import { minimapKind } from "../../../www/src/minimap/minimap.ts";
import { WasmInstance } from "../../../www/src/runtime/wasm-instance.ts";
import "../../unit/support/colors.js";

export const { memory } = await init({ module_or_path: readFileSync("pkg/hudlet-webgpu.wasm") });

console.warn = () => {};

/** A 100px map. With `isLoaded` false it has no wasm until `load()`, which also replaces one that it has. */
export function openMap({ isLoaded = true, ...options } = {}) {
  const connection = {};
  const runtime = {
    connection,
    page: { preferences: {} },
    widgets: new Set(),
    clock: { now: () => 0 },
    scheduleSettling() {},
  };
  const [events, heard] = [new EventTarget(), []];
  events.addEventListener("hud-error", ({ detail }) => heard.push(detail.message));
  const map = new minimapKind.widget(runtime, { events, sampleCss() {}, resolveColor() {}, setPalette() {} });
  map.place({ x: 0, y: 0, width: 100, height: 100 });
  for (const [name, value] of Object.entries(options)) map.set(name, value);
  const load = () => {
    connection.wasm = new WasmInstance(new Engine(), memory);
  };
  if (isLoaded) load();
  /** The messages of the `hud-error`s since it was last asked. */
  const errors = () => new Promise((resolve) => setTimeout(() => resolve(heard.splice(0))));
  return { map, connection, load, errors };
}
