// Holds pkg/ to its releases. What released/ says of a release never changes, and each release's file lists only the
// facts that it added. tests/render/released.rs holds the crate.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as hudlet from "../../pkg/hudlet.js";
import { root } from "../../scripts/lib/shell.js";
import { facts } from "./released/facts.js";

const folder = join(root, "tests/built/released");

/**
 * A released default may change only if it is named here, as in `"hud-ring: attribute max": "100"`. CHANGELOG.md must
 * give its upgrade step.
 */
const CHANGED_DEFAULTS = {};

const today = new Set(facts(JSON.parse(readFileSync("pkg/custom-elements.json")), hudlet));
const released = readdirSync(folder)
  .filter((name) => name.endsWith(".txt"))
  .flatMap((name) => readFileSync(join(folder, name), "utf8").trim().split("\n"));

test("every released export, tag, attribute, member, event, CSS property and default is still there", () => {
  const expected = released.map((fact) => {
    const name = fact.replace(/(,| is ).*/, "");
    return name in CHANGED_DEFAULTS ? fact.replace(/, default .*/, `, default ${CHANGED_DEFAULTS[name]}`) : fact;
  });
  assert.deepEqual(
    expected.filter((fact) => !today.has(fact)),
    [],
  );
});

test("a strict program written against the release's types still compiles", () => {
  const { status, stdout } = spawnSync("tsc", ["--project", folder], { encoding: "utf8" });
  assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
});
