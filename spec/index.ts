import { bar } from "./bar.js";
import { constants } from "./constants.js";
import { counter } from "./counter.js";
import { gauge } from "./gauge.js";
import { rustFiles } from "./generator/rust.js";
import { scriptFiles } from "./generator/typescript.js";
import { minimap } from "./minimap.js";
import { ring } from "./ring.js";
import { runtime } from "./runtime.js";
import { sparkline } from "./sparkline.js";
import { svg } from "./svg.js";
import { text } from "./text.js";

const sections = [runtime, svg, text, counter, gauge, ring, bar, sparkline, minimap];

/** Each generated file's text, unformatted, by its path. */
export const files = { ...rustFiles(sections, constants), ...scriptFiles(sections, constants) };
