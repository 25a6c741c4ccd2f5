// Installs the peers, and bundles the benchmark's pages into target/bench/. Hudlet stays outside, in pkg/.

import { rmSync } from "node:fs";
import { setUpPackages } from "../scripts/lib/setup.js";
import { run } from "../scripts/lib/shell.js";

if (!process.argv.includes("--pages-only")) run("node", ["scripts/build-package.js"]);
setUpPackages("benches");
const { build } = await import("esbuild");
rmSync("target/bench", { recursive: true, force: true });
const options = { bundle: true, minify: true, format: "esm", external: ["hudlet"], logLevel: "warning" };
await build({
  ...options,
  entryPoints: ["benches/harness.js", "benches/choosing/contenders.js"],
  outdir: "target/bench",
  splitting: true,
});
// These pages' downloads are timed, so each is one file, as its author would ship it.
await build({
  ...options,
  entryPoints: ["benches/ordinary/svg.js", "benches/ordinary/echarts.js"],
  outdir: "target/bench/ordinary",
});
