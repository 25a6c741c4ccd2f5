// Installs the peers, and bundles the benchmark's pages into target/bench/. Hudlet stays outside, in pkg/.

import { rmSync } from "node:fs";
import { setUpPackages } from "../scripts/lib/setup.js";
import { run } from "../scripts/lib/shell.js";

if (!process.argv.includes("--pages-only")) run("node", ["scripts/build-package.js"]);
setUpPackages("benches");
const { build } = await import("esbuild");
rmSync("target/bench", { recursive: true, force: true });
await build({
  entryPoints: ["benches/harness.js", "benches/choosing/contenders.js"],
  outdir: "target/bench",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  external: ["hudlet"],
  logLevel: "warning",
});
