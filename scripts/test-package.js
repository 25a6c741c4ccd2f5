// Installs Hudlet outside the checkout, as its users do, and tests it there. The git installs take the last commit.

import { setUpTests } from "./lib/setup.js";
import { run } from "./lib/shell.js";

await setUpTests();
run("playwright", ["test", "--config", "tests/package", ...process.argv.slice(2)]);
