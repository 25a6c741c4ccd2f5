// Trunk's last step: the pages, their assets, the manual and the package. Run by itself, it writes them straight to dist/.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { run } from "../lib/shell.js";
import { dataFiles } from "./data.js";
import { EXAMPLE_DATA, EXAMPLE_FILES } from "./examples.js";
import { manual } from "./manual.js";
import { pages } from "./pages.js";
import { tarballName, writeTarball } from "./tarball.js";

const staging = process.env.TRUNK_STAGING_DIR;
const out = staging ?? "dist";
// Only a build in GitHub Actions knows where the source is published.
const { GITHUB_SERVER_URL: host, GITHUB_REPOSITORY: repository } = process.env;

function bundle() {
  const entries = ["shell", ...pages.map(({ folder }) => folder)].flatMap((folder) =>
    ["main.ts", "style.css"].map((file) => ({ in: `www/demo/${folder}/${file}`, out: folder })),
  );
  return build({
    entryPoints: entries,
    outdir: join(out, "assets"),
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    minify: true,
    sourcemap: true,
    // The import map finds it.
    external: ["hudlet"],
    loader: { ".woff2": "file", ".svg": "dataurl" },
    logLevel: "warning",
  });
}

function write(path, content) {
  mkdirSync(dirname(join(out, path)), { recursive: true });
  writeFileSync(join(out, path), content);
}

function writePage(frame, page) {
  const top = "../".repeat(page.file.split("/").length - 1);
  const link = ({ file, folder, name }) =>
    `<a href="${file === "index.html" ? top || "./" : top + file}"${folder === page.folder ? ' aria-current="page"' : ""}>${name}</a>`;
  const slots = {
    head: `<title>${page.title}</title>
    <meta name="description" content="${page.description}">
    <link rel="stylesheet" href="${top}assets/${page.folder}.css">
    <script type="module" src="${top}assets/${page.folder}.js"></script>`,
    links: pages.map(link).join(""),
    main: readFileSync(`www/demo/${page.folder}/page.html`, "utf8"),
    repository: repository ? `<a href="${host}/${repository}">Source</a>` : "",
    tarball: tarballName,
    ...page.slots,
  };
  const filled = (html) => html.replace(/<!-- slot: (\w+) -->/g, (_, name) => filled(slots[name]));
  // The frame's own URLs are written for the top of the site.
  write(page.file, filled(top ? frame.replace(/"(\.\/|(?=assets\/))/g, `"${top}`) : frame));
}

run("tsc", ["--project", "www/demo"]);
// Trunk starts with an empty folder. A run by itself must not keep the chunks and pages of the run before.
for (const folder of ["assets", "docs", "pkg"]) rmSync(join(out, folder), { recursive: true, force: true });
await bundle();
cpSync("pkg", join(out, "pkg"), { recursive: true });
cpSync("www/demo/media", join(out, "media"), { recursive: true });
for (const [name, text] of Object.entries(dataFiles())) write(`data/${name}`, text);
writeTarball(out);
cpSync("www/demo/shell/icon.svg", join(out, "assets/icon.svg"));
cpSync("node_modules/@fontsource-variable/geist/LICENSE", join(out, "assets/font-licence.txt"));
// Trunk's copy has its reloading script, and still has the link that names the wasm to build.
const frame = readFileSync(join(staging ?? ".", "index.html"), "utf8").replace(/<link data-trunk.*>/, "");
const { pages: chapters, files } = manual();
for (const page of pages) {
  for (const chapter of page.folder === "manual" ? chapters : [{}]) writePage(frame, { ...page, ...chapter });
}
for (const [path, content] of Object.entries(files)) write(`docs/${path}`, content);
for (const [name, make] of Object.entries(EXAMPLE_DATA)) write(`docs/examples/${name}`, make());
cpSync(EXAMPLE_FILES, join(out, "docs/examples"), { recursive: true });
