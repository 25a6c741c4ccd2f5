import { readdirSync } from "node:fs";
import { fail, run } from "./shell.js";

/** Runs the `*.test.js` under `folder`, or those with one of `filters` in their path. They may import TypeScript. */
export function runNodeTests(folder, filters = []) {
  // Node 20 expands no globs.
  const files = readdirSync(folder, { recursive: true })
    .map((file) => `${folder}/${file}`)
    .filter(
      (file) => file.endsWith(".test.js") && (filters.length === 0 || filters.some((part) => file.includes(part))),
    );
  if (files.length === 0) fail(`No test in ${folder} has ${filters.join(" or ")} in its path`);
  run("node", ["--import", "tsx", "--test", "--test-reporter=spec", ...files.sort()]);
}
