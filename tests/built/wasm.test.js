// The release wasm in pkg/, as it ships.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import init, { Engine } from "../../pkg/hudlet-webgpu.js";
import { root } from "../../scripts/lib/shell.js";
import { Commands } from "../../www/src/runtime/commands.ts";
import { createWidget } from "../../www/src/runtime/messages.ts";

await init({ module_or_path: readFileSync("pkg/hudlet-webgpu.wasm") });

test("an unknown or malformed message is an error", () => {
  assert.throws(() => new Engine().run(Float64Array.of(9999, 0, 0), 0), /message 9999 is unknown/);
  const commands = new Commands();
  createWidget(commands, 0, { kind: "ring" });
  const [tag, id, length, ...fields] = commands.take();
  for (const numbers of [
    [tag, id],
    [tag, id, length],
    [tag, id, 0],
    [tag, id, length + 1, ...fields, 0],
    [tag, id, length, 77],
  ])
    assert.throws(() => new Engine().run(Float64Array.from(numbers), 0), /doesn't match its fields/);
});

test("a panic prints its place and its message", (context) => {
  const { mock } = context.mock.method(console, "error", () => {});
  assert.throws(() => new Engine().is_moving(5), WebAssembly.RuntimeError);
  assert.match(mock.calls[0].arguments[0], /^panicked at \S+\.rs:\d+:\d+:\n\S+ \S+/);
});

test("no wasm holds a path of the machine that built it", () => {
  for (const backend of ["webgpu", "webgl2"]) {
    const wasm = readFileSync(`pkg/hudlet-${backend}.wasm`);
    for (const path of [root, `${homedir()}/`]) assert.ok(!wasm.includes(path), `${backend} holds ${path}`);
  }
});
