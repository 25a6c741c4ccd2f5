// Lists what a query finds. The manual's text is fetched for the first query.

import { fetchJson, siteUrl } from "../shell/data.js";
import { create, find } from "../shell/dom.js";
import { reason } from "../shell/errors.js";
import { createSearch, type Entry, type Found } from "./ranking.js";

const MOST_RESULTS = 20;
const EXCERPT_LENGTH = 220;

const [list, status] = [find("#results ol", HTMLElement), find("#found", HTMLElement)];
/** It is added with the first results, so that a page has one main heading until then. */
const TITLE = create("h1", {}, "Search");
let loading: Promise<(query: string) => Found> | undefined;

/** The line with most of the words, from just before the first of them, with each marked. */
function excerpt(lines: string[], words: string[]): (Node | string)[] {
  const longestFirst = words.toSorted((one, other) => other.length - one.length);
  const pattern = new RegExp(`\\b(${longestFirst.join("|").replaceAll("color", "colou?r")})`, "gi");
  const hits = (line: string) => new Set(line.toLowerCase().match(pattern)).size;
  // Prose reads better than a listing, which has line breaks.
  const merit = (line: string) => hits(line) - (line.includes("\n") ? 0.5 : 0);
  const line = lines.reduce((best, each) => (merit(each) > merit(best) ? each : best), lines[0] ?? "");
  const start = Math.max(0, line.lastIndexOf(" ", line.search(pattern) - EXCERPT_LENGTH / 3));
  const end = start + EXCERPT_LENGTH;
  const text = (start > 0 ? "…" : "") + line.slice(start, end) + (end < line.length ? "…" : "");
  return text.split(pattern).map((part, index) => (index % 2 ? create("mark", {}, part) : part));
}

function result({ id, page, heading, title, names, lines }: Entry, words: string[]): HTMLElement {
  const name = names.length > 0 ? create("code", {}, title ?? heading) : (title ?? heading);
  const place = [...new Set([page, heading])].filter((part) => title || part !== heading).join(" › ");
  const link = create("a", { href: siteUrl(`docs/${id}`) }, create("span", {}, name), " ", create("small", {}, place));
  return create("li", {}, link, create("p", {}, ...excerpt(lines, words)));
}

function summary({ hits: { length }, isGuess }: Found, query: string): string {
  if (length === 0) return `Nothing has “${query}”. Try fewer words, or the name of an option.`;
  if (isGuess) return `Nothing has “${query}”. These have words like it.`;
  const count = length > MOST_RESULTS ? `The first ${MOST_RESULTS} of ${length}` : length;
  return `${count} result${length === 1 ? "" : "s"} for “${query}”`;
}

export async function listResults(query: string): Promise<void> {
  try {
    loading ??= fetchJson<Entry[]>(siteUrl("docs/search.json")).then(createSearch);
    const found = (await loading)(query);
    status.before(TITLE);
    list.replaceChildren(...found.hits.slice(0, MOST_RESULTS).map(({ entry, words }) => result(entry, words)));
    status.textContent = summary(found, query);
  } catch (error) {
    loading = undefined;
    list.replaceChildren();
    status.textContent = reason(error);
  }
}
