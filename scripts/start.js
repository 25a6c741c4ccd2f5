// Serves the site on loopback, and builds it again on each change. Arguments go to trunk, such as --release or --port.

import { setUpSite } from "./lib/setup.js";
import { trunk } from "./lib/trunk.js";

setUpSite();
// These pages carry a script that reloads them, so they stay out of dist/.
const given = process.argv.slice(2);
const hasProfile = given.some((argument) => /^--(release|cargo-profile)/.test(argument));
trunk("serve", "--dist=target/site", ...(hasProfile ? [] : ["--cargo-profile=quick"]), ...given);
