// Collects the doc comments of tables and interfaces, wherever their parts are declared.

import { docComment, findDeclaration, sourceText } from "./typescript.js";

const keyName = ({ key }) => key.name ?? key.value;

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
