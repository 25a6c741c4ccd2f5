// Trunk's last step: the pages, their assets and a copy of pkg/. Run by itself, it writes them straight to dist/.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { run } from "../lib/shell.js";
import { dataFiles } from "./data.js";
import { pages } from "./pages.js";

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

function writePage(frame, page) {
  const link = ({ file, name }) =>
    `<a href="${file.replace("index.html", "./")}"${file === page.file ? ' aria-current="page"' : ""}>${name}</a>`;
  const slots = {
    head: `<title>${page.title}</title>
    <meta name="description" content="${page.description}">
    <link rel="stylesheet" href="assets/${page.folder}.css">
    <script type="module" src="assets/${page.folder}.js"></script>`,
    links: pages.map(link).join(""),
    main: readFileSync(`www/demo/${page.folder}/page.html`, "utf8"),
    repository: repository ? `<a href="${host}/${repository}#readme">Source and manual</a>` : "",
  };
  const filled = (html) => html.replace(/<!-- slot: (\w+) -->/g, (_, name) => filled(slots[name]));
  writeFileSync(join(out, page.file), filled(frame));
}

run("tsc", ["--project", "www/demo"]);
await bundle();
cpSync("pkg", join(out, "pkg"), { recursive: true });
cpSync("www/demo/media", join(out, "media"), { recursive: true });
mkdirSync(join(out, "data"), { recursive: true });
for (const [name, text] of Object.entries(dataFiles())) writeFileSync(join(out, "data", name), text);
cpSync("www/demo/shell/icon.svg", join(out, "assets/icon.svg"));
cpSync("node_modules/@fontsource-variable/geist/LICENSE", join(out, "assets/font-licence.txt"));
// Trunk's copy has its reloading script, and still has the link that names the wasm to build.
const frame = readFileSync(join(staging ?? ".", "index.html"), "utf8").replace(/<link data-trunk.*>/, "");
for (const page of pages) writePage(frame, page);
