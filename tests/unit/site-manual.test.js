import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { manual } from "../../scripts/site/manual.js";
import { createSearch } from "../../www/demo/manual/ranking.ts";

function built(root) {
  const { pages, files } = manual(root);
  const search = createSearch(JSON.parse(files["search.json"]));
  const slots = Object.fromEntries(pages.map(({ file, slots }) => [file.slice("docs/".length), slots]));
  return { files, slots, search, ids: (query) => search(query).hits.map(({ entry }) => entry.id) };
}

function builtFrom(documents) {
  const root = mkdtempSync(join(tmpdir(), "hudlet-manual-"));
  for (const [path, text] of Object.entries(documents)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  try {
    return built(root);
  } finally {
    rmSync(root, { recursive: true });
  }
}

const table = (...rows) => `\n| Name | Meaning |\n|---|---|\n${rows.map((row) => `| ${row} |\n`).join("")}\n`;
const sample = builtFrom({
  "README.md": `# Hudlet\n[All guides](docs/guides/)\n${table(
    "[Fleet](docs/guides/map.md) | Vans after dusk",
    "[Limits](docs/limits.md) | Ceilings",
    "[Changes](CHANGELOG.md) | News",
  )}`,
  "CHANGELOG.md": "# Changelog\n## Follow\nNow `follow` follows, and follows well.",
  "docs/limits.md": "# Limits\nSee [the map](reference/map.md#methods).",
  "docs/images/map.png": "pixels",
  "docs/guides/map.md": `# A fleet
![A map](../images/map.png) [Limits](../limits.md) [Home](../../README.md) [Calls](../reference/map.md)
## Follow
The view can follow a van, and follow it far.
${table("`follow(id)` | Follows", "The van is lost | Zoom out")}
\`\`\`html\n<hud-ring></hud-ring>\n\`\`\``,
  "docs/reference/map.md": `# The map\n## Methods\n${table(
    "`follow` | `options.rotate`",
    "`follow(id, options?)` | Keeps a marker at the centre",
    "`min-zoom` | The least zoom",
    "`x`, `y` | A place",
    " | `view`",
  )}### \`ping(x, y)\`\nRipples.`,
});

test("pages in folders keep their folder, and their links, images and examples lead to the right files", () => {
  const { slots, files } = sample;
  const links = (html) => [...html.matchAll(/(?:href|src)="([^"]*)"/g)].map(([, link]) => link);
  assert.deepEqual(links(slots["guides/map.html"].article), [
    ...["../images/map.png", "../limits.html", "../index.html", "../reference/map.html"],
    "../examples/guides-map-1.html",
  ]);
  assert.deepEqual(Object.keys(files), ["images/map.png", "examples/guides-map-1.html", "search.json"]);
  assert.deepEqual(links(slots["limits.html"].article), ["reference/map.html#methods"]);
  assert.equal(links(slots["index.html"].article)[0], "guides/map.html");
  const { contents } = slots["guides/map.html"];
  assert.deepEqual(links(contents), [
    ...["../index.html", "map.html", "map.html#follow"],
    ...["../limits.html", "../changelog.html", "../reference/map.html"],
  ]);
  assert.match(contents, /Guides.*A fleet.*Reference.*The map/);
});

test("an exact name comes first, then a heading, then a mention, and the changelog last", () => {
  assert.deepEqual(sample.ids("follow"), [
    "reference/map.html#row-follow",
    "guides/map.html#row-follow",
    "guides/map.html#follow",
    "reference/map.html#row-options-rotate",
    "changelog.html#follow",
  ]);
});

test("a name is found however it is spelled, and any other row by its words", () => {
  for (const [anchor, ...queries] of [
    ["row-min-zoom", "min-zoom", "minZoom", "min zoom", 'min-zoom="2"', "map least"],
    ["row-follow", "follow()", "FOLLOW(id)", "map.follow(7)"],
    ["row-options-rotate", "rotate", "options.rotate"],
    ["row-y", "x", "y"],
    ["row-view", "view"],
    ["pingx-y", "ping"],
    ["row-the-van-is-lost", "van lost", "how do I zoom out"],
    ["a-fleet", "after dusk"],
  ])
    for (const query of queries) assert.equal(sample.ids(query)[0]?.split("#")[1], anchor, query);
});

test("a near spelling is offered only when nothing matches, and is said to be a guess", () => {
  assert.equal(sample.search("ripples").isGuess, false);
  assert.deepEqual([sample.search("riples").isGuess, sample.ids("riples")], [true, sample.ids("ripples")]);
  for (const query of ["", "(*", "zebra"]) assert.deepEqual(sample.ids(query), []);
});

test("in the real manual, common searches lead to their subject, and every result has its anchor", () => {
  const { search, slots, files } = built(".");
  for (const name of ["follow", "--hud-color", "setMarkers"]) {
    const { entry } = search(name).hits[0];
    assert.ok(entry.isReference && entry.names.includes(name), `${name} led to ${entry.id}`);
  }
  for (const [query, subject] of [
    ["dark mode", /light-dark\(/],
    ["geofence", /polygon|circle/],
  ]) {
    const { hits, isGuess } = search(query);
    assert.equal(isGuess, false, query);
    assert.match(hits[0].entry.lines.join(), subject);
  }
  const entries = JSON.parse(files["search.json"]);
  assert.equal(new Set(entries.map(({ id }) => id)).size, entries.length);
  for (const [page, anchor] of entries.map(({ id }) => id.split("#")))
    assert.ok(slots[page].article.includes(` id="${anchor}"`), `${page}#${anchor}`);
});
