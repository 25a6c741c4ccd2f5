import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

test("trunk accepts any NO_COLOR", () => {
  for (const script of ["scripts/build.js", "scripts/start.js"]) {
    for (const NO_COLOR of ["1", "yes", ""]) {
      // It gets as far as looking for the file only once its arguments and environment have passed.
      const { stdout, stderr } = spawnSync("node", [script, "--config", "absent.toml"], {
        env: { ...process.env, NO_COLOR },
        encoding: "utf8",
      });
      assert.match(stdout + stderr, /ERROR.*absent\.toml/);
    }
  }
});
