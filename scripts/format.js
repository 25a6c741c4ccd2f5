import { setUpBuild } from "./lib/setup.js";
import { run } from "./lib/shell.js";

setUpBuild();
run("cargo", ["fmt", "--all"]);
run("biome", ["check", "--write"]);
