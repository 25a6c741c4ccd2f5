// Clippy for the host and for wasm, and the compiler's proof that src/web needs only the crate's public interface.

import { WASM_TARGET } from "./lib/setup.js";
import { run } from "./lib/shell.js";

const wasm = (features) => ["--locked", "--target", WASM_TARGET, "--features", features];

run("cargo", ["clippy", "--locked", "--all-targets", "--", "-D", "warnings"]);
// Neither wasm check turns on WebGL2, which adds minutes of dependencies and none of our code.
run("cargo", ["clippy", ...wasm("lab,webgpu"), "--", "-D", "warnings"]);
// These features bring the browser's crates, but leave src/web out of the library.
const client = ["--cfg", "web_client", "--cfg", 'feature="web"', "--cfg", 'feature="webgpu"'];
run("cargo", ["rustc", ...wasm("bindings,wgpu/webgpu"), "--profile", "check", "--test", "web_client", "--", ...client]);
