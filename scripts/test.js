// Every check, on the release build. The slow ones of the packed package are in `npm run test:package`.

import { setUpTests, WASM_TARGET } from "./lib/setup.js";
import { run, runBeside, say } from "./lib/shell.js";

setUpTests();

say("Formatters and linters");
run("cargo", ["fmt", "--check"]);
run("biome", ["ci", "--error-on-warnings"]);
run("node", ["scripts/docs.js", "--check"]);
// Much of the build takes only one core. It also runs tsc. The profile is that of the Lab page's wasm alone.
const built = runBeside("scripts/build.js", "--cargo-profile", "dev");
const clippy = (...flags) => run("cargo", ["clippy", "--locked", ...flags, "--", "-D", "warnings"]);
clippy("--all-targets");
clippy("--target", WASM_TARGET, "--features", "webgpu");
clippy("--target", WASM_TARGET, "--features", "lab-web");

say("Rust tests");
run("cargo", ["test", "--locked"]);

await built;
say("The package and its size");
run("publint", ["--strict", "--pack", "false"]);
run("node", ["scripts/check-size.js"]);

say("Browser tests");
run("playwright", ["test"]);
