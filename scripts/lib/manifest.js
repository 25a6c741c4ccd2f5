// Describes the elements in the custom-elements manifest format, from each widget's `api.ts`: the
// option tables give names, types and defaults, and the doc comments the words.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

const WIDGETS = ["ring", "counter", "minimap"];
const MODULE = "pkg/hudlet.js";

const kebabCase = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const capitalized = (name) => name[0].toUpperCase() + name.slice(1);
const read = (path) => readFileSync(`www/src/${path}`, "utf8");
const oneLine = (text) => text.replace(/\s*\n\s*\*? ?/g, " ").trim();

async function importTables(widget) {
  const { outputFiles } = await build({
    entryPoints: [`www/src/${widget}/api.ts`],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** The documented entries of the top-level block that `opening` starts. */
function entries(source, opening) {
  const block = new RegExp(`${opening}\\b[^{]*\\{\\n([\\s\\S]*?)\\n\\}`).exec(source)?.[1] ?? "";
  const found = block.matchAll(
    /^ {2}\/\*\*([\s\S]*?)\*\/\n {2}(readonly )?"?([\w-]+)"?([\s\S]*?)[;,]$(?=\n {2}[/.]|(?![\s\S]))/gm,
  );
  return [...found].map(([, doc, readonly, name, rest]) => ({
    name,
    description: oneLine(doc),
    readonly: Boolean(readonly),
    rest: oneLine(rest),
  }));
}

function described(table, documented) {
  return Object.entries(table).map(([name, declared]) => {
    const { description } = documented.findLast((entry) => entry.name === name) ?? {};
    if (!description) throw new Error(`The option "${name}" has no doc comment`);
    return { name, declared, description };
  });
}

/** Splits at commas that no brackets enclose. */
function parameters(list) {
  const found = [""];
  let depth = 0;
  for (const character of list) {
    depth += Number("<({[".includes(character)) - Number(">)}]".includes(character));
    if (character === "," && depth === 0) found.push("");
    else found[found.length - 1] += character;
  }
  return found
    .map((parameter) => /(\w+)(\?)?: (.*)/.exec(parameter.trim()))
    .filter(Boolean)
    .map(([, name, optional, text]) => ({ name, type: { text }, ...(optional && { optional: true }) }));
}

function member({ name, description, readonly, rest }) {
  const [, getter, type] = (name === "get" && /^(\w+)\(\): ([^;]*)/.exec(rest)) || [];
  if (getter) return member({ name: getter, description, rest: type });
  const [, list, result] = /^\((.*)\): (.*)$/.exec(rest) ?? [];
  if (result)
    return { kind: "method", name, description, parameters: parameters(list), return: { type: { text: result } } };
  return {
    kind: "field",
    name,
    description,
    type: { text: rest.replace(/^\??: /, "") },
    ...(readonly && { readonly }),
  };
}

const settled = () => entries(read("widget/api.ts"), "interface Settles").map(member);

function element(widget, description, parts) {
  const names = { name: `Hud${capitalized(widget)}Element`, tagName: `hud-${widget}` };
  return { kind: "class", customElement: true, ...names, description, superclass: { name: "HTMLElement" }, ...parts };
}

function summary(source, widget) {
  return oneLine(
    new RegExp(`/\\*\\*((?:(?!\\*/)[\\s\\S])*)\\*/\\nexport type Hud${capitalized(widget)}Element`).exec(source)?.[1] ??
      "",
  );
}

async function widgetElement(widget) {
  const [source, tables] = [read(`${widget}/api.ts`), await importTables(widget)];
  const options = described(tables[`${widget}Options`], [
    ...entries(read("widget/options.ts"), "const commonOptions"),
    ...entries(source, `const ${widget}Options`),
  ]);
  const looks = Object.fromEntries(Object.entries(tables[`${widget}CssProperties`]).filter(([, look]) => look.syntax));
  const field = ({ declared: { type, initial }, description }) => ({
    description,
    type: { text: type },
    ...(initial !== null && initial !== "" && typeof initial !== "object" && { default: JSON.stringify(initial) }),
  });
  return element(widget, summary(source, widget), {
    attributes: options
      .filter(({ declared }) => !declared.propertyOnly)
      .map((option) => ({ name: kebabCase(option.name), fieldName: option.name, ...field(option) })),
    members: [
      ...options.map((option) => ({
        kind: "field",
        name: option.name,
        ...field(option),
        ...(!option.declared.propertyOnly && { attribute: kebabCase(option.name) }),
      })),
      ...entries(source, `interface ${capitalized(widget)}Members`).map(member),
      ...settled(),
    ],
    cssProperties: described(looks, [
      ...entries(read("widget/css-properties.ts"), "const commonCssProperties"),
      ...entries(source, `const ${widget}CssProperties`),
    ]).map(({ name, declared, description }) => ({
      name: `--hud-${kebabCase(name)}`,
      syntax: declared.syntax,
      default: declared.initial,
      description,
    })),
    events: [
      ...entries(source, `interface ${capitalized(widget)}Events`),
      ...entries(read("widget/api.ts"), "interface WidgetEvents"),
    ]
      .map(member)
      .map(({ name, type, description }) => ({ name, type, description })),
  });
}

export async function manifest() {
  const stage = element("stage", summary(read("stage/api.ts"), "stage"), { members: settled() });
  const declarations = [...(await Promise.all(WIDGETS.map(widgetElement))), stage];
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: "js", name, declaration: { name, module: MODULE } },
    { kind: "custom-element-definition", name: tagName, declaration: { name, module: MODULE } },
  ]);
  return { schemaVersion: "2.1.0", modules: [{ kind: "javascript-module", path: MODULE, declarations, exports }] };
}
