// The release wasm in pkg/, as it ships.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import init, { Engine } from "../../pkg/hudlet-webgpu.js";
import { root } from "../../scripts/lib/shell.js";

const causePanic = () => new Engine().run(Float64Array.of(0), 0, new Uint8Array());

test("a panic prints its place and its message", async (context) => {
  await init({ module_or_path: readFileSync("pkg/hudlet-webgpu.wasm") });
  const { mock } = context.mock.method(console, "error", () => {});
  assert.throws(causePanic, WebAssembly.RuntimeError);
  assert.match(mock.calls[0].arguments[0], /^panicked at \S+\.rs:\d+:\d+:\n\S+ \S+/);
});

test("no wasm holds a path of the machine that built it", () => {
  for (const backend of ["webgpu", "webgl2"]) {
    const wasm = readFileSync(`pkg/hudlet-${backend}.wasm`);
    for (const path of [root, `${homedir()}/`]) assert.ok(!wasm.includes(path), `${backend} holds ${path}`);
  }
});
