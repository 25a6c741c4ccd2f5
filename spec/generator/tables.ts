// The rows that option structs add to the tables of attributes and CSS properties.

import type { Field, Section, Struct } from "../schema.js";
import { BANNER, lines, uncapitalized } from "./names.js";

const HELPERS = {
  "../css/properties.js": ["colorProperty", "lengthProperty"],
  "../widget/image-source.js": ["image"],
  "../widget/options.js": ["choice", "flag", "numeric", "optionalFlag"],
};

function option({ type, initial, option: range }: Field): string {
  if (type.kind === "flag") return initial ? "flag(true)" : "flag()";
  if (type.kind === "choice") return `choice(${Object.keys(type.values).map((value) => JSON.stringify(value))})`;
  if (type.kind === "optional" && type.item.kind === "image") return "image()";
  if (type.kind === "optional" && type.item.kind === "flag") return "optionalFlag()";
  const number = type.kind === "optional" ? type.item : type;
  if (number.kind !== "number") throw new Error(`A ${type.kind} can't be a generated option: parse it in api.ts`);
  const limits = { ...range, ...(!number.rust.startsWith("f") && { integer: true }) };
  const fallback = initial ?? (type.kind === "optional" ? null : 0);
  return `numeric(${fallback}${Object.keys(limits).length > 0 ? `, ${JSON.stringify(limits)}` : ""})`;
}

function cssProperty({ type, css }: Field): string {
  const [initial, forced] = [css?.initial, css?.forced].map((text) => JSON.stringify(text));
  return type.kind === "color" ? `colorProperty(${initial}, ${forced})` : `lengthProperty(${initial})`;
}

function table({ name, fields }: Struct, suffix: string, key: "option" | "css", row: (field: Field) => string): string {
  const rows = lines(
    Object.entries(fields).filter(([, field]) => field[key]),
    ([name, field]) =>
      `/** ${field.webDoc ?? field.doc?.replace("logical pixels", "CSS pixels")} */\n${name}: ${row(field)},`,
  );
  return rows && `export const ${uncapitalized(name)}${suffix} = {\n${rows}\n};\n`;
}

/** Empty for a section with no options. */
export function tablesFile({ types }: Section): string {
  const structs = types.filter((type) => type.kind === "struct");
  const tables = lines(structs, (struct) =>
    [table(struct, "Options", "option", option), table(struct, "CssProperties", "css", cssProperty)].join("\n").trim(),
  ).replaceAll("};\n", "};\n\n");
  const imports = lines(Object.entries(HELPERS), ([path, names]) => {
    const used = names.filter((name) => tables.includes(`: ${name}(`));
    return used.length > 0 ? `import { ${used} } from "${path}";` : "";
  });
  return tables && `${BANNER}\n${imports}\n\n${tables}\n`;
}
