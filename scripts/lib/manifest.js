// Describes the elements in the custom-elements manifest format, from each widget's `api.ts`: the
// option tables give names, types and defaults, and the doc comments the words.

import { build } from "esbuild";
import { interfaceMembers, tableDocs, typeTags } from "./doc-comments.js";
import { docComment, findDeclaration, parseFile } from "./typescript.js";

const WIDGETS = ["ring", "bar", "counter", "sparkline", "minimap"];
const MODULE = "pkg/hudlet.js";

const kebabCase = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const capitalized = (name) => name[0].toUpperCase() + name.slice(1);
const className = (widget) => `Hud${capitalized(widget)}Element`;

async function importTables(path) {
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** The entries of the exported table `tableName` that pass `isListed`, each with its doc comment. */
function described(file, tables, tableName, isListed = () => true) {
  if (!tables[tableName]) throw new Error(`${file.path} must export ${tableName}`);
  const docs = tableDocs(file, tableName);
  const entries = Object.entries(tables[tableName]).filter(([, declared]) => isListed(declared));
  return entries.map(([name, declared]) => {
    if (!docs.get(name)) throw new Error(`"${name}" in ${tableName} has no doc comment`);
    return { name, declared, description: docs.get(name) };
  });
}

function element(file, widget, parts) {
  const name = className(widget);
  const description = docComment(findDeclaration(file, name, "type")?.statement ?? {})?.split(" @")[0];
  if (!description) throw new Error(`${file.path} must have a type ${name} with a doc comment`);
  const superclass = { name: "HTMLElement" };
  const tags = typeTags(file, name);
  const tagged = (wanted) => tags.flatMap(({ tag, ...entry }) => (tag === wanted ? entry : []));
  const styling = { slots: tagged("slot"), cssParts: tagged("csspart"), cssStates: tagged("cssstate") };
  const tagName = `hud-${widget}`;
  return { kind: "class", customElement: true, name, tagName, description, superclass, ...parts, ...styling };
}

async function widgetElement(widget, shared) {
  const file = parseFile(`www/src/${widget}/api.ts`);
  const tables = await importTables(file.path);
  const options = described(file, tables, `${widget}Options`);
  const cssProperties = described(file, tables, `${widget}CssProperties`, ({ syntax }) => syntax);
  const own = (suffix) => interfaceMembers(file, capitalized(widget) + suffix);
  const field = ({ declared: { type, initial }, description }) => ({
    description,
    type: { text: type },
    ...(initial !== null && initial !== "" && typeof initial !== "object" && { default: JSON.stringify(initial) }),
  });
  const once = (list) => list.filter((item, index) => list.findIndex(({ name }) => name === item.name) === index);
  return element(file, widget, {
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
      ...once([...own("Members"), ...shared.members]),
    ],
    cssProperties: cssProperties.map(({ name, declared, description }) => ({
      name: `--hud-${kebabCase(name)}`,
      syntax: declared.syntax,
      default: declared.initial,
      description,
    })),
    events: once([...own("Events"), ...shared.events]).map(({ name, type, description }) => ({
      name,
      type,
      description,
    })),
  });
}

export async function manifest() {
  const api = parseFile("www/src/widget/api.ts");
  const shared = {
    members: ["Settles", "Pictures"].flatMap((name) => interfaceMembers(api, name)),
    events: interfaceMembers(api, "WidgetEvents"),
  };
  const stageApi = parseFile("www/src/stage/api.ts");
  const stage = element(stageApi, "stage", {
    members: [...interfaceMembers(stageApi, "StageMembers"), ...shared.members],
  });
  const declarations = [...(await Promise.all(WIDGETS.map((widget) => widgetElement(widget, shared)))), stage];
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: "js", name, declaration: { name, module: MODULE } },
    { kind: "custom-element-definition", name: tagName, declaration: { name, module: MODULE } },
  ]);
  return { schemaVersion: "2.1.0", modules: [{ kind: "javascript-module", path: MODULE, declarations, exports }] };
}
