// npm runs this to pack Hudlet or to install it from git, which need the package built. It also
// runs it after installing the checkout's own packages, which doesn't.

import { resolve } from "node:path";
import { root } from "./lib/shell.js";

const isOwnInstall =
  ["install", "ci"].includes(process.env.npm_command) && resolve(process.env.INIT_CWD) === resolve(root);
if (!isOwnInstall) await import("./build-package.js");
