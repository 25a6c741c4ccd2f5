// The manual as pages of the site: README.md and docs/ with its folders, with each example running beside its code.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import MarkdownIt from "markdown-it";
import { examplePage } from "./examples.js";
import { searchEntries } from "./search-entries.js";

const markdown = new MarkdownIt({ html: true });
const { escapeHtml } = markdown.utils;
/** Longer lines would wrap beside their example, which then goes under them. */
const NARROW_COLUMNS = 84;
const LANGUAGES = {
  html: "HTML",
  js: "JavaScript",
  jsx: "JSX",
  ts: "TypeScript",
  css: "CSS",
  rust: "Rust",
  sh: "Shell",
  text: "Diagram",
};

/** A document's page within the site's docs/, with no ending: `guides/dashboard` for docs/guides/dashboard.md. */
const pageName = (path) =>
  path
    .replace(/^docs\/|\.md$/g, "")
    .replace(/\bREADME$/, "index")
    .toLowerCase();

/** The link from a page to a file of the site's docs/. */
const linkFrom = (name, file) => relative(dirname(name), file);

/** In the order of the README's tables. */
function documentPaths(root) {
  const listed = [...readFileSync(join(root, "README.md"), "utf8").matchAll(/^\| \[.*?\]\(([\w/-]+\.md)\)/gm)];
  const all = readdirSync(join(root, "docs"), { recursive: true }).filter((file) => file.endsWith(".md"));
  return [...new Set(["README.md", ...listed.map(([, path]) => path), ...all.sort().map((file) => `docs/${file}`)])];
}

/** Where a link of the document at `path` leads on the site. A file of the checkout that it needs joins `files`. */
function siteLink(link, path, { root, paths, files }) {
  if (/^(https?:|#)/.test(link)) return link;
  const [file, anchor] = link.split("#");
  const target = join(dirname(path), file).replace(/\/$/, "");
  // A link to a folder of the manual leads to its first page.
  const page = target.endsWith(".md") ? target : paths.find((each) => each.startsWith(`${target}/`));
  if (page) return linkFrom(pageName(path), `${pageName(page)}.html`) + (anchor ? `#${anchor}` : "");
  const source = join(root, target);
  // The tests report a broken link, which needn't stop a build.
  if (!existsSync(source)) return link;
  // Source is served as text, so that the browser shows it.
  const copy = target.startsWith("docs/") ? target.slice("docs/".length) : `source/${target}.txt`;
  files[copy] = statSync(source).isDirectory() ? readdirSync(source).join("\n") : readFileSync(source);
  return linkFrom(pageName(path), copy);
}

markdown.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => "</table></div>";
markdown.renderer.rules.fence = (tokens, index, _, { name, files, examples }) => {
  const { info: language, content: code } = tokens[index];
  const listing = `<figure class="listing card">
    <figcaption>${LANGUAGES[language] ?? language} <button type="button">Copy</button></figcaption>
    <pre tabindex="0"><code class="language-${language}">${escapeHtml(code.trimEnd())}</code></pre></figure>`;
  // A guide's JavaScript continues the page before it, or needs a server, a bundler or Node.
  const page = (language === "html" || !name.startsWith("guides/")) && examplePage({ language, code });
  if (!page) return listing;
  // All the examples are in one folder, beside the images and data that they name.
  const file = `examples/${name.replaceAll("/", "-")}-${examples.length + 1}.html`;
  examples.push(file);
  files[file] = page;
  const frame = `<iframe class="card" src="${linkFrom(name, file)}" loading="lazy" title="Example ${examples.length}, running"></iframe>`;
  const isWide = code.split("\n").some((line) => line.length > NARROW_COLUMNS);
  return `<div class="example${isWide ? " wide" : ""}">${listing}${frame}</div>`;
};

function renderDocument(path, site) {
  const name = pageName(path);
  const tokens = markdown.parse(readFileSync(join(site.root, path), "utf8"), {});
  let [headings, column] = [[], 0];
  for (const [index, token] of tokens.entries()) {
    // On a phone, each cell shows the heading of its column.
    if (token.type === "table_open") [headings, column] = [[], 0];
    if (token.type === "th_open") headings.push(tokens[index + 1].content.replaceAll("`", ""));
    if (token.type === "td_open") token.attrSet("data-column", headings[column++ % headings.length]);
    // A corner with no heading is an ordinary cell.
    if (token.type === "th_open" && !tokens[index + 1].content) token.tag = tokens[index + 2].tag = "td";
    for (const child of token.children ?? []) {
      const attribute = { link_open: "href", image: "src" }[child.type];
      if (attribute) child.attrSet(attribute, siteLink(child.attrGet(attribute), path, site));
    }
  }
  const entries = searchEntries(tokens);
  const html = markdown.renderer.render(tokens, markdown.options, { name, files: site.files, examples: [] });
  return { name, title: name === "index" ? "Getting started" : entries[0].heading, entries, html };
}

/** The pages of a folder are listed together under its name, at the place of the first of them. */
function contents(documents, current) {
  const link = (href, text, more = "") => `<a href="${href}"${more}>${escapeHtml(text)}</a>`;
  const item = ({ name, title, entries }) => {
    const href = linkFrom(current, `${name}.html`);
    if (name !== current) return `<li>${link(href, title)}</li>`;
    const parts = entries
      .filter(({ level }) => level === "h2")
      .map(({ anchor, heading }) => `<li>${link(`${href}#${anchor}`, heading)}</li>`);
    return `<li>${link(href, title, ' aria-current="page"')}<ul class="sections">${parts.join("")}</ul></li>`;
  };
  const items = documents.map((each) => {
    const folder = dirname(each.name);
    if (folder === ".") return item(each);
    const siblings = documents.filter(({ name }) => dirname(name) === folder);
    if (each !== siblings[0]) return "";
    const title = folder[0].toUpperCase() + folder.slice(1).replaceAll("-", " ");
    return `<li class="folder"><span>${escapeHtml(title)}</span><ul>${siblings.map(item).join("")}</ul></li>`;
  });
  return `<ul>${items.join("")}</ul>`;
}

/** What www/demo/manual/ranking.ts searches. */
function searchIndex(documents) {
  const all = documents.flatMap(({ name, title: page, entries }) =>
    entries.map(({ anchor, level, isGenerated, link, ...entry }) => ({
      ...entry,
      id: `${name}.html#${anchor}`,
      page,
      isReference: isGenerated || name.startsWith("reference/"),
      isHistory: name === "changelog",
      describes: link && join(dirname(name), link),
    })),
  );
  // A row of a table of pages is no answer itself, so its words go to the page that it describes.
  return all.flatMap(({ describes, ...entry }) => {
    const target = describes && all.find(({ id }) => id === describes || id.startsWith(`${describes}#`));
    if (!target) return entry;
    target.lines.push(...entry.lines);
    return [];
  });
}

/** The manual's pages, each with the slots of www/demo/manual/page.html, and its other files by their path in docs/. */
export function manual(root = ".") {
  const site = { root, paths: documentPaths(root), files: {} };
  const documents = site.paths.map((path) => renderDocument(path, site));
  const pages = documents.map(({ name, title, html }) => ({
    file: `docs/${name}.html`,
    ...(name !== "index" && { title: `${escapeHtml(title)} · Hudlet manual` }),
    slots: { article: html, contents: contents(documents, name) },
  }));
  return { pages, files: { ...site.files, "search.json": JSON.stringify(searchIndex(documents)) } };
}
