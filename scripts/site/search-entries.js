// Gives an anchor to each heading and table row of a page of the manual, and lists them for the search.

import { anchorOf } from "../lib/snippets.js";

/** A row's anchor is made from this many words at most. */
const ANCHOR_WORDS = 8;

const plainText = ({ children }) =>
  children.map(({ type, content }) => (type === "softbreak" ? " " : type === "html_inline" ? "" : content)).join("");

/** The names in a cell's or a heading's code: `follow` in `follow(id)`, and `ticks` in `ticks="20"`. */
const namesIn = ({ children }) =>
  children.flatMap(({ type, content }) => (type === "code_inline" && /^:.*|[\w.-]+/.exec(content)?.[0]) || []);

/** Whether it has nothing but code, and commas between. */
const isCode = ({ children }) =>
  children.every(({ type, content }) => type === "code_inline" || /^[\s,]*$/.test(content));

/** What a row is about: its first cell that isn't empty. A key beside a method, such as `options.rotate`, wins. */
function subjectOf(cells) {
  const [first, second, ...rest] = cells.filter(({ content }) => content);
  const key = isCode(first) && /^`[a-z]\w*\.(\w+)`$/.exec(second?.content)?.[1];
  const names = isCode(first) ? namesIn(first) : [];
  return key
    ? { title: `${plainText(first)}: ${plainText(second)}`, names: [key, plainText(second)], others: rest }
    : { title: plainText(first), names, others: second ? [second, ...rest] : [] };
}

/**
 * Sets the `id` of the tokens, and gives an entry for each section and each row. `heading` is the section's, and a row
 * has a `title` too. A row that starts with a link has that `link`, because it describes another page.
 */
export function searchEntries(tokens) {
  const [entries, uses] = [[], new Map()];
  const anchor = (token, wanted) => {
    const twins = uses.get(wanted) ?? 0;
    uses.set(wanted, twins + 1);
    token.attrSet("id", twins > 0 ? `${wanted}-${twins}` : wanted);
    return token.attrGet("id");
  };
  let [section, row, isGenerated] = [undefined, undefined, false];
  for (const [index, token] of tokens.entries()) {
    const { type, content } = token;
    if (type === "html_block" && /<!-- \/?reference/.test(content)) isGenerated = !content.includes("<!-- /");
    if (type === "heading_open") {
      const [heading, names] = [plainText(tokens[index + 1]), namesIn(tokens[index + 1])];
      section = { anchor: anchor(token, anchorOf(heading)), level: token.tag, heading, lines: [] };
      entries.push(Object.assign(section, { names: isCode(tokens[index + 1]) ? names : [], isGenerated }));
    } else if (type === "fence") section?.lines.push(content);
    else if (type === "inline" && tokens[index - 1].type === "paragraph_open") section?.lines.push(plainText(token));
    else if (type === "tr_open") row = { token, cells: [] };
    else if (type === "td_open") row.cells.push(tokens[index + 1]);
    else if (type === "tr_close" && row.cells.some((cell) => cell.content)) {
      const { title, names, others } = subjectOf(row.cells);
      const words = (names.at(-1) ?? title).toLowerCase().match(/[a-z\d]+/g) ?? [];
      const [opening] = row.cells[0].children;
      entries.push({
        // The prefix leaves the headings with the anchors that GitHub gives them.
        anchor: anchor(row.token, ["row", ...words.slice(0, ANCHOR_WORDS)].join("-")),
        heading: section?.heading ?? "",
        title,
        names,
        lines: [others.map(plainText).join(" · ")],
        isGenerated,
        link: /^\[[^\]]*\]\([^)]*\)$/.test(row.cells[0].content) ? opening.attrGet("href") : undefined,
      });
    }
  }
  return entries;
}
