// Writes the package to pkg/ and the site to dist/. Trunk's hooks, in site/, do most of it.

import { setUpSite } from "./lib/setup.js";
import { run } from "./lib/shell.js";

setUpSite();
run("trunk", ["build", "--release", "--offline=true", "--skip-version-check"]);
