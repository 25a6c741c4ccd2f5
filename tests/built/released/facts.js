const quoted = (value) => (value === undefined ? "none" : value.replaceAll('"', "'"));

function memberFacts({ kind, name, attribute, readonly, parameters = [], default: initial }) {
  if (kind === "field")
    return [
      `property ${name}, attribute ${attribute ?? "none"}, default ${quoted(initial)}`,
      ...(readonly ? [] : [`property ${name} is writable`]),
    ];
  const listed = parameters.map(
    (parameter, index) =>
      `method ${name}, parameter ${index + 1} is ${parameter.optional ? "optional " : ""}${parameter.name}`,
  );
  return [`method ${name}`, ...listed];
}

function elementFacts({ attributes = [], members = [], events = [], cssProperties = [] }) {
  return [
    ...attributes.flatMap(({ name, fieldName, type, default: initial }) => [
      `attribute ${name}, property ${fieldName}, default ${quoted(initial)}`,
      ...type.text.split(" | ").map((text) => `attribute ${name} takes ${quoted(text)}`),
    ]),
    ...members.flatMap(memberFacts),
    ...events.map(({ name, type }) => `event ${name} is ${type.text}`),
    ...cssProperties.map(
      ({ name, syntax, default: initial }) => `CSS ${name} is ${syntax}, default ${quoted(initial)}`,
    ),
  ];
}

/** What a package promises, as one line for each fact, from its manifest and its module. */
export function facts({ modules: [{ declarations, exports }] }, module) {
  return [
    ...Object.entries(module).map(([name, value]) => `export ${name} is a ${typeof value}`),
    ...exports.map(({ kind, name, declaration }) => `${kind} ${name} is ${declaration.name}`),
    ...declarations.flatMap((element) => elementFacts(element).map((fact) => `${element.tagName}: ${fact}`)),
  ];
}
