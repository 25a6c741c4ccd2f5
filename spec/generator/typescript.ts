// The script's constants, and a typed function for each message.

import type { Choice, Constant, Section, Struct, Type } from "../schema.js";
import { BANNER, lines, sentFields, snakeCase, taggedMessages, typesInUse, uncapitalized } from "./names.js";
import { tablesFile } from "./tables.js";

const doc = (text?: string): string => (text ? `/** ${text} */\n` : "");
const valuesName = ({ name }: Choice): string => snakeCase(uncapitalized(name)).toUpperCase().replace(/S?$/, "S");

function typeName(type: Type): string {
  switch (type.kind) {
    case "number":
    case "color":
    case "image":
      return "number";
    case "flag":
      return "boolean";
    case "numbers":
      return "Float64Array";
    case "length":
      return "Length";
    case "optional":
      return `${typeName(type.item)} | undefined`;
    case "list":
      return `readonly (${typeName(type.item)})[]`;
    case "array":
      return `readonly [${new Array(type.length).fill(typeName(type.item))}]`.replace(
        /\[number(,number){4,}\]/,
        "number[]",
      );
    default:
      return type.name;
  }
}

/** Statements that write `value`. */
function write(type: Type, value: string, depth = 0): string {
  const item = `item${depth || ""}`;
  switch (type.kind) {
    case "color":
    case "image":
      return `out.number(${value});`;
    case "optional":
      return `out.flag(${value} !== undefined);\nif (${value} !== undefined) { ${write(type.item, value, depth)} }`;
    case "list":
      return `out.number(${value}.length);\nfor (const ${item} of ${value}) { ${write(type.item, item, depth + 1)} }`;
    case "array":
      return `for (const ${item} of ${value}) { ${write(type.item, item, depth + 1)} }`;
    case "choice":
      return `out.number(${valuesName(type)}.indexOf(${value}));`;
    case "struct":
      return `write${type.name}(out, ${value});`;
    default:
      return `out.${type.kind}(${value});`;
  }
}

/** An expression that reads a part of an answer. */
function read(type: Type): string {
  switch (type.kind) {
    case "number":
    case "color":
      return "next()";
    case "flag":
      return "next() !== 0";
    case "optional":
      return `next() ? ${read(type.item)} : undefined`;
    case "list":
      return `Array.from({ length: next() }, () => ${read(type.item)})`;
    case "array":
      return `[${new Array(type.length).fill(read(type.item))}]`;
    case "struct":
      return `read${type.name}(next)`;
    default:
      throw new Error(`An answer can't hold a ${type.kind}`);
  }
}

const members = (fields: [string, Type][]): string =>
  lines(fields, ([name, type]) => `${name}${type.kind === "optional" ? "?" : ""}: ${typeName(type)};`);

function define(type: Choice | Struct): string {
  if (type.kind === "struct") return `export interface ${type.name} {\n${members(sentFields(type))}\n}\n`;
  return `export const ${valuesName(type)} = ${JSON.stringify(Object.keys(type.values))} as const;
    export type ${type.name} = (typeof ${valuesName(type)})[number];\n`;
}

function writer(struct: Struct): string {
  const body = lines(sentFields(struct), ([name, type]) => write(type, `value.${name}`));
  return `export function write${struct.name}(out: Commands, value: ${struct.name}): void {\n${body}\n}\n`;
}

function reader(struct: Struct): string {
  const body = lines(sentFields(struct), ([name, type]) => `${name}: ${read(type)},`);
  return `export function read${struct.name}(next: () => number): ${struct.name} {\nreturn {\n${body}\n};\n}\n`;
}

function messagesFile(section: Section, sections: readonly Section[]): string {
  const { sent, answered } = typesInUse(sections);
  const structs = section.types.filter((type) => type.kind === "struct");
  const senders = taggedMessages(sections)
    .filter((message) => message.section === section)
    .map(({ name, tag, doc: text, fields, answer }) => {
      const entries = Object.entries(fields);
      const message = entries.length > 0 ? `, message: {\n${members(entries)}\n}` : "";
      const steps = [
        `out.begin(${tag}, ${section.subject});`,
        ...entries.map(([field, type]) => write(type, `message.${field}`)),
        "out.end();",
        ...(answer ? [`const next = out.answer();\nreturn ${read(answer)};`] : []),
      ];
      const signature = `${name}(out: Commands, ${section.subject}: number${message}): ${answer ? typeName(answer) : "void"}`;
      return `${doc(text)}export function ${signature} {\n${steps.join("\n")}\n}\n`;
    });
  const body = [
    ...section.types.map(define),
    ...structs.filter((struct) => sent.has(struct)).map(writer),
    ...structs.filter((struct) => answered.has(struct)).map(reader),
    ...senders,
  ].join("\n");

  const importFrom = (folder: string, file: string, names: string[]) => {
    const used = names.filter((name) => new RegExp(`\\b${name.replace("type ", "")}\\b`).test(body));
    const path = folder === section.name ? `./${file}.js` : `../${folder}/${file}.js`;
    return used.length > 0 ? `import { ${used} } from "${path}";` : "";
  };
  const imports = [
    importFrom("runtime", "commands", ["type Commands", "type Length"]),
    ...sections
      .filter((other) => other !== section)
      .map(({ name, types }) =>
        importFrom(
          name,
          "messages",
          types.flatMap((type) => [
            `type ${type.name}`,
            ...(type.kind === "choice" ? [valuesName(type)] : [`write${type.name}`, `read${type.name}`]),
          ]),
        ),
      ),
  ];
  return `${BANNER}\n${lines(imports, String)}\n\n${body}`;
}

export function scriptFiles(sections: readonly Section[], constants: Record<string, Constant>): Record<string, string> {
  const files: Record<string, string> = {
    "www/src/constants.ts": `${BANNER}\n${lines(
      Object.entries(constants),
      ([name, constant]) => `${doc(constant.doc)}export const ${name} = ${constant.value};`,
    )}\n`,
  };
  for (const section of sections) {
    files[`www/src/${section.name}/messages.ts`] = messagesFile(section, sections);
    const tables = tablesFile(section);
    if (tables) files[`www/src/${section.name}/generated.ts`] = tables;
  }
  return files;
}
