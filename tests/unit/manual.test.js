// Checks the manual's text. tests/browser/manual.once.spec.js and recipes.once.spec.js run its examples.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { anchorOf } from "../../scripts/lib/snippets.js";
import { documents, isGuide, isRecipe, prose, read, snippets } from "./support/manual.js";

const links = documents.flatMap((path) =>
  [...prose(path).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
    path,
    target: file ? join(dirname(path), file) : path,
    anchor,
  })),
);

test("links, their headings and images exist", () => {
  const anchors = (path) => [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));
  const broken = links
    .filter(({ target, anchor }) => !existsSync(join(root, target)) || (anchor && !anchors(target).includes(anchor)))
    .map(({ path, target, anchor }) => `${path} links to ${target}#${anchor}`);
  assert.deepEqual(broken, []);
});

test("the README links to every page", () => {
  const listed = new Set(links.filter(({ path }) => path === "README.md").map(({ target }) => target));
  const unlisted = documents.slice(1).filter((path) => !listed.has(path));
  assert.deepEqual(unlisted, []);
});

test("all the guides together have under 8,000 words, code included", () => {
  const words = documents.filter(isGuide).flatMap((path) => read(path).match(/\S+/g)).length;
  assert.ok(words > 0 && words < 8000, `they have ${words}`);
});

test("every snippet is in a language that is checked", () => {
  // "text" is a diagram. Only the recipes' test can run JSX.
  const languages = ["html", "js", "rust", "sh", "text"];
  const unchecked = snippets.filter((snippet) => !languages.includes(snippet.language) && !isRecipe(snippet));
  assert.deepEqual(unchecked, []);
});

test("every npm script that is named exists", () => {
  const { scripts } = JSON.parse(read("package.json"));
  for (const path of documents) {
    for (const [, name] of read(path).matchAll(/npm run ([\w:]*\w)/g)) assert.ok(name in scripts, `${path}: ${name}`);
  }
});

test("a Rust snippet's lines are the example's, in order", () => {
  const lines = (code) => code.match(/\S.*/g);
  const example = lines(read("examples/render_png/main.rs"));
  for (const { place, code } of snippets.filter(({ language }) => language === "rust")) {
    let at = -1;
    for (const line of lines(code)) {
      at = example.indexOf(line, at + 1);
      assert.notEqual(at, -1, `${place}: ${line}`);
    }
  }
});
