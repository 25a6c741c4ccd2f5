// Searches the manual's sections. The text is fetched when the box is first used.

import MiniSearch from "minisearch";
import { fetchJson } from "../shell/data.js";
import { create, find } from "../shell/dom.js";
import { reason } from "../shell/errors.js";

interface Section {
  /** Its URL. */
  id: string;
  page: string;
  heading: string;
  lines: string[];
}

const MOST_RESULTS = 20;
const EXCERPT_LENGTH = 220;

const wordsOf = (text: string): string[] => text.match(/[\p{L}\d]+/gu) ?? [];

async function loadIndex() {
  const sections = await fetchJson<Section[]>("search.json");
  const index = new MiniSearch<Section>({
    fields: ["page", "heading", "lines"],
    tokenize: wordsOf,
    searchOptions: { boost: { heading: 3, page: 2 }, combineWith: "AND", prefix: true, fuzzy: 0.15 },
  });
  index.addAll(sections);
  return { index, sections: new Map(sections.map((section) => [section.id, section])) };
}

/** The line with most of the words, from just before the first of them, with each marked. */
function excerpt(lines: string[], words: string[]): (Node | string)[] {
  const pattern = new RegExp(`(${words.toSorted((one, other) => other.length - one.length).join("|")})`, "gi");
  const hits = (line: string) => new Set(line.toLowerCase().match(pattern)).size;
  const line = lines.reduce((best, each) => (hits(each) > hits(best) ? each : best), lines[0] ?? "");
  const start = Math.max(0, line.lastIndexOf(" ", line.search(pattern) - EXCERPT_LENGTH / 3));
  const end = start + EXCERPT_LENGTH;
  const text = (start > 0 ? "…" : "") + line.slice(start, end) + (end < line.length ? "…" : "");
  return text.split(pattern).map((part, index) => (index % 2 ? create("mark", {}, part) : part));
}

function result({ id, page, heading, lines }: Section, words: string[]): HTMLElement {
  const title = heading === page ? page : `${page} › ${heading}`;
  return create("li", {}, create("a", { href: id }, title), create("p", {}, ...excerpt(lines, words)));
}

export function connectSearch(): void {
  const [box, panel] = [find("#search", HTMLInputElement), find("#results", HTMLElement)];
  const [list, found] = [find("ol", HTMLElement, panel), find("#found", HTMLElement)];
  let loading: ReturnType<typeof loadIndex> | undefined;

  const search = async () => {
    panel.hidden = box.value.trim() === "";
    if (panel.hidden) return;
    scrollTo(0, 0);
    try {
      loading ??= loadIndex();
      const { index, sections } = await loading;
      const matches = index.search(box.value);
      const shown = matches.slice(0, MOST_RESULTS).flatMap(({ id, terms }) => {
        const section = sections.get(id);
        return section ? result(section, terms) : [];
      });
      list.replaceChildren(...shown);
      const count = shown.length < matches.length ? `The first ${shown.length} of ${matches.length}` : shown.length;
      found.textContent = `${count || "No"} section${matches.length === 1 ? "" : "s"} with “${box.value.trim()}”`;
    } catch (error) {
      loading = undefined;
      found.textContent = reason(error);
    }
  };
  box.addEventListener("input", search);
  box.addEventListener("keydown", ({ key }) => key === "Enter" && list.querySelector("a")?.click());
  // A link within this page needs the article back before it is followed.
  find(".manual", HTMLElement).addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("a"))) return;
    box.value = "";
    panel.hidden = true;
  });
}
