// The crate's option structs and constants, and the bindings' reader of messages.

import type { Choice, Constant, Field, Section, Struct, Type } from "../schema.js";
import { BANNER, capitalized, lines, sentFields, snakeCase, taggedMessages, typesInUse, wrapped } from "./names.js";

const doc = (text = ""): string =>
  wrapped(text, 100)
    .map((line) => `/// ${line}\n`)
    .join("");

function typeName(type: Type): string {
  switch (type.kind) {
    case "number":
      return type.rust;
    case "flag":
      return "bool";
    case "numbers":
      return "Vec<f64>";
    case "color":
    case "length":
    case "image":
    case "string":
      return capitalized(type.kind);
    case "typedArray":
      return type.name ? `js_sys::${type.name}` : "wasm_bindgen::JsValue";
    case "optional":
      return `Option<${typeName(type.item)}>`;
    case "list":
      return `Vec<${typeName(type.item)}>`;
    case "array":
      return `[${typeName(type.item)}; ${type.length}]`;
    default:
      return type.name;
  }
}

function literal(value: number, rust: string): string {
  const text = String(value);
  return rust.startsWith("f") && /^-?\d+$/.test(text) ? `${text}.0` : text;
}

function initialValue({ type, initial, css }: Field): string {
  if (typeof initial === "number") return literal(initial, typeName(type));
  if (initial !== undefined) return String(initial);
  if (type.kind !== "length" || !css) return "Default::default()";
  const amount = literal(Number.parseFloat(css.initial), "f32");
  return `Length::${css.initial.endsWith("%") ? "percent" : "pixels"}(${amount})`;
}

function defineChoice({ name, home, doc: text, values }: Choice): string {
  const variants = lines(
    Object.entries(values),
    ([value, text], index) => `${doc(text)}${index === 0 ? "#[default]\n" : ""}${capitalized(value)},`,
  );
  const extensible = home === "public" ? "#[non_exhaustive]\n" : "";
  return `${doc(text)}#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]\n${extensible}pub enum ${name} {\n${variants}\n}\n`;
}

function defineStruct({ name, home, doc: text, fields }: Struct): string {
  const entries = Object.entries(fields);
  const members = lines(entries, ([field, each]) => `${doc(each.doc)}pub ${snakeCase(field)}: ${typeName(each.type)},`);
  if (home === "private") return `pub struct ${name} {\n${members}\n}\n`;
  const isDerived = entries.every(([, field]) => initialValue(field) === "Default::default()");
  const definition = `${doc(text)}#[derive(Clone, Debug, ${isDerived ? "Default, " : ""}PartialEq)]
    #[non_exhaustive]
    pub struct ${name} {\n${members}\n}\n`;
  const initials = lines(entries, ([field, each]) => `${snakeCase(field)}: ${initialValue(each)},`);
  return isDerived
    ? definition
    : `${definition}\nimpl Default for ${name} { fn default() -> Self { Self {\n${initials}\n} } }\n`;
}

const define = (type: Choice | Struct): string => (type.kind === "choice" ? defineChoice(type) : defineStruct(type));

const fieldNames = (type: Struct): string[] => sentFields(type).map(([field]) => snakeCase(field));

function decoder(type: Choice | Struct): string {
  if (type.kind === "choice") return `decode_choice!(${type.name}, ${Object.keys(type.values).map(capitalized)});`;
  return `${type.isExtensible ? "decode_over_default" : "decode_struct"}!(${type.name}, ${fieldNames(type)});`;
}

function encoder(type: Choice | Struct): string {
  return type.kind === "choice"
    ? `encode_choice!(${type.name});`
    : `encode_struct!(${type.name}, ${fieldNames(type)});`;
}

function messagesFile(sections: readonly Section[]): string {
  const { sent, answered } = typesInUse(sections);
  const messages = taggedMessages(sections);
  const traitName = ({ name }: Section) => `${capitalized(name)}Messages`;
  const traits = sections.map((section) => {
    const methods = lines(
      messages.filter((message) => message.section === section),
      ({ name, doc: text, fields, answer }) => {
        const parameters = Object.entries(fields).map(([field, type]) => `${snakeCase(field)}: ${typeName(type)}`);
        const result = answer ? ` -> ${typeName(answer)}` : "";
        return `${doc(text)}fn ${snakeCase(name)}(&mut self, ${section.subject}: usize, ${parameters})${result};`;
      },
    );
    return `pub trait ${traitName(section)} {\n${methods}\n}\n`;
  });
  const arms = lines(messages, ({ name, tag, fields, answer, section }) => {
    const call = `receiver.${snakeCase(name)}(id, ${Object.keys(fields).map(() => "input.read()")})`;
    return `${tag}${section.isLean ? "" : " if HAS_MAP"} => ${call}${answer ? ".encode(answer)" : ""},`;
  });
  const own = sections.flatMap(({ types }) => types.filter(({ home }) => home === "private"));
  return `${BANNER}
    #![allow(clippy::too_many_arguments)]

    use super::wire::*;
    use hudlet::bindings::*;
    use hudlet::typeset::*;
    use hudlet::*;

    const HAS_MAP: bool = !cfg!(feature = "lean");

    ${own.map(define).join("\n")}
    ${lines([...sent], decoder)}

    ${lines([...answered], encoder)}

    ${traits.join("\n")}
    /// Reads a message's fields in order, and hands them to its method.
    pub fn dispatch(
      receiver: &mut (impl ${sections.map(traitName).join(" + ")}),
      tag: u32, id: usize, input: &mut Input<'_>, answer: &mut Output<'_>,
    ) -> Result<(), WireError> {
      match tag {\n${arms}\n_ => return Err(WireError::Unknown(tag)),\n}
      Ok(())
    }\n`;
}

export function rustFiles(sections: readonly Section[], constants: Record<string, Constant>): Record<string, string> {
  const files: Record<string, string> = {
    "src/model/constants.rs": `${BANNER}\n${lines(Object.entries(constants), ([name, { rust, value, doc: text }]) =>
      rust ? `${doc(text)}pub const ${name}: ${rust} = ${literal(value, rust)};` : "",
    )}\n`,
    "crates/web/src/messages.rs": messagesFile(sections),
  };
  for (const { rust, types } of sections) {
    if (!rust) continue;
    const definitions = types.filter(({ home }) => home === "public").map(define);
    files[rust.path] = `${BANNER}\n${lines(rust.imports, (path) => `use ${path};`)}\n\n${definitions.join("\n")}`;
  }
  return files;
}
