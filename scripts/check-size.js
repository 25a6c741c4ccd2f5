// Fails if what a visitor downloads, gzipped, is over its ceiling.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { fail } from "./lib/shell.js";

// Each ceiling holds on both backends.
const PAGES = [
  { name: "Everything", entry: "hudlet.js", suffix: "", ceilingKb: 500 },
  { name: "Rings", entry: "ring.js", suffix: "-lean", ceilingKb: 250 },
];

const kilobytes = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length / 1000, 0);

/** The entry point and every chunk that it may load, early or late. */
async function scriptsOf(entry) {
  const options = { bundle: true, format: "esm", write: false, metafile: true, external: ["./hudlet-web*"] };
  return Object.keys((await build({ ...options, entryPoints: [`pkg/${entry}`] })).metafile.inputs);
}

for (const { name, entry, suffix, ceilingKb } of PAGES) {
  const script = kilobytes(await scriptsOf(entry));
  for (const backend of ["webgpu", "webgl2"]) {
    const [glue, wasm] = ["js", "wasm"].map((type) => kilobytes([`pkg/hudlet-${backend}${suffix}.${type}`]));
    const total = script + glue + wasm;
    const parts = `script ${script.toFixed(1)}, glue ${glue.toFixed(1)}, wasm ${wasm.toFixed(1)}`;
    console.log(`${name} on ${backend}: ${total.toFixed(1)} kB of ${ceilingKb} (${parts})`);
    if (total > ceilingKb) process.exitCode = 1;
  }
}
if (process.exitCode) fail("A download is over its ceiling");
