// Works out which of a crate's files name items of which others. `mod x;` and `pub use` name nothing by themselves,
// and a path through a re-export counts for the file that defines the item. A method call has no path, so it isn't seen.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tokenTrees } from "./rust-tokens.js";

const DEFINING = ["fn", "struct", "enum", "union", "trait", "type", "const", "static"];
const isWord = (token) => typeof token === "string" && /^[A-Za-z_]/.test(token);

/** Flattens `a::{b, c::d as e, f::*}`. */
function useTree(tokens, prefix = []) {
  const comma = tokens.indexOf(",");
  if (comma >= 0) return [tokens.slice(0, comma), tokens.slice(comma + 1)].flatMap((part) => useTree(part, prefix));
  if (tokens.length === 0) return [];
  const [named, last] = [tokens.includes("as") ? tokens.slice(0, -2) : tokens, tokens.at(-1)];
  const path = [...prefix, ...named.filter((token) => isWord(token) && (token !== "self" || prefix.length === 0))];
  return last.tokens ? useTree(last.tokens, path) : [{ name: last === "self" ? path.at(-1) : last, path }];
}

function scan(module, tokens, isTopLevel) {
  for (let at = 0; at < tokens.length; at++) {
    const [before, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
    const isExported = before === "pub" || (before?.bracket === "(" && tokens[at - 2] === "pub");
    if (token === "mod" && isWord(next)) {
      module.children.set(next, readChild(module, next, tokens[at + 2].tokens));
      at += 2;
    } else if (token === "use" && next !== "<") {
      const end = tokens.indexOf(";", at);
      for (const link of useTree(tokens.slice(at + 1, end))) module.uses.push({ ...link, isExported });
      at = end;
    } else if (token.tokens) {
      if (before !== "pub" || token.bracket !== "(") scan(module, token.tokens, false);
    } else if (isWord(token) && DEFINING.includes(before)) {
      if (isTopLevel) module.defined.add(token);
    } else if (isWord(token) && next !== ":" && !(before === "." && tokens[at - 2] !== ".")) {
      const path = [token];
      for (; tokens[at + 1] === "::" && isWord(tokens[at + 2]); at += 2) path.push(tokens[at + 2]);
      module.paths.push(path);
    }
  }
}

function readModule(facts, tokens = tokenTrees(readFileSync(facts.file, "utf8"))) {
  const module = { ...facts, children: new Map(), defined: new Set(), uses: [], paths: [] };
  scan(module, tokens, true);
  return module;
}

function readChild(parent, name, inlineTokens) {
  const folder = join(parent.folder, name);
  const file = inlineTokens ? parent.file : [`${folder}.rs`, join(folder, "mod.rs")].find(existsSync);
  if (!file) throw new Error(`${parent.file} declares the module ${name}, which has no file`);
  return readModule({ parent, file, folder, layer: parent.layer ?? name }, inlineTokens);
}

const rootOf = (module) => (module.parent ? rootOf(module.parent) : module);
const family = (module) => [module, ...[...module.children.values()].flatMap(family)];

/** What `name` means in `module`: `{ module }`, or `{ module, isItem }` for an item that the module defines. */
function lookUp(module, name, following) {
  const others = { crate: rootOf(module), super: module.parent, self: module };
  const named = Object.hasOwn(others, name) ? others[name] : module.children.get(name);
  if (named) return { module: named };
  if (module.defined.has(name)) return { module, isItem: true };
  const candidates = [name, "*"].flatMap((wanted) => module.uses.filter((link) => link.name === wanted));
  for (const link of candidates.filter((candidate) => !following.includes(candidate))) {
    const within = [...following, link];
    const found = resolve(module, link.path, within);
    if (link.name === name) return found;
    const globbed = found && !found.isItem && lookUp(found.module, name, within);
    if (globbed) return globbed;
  }
}

/** Undefined for another crate's path, or a local variable. */
function resolve(module, [first, ...rest], following = []) {
  let found = lookUp(module, first, following);
  for (const name of rest) {
    if (!found || found.isItem) break;
    // An item that a macro defines is in the module that the path names.
    const isImported = found.module.uses.some((link) => link.name === name);
    found = lookUp(found.module, name, following) ?? (isImported ? undefined : { ...found, isItem: true });
  }
  return found;
}

/**
 * For each module of the crate in `folder`, without its tests: its `file`, its top-level module as `layer`, the
 * `roots` that its paths start with, and the modules whose items it `imports`.
 */
export function readCrate(folder) {
  return family(readModule({ file: join(folder, "lib.rs"), folder })).map((module) => {
    const used = [...module.paths, ...module.uses.filter((link) => !link.isExported).map((link) => link.path)];
    const written = [...module.paths, ...module.uses.map((link) => link.path)];
    const owners = used.map((path) => resolve(module, path)).flatMap((found) => (found?.isItem ? found.module : []));
    return {
      file: module.file,
      layer: module.layer,
      roots: new Set(written.map(([first]) => first)),
      imports: new Set(owners.filter(({ file }) => file !== module.file)),
    };
  });
}

/** Maps each of the crate's files to those that it imports from. */
export function moduleGraph(modules) {
  const graph = new Map(modules.map(({ file }) => [file, new Set()]));
  for (const { file, imports } of modules) for (const imported of imports) graph.get(file).add(imported.file);
  return graph;
}
