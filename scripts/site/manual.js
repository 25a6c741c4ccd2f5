// The manual as pages of the site: README.md and docs/, with each example running beside its code.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { anchorOf } from "../lib/snippets.js";
import { examplePage } from "./examples.js";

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

const pageName = (path) => (path === "README.md" ? "index" : basename(path, ".md").toLowerCase());
const plainText = ({ children }) =>
  children.map(({ type, content }) => (type === "softbreak" ? " " : type === "html_inline" ? "" : content)).join("");

/** In the order of the README's table. */
function documentPaths() {
  const listed = [...readFileSync("README.md", "utf8").matchAll(/^\| \[.*?\]\(([\w/-]+\.md)\)/gm)];
  const all = readdirSync("docs").flatMap((file) => (file.endsWith(".md") ? `docs/${file}` : []));
  return [...new Set(["README.md", ...listed.map(([, path]) => path), ...all])];
}

/** Where a link of the document at `path` leads on the site. A file of the checkout that it needs joins `files`. */
function siteLink(link, path, files) {
  if (/^(https?:|#)/.test(link)) return link;
  const [file, anchor] = link.split("#");
  const target = join(dirname(path), file);
  if (target.endsWith(".md")) return `${pageName(target)}.html${anchor ? `#${anchor}` : ""}`;
  // The tests report a broken link, which needn't stop a build.
  if (!existsSync(target)) return link;
  // Source is served as text, so that the browser shows it.
  const copy = target.startsWith("docs/") ? target.slice("docs/".length) : `source/${target}.txt`;
  files[copy] = statSync(target).isDirectory() ? readdirSync(target).join("\n") : readFileSync(target);
  return copy;
}

markdown.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => "</table></div>";
markdown.renderer.rules.fence = (tokens, index, _, { name, files }) => {
  const { info: language, content: code } = tokens[index];
  const listing = `<figure class="listing card">
    <figcaption>${LANGUAGES[language] ?? language} <button type="button">Copy</button></figcaption>
    <pre tabindex="0"><code class="language-${language}">${escapeHtml(code.trimEnd())}</code></pre></figure>`;
  // The recipes need a server, a bundler or Node.
  const page = name !== "recipes" && examplePage({ language, code });
  if (!page) return listing;
  const number = Object.keys(files).filter((file) => file.startsWith(`examples/${name}-`)).length + 1;
  const file = `examples/${name}-${number}.html`;
  files[file] = page;
  const frame = `<iframe class="card" src="${file}" loading="lazy" title="Example ${number}, running"></iframe>`;
  const isWide = code.split("\n").some((line) => line.length > NARROW_COLUMNS);
  return `<div class="example${isWide ? " wide" : ""}">${listing}${frame}</div>`;
};

function renderDocument(path, files) {
  const name = pageName(path);
  const tokens = markdown.parse(readFileSync(path, "utf8"), {});
  const sections = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type === "heading_open") {
      const heading = plainText(tokens[index + 1]);
      const twins = sections.filter((section) => section.heading === heading).length;
      const anchor = anchorOf(heading) + (twins > 0 ? `-${twins}` : "");
      token.attrSet("id", anchor);
      sections.push({ id: `${name}.html#${anchor}`, level: token.tag, heading, lines: [] });
    }
    // A corner with no heading is an ordinary cell.
    if (token.type === "th_open" && !tokens[index + 1].content) token.tag = tokens[index + 2].tag = "td";
    // The search shows one line of a section: a paragraph, a listing or a table's row.
    if (["paragraph_open", "fence", "tr_open"].includes(token.type)) sections.at(-1).lines.push("");
    if (token.type === "fence" || (token.type === "inline" && tokens[index - 1].type !== "heading_open")) {
      const { lines } = sections.at(-1);
      lines.push([lines.pop(), token.children ? plainText(token) : token.content].filter(Boolean).join(" · "));
    }
    for (const child of token.children ?? []) {
      const attribute = { link_open: "href", image: "src" }[child.type];
      if (attribute) child.attrSet(attribute, siteLink(child.attrGet(attribute), path, files));
    }
  }
  const html = markdown.renderer.render(tokens, markdown.options, { name, files });
  return { name, title: name === "index" ? "Getting started" : sections[0].heading, sections, html };
}

function contents(documents, current) {
  const link = (href, text, more = "") => `<a href="${href}"${more}>${escapeHtml(text)}</a>`;
  const item = ({ name, title, sections }) => {
    if (name !== current) return `<li>${link(`${name}.html`, title)}</li>`;
    const parts = sections
      .filter(({ level }) => level === "h2")
      .map(({ id, heading }) => `<li>${link(id, heading)}</li>`);
    return `<li>${link(`${name}.html`, title, ' aria-current="page"')}<ul>${parts.join("")}</ul></li>`;
  };
  return `<ul>${documents.map(item).join("")}</ul>`;
}

/** The manual's pages, each with the slots of www/demo/manual/page.html, and its other files by their path in docs/. */
export function manual() {
  const files = {};
  const documents = documentPaths().map((path) => renderDocument(path, files));
  files["search.json"] = JSON.stringify(
    documents.flatMap(({ title, sections }) =>
      sections.map(({ id, heading, lines }) => ({ id, page: title, heading, lines })),
    ),
  );
  const pages = documents.map(({ name, title, html }) => ({
    file: `docs/${name}.html`,
    ...(name !== "index" && { title: `${escapeHtml(title)} · Hudlet manual` }),
    slots: { article: html, contents: contents(documents, name) },
  }));
  return { pages, files };
}
