// Every check, on the release build. The slow ones of the packed package are in `npm run test:package`.

import { runNodeTests } from "./lib/node-tests.js";
import { setUpTests } from "./lib/setup.js";
import { run, runBeside, say } from "./lib/shell.js";

await setUpTests();

say("Formatters, linters and generated files");
run("cargo", ["fmt", "--all", "--check"]);
run("biome", ["ci", "--error-on-warnings"]);
run("tsc", ["-p", "spec"]);
run("node", ["scripts/generate.js", "--check"]);
run("node", ["scripts/docs.js", "--check"]);
// Much of the build takes only one core. It also runs tsc. The profile is that of the Lab page's wasm alone.
const built = runBeside("node", ["scripts/build.js", "--cargo-profile", "dev"]);

say("Unit tests");
runNodeTests("tests/unit");

say("Clippy and Rust tests");
run("node", ["scripts/check-rust.js"]);
run("cargo", ["test", "--locked"]);

await built;
say("The package, its size and its compatibility");
run("publint", ["--strict", "--pack", "false"]);
run("node", ["scripts/check-size.js"]);
runNodeTests("tests/built");

say("Browser tests");
run("playwright", ["test"]);
