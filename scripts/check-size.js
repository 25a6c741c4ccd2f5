// Fails if what a visitor downloads for all the widgets, gzipped, is over its ceiling.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fail } from "./lib/shell.js";

const CEILINGS_KB = { webgpu: 280, webgl2: 950 };

for (const [backend, ceiling] of Object.entries(CEILINGS_KB)) {
  const files = ["hudlet.js", `hudlet-${backend}.js`, `hudlet-${backend}.wasm`];
  const sizes = files.map((file) => gzipSync(readFileSync(`pkg/${file}`), { level: 9 }).length / 1000);
  const total = sizes.reduce((sum, size) => sum + size);
  const parts = files.map((file, index) => `${file} ${sizes[index].toFixed(1)}`).join(", ");
  console.log(`${backend}: ${total.toFixed(1)} kB of ${ceiling} (${parts})`);
  if (total > ceiling) fail(`The ${backend} download is over its ceiling`);
}
