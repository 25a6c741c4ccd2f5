// Writes the tables of docs/reference from the source. With --check, it fails if a page is out of date.
//
// A page asks for tables with `<!-- reference: KIND SOURCE NAME… -->`, and closes with `<!-- /reference -->`:
//
//   element ring min max        These attributes, members, CSS properties, events, slots and selectors of <hud-ring>
//   element ring                All of them that no other table has. `gauge` is what rings and bars share
//   elsewhere ring              Links to those that are on other pages
//   fields status.ts#Stats      An object's fields. The path is within www/src
//   members hud/api.ts#Hud      A type's methods and properties
//   function index.ts#createHud
//   entries sprite/api.ts#textOptions text
//   types index.ts              The exported types that have no table of fields
//   limits shapes               A table of scripts/reference/limits.js
//
// It fails if a public name has no description, or is in no table.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { manifest } from "./lib/manifest.js";
import { fail } from "./lib/shell.js";
import { anchorOf } from "./lib/snippets.js";
import { parseFile } from "./lib/typescript.js";
import { LIMITS } from "./reference/limits.js";
import {
  elementRows,
  entryRows,
  exportedTypes,
  fieldRows,
  functionRows,
  memberRows,
  typeRow,
} from "./reference/rows.js";

const FOLDER = "docs/reference";
const REQUEST = /(<!-- reference: (.+?) -->\n)[\s\S]*?(?=<!-- \/reference -->)/g;

/** Elements share an option if they give it the same name and the same description. */
const idOf = ({ name, description }) => `${name} ${description}`;

const { declarations } = (await manifest()).modules[0];
const elements = Object.fromEntries(declarations.map((each) => [each.tagName.replace("hud-", ""), elementRows(each)]));
elements.gauge = elements.ring.filter((row) => elements.bar.some((other) => idOf(other) === idOf(row)));

const pages = readdirSync(FOLDER).map((page) => {
  const text = readFileSync(`${FOLDER}/${page}`, "utf8");
  const requests = [...text.matchAll(REQUEST)].map(({ 2: words, index }) => {
    const [kind, source, ...names] = words.split(" ");
    const heading = text
      .slice(0, index)
      .match(/(?<=^#+ ).*/gm)
      .at(-1);
    return { page, heading, kind, source, names };
  });
  return { page, text, requests };
});
const requests = pages.flatMap((page) => page.requests);

/** The request whose table describes each row, by the row's id. */
const homes = new Map();

function rowsFor({ page, kind, source, names }) {
  if (kind === "limits")
    return LIMITS[source].map((cells) => ({ name: cells[0], headings: ["What", "Limit", "Past the limit"], cells }));
  if (kind === "element") {
    const free = elements[source].filter((row) => !homes.has(idOf(row)));
    const unknown = names.filter((name) => !free.some((row) => row.name === name));
    if (unknown.length > 0) fail(`${FOLDER}/${page} asks for ${unknown}, which ${source} lacks or another table has`);
    if (names.length === 0) return free;
    return names.flatMap((name) => free.filter((row) => (row.method ?? row.name) === name));
  }
  const [path, name] = source.split("#");
  const file = parseFile(`www/src/${path}`);
  if (kind === "fields") return fieldRows(file, name);
  if (kind === "function") return functionRows(file, name);
  if (kind === "entries") return entryRows(file, name, names);
  if (kind === "members")
    return memberRows(file, name, names.length > 0 ? names : undefined).filter((row) => !homes.has(idOf(row)));
  if (kind !== "types") fail(`${FOLDER}/${page} asks for an unknown kind of table, "${kind}"`);
  const hasTable = (type) => requests.some((request) => request.source.endsWith(`#${type}`));
  return exportedTypes(file)
    .filter((type) => !hasTable(type))
    .map((type) => typeRow(file, type));
}

/** A row goes to the first request that wants it, so the most specific requests come first. */
function turn({ kind, source, names }) {
  if (kind === "element") return names.length > 0 ? 1 : source === "gauge" ? 2 : 3;
  return kind === "fields" ? 0 : 4;
}

for (const request of requests.toSorted((one, other) => turn(one) - turn(other))) {
  if (request.kind === "elsewhere") continue;
  request.rows = rowsFor(request);
  for (const row of request.rows) homes.set(idOf(row), request);
}

for (const [element, rows] of Object.entries(elements)) {
  const missing = rows.filter((row) => !homes.has(idOf(row))).map(({ name }) => name);
  if (missing.length > 0) fail(`No page of ${FOLDER} describes the ${element}'s ${missing.join(", ")}`);
}

/** Groups items by a key, in the order of each key's first use. */
function grouped(items, keyOf) {
  return [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));
}

function tables(rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  return grouped(rows, ({ headings }) => headings.join())
    .map((group) => {
      // A column that is empty in every row is left out.
      const used = (cells) => cells.filter((_, column) => group.some((row) => row.cells[column]));
      const headings = used(group[0].headings);
      return `${line(headings)}|${"---|".repeat(headings.length)}\n${group.map(({ cells }) => line(used(cells))).join("")}\n`;
    })
    .join("");
}

function linksElsewhere({ page, source }) {
  const rows = new Set(elements[source].filter(({ method }) => !method).map(idOf));
  const sections = grouped(
    requests.filter((request) => request.page !== page),
    (request) => request.page + request.heading,
  );
  const items = sections.map((section) => {
    const names = section
      .flatMap((request) => request.rows ?? [])
      .filter((row) => rows.has(idOf(row)))
      .map(({ name }) => `\`${name}\``);
    const [{ heading, page: other }] = section;
    return names.length > 0 ? `- [${heading}](${other}#${anchorOf(heading)}): ${names.join(", ")}\n` : "";
  });
  return `${items.join("")}\n`;
}

for (const { page, text, requests } of pages) {
  const contents = requests.map((request) => (request.rows ? tables(request.rows) : linksElsewhere(request)));
  const after = text.replace(REQUEST, (_, opening) => `${opening}\n${contents.shift()}`);
  if (after === text) continue;
  if (process.argv.includes("--check")) fail(`${FOLDER}/${page} is out of date: run \`npm run docs\``);
  writeFileSync(`${FOLDER}/${page}`, after);
}
