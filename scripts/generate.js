// Writes the Rust and the TypeScript that spec/ declares. With --check it fails if a file is out of date.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { tsImport } from "tsx/esm/api";
import { fail } from "./lib/shell.js";

function formatted(path, input) {
  const [command, ...args] = path.endsWith(".rs")
    ? ["rustfmt", "--edition", "2024"]
    : ["biome", "check", "--write", `--stdin-file-path=${path}`];
  return execFileSync(command, args, { input, encoding: "utf8" });
}

const { files } = await tsImport("../spec/index.ts", import.meta.url);
for (const [path, source] of Object.entries(files)) {
  const text = formatted(path, source);
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (process.argv.includes("--check")) fail(`${path} is out of date: run \`npm run generate\``);
  writeFileSync(path, text);
}
