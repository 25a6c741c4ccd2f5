// Writes the npm package to pkg/. With --dev it is unoptimised and takes seconds; naming a backend
// as well builds only that one's wasm again. --script-only keeps the wasm of the last build, and runs no cargo.
// With --quick the wasm is optimised for speed, but the steps that only make the package small are left out.

import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { setUpBuild, WASM_TARGET } from "./lib/setup.js";
import { fail, output, root, run, say } from "./lib/shell.js";

const BACKENDS = ["webgpu", "webgl2"];
/** What follows the backend in a wasm's name. To save time, a dev build has the full wasm under both names. */
const EDITIONS = ["", "-lean"];
/** Each entry point's source, by its name in pkg/. */
const ENTRIES = {
  hudlet: "index",
  ...Object.fromEntries(
    ["ring", "bar", "counter", "sparkline", "minimap", "stage"].map((name) => [name, `entries/${name}`]),
  ),
  maplibre: "adapters/maplibre",
  leaflet: "adapters/leaflet",
  server: "entries/server",
};
/**
 * esbuild makes a chunk for each set of entry points that share a module, and small chunks compress badly. So these
 * entry points also import modules that they don't use, which then join a larger chunk.
 */
const EXTRA_IMPORTS = {
  stage: [
    "widget/widget",
    "widget/image-slot",
    "widget/time",
    "gauge/levels",
    "text/font-slot",
    "text/font-properties",
    "text/graphemes",
  ],
  sparkline: ["widget/image-slot", "widget/entrance"],
  counter: ["gauge/value-format", "gauge/caption", "gauge/readout", "text/labels"],
};
const GLUE = "target/glue";
// Small functions, next to their like, compress better than a few huge ones.
const WASM_OPT_FLAGS = [
  // The stack comes first in memory and grows down, so only an overflow reaches the lowest addresses.
  "--low-memory-unused",
  "-Oz",
  // Rebuilding the control flow, and optimising twice more, saves another kilobyte.
  ...["--flatten", "--rereloop", "-Oz", "-Oz"],
  "--one-caller-inline-max-function-size=20",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];
const isQuick = process.argv.includes("--quick");
const isDev = isQuick || process.argv.includes("--dev");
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

/** All four builds write the same file, so Cargo can't tell us that one of them is up to date. */
function newestInput() {
  const files = ["src", "crates", "shaders", ".cargo"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  );
  return Math.max(...[...files, "build.rs", "Cargo.toml", "Cargo.lock"].map((file) => statSync(file).mtimeMs));
}

/**
 * wasm-bindgen ends each import's name with a hash, in the wasm and in its glue, and hashes don't compress. Each name
 * becomes a padded number of the same length, so that no offset in the wasm moves.
 */
function numberImports(wasm, glue) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasm)));
  const numbers = new Map(imports.map(({ name }, index) => [name, String(index).padStart(name.length, "_")]));
  for (const file of [wasm, glue]) {
    const bytes = readFileSync(file, "latin1");
    writeFileSync(
      file,
      bytes.replace(/__wbg_\w+?_[0-9a-f]{16}/g, (name) => numbers.get(name) ?? name),
      "latin1",
    );
  }
}

async function buildWasm(backend, suffix) {
  const [name, profile] = [`hudlet-${backend}${suffix}`, isQuick ? "quick" : isDev ? "dev" : "release"];
  const [stamp, wasm] = [`${GLUE}/${name}.stamp`, `${GLUE}/${name}_bg.wasm`];
  const version = `${profile} ${output("rustc", ["--version"])} ${newestInput()} ${WASM_OPT_FLAGS}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === version) return;
  say(`Building ${name}.wasm`);
  const features = [backend, suffix && "lean"].filter(Boolean).join();
  const target = ["--target-dir", "target", "--target", WASM_TARGET, "--profile", profile, "--features", features];
  run("cargo", ["build", "--package", "hudlet-web", "--locked", ...target, ...(isDev ? [] : remapPaths())]);
  const built = `target/${WASM_TARGET}/${profile === "dev" ? "debug" : profile}/hudlet_web.wasm`;
  rmSync(stamp, { force: true });
  const bindings = ["--target", "web", "--omit-default-module-path", ...(isQuick ? ["--remove-name-section"] : [])];
  run("wasm-bindgen", [built, ...bindings, "--out-dir", GLUE, "--out-name", name]);
  if (!isDev) {
    run("wasm-opt", [wasm, ...WASM_OPT_FLAGS, "-o", wasm]);
    numberImports(wasm, `${GLUE}/${name}.js`);
  }
  writeFileSync(`${GLUE}/used.js`, `export { default, Display, Engine } from "./${name}.js";`);
  await bundle({ entryPoints: [`${GLUE}/used.js`], outfile: `${GLUE}/${name}.bundle.js` });
  writeFileSync(stamp, version);
}

async function bundle(options) {
  const [{ build }, { minify }] = await Promise.all([import("esbuild"), import("terser")]);
  const format = { bundle: true, format: "esm", target: "es2022", minify: !isDev, logLevel: "warning" };
  const { metafile } = await build({ ...format, metafile: true, ...options });
  if (isDev) return;
  // Its names compress better than esbuild's.
  for (const file of Object.keys(metafile.outputs).filter((path) => path.endsWith(".js"))) {
    const mapFile = `${file}.map`;
    const sourceMap = options.sourcemap && {
      content: readFileSync(mapFile, "utf8"),
      includeSources: true,
      url: basename(mapFile),
    };
    const { code, map } = await minify(readFileSync(file, "utf8"), {
      module: true,
      // An inlined function's closures would keep its caller's variables from being freed.
      compress: { passes: 2, reduce_funcs: false },
      sourceMap,
    });
    writeFileSync(file, code);
    if (map) writeFileSync(mapFile, map);
  }
}

async function writeModules() {
  const glueBeside = {
    name: "glue",
    setup: (plugin) =>
      plugin.onResolve({ filter: /^#web/ }, ({ path }) => ({ path: `./hudlet-${path.slice(1)}.js`, external: true })),
  };
  const extraImports = {
    name: "extra-imports",
    setup: (plugin) =>
      plugin.onLoad({ filter: /[\\/]entries[\\/]\w+\.ts$/ }, ({ path }) => {
        const imports = (EXTRA_IMPORTS[basename(path, ".ts")] ?? []).map((module) => `import "../${module}.js";`);
        return { contents: readFileSync(path, "utf8") + imports.join("\n"), loader: "ts" };
      }),
  };
  const entryPoints = Object.entries(ENTRIES).map(([out, source]) => ({ out, in: `www/src/${source}.ts` }));
  const shared = { outdir: "pkg", plugins: [glueBeside, extraImports], sourcemap: true };
  await bundle({ ...shared, entryPoints: entryPoints.filter(({ out }) => out !== "server"), splitting: true });
  // The server changes how its modules measure text and read CSS, so it must share none with the browser's entry points.
  await bundle({ ...shared, entryPoints: entryPoints.filter(({ out }) => out === "server"), external: ["node:*"] });
  cpSync("www/src/early.css", "pkg/early.css");
  for (const backend of BACKENDS) {
    for (const suffix of EDITIONS) {
      const [built, shipped] = [`${GLUE}/hudlet-${backend}${isDev ? "" : suffix}`, `pkg/hudlet-${backend}${suffix}`];
      cpSync(`${built}.bundle.js`, `${shipped}.js`);
      cpSync(`${built}_bg.wasm`, `${shipped}.wasm`);
    }
  }
}

/** Ships only the declarations that the entry points reach. */
function writeTypes() {
  const emitted = "target/types";
  run("tsc", ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--outDir", emitted]);
  const ambient = ["jsx", "tags"];
  for (const name of ambient) cpSync(`www/src/${name}.d.ts`, join(emitted, `${name}.d.ts`));
  const reached = new Set([...Object.values(ENTRIES), ...ambient].map((name) => `${name}.d.ts`));
  for (const file of reached) {
    const text = readFileSync(join(emitted, file), "utf8");
    if (text.includes('"#web')) fail(`The public types reach the internals: ${[...reached].join(", ")}`);
    for (const [, path] of text.matchAll(/"(\.[^"]+)\.js"/g)) reached.add(`${join(dirname(file), path)}.d.ts`);
    cpSync(join(emitted, file), join("pkg/types", file));
  }
  const imports = ambient.map((name) => `import "./types/${name}.js";\n`).join("");
  for (const [name, source] of Object.entries(ENTRIES))
    writeFileSync(`pkg/${name}.d.ts`, `${imports}export * from "./types/${source}.js";\n`);
  // The source's check passes over declaration files.
  run("tsc", [
    "--ignoreConfig",
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--lib",
    "es2022,dom",
    ...Object.keys(ENTRIES).map((name) => `pkg/${name}.d.ts`),
  ]);
}

if (!isScriptOnly) {
  setUpBuild();
  for (const backend of named.length > 0 ? named : BACKENDS)
    for (const suffix of isDev ? [""] : EDITIONS) await buildWasm(backend, suffix);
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
