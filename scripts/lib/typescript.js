// Reads TypeScript's syntax. The compiler itself has no stable API for scripts.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "@babel/parser";

export function parseFile(path) {
  const text = readFileSync(path, "utf8");
  const plugins = [["typescript", { dts: path.endsWith(".d.ts") }]];
  try {
    return {
      path,
      text,
      body: parse(text, { sourceType: "module", plugins, createImportExpressions: true }).program.body,
    };
  } catch (cause) {
    throw new Error(`${path}: ${cause.message}`, { cause });
  }
}

/** The source file that a relative specifier names, if there is one. */
function resolveImport(importer, specifier) {
  if (!specifier.startsWith(".")) return undefined;
  const stem = join(dirname(importer), specifier).replace(/\.[jt]s$/, "");
  return [`${stem}.ts`, `${stem}.d.ts`, `${stem}/index.ts`].find(existsSync);
}

/**
 * Finds the top-level declaration that `name` means in `file`, through imports and re-exports. `space` is "type" or
 * "value". The result's `statement` is what a doc comment stands before.
 */
export function findDeclaration(file, name, space) {
  const follow = ({ source }, original) => {
    const path = resolveImport(file.path, source.value);
    return path && findDeclaration(parseFile(path), original, space);
  };
  for (const statement of file.body) {
    const declared = statement.declaration ?? statement;
    const isType = ["TSInterfaceDeclaration", "TSTypeAliasDeclaration"].includes(declared.type);
    const node = (declared.declarations ?? [declared]).find(({ id }) => id?.name === name);
    if (node && isType === (space === "type")) return { file, node, statement };
    const link = statement.source && statement.specifiers?.find((item) => (item.exported ?? item.local).name === name);
    if (link) return follow(statement, (link.imported ?? link.local ?? link.exported).name);
  }
  return file.body
    .filter(({ type }) => type === "ExportAllDeclaration")
    .map((statement) => follow(statement, name))
    .find(Boolean);
}

/** The doc comment before a node, on one line. */
export function docComment({ leadingComments = [] }) {
  const comment = leadingComments.findLast(({ type, value }) => type === "CommentBlock" && value.startsWith("*"));
  return comment?.value.replace(/^\*|\s*\n\s*\*? ?/g, " ").trim();
}

/** A node's source, on one line. */
export function sourceText(file, { start, end }) {
  return file.text.slice(start, end).replace(/\s*\n\s*/g, " ");
}
