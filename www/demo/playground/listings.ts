// Shows a design's code. The site's images and sample markers are written into the code, because a page on another
// origin may not be allowed to fetch them.

import { showCode } from "../shell/code.js";
import { fetchText } from "../shell/data.js";
import { create, find } from "../shell/dom.js";
import type { Design } from "./design.js";
import type { Field } from "./fields.js";
import { assetsOf, htmlFor, scriptFor } from "./snippets.js";

/** An image's data, or a column of sample markers. */
const BULK = /(?<=data:image\/svg\+xml,)[^"]+|(?<=^ {2}\w+: \[).{200,}(?=\])/gm;
/** A character from the private use area, which stands for bulk while the code is coloured. */
const STAND_IN = "\uf8f0";

const assets = new Map<string, string>();
let newest: Design | undefined;

/** Bulk is all there to be copied, but takes the room of a few words. */
function showFolded(code: HTMLElement, text: string): void {
  const bulk = text.match(BULK) ?? [];
  showCode(code, text.replace(BULK, STAND_IN));
  const walker = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes.filter(({ data }) => data.includes(STAND_IN))) {
    const [first = "", ...rest] = node.data.split(STAND_IN);
    const folded = () => create("span", { className: "folded" }, bulk.shift() ?? "");
    node.replaceWith(first, ...rest.flatMap((after) => [folded(), after]));
  }
}

/** Both listings as one piece of HTML. */
export function wholeCode(): string {
  const [html, script] = ["#html", "#js"].map((id) => find(id, HTMLElement).textContent);
  return `${html}\n\n<script type="module">\n${script?.replace(/^(?=.)/gm, "  ")}\n</script>\n`;
}

/** Rejects if an image or a sample can't be fetched. */
export async function showListings(design: Design, fields: Field[]): Promise<void> {
  newest = design;
  for (const path of assetsOf(design, fields)) if (!assets.has(path)) assets.set(path, await fetchText(path));
  if (design !== newest) return;
  showFolded(find("#html", HTMLElement), htmlFor(design, fields, assets));
  showFolded(find("#js", HTMLElement), scriptFor(design, fields, assets));
}
