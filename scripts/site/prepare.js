// Trunk's first step: the package, as small as it gets only in a release.

import { run } from "../lib/shell.js";

run("node", ["scripts/build-package.js", ...(process.env.TRUNK_PROFILE === "release" ? [] : ["--quick"])]);
