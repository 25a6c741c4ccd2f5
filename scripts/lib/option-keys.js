// Lists the keys of the options objects that an interface's methods take.

import { docComment, findDeclaration, sourceText } from "./typescript.js";

const OPTIONS_PARAMETER = /^(options|view|configuration)$/;

/** The members of a type that is written out, or named, perhaps within `Partial` or a union. */
function membersOf(file, node) {
  if (node.type === "TSTypeLiteral") return node.members.map((member) => ({ file, member }));
  if (node.types) return node.types.flatMap((type) => membersOf(file, type));
  const name = (node.typeName ?? node.expression)?.name;
  if (name === "Partial") return membersOf(file, (node.typeParameters ?? node.typeArguments).params[0]);
  const { file: home, node: declared } = (name && findDeclaration(file, name, "type")) || {};
  if (!declared) return [];
  if (declared.type === "TSTypeAliasDeclaration") return membersOf(home, declared.typeAnnotation);
  const inherited = (declared.extends ?? []).flatMap((base) => membersOf(home, base));
  return [...declared.body.body.map((member) => ({ file: home, member })), ...inherited];
}

/** A row for each key of each options object that the methods of the interfaces called `names` take. */
export function optionKeys(outer, names) {
  const methods = names
    .flatMap((name) => membersOf(outer, { typeName: { name } }))
    .filter(({ member }) => member.kind === "method");
  return methods.flatMap(({ file, member: method }) =>
    method.parameters
      .filter(({ name }) => OPTIONS_PARAMETER.test(name))
      .flatMap((parameter) =>
        membersOf(file, parameter.typeAnnotation.typeAnnotation).map(({ file, member }) => ({
          method: method.key.name,
          parameter: parameter.name,
          key: member.key.name,
          type: sourceText(file, member.typeAnnotation.typeAnnotation).replace(/ \| (null|undefined)\b/g, ""),
          description: docComment(member) ?? "",
        })),
      ),
  );
}
