// Serves the site on loopback, and builds it again on each change. Arguments go to trunk, such as --release or --port.

import { setUpSite } from "./lib/setup.js";
import { run } from "./lib/shell.js";

setUpSite();
run("trunk", ["serve", "--offline=true", "--skip-version-check", ...process.argv.slice(2)]);
