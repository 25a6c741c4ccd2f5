// Clippy for the host, and for the wasm of each backend and of the lab.

import { WASM_TARGET } from "./lib/setup.js";
import { fail, output, run } from "./lib/shell.js";

const clippy = (...flags) => run("cargo", ["clippy", "--locked", ...flags, "--", "-D", "warnings"]);
const wasm = ["--target", WASM_TARGET, "--package", "hudlet", "--package", "hudlet-web"];

// Cargo keeps the other layers apart, but the model shares a crate with the renderer.
const uses = output("grep", ["-rnE", String.raw`^[^/]*\b(wgpu|render)::`, "src/model"]);
if (uses) fail(`The model must not know the GPU or the renderer:\n${uses}`);

clippy("--all-targets");
// The lab is checked without wgpu's own GL backend, which adds minutes of dependencies and none of our code.
clippy(...wasm, "--features", "hudlet-web/webgpu,hudlet/lab,hudlet/bindings");
clippy(...wasm, "--package", "hudlet-webgl", "--features", "hudlet-web/webgl2");
