// Holds pkg/ to release 0.1.0. What released/ says of that release never changes. tests/render/released.rs holds the crate.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as hudlet from "../../pkg/hudlet.js";
import { root } from "../../scripts/lib/shell.js";
import { facts } from "./released/facts.js";

const folder = join(root, "tests/built/released");

test("every released export, tag, attribute, member, event, CSS property and default is still there", () => {
  const today = new Set(facts(JSON.parse(readFileSync("pkg/custom-elements.json")), hudlet));
  const released = readFileSync(join(folder, "0.1.0.txt"), "utf8").trim().split("\n");
  assert.deepEqual(
    released.filter((fact) => !today.has(fact)),
    [],
  );
});

test("a strict program written against the release's types still compiles", () => {
  const { status, stdout } = spawnSync("tsc", ["--project", folder], { encoding: "utf8" });
  assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
});
