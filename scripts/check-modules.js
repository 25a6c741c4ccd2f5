// Fails on an import circle in TypeScript or Rust, and on a Rust module that knows a layer that it must not.

import { findCircles } from "./lib/circles.js";
import { findLayerFaults } from "./lib/layers.js";
import { moduleGraph, readCrate } from "./lib/rust-modules.js";
import { fail } from "./lib/shell.js";
import { importGraph } from "./lib/typescript.js";

const crate = readCrate("src");
const faults = [...[importGraph("www/src"), moduleGraph(crate)].flatMap(findCircles), ...findLayerFaults(crate)];
if (faults.length > 0) fail(faults.join("\n"));
