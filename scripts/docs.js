// Writes the manual's reference tables from the source. With --check it fails if one is out of date.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { manifest } from "./lib/manifest.js";
import { optionKeys } from "./lib/option-keys.js";
import { fail } from "./lib/shell.js";
import { parseFile } from "./lib/typescript.js";

const code = (text) => (text ? `\`${text}\`` : "");

function table(headings, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  return rows.length === 0 ? "" : `${line(headings)}|${"---|".repeat(headings.length)}\n${rows.map(line).join("")}\n`;
}

function keyRows(tagName) {
  const widget = tagName.replace("hud-", "");
  const interfaces = [`${widget[0].toUpperCase()}${widget.slice(1)}Members`];
  const keys = [
    ...optionKeys(parseFile(`www/src/${widget}/api.ts`), interfaces),
    ...optionKeys(parseFile("www/src/widget/api.ts"), ["Settles", "Pictures"]),
  ];
  return keys.map(({ method, parameter, key, type, description }) => {
    if (!description) fail(`The key "${key}" of ${method}'s ${parameter} has no doc comment`);
    return [code(method), code(`${parameter}.${key}`), code(type), description];
  });
}

function reference({ tagName, members, cssProperties = [], events = [] }) {
  const call = ({ name, parameters }) =>
    `${name}(${parameters.map((each) => each.name + (each.optional ? "?" : "")).join(", ")})`;
  const isOption = (member) => member.kind === "field" && !member.readonly;
  return [
    table(
      ["Attribute", "Property", "Type", "Default", "Meaning"],
      members
        .filter(isOption)
        .map((each) => [
          code(each.attribute),
          code(each.name),
          code(each.type.text),
          code(each.default),
          each.description,
        ]),
    ),
    table(
      ["Method or read-only property", "Gives", "Meaning"],
      members
        .filter((each) => !isOption(each))
        .map((each) => [
          code(each.parameters ? call(each) : each.name),
          code((each.return ?? each).type.text.replace(/^void$/, "")),
          each.description,
        ]),
    ),
    table(["Method", "Key", "Type", "Meaning"], keyRows(tagName)),
    table(
      ["CSS property", "Default", "Meaning"],
      cssProperties.map((each) => [code(each.name), code(each.default), each.description]),
    ),
    table(
      ["Event", "Meaning"],
      events.map((each) => [code(each.name), each.description]),
    ),
  ].join("");
}

const { declarations } = (await manifest()).modules[0];
for (const path of readdirSync("docs")
  .filter((file) => file.endsWith(".md"))
  .map((file) => `docs/${file}`)) {
  const before = readFileSync(path, "utf8");
  const after = before.replace(/(<!-- reference: (\S+) -->\n)[\s\S]*?(?=<!-- \/reference -->)/g, (_, opening, tag) => {
    return `${opening}\n${reference(declarations.find(({ tagName }) => tagName === tag))}`;
  });
  if (after === before) continue;
  if (process.argv.includes("--check")) fail(`${path} is out of date: run \`npm run docs\``);
  writeFileSync(path, after);
}
