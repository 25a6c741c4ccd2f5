// The script's constants, and a description of each message in the terms of `www/src/runtime/codecs.ts`.

import type { Choice, Constant, Section, Struct, Type } from "../schema.js";
import { BANNER, lines, namedTypesIn, sentFields, snakeCase, taggedMessages, uncapitalized } from "./names.js";
import { tablesFile } from "./tables.js";

const doc = (text?: string): string => (text ? `/** ${text} */\n` : "");
const valuesName = ({ name }: Choice): string => snakeCase(uncapitalized(name)).toUpperCase().replace(/S?$/, "S");

function messagesFile(section: Section, sections: readonly Section[]): string {
  const imported = new Set<string>();

  /** What goes before the name of a type, which may be another section's. */
  function prefix(type: Choice | Struct): string {
    const home = sections.find(({ types }) => types.includes(type));
    if (!home) throw new Error(`No section has ${type.name} among its types`);
    if (home === section) return "";
    imported.add(home.name);
    return `${home.name}.`;
  }

  function codec(type: Type): string {
    switch (type.kind) {
      case "color":
      case "image":
        return "codec.number";
      case "typedArray":
        return `codec.typedArray<${type.name ?? "codec.Column"}>()`;
      case "optional":
      case "list":
        return `codec.${type.kind}(${codec(type.item)})`;
      case "array":
        return `codec.array(${codec(type.item)}, ${type.length})`;
      case "choice":
        return `codec.choice(${prefix(type)}${valuesName(type)})`;
      case "struct":
        return `${prefix(type)}${type.name}`;
      default:
        return `codec.${type.kind}`;
    }
  }

  const codecs = (fields: [string, Type][]) => `{ ${fields.map(([name, type]) => `${name}: ${codec(type)}`)} }`;

  /** Statements that do what the type's codec would. */
  function write(type: Type, value: string): string {
    if (type.kind === "struct") return lines(sentFields(type), ([name, field]) => write(field, `${value}.${name}`));
    if (type.kind === "choice") return `out.number(${prefix(type)}${valuesName(type)}.indexOf(${value}));`;
    if (type.kind === "array") return `for (const part of ${value}) ${write(type.item, "part")}`;
    if (type.kind === "list")
      return `out.number(${value}.length);\nfor (const item of ${value}) {\n${write(type.item, "item")}\n}`;
    if (type.kind === "optional")
      return `out.number(${value} === undefined ? 0 : 1);\nif (${value} !== undefined) {\n${write(type.item, value)}\n}`;
    return type.kind === "number" ? `out.number(${value});` : `${codec(type)}.write(out, ${value});`;
  }

  function define(type: Choice | Struct): string {
    if (type.kind === "struct")
      return `export const ${type.name} = codec.record(${codecs(sentFields(type))});
        export type ${type.name} = codec.ValueOf<typeof ${type.name}>;\n`;
    return `export const ${valuesName(type)} = ${JSON.stringify(Object.keys(type.values))} as const;
      export type ${type.name} = (typeof ${valuesName(type)})[number];\n`;
  }

  const types = [...new Set(section.types.flatMap(namedTypesIn))].filter((type) => section.types.includes(type));
  const definitions = lines(types, define);
  const messages = lines(
    taggedMessages(sections).filter((message) => message.section === section),
    ({ name, tag, doc: text, fields, answer, isFrequent }) => {
      const entries = Object.entries(fields);
      const parameters = [tag, codecs(entries)];
      if (answer || isFrequent) parameters.push(answer ? codec(answer) : "undefined");
      if (isFrequent)
        parameters.push(
          `(out, { ${Object.keys(fields)} }) => {\n${lines(entries, ([field, type]) => write(type, field))}\n}`,
        );
      return `${doc(text)}export const ${name} = codec.message(${parameters});`;
    },
  );
  const imports = [
    `import * as codec from "${section.name === "runtime" ? "." : "../runtime"}/codecs.js";`,
    ...[...imported].map((name) => `import * as ${name} from "../${name}/messages.js";`),
  ];
  return `${BANNER}\n${imports.join("\n")}\n\n${definitions}\n${messages}\n`;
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
