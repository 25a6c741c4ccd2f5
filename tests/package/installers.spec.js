// Whether each installer runs the hook that builds pkg/. A stub stands for the build, which npm.spec.js tests.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { root } from "../../scripts/lib/shell.js";

const STUB = `import fs from "node:fs"; fs.mkdirSync("pkg", { recursive: true }); fs.writeFileSync("pkg/hudlet.js", "");`;

function commitStubbedCopy(repository) {
  for (const file of [".gitignore", "scripts"]) cpSync(join(root, file), join(repository, file), { recursive: true });
  const { devDependencies: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json")));
  writeFileSync(join(repository, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(repository, "scripts/build-package.js"), STUB);
  const run = (command, ...args) => execFileSync(command, args, { cwd: repository });
  run("npm", "install");
  run("git", "init", "--quiet");
  run("git", "add", ".");
  run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--message", "Stub");
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  project: async ({}, use) => {
    const top = mkdtempSync(join(tmpdir(), "hudlet-installers-"));
    const [repository, app] = ["repository", "app"].map((name) => join(top, name));
    commitStubbedCopy(repository);
    mkdirSync(app);
    writeFileSync(join(app, "package.json"), "{}");
    await use({
      repository,
      app,
      install: (...command) =>
        spawnSync("npx", ["--yes", ...command, `git+${pathToFileURL(repository)}`], { cwd: app, encoding: "utf8" }),
      isBuilt: () => existsSync(join(app, "node_modules/hudlet/pkg/hudlet.js")),
    });
    rmSync(top, { recursive: true });
  },
});

test("installing the checkout's own packages builds nothing", ({ project }) => {
  expect(existsSync(join(project.repository, "pkg"))).toBe(false);
});

for (const npm of ["npm@10", "npm@11", "npm@12"]) {
  test(`${npm} builds a git install`, ({ project }) => {
    const { status, stderr } = project.install(npm, "install", "--allow-git=root");
    expect(status, stderr).toBe(0);
    expect(project.isBuilt()).toBe(true);
  });
}

for (const pnpm of ["pnpm@10", "pnpm@12"]) {
  test(`${pnpm} builds a git install, once the lines that it prints allow that`, ({ project }) => {
    const refusal = project.install(pnpm, "add");
    const [, setting, entry] = /(allowBuilds:|onlyBuiltDependencies:)\n\s*(.+)/.exec(refusal.stdout + refusal.stderr);
    writeFileSync(join(project.app, "pnpm-workspace.yaml"), `${setting}\n  ${entry}\n`);
    const { status, stdout, stderr } = project.install(pnpm, "add");
    expect(status, stdout + stderr).toBe(0);
    expect(project.isBuilt()).toBe(true);
  });
}
