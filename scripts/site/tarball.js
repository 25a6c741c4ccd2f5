// The package as npm packs it, so that a visitor can install it by its URL.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { run } from "../lib/shell.js";

const STAGE = "target/tarball";
// With no scripts, neither packing nor installing builds it again.
const { scripts, devDependencies, ...description } = JSON.parse(readFileSync("package.json", "utf8"));

export const tarballName = `${description.name}-${description.version}.tgz`;

export function writeTarball(folder) {
  rmSync(STAGE, { recursive: true, force: true });
  for (const path of readdirSync(".").filter((name) => /^(pkg|README\.md|LICENSE-.*)$/.test(name)))
    cpSync(path, join(STAGE, path), { recursive: true });
  writeFileSync(join(STAGE, "package.json"), JSON.stringify(description, null, 2));
  run("npm", ["pack", resolve(STAGE), "--loglevel=error", "--pack-destination", resolve(folder)]);
}
