// Runs tests/unit/ in Node, where a test may import the TypeScript in www/src. Arguments select files by part of their path.

import { readdirSync } from "node:fs";
import { setUpPackages } from "./lib/setup.js";
import { fail, run } from "./lib/shell.js";

const filters = process.argv.slice(2);
// Node 20 expands no globs.
const files = readdirSync("tests/unit", { recursive: true })
  .map((file) => `tests/unit/${file}`)
  .filter((file) => file.endsWith(".test.js") && (filters.length === 0 || filters.some((part) => file.includes(part))));
if (files.length === 0) fail(`No unit test has ${filters.join(" or ")} in its path`);

setUpPackages();
run("node", ["--import", "tsx", "--test", "--test-reporter=spec", ...files.sort()]);
