// Turns declarations and their doc comments into the rows of the reference's tables.
// A row has the `name` that a page selects it by, its table's `headings`, and its `cells`, which end in the description.

import { keyName, tableDocs, typeMembers } from "../lib/doc-comments.js";
import { docComment, findDeclaration, parseFile, sourceText } from "../lib/typescript.js";

const OPTIONS_PARAMETER = /^(options|view)$/;
const SHARED_API = "www/src/widget/api.ts";

const code = (text) => (text ? `\`${text}\`` : "");
const annotation = ({ typeAnnotation }) => typeAnnotation.typeAnnotation;

function row(name, file, columns) {
  if (!columns.Description) throw new Error(`"${name}" in ${file.path} has no doc comment`);
  return { name, description: columns.Description, headings: Object.keys(columns), cells: Object.values(columns) };
}

/** A setter is listed as its getter. */
function membersOf(file, name) {
  if (!findDeclaration(file, name, "type")) throw new Error(`${file.path} has no type ${name}`);
  return typeMembers(file, { typeName: { name } }).filter(({ member }) => member.key && member.kind !== "set");
}

/** Every field takes `null` and `undefined`, so the tables leave those out. */
function fieldType(file, member) {
  if (member.kind === "method") return "`function`";
  return code(sourceText(file, annotation(member)).replace(/ \| (null|undefined)\b|\breadonly /g, ""));
}

function callRow(file, name, parameters, result, commented) {
  const list = parameters?.map((each) => each.name + (each.optional ? "?" : "")).join(", ");
  return row(name, file, {
    Name: code(parameters ? `${name}(${list})` : name),
    Result: code(sourceText(file, result).replace(/^void$/, "")),
    Description: docComment(commented),
  });
}

/** The fields of an object that users write or read. */
export function fieldRows(outer, type) {
  return membersOf(outer, type).map(({ file, member }) => {
    const name = keyName(member);
    return row(name, file, { Name: code(name), Type: fieldType(file, member), Description: docComment(member) });
  });
}

/** The methods and properties of a type, or those of them that are in `names`. */
export function memberRows(outer, type, names) {
  return membersOf(outer, type)
    .filter(({ member }) => names?.includes(keyName(member)) ?? true)
    .map(({ file, member }) => callRow(file, keyName(member), member.parameters, annotation(member), member));
}

/** The keys of the options objects that a type's methods take. A page selects them by the method's name. */
export function keyRows(outer, type) {
  return membersOf(outer, type).flatMap(({ file: home, member: method }) =>
    (method.parameters ?? [])
      .filter(({ name }) => OPTIONS_PARAMETER.test(name))
      .flatMap((parameter) =>
        typeMembers(home, annotation(parameter)).map(({ file, member }) => ({
          ...row(keyName(member), file, {
            Method: code(keyName(method)),
            Option: code(`${parameter.name}.${keyName(member)}`),
            Type: fieldType(file, member),
            Description: docComment(member),
          }),
          method: keyName(method),
        })),
      ),
  );
}

function eventRows(outer, type) {
  return membersOf(outer, type).map(({ file, member }) => {
    const fields = typeMembers(file, annotation(member)).map((field) => keyName(field.member));
    // Only clicks have `originalEvent`, although hovers share their type. The prose describes it.
    const detail = fields.filter((name) => name !== "originalEvent").join(", ");
    const name = keyName(member);
    return row(name, file, {
      Event: code(name),
      Detail: code(detail && `{ ${detail} }`),
      Description: docComment(member),
    });
  });
}

export function functionRows(outer, name) {
  const { file, node, statement } = findDeclaration(outer, name, "value");
  return [callRow(file, name, node.params, node.returnType.typeAnnotation, statement)];
}

/** The entries of an option table that has no element. */
export function entryRows(file, table, names) {
  const docs = tableDocs(file, table);
  return names.map((name) => row(name, file, { Name: code(name), Description: docs.get(name) }));
}

/** The names of the types that an entry point exports. */
export function exportedTypes(file) {
  const lists = file.body.filter(({ exportKind, source }) => exportKind === "type" && source);
  return lists.flatMap(({ specifiers }) => specifiers.map(({ exported }) => exported.name));
}

export function typeRow(outer, name) {
  const { file, statement } = findDeclaration(outer, name, "type");
  return row(name, file, { Type: code(name), Description: docComment(statement) });
}

/** All that an element of the manifest has, in the order of a page's tables. */
export function elementRows({ tagName, members, cssProperties = [], slots, cssParts, cssStates }) {
  const widget = tagName.replace("hud-", "");
  const [file, shared] = [parseFile(`www/src/${widget}/api.ts`), parseFile(SHARED_API)];
  const prefix = widget[0].toUpperCase() + widget.slice(1);
  const options = members
    .filter(({ kind, readonly }) => kind === "field" && !readonly)
    .map(({ name, attribute, type, default: initial, description }) =>
      row(attribute ?? name, file, {
        Attribute: code(attribute ?? name),
        Type: code(type.text),
        Default: code(initial),
        Description: attribute ? description : `${description} This is a property, with no attribute.`,
      }),
    );
  const css = cssProperties.map(({ name, default: initial = "", description }) =>
    row(name, file, {
      "CSS property": code(name),
      Default: initial.startsWith("the ") ? `T${initial.slice(1)}` : code(initial),
      Description: description,
    }),
  );
  const types = [
    [file, `${prefix}Members`],
    [shared, "Settles"],
    [shared, "Pictures"],
  ];
  const calls = types.flatMap((type) => memberRows(...type));
  const events =
    widget === "stage" ? [] : [...eventRows(file, `${prefix}Events`), ...eventRows(shared, "WidgetEvents")];
  const tagged = (heading, list, spell) =>
    list.map(({ name, description }) =>
      row(spell(name), file, { [heading]: name ? code(spell(name)) : "No name", Description: description }),
    );
  const rows = [
    ...options,
    ...calls.filter(({ name }) => !options.some((option) => option.name === name)),
    ...types.flatMap((type) => keyRows(...type)),
    ...css,
    ...events,
    ...tagged("Slot", slots, (name) => `slot="${name}"`),
    ...tagged("Selector", cssParts, (name) => `::part(${name})`),
    ...tagged("Selector", cssStates, (name) => `:state(${name})`),
  ];
  return [...new Map(rows.map((each) => [each.cells.join(), each])).values()];
}
