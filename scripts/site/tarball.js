// The package as npm packs it, so that a visitor can install it by its URL.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { run } from "../lib/shell.js";

// With no scripts, neither packing nor installing builds it again.
const { scripts, devDependencies, ...description } = JSON.parse(readFileSync("package.json", "utf8"));

export const tarballName = `${description.name}-${description.version}.tgz`;

export function writeTarball(folder) {
  const stage = mkdtempSync(join(tmpdir(), "hudlet-"));
  for (const path of readdirSync(".").filter((name) => /^(pkg|README\.md|LICENSE-.*)$/.test(name)))
    cpSync(path, join(stage, path), { recursive: true });
  writeFileSync(join(stage, "package.json"), JSON.stringify(description, null, 2));
  run("npm", ["pack", stage, "--loglevel=error", "--pack-destination", resolve(folder)]);
  rmSync(stage, { recursive: true });
}
