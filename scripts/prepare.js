// npm runs this to install Hudlet from git, which needs the package built. It also runs it after installing the
// checkout's own packages, which doesn't. pnpm's git install looks like the latter, and then builds with `prepack`.

import { resolve } from "node:path";
import { root } from "./lib/shell.js";

const isOwnInstall =
  ["install", "ci"].includes(process.env.npm_command) && resolve(process.env.INIT_CWD) === resolve(root);
if (!isOwnInstall) await import("./build-package.js");
