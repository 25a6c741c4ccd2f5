// Takes out of a release wasm what stable Rust has no flag for. `npm run build:dev` keeps it all.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { minifyWgsl } from "./minify-wgsl.js";
import { fail, run } from "./shell.js";

/** The standard library's ways into a panic. None returns, so each may trap at once. */
const PANICS =
  /^(core|alloc|std)(\[\w+\])?::(panicking::(panic|assert_failed|begin_panic)(?!_count)|.*(_fail|_failed|capacity_overflow|handle_error|handle_alloc_error)\b)/;
/** Reached only by a panic, by asking a device for an optional feature, or by a second thread. */
const NEVER_RUN =
  /PanicPayload>::|^wgpu_types::features::Features::as_str|^parking_lot::raw_mutex::RawMutex::(un)?lock_slow/;
/** On WebGPU, only panics and messages that we discard use these. On WebGL2, they write shaders. */
const DEBUG_FORMATTERS = /fmt::Debug>::fmt|PadAdapter/;

/** A line of the linker's map for a table that only `Debug` reads: its address and size. */
const DEBUG_TABLES = /^ *(\w+) +\w+ +(\w+) .*\(\.rodata\..*(?:flt2dec|grapheme_extend)/gm;

/** Zeroes each `panic::Location` and its path, which only the panics read, and the tables that `linkMap` names. */
function blankUnread(bytes, linkMap) {
  const module = binaryen.readBinary(bytes);
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  const constants = Buffer.from(data);
  module.dispose();
  const start = bytes.indexOf(constants);
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const [address, length, line, column] = [0, 4, 8, 12].map((field) => constants.readUInt32LE(at + field));
    const path = address - offset;
    if (path < 0 || line > 65_535 || column > 999) continue;
    if (!/^[^\0\n]+\.rs$/.test(constants.toString("latin1", path, path + length))) continue;
    bytes.fill(0, start + at, start + at + 16).fill(0, start + path, start + path + length);
  }
  for (const [, ...fields] of linkMap.matchAll(DEBUG_TABLES)) {
    const [address, size] = fields.map((hex) => Number.parseInt(hex, 16));
    bytes.fill(0, start + address - offset, start + address - offset + size);
  }
  return bytes;
}

/** Each shader keeps its length, since the code holds that. The padding compresses to nothing. */
function minifyShaders(bytes) {
  const files = readdirSync("shaders", { recursive: true }).filter(
    (file) => file.endsWith(".wgsl") && !file.startsWith("lab"),
  );
  const sources = files.sort().map((file) => readFileSync(`shaders/${file}`));
  for (const [index, minified] of minifyWgsl(sources.map(String)).entries()) {
    const [start, { length }] = [bytes.indexOf(sources[index]), sources[index]];
    if (start < 0 || start !== bytes.lastIndexOf(sources[index]))
      fail(`shaders/${files[index]} must be in the wasm once`);
    bytes.write(minified.padEnd(length), start);
  }
  return bytes;
}

/** Rewrites the file, and returns the short name that each of its imports and exports now has. */
export function shrinkWasm(path, linkMapPath, backend) {
  const linkMap = backend === "webgpu" ? readFileSync(linkMapPath, "utf8") : "";
  const module = binaryen.readBinary(minifyShaders(blankUnread(readFileSync(path), linkMap)));
  const shortNames = {};
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const found = new binaryen.Function(module.getFunctionByIndex(index));
    const { name, module: source, base, params, results } = binaryen.getFunctionInfo(found);
    if (base) {
      shortNames[base] = `_${index.toString(36)}`;
      module.addFunctionImport(name, source, shortNames[base], params, results);
    } else if (PANICS.test(name) || NEVER_RUN.test(name)) found.body = module.unreachable();
    else if (backend === "webgpu" && DEBUG_FORMATTERS.test(name)) found.body = module.i32.const(0);
  }
  for (let index = module.getNumExports() - 1; index >= 0; index--) {
    const { name, kind, value } = binaryen.getExportInfo(module.getExportByIndex(index));
    if (kind !== binaryen.ExternalFunction || !name.includes("_")) continue;
    shortNames[name] = `$${index.toString(36)}`;
    module.removeExport(name);
    module.addFunctionExport(value, shortNames[name]);
  }
  binaryen.setDebugInfo(true);
  writeFileSync(path, module.emitBinary());
  module.dispose();
  const memory = ["--zero-filled-memory", "--low-memory-unused"];
  // Small functions, next to their like, compress better than a few huge ones.
  const layout = ["--one-caller-inline-max-function-size=20", "--reorder-functions-by-name"];
  const stripping = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  // A second round takes a minute on the larger wasm, which has room to spare.
  const rounds = backend === "webgpu" ? ["-Oz", "--flatten", "--rereloop", "-Oz"] : ["-Oz"];
  run("wasm-opt", [path, ...rounds, ...memory, ...layout, ...stripping, "-o", path]);
  return shortNames;
}
