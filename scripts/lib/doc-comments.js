// Collects the doc comments of tables and interfaces, wherever their parts are declared.

import { docComment, findDeclaration, sourceText } from "./typescript.js";

export const keyName = ({ key }) => key.name ?? key.value;

/** The object literal that `node` is or names, if any. */
function objectLiteral(file, node) {
  if (node?.type === "ObjectExpression") return { file, properties: node.properties };
  if (["TSAsExpression", "TSSatisfiesExpression"].includes(node?.type)) return objectLiteral(file, node.expression);
  const found = node?.type === "Identifier" && findDeclaration(file, node.name, "value");
  return found ? objectLiteral(found.file, found.node.init) : undefined;
}

function entryDocs(outer, node) {
  const { file, properties = [] } = objectLiteral(outer, node) ?? {};
  const docs = new Map();
  for (const property of properties) {
    if (property.type === "SpreadElement") {
      for (const [name, doc] of entryDocs(file, property.argument)) docs.set(name, doc ?? docs.get(name));
      continue;
    }
    // With no comment of its own, an entry keeps that of the one that it copies (`color: common.color`) or replaces.
    const { value } = property;
    const copied =
      value?.type === "MemberExpression" ? entryDocs(file, value.object).get(value.property.name) : undefined;
    docs.set(keyName(property), docComment(property) ?? copied ?? docs.get(keyName(property)));
  }
  return docs;
}

/** Maps each entry of the table called `name` to its doc comment. */
export function tableDocs(file, name) {
  return entryDocs(file, { type: "Identifier", name });
}

function member(file, node) {
  const named = { name: keyName(node), description: docComment(node) };
  const typeOf = ({ typeAnnotation }) => ({ text: sourceText(file, typeAnnotation.typeAnnotation) });
  if (node.kind !== "method")
    return { kind: "field", ...named, type: typeOf(node), ...(node.readonly && { readonly: true }) };
  const parameters = node.parameters.map((parameter) => ({
    name: (parameter.argument ?? parameter).name,
    type: typeOf(parameter),
    ...(parameter.optional && { optional: true }),
    ...(parameter.argument && { rest: true }),
  }));
  return { kind: "method", ...named, parameters, return: { type: typeOf(node) } };
}

/** The documented members of the interface called `name`, as the manifest lists them: its own, then those it extends. */
export function interfaceMembers(outer, name) {
  const { file, node } = findDeclaration(outer, name, "type") ?? {};
  if (!node) return [];
  if (node.type !== "TSInterfaceDeclaration") throw new Error(`${name} in ${file.path} must be an interface`);
  // A setter is listed as its getter's field.
  const own = node.body.body
    .filter((item) => item.key && item.kind !== "set" && docComment(item))
    .map((item) => member(file, item));
  const inherited = (node.extends ?? []).flatMap(({ expression }) => interfaceMembers(file, expression.name));
  return [...own, ...inherited.filter((base) => !own.some((item) => item.name === base.name))];
}

/** The declaration that a type's name refers to, if it is one of ours. */
function declarationOf(file, node) {
  const name = (node.typeName ?? node.expression)?.name;
  return name && findDeclaration(file, name, "type");
}

/** A type's members, whether it is written out, named, a union, an intersection, or wrapped as in `Partial<View>`. */
export function typeMembers(file, node) {
  if (node.type === "TSTypeLiteral") return node.members.map((member) => ({ file, member }));
  if (node.types) return node.types.flatMap((type) => typeMembers(file, type));
  const wrapped = ((node.typeParameters ?? node.typeArguments)?.params ?? []).flatMap((type) =>
    typeMembers(file, type),
  );
  const { file: home, node: declared } = declarationOf(file, node) || {};
  if (!declared) return wrapped;
  if (declared.type === "TSTypeAliasDeclaration") return [...wrapped, ...typeMembers(home, declared.typeAnnotation)];
  const inherited = (declared.extends ?? []).flatMap((base) => typeMembers(home, base));
  return [...declared.body.body.map((member) => ({ file: home, member })), ...inherited];
}

/** The `@slot`, `@csspart` and `@cssstate` tags of the type called `name`, and of the types that it is made of. */
export function typeTags(outer, name) {
  const { file, node, statement } = findDeclaration(outer, name, "type") ?? {};
  if (!node) return [];
  const own = (docComment(statement) ?? "")
    .split(/(?=@(?:slot|csspart|cssstate) )/)
    .filter((text) => text.startsWith("@"))
    .map((text) => {
      const [, tag, name = "", description] = /^@(\w+) (?:(\S+) )?- (.+)/.exec(text.trim()) ?? [];
      if (!description) throw new Error(`"${text}" in ${file.path} needs " - " and then a description`);
      return { tag, name, description };
    });
  const bases = node.extends ?? node.typeAnnotation?.types ?? [];
  return [...own, ...bases.flatMap((base) => typeTags(file, (base.typeName ?? base.expression)?.name ?? ""))];
}
