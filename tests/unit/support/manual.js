// The manual's pages and snippets, for the tests that check them and the tests that run them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../scripts/lib/shell.js";

const FENCE = /^```(\w*)\n([\s\S]*?)^```$/gm;

export const read = (path) => readFileSync(join(root, path), "utf8");

/** A page's text without its snippets. */
export const prose = (path) => read(path).replace(FENCE, "");

export const documents = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(root, "docs"), { recursive: true })
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`)
    .sort(),
];

export const isGuide = (path) => path.startsWith("docs/guides/");

export const snippets = documents.flatMap((path) =>
  [...read(path).matchAll(FENCE)].map(({ 1: language, 2: code, index, input }) => {
    const before = input.slice(0, index).split("\n");
    const heading = before.findLast((line) => /^#+ /.test(line)).replace(/^#+ /, "");
    return { path, place: `${path}:${before.length}`, heading, language, code };
  }),
);

/** True for a whole module that needs a bundler or a server. recipes.once.spec.js runs those. */
export const isRecipe = ({ path, language }) =>
  ["docs/guides/recipes.md", "docs/guides/frameworks.md"].includes(path) && ["js", "jsx"].includes(language);
