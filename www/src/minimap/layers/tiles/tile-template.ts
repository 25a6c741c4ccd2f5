import { describe, type Option } from "../../../widget/options.js";
import type { Tile } from "../../messages.js";

/** A `URL` object escapes the braces. */
const PLACEHOLDER = /(?:\{|%7B)\s*([\w-]+)\s*(?:\}|%7D)/gi;

/** The last three placeholders are Leaflet's, because people often copy templates from Leaflet. */
const PLACEHOLDERS = new Map<string, (tile: Tile) => string | number>([
  ["z", ({ z }) => z],
  ["x", ({ x }) => x],
  ["y", ({ y }) => y],
  ["-y", ({ z, y }) => 2 ** z - 1 - y],
  ["s", ({ x, y }) => "abc".charAt((x + y) % 3)],
  ["r", () => (globalThis.devicePixelRatio > 1 ? "@2x" : "")],
]);

export function tileUrl(template: string, tile: Tile): string {
  return template.replace(PLACEHOLDER, (_, name) => String(PLACEHOLDERS.get(name.toLowerCase())?.(tile)));
}

export function tileTemplate(): Option<string | null, string | null, string | URL> {
  return {
    type: "string",
    initial: null,
    parse(input, name) {
      const template = String(input).trim();
      const used = Array.from(template.matchAll(PLACEHOLDER), ([, each = ""]) => each.toLowerCase());
      const unknown = used.find((each) => !PLACEHOLDERS.has(each));
      if (unknown) throw new TypeError(`${name} has {${unknown}}, which only you can fill in`);
      if (used.includes("z") && used.includes("x") && used.some((each) => each.endsWith("y"))) return template;
      throw new TypeError(`${name} must be a URL with {z}, {x} and {y} in it, not ${describe(input)}`);
    },
  };
}
