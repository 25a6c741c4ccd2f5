import type { Choice, Message, Section, Struct, Type } from "../schema.js";

export const BANNER = "// Generated from spec/ by `npm run generate`. Edit the spec, not this file.\n";

export const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
export const capitalized = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
export const uncapitalized = (name: string): string => name.charAt(0).toLowerCase() + name.slice(1);

export const lines = <Item>(items: readonly Item[], line: (item: Item, index: number) => string): string =>
  items.map(line).filter(Boolean).join("\n");

/** The fields that cross the boundary. */
export function sentFields({ fields }: Struct): [string, Type][] {
  return Object.entries(fields).flatMap(([name, { type }]) => (type.kind === "rust" ? [] : [[name, type]]));
}

/** A message's tag is its place among those of all the sections. */
export function taggedMessages(
  sections: readonly Section[],
): (Message & { name: string; tag: number; section: Section })[] {
  const all = sections.flatMap((section) =>
    Object.entries(section.messages).map(([name, message]) => ({ ...message, name, section })),
  );
  return all.map((message, tag) => ({ ...message, tag }));
}

/** Each type comes after the types of its fields. */
export function namedTypesIn(type: Type): (Choice | Struct)[] {
  if (type.kind === "choice") return [type];
  if (type.kind === "struct") return [...sentFields(type).flatMap(([, field]) => namedTypesIn(field)), type];
  return "item" in type ? namedTypesIn(type.item) : [];
}

/** The named types that go to the wasm, and those that come back. */
export function typesInUse(sections: readonly Section[]): Record<"sent" | "answered", Set<Choice | Struct>> {
  const messages = taggedMessages(sections);
  return {
    sent: new Set(messages.flatMap(({ fields }) => Object.values(fields).flatMap(namedTypesIn))),
    answered: new Set(messages.flatMap(({ answer }) => (answer ? namedTypesIn(answer) : []))),
  };
}

/** A doc comment's lines, none longer than `width`. */
export function wrapped(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, "g")) ?? [];
}
