// Runs tests/unit/, which needs no build. Arguments select files by part of their path.

import { runNodeTests } from "./lib/node-tests.js";
import { setUpPackages } from "./lib/setup.js";

setUpPackages();
runNodeTests("tests/unit", process.argv.slice(2));
