// Writes the npm package to pkg/. With --dev it is unoptimised and takes seconds; naming a backend
// as well builds only that one's wasm again. --script-only keeps the wasm of the last build, and runs no cargo.

import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setUpBuild, WASM_TARGET } from "./lib/setup.js";
import { fail, run, say } from "./lib/shell.js";

const BACKENDS = ["webgpu", "webgl2"];
const GLUE = "target/glue";
const isDev = process.argv.includes("--dev");
const isScriptOnly = process.argv.includes("--script-only");
const named = BACKENDS.filter((backend) => process.argv.includes(backend));

async function buildWasm(backend) {
  say(`Building the ${backend} wasm`);
  const profile = isDev ? "dev" : backend;
  const target = ["--target-dir", "target", "--target", WASM_TARGET];
  const built = `target/${WASM_TARGET}/${isDev ? "debug" : profile}/hudlet.wasm`;
  const mapping = isDev ? [] : ["--", `-Clink-arg=--Map=${built}.map`];
  run("cargo", ["rustc", "--lib", "--locked", ...target, "--profile", profile, "--features", backend, ...mapping]);
  const name = `hudlet-${backend}`;
  const stamp = `${GLUE}/${name}.stamp`;
  const version = `${profile} ${statSync(built).mtimeMs} ${statSync("scripts/lib/shrink.js").mtimeMs}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === version) return;
  run("wasm-bindgen", [built, "--target", "web", "--omit-default-module-path", "--out-dir", GLUE, "--out-name", name]);
  const shortNames = isDev
    ? {}
    : (await import("./lib/shrink.js")).shrinkWasm(`${GLUE}/${name}_bg.wasm`, `${built}.map`, backend);
  const mangleProps = new RegExp(`^(${Object.keys(shortNames).join("|")})$`);
  writeFileSync(`${GLUE}/used.js`, `export { default, Display, Engine } from "./${name}.js";`);
  await bundle(`${GLUE}/used.js`, `${GLUE}/${name}.bundle.js`, { mangleProps, mangleCache: shortNames });
  writeFileSync(stamp, version);
}

async function bundle(entry, outfile, options) {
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
