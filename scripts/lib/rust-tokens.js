// Splits Rust into token trees, as a macro sees it. Paths in macros' arguments are then found like any others.

const IGNORED = [
  /\s+|\/\/.*/,
  /[bc]?r(?<hashes>#*)"[\s\S]*?"\k<hashes>/,
  /[bc]?"(?:\\[\s\S]|[^"\\])*"/,
  /b?'(?:\\.[^']*|[^'\\])'/,
  /'\w+/,
];
const TOKEN = new RegExp(`${IGNORED.map(({ source }) => source).join("|")}|(?<token>\\w+|::|/\\*|.)`, "uy");

/** Block comments nest. */
function commentEnd(text, start) {
  let depth = 1;
  for (const { 0: mark, index } of text.slice(start).matchAll(/\/\*|\*\//g)) {
    depth += mark === "/*" ? 1 : -1;
    if (depth === 0) return start + index + 2;
  }
  return text.length;
}

/** A token is a string, or `{ bracket, tokens }` for a group. Comments, strings and lifetimes are left out. */
export function tokenTrees(text) {
  const open = [[]];
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < text.length; ) {
    const { token } = TOKEN.exec(text).groups;
    if (token === undefined) continue;
    if (token === "/*") TOKEN.lastIndex = commentEnd(text, TOKEN.lastIndex);
    else if (")]}".includes(token)) open.pop();
    else if ("([{".includes(token)) {
      const group = { bracket: token, tokens: [] };
      open.at(-1).push(group);
      open.push(group.tokens);
    } else open.at(-1).push(token);
  }
  return withoutTests(open[0]);
}

function isTestOnly(attribute) {
  const [name, condition] = attribute?.tokens ?? [];
  if (name !== "cfg") return false;
  const [first, all] = condition.tokens;
  return first === "test" || (first === "all" && all.tokens.includes("test"));
}

function withoutTests(tokens) {
  const kept = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (token === "#" && tokens[at + 1] === "!" && isTestOnly(tokens[at + 2])) return [];
    if (token === "#" && isTestOnly(tokens[at + 1])) at = itemEnd(tokens, at);
    else kept.push(token.tokens ? { ...token, tokens: withoutTests(token.tokens) } : token);
  }
  return kept;
}

function itemEnd(tokens, start) {
  // A comma ends a field or a variant, but may be among an item's generics.
  let isItem = false;
  for (let at = start; at < tokens.length; at++) {
    isItem ||= ["fn", "impl", "struct", "enum", "trait", "type", "const", "static", "let"].includes(tokens[at]);
    if (tokens[at] === ";" || tokens[at].bracket === "{" || (tokens[at] === "," && !isItem)) return at;
  }
  return tokens.length;
}
