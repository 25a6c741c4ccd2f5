// Finds the sections and table rows that answer a query, and puts the best first.

import MiniSearch from "minisearch";

/** A section or a table's row, as scripts/site/manual.js lists them. */
export interface Entry {
  /** Its URL within the manual. */
  id: string;
  page: string;
  heading: string;
  /** A row's first cell. */
  title?: string;
  /** The options, methods and so on that it defines. */
  names: string[];
  /** Its paragraphs and listings, or a row's other cells. */
  lines: string[];
  isReference: boolean;
  isHistory: boolean;
}

export interface Found {
  hits: { entry: Entry; words: string[] }[];
  /** True if nothing has the query's words, so that these have words that are spelled nearly the same. */
  isGuess: boolean;
}

/** A question may start with these, which the answer needn't have. */
const QUESTION = /^(how|what|where|why|can)( (do|does|can|is|are|to|i|you|an?|the))+ /i;

/** The prose says "colour", and the code says `color`. */
const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll("colour", "color")
    .match(/[\p{L}\d]+/gu) ?? [];

/** The same for `min-zoom`, `minZoom` and "min zoom", and for "The ring" and "ring". */
const keyOf = (text: string) => wordsOf(text.replace(/^(the|an?) /i, "")).join("");

/** How directly an entry answers the query. The lowest is best. */
function tier({ title, heading, names, lines, isReference, isHistory }: Entry, query: string): number {
  // A call or an attribute may be pasted whole, as in `map.follow(id)` or `ticks="20"`.
  const keys = [query, query.replace(/^\w+\.|(?<=\w)[(=].*/g, "")].map(keyOf);
  const has = (text: string) => ` ${wordsOf(text).join(" ")}`.includes(` ${wordsOf(query).join(" ")}`);
  if (isHistory) return 5;
  if (names.some((name) => keys.includes(keyOf(name)))) return isReference ? 0 : 1;
  if (!title && keys.includes(keyOf(heading))) return 2;
  return [title ?? heading, ...lines].some(has) ? 3 : 4;
}

export function createSearch(entries: Entry[]): (query: string) => Found {
  const index = new MiniSearch<{ id: number; own: string; place: string; text: string }>({
    fields: ["own", "place", "text"],
    tokenize: wordsOf,
    searchOptions: { boost: { own: 3, place: 1.5 }, combineWith: "AND", prefix: true },
  });
  index.addAll(
    entries.map(({ page, heading, title, lines }, id) => ({
      id,
      own: title ?? heading,
      place: title ? `${page} ${heading}` : page,
      text: lines.join(" "),
    })),
  );
  // A page's name narrows a search, as in "ring sweep", but doesn't bring up every row of that page.
  const matching = (query: string, fuzzy: number) =>
    index
      .search(query, { fuzzy })
      .filter(({ match }) => Object.values(match).some((fields) => `${fields}` !== "place"));

  return (typed) => {
    const query = typed.replace(QUESTION, "");
    if (wordsOf(query).length === 0) return { hits: [], isGuess: false };
    const ranked = (matches: ReturnType<typeof matching>) => {
      const byId = new Map(matches.map((match) => [match.id, match]));
      return entries
        .flatMap((entry, id) => {
          const [match, rank] = [byId.get(id), byId.has(id) || entry.names.length > 0 ? tier(entry, query) : Infinity];
          // Rows with the same name keep the manual's order.
          if (rank < 2) return { entry, words: wordsOf(query), rank, score: 0 };
          // A section explains more than a row, which the index favours for being short.
          return match ? { entry, words: match.terms, rank, score: match.score * (entry.title ? 0.5 : 1) } : [];
        })
        .sort((one, other) => one.rank - other.rank || other.score - one.score);
    };
    const hits = ranked(matching(query, 0));
    return hits.length > 0 ? { hits, isGuess: false } : { hits: ranked(matching(query, 0.2)), isGuess: true };
  };
}
