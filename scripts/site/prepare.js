// Trunk's first step: the package, optimised if the site is.

import { run } from "../lib/shell.js";

run("node", ["scripts/build-package.js", ...(process.env.TRUNK_PROFILE === "release" ? [] : ["--dev"])]);
