const WORD = /\b[A-Za-z_]\w*/g;
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];
// No keyword starts with a capital and has two letters.
const SHORT_NAMES = [...LETTERS, ...LETTERS.slice(0, 26).flatMap((first) => LETTERS.map((second) => first + second))];

/** Drops comments and spaces, and gives what the sources declare the same short names in all of them. */
export function minifyWgsl(sources) {
  const bare = sources.map((source) => source.replace(/\/\/.*/g, ""));
  const all = bare.join("\n");
  const found = (pattern) => new Set(Array.from(all.matchAll(pattern), (match) => match.slice(1).find(Boolean)));
  const functions = found(/\bfn (\w+)/g);
  const declared = found(/\b(?:fn|let|var|const|struct) (\w+)|(\w+):/g);
  // Entry points, and words that are the language's own as well as ours.
  const fixed = found(
    /@(?:vertex|fragment)\s+fn (\w+)|@(?:builtin|interpolate)\((\w+)|\b([xyzw]{1,4}|[rgba]{1,4}|default)\b/g,
  );
  for (const called of found(/@(\w+)|\b([a-z]\w*)\(/g)) if (!functions.has(called)) fixed.add(called);

  const uses = new Map();
  for (const word of all.match(WORD)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const renamed = [...declared]
    .filter((name) => !fixed.has(name) && !/^\d/.test(name))
    .sort((a, b) => uses.get(b) - uses.get(a));
  const free = SHORT_NAMES.filter((name) => !uses.has(name));
  const names = new Map(renamed.map((name, index) => [name, free[index] ?? name]));
  return bare.map((source) =>
    source
      .replace(WORD, (word) => names.get(word) ?? word)
      .replace(/(?<=(\S?))\s+(?=(\S?))/g, (_, before, after) =>
        /^(\w\w|[-+*/<>=&|]{2})$/.test(before + after) ? " " : "",
      ),
  );
}
