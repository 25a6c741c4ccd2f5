// Writes the package to pkg/ and the site to dist/. Trunk's hooks, in site/, do most of it.
// Arguments go to trunk. `--cargo-profile dev` saves minutes, and leaves only the lab's wasm unoptimised.

import { setUpSite } from "./lib/setup.js";
import { trunk } from "./lib/trunk.js";

setUpSite();
trunk("build", "--release", ...process.argv.slice(2));
