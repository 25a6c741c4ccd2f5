// Serves the site on loopback, and builds it again on each change. Arguments go to trunk, such as --release or --port.

import { setUpSite } from "./lib/setup.js";
import { run } from "./lib/shell.js";

setUpSite();
// These pages carry a script that reloads them, so they stay out of dist/.
run("trunk", ["serve", "--dist=target/site", "--offline=true", "--skip-version-check", ...process.argv.slice(2)]);
