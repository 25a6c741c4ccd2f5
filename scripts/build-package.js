// Writes the npm package to pkg/. With --dev it is unoptimised and takes seconds; naming a backend
// as well builds only that one's wasm again. --script-only keeps the wasm of the last build, and runs no cargo.

import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { setUpBuild, WASM_TARGET } from "./lib/setup.js";
import { fail, output, root, run, say } from "./lib/shell.js";

const BACKENDS = ["webgpu", "webgl2"];
const GLUE = "target/glue";
// Small functions, next to their like, compress better than a few huge ones.
const WASM_OPT_FLAGS = [
  "-Oz",
  "--one-caller-inline-max-function-size=20",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];
const isDev = process.argv.includes("--dev");
const isScriptOnly = process.argv.includes("--script-only");
const named = BACKENDS.filter((backend) => process.argv.includes(backend));

/** A panic's message holds a source path, which must not tell where the package was built. The last match wins. */
function remapPaths() {
  const prefixes = [
    [homedir(), "home"],
    [resolve(root), "hudlet"],
    [output("rustc", ["--print", "sysroot"]), "rust"],
    [process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "cargo"],
  ];
  const flags = prefixes.map(([from, to]) => `--remap-path-prefix=${from}=${to}`);
  return ["--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`];
}

async function buildWasm(backend) {
  say(`Building the ${backend} wasm`);
  const profile = isDev ? "dev" : backend;
  const target = ["--target-dir", "target", "--target", WASM_TARGET, "--profile", profile, "--features", backend];
  // Cargo skips link-time optimisation for a crate that is also built as an rlib.
  run("cargo", ["rustc", "--lib", "--crate-type", "cdylib", "--locked", ...target, ...(isDev ? [] : remapPaths())]);
  const built = `target/${WASM_TARGET}/${isDev ? "debug" : profile}/hudlet.wasm`;
  const name = `hudlet-${backend}`;
  const [stamp, wasm] = [`${GLUE}/${name}.stamp`, `${GLUE}/${name}_bg.wasm`];
  const version = `${profile} ${statSync(built).mtimeMs} ${WASM_OPT_FLAGS}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === version) return;
  rmSync(stamp, { force: true });
  run("wasm-bindgen", [built, "--target", "web", "--omit-default-module-path", "--out-dir", GLUE, "--out-name", name]);
  if (!isDev) run("wasm-opt", [wasm, ...WASM_OPT_FLAGS, "-o", wasm]);
  writeFileSync(`${GLUE}/used.js`, `export { default, Display, Engine } from "./${name}.js";`);
  await bundle(`${GLUE}/used.js`, `${GLUE}/${name}.bundle.js`);
  writeFileSync(stamp, version);
}

async function bundle(entry, outfile, options = {}) {
  const { build } = await import("esbuild");
  const format = { bundle: true, format: "esm", target: "es2022", minify: !isDev, logLevel: "warning" };
  await build({ ...format, entryPoints: [entry], outfile, ...options });
  if (isDev) return;
  // Its names compress better than esbuild's.
  const map = options.sourcemap
    ? ["--source-map", `content='${outfile}.map',includeSources,url='${basename(outfile)}.map'`]
    : [];
  run("terser", [outfile, "--module", "--compress", "passes=2", "--mangle", ...map, "--output", outfile]);
}

async function writeModules() {
  const glueBeside = {
    name: "glue",
    setup: (plugin) =>
      plugin.onResolve({ filter: /^#web/ }, ({ path }) => ({ path: `./hudlet-${path.slice(1)}.js`, external: true })),
  };
  await bundle("www/src/index.ts", "pkg/hudlet.js", { plugins: [glueBeside], sourcemap: true });
  for (const backend of BACKENDS) {
    cpSync(`${GLUE}/hudlet-${backend}.bundle.js`, `pkg/hudlet-${backend}.js`);
    cpSync(`${GLUE}/hudlet-${backend}_bg.wasm`, `pkg/hudlet-${backend}.wasm`);
  }
}

/** Ships only the declarations that the entry point reaches. */
function writeTypes() {
  const emitted = "target/types";
  run("tsc", ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--outDir", emitted]);
  cpSync("www/src/jsx.d.ts", join(emitted, "jsx.d.ts"));
  const reached = new Set(["index.d.ts", "jsx.d.ts"]);
  for (const file of reached) {
    const text = readFileSync(join(emitted, file), "utf8");
    if (text.includes('"#web')) fail(`The public types reach the internals: ${[...reached].join(", ")}`);
    for (const [, path] of text.matchAll(/"(\.[^"]+)\.js"/g)) reached.add(`${join(dirname(file), path)}.d.ts`);
    cpSync(join(emitted, file), join("pkg/types", file));
  }
  writeFileSync("pkg/hudlet.d.ts", 'import "./types/jsx.js";\nexport * from "./types/index.js";\n');
  // The source's check passes over declaration files.
  run("tsc", [
    "--ignoreConfig",
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--lib",
    "es2022,dom",
    "pkg/hudlet.d.ts",
  ]);
}

if (!isScriptOnly) {
  setUpBuild();
  for (const backend of named.length > 0 ? named : BACKENDS) await buildWasm(backend);
}
for (const backend of BACKENDS) {
  if (!existsSync(`${GLUE}/hudlet-${backend}.bundle.js`))
    fail(`There is no ${backend} wasm yet. Run \`npm run build:dev\``);
}
say("Bundling the package");
rmSync("pkg", { recursive: true, force: true });
mkdirSync("pkg");
await writeModules();
writeTypes();
const { manifest } = await import("./lib/manifest.js");
writeFileSync("pkg/custom-elements.json", JSON.stringify(await manifest(), null, 1));
