// Writes the package to pkg/ and the site to dist/. Trunk's hooks, in site/, do most of it.
// Arguments go to trunk. `--cargo-profile dev` saves minutes, and leaves only the lab's wasm unoptimised.

import { setUpSite } from "./lib/setup.js";
import { run } from "./lib/shell.js";

setUpSite();
run("trunk", ["build", "--release", "--offline=true", "--skip-version-check", ...process.argv.slice(2)]);
