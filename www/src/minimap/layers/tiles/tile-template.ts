import type { ImageSource } from "../../../widget/image-source.js";
import { describe, type Option } from "../../../widget/options.js";
import type { Tile } from "../../messages.js";

/**
 * The tile that a `tiles` function is asked for: its column `x`, its row `y` and its level `z`. `signal` is aborted
 * when the map no longer needs the tile.
 */
export interface TileRequest {
  x: number;
  y: number;
  z: number;
  /** It is aborted when the map no longer needs the tile. */
  signal: AbortSignal;
}

/** `null` says that there is no such tile. */
export type TileResult = ImageSource | Response | null;
/**
 * A function for `tiles`. It returns an image, a URL, a `Response`, or a promise of one of these. It returns `null` if
 * there is no such tile.
 */
export type TileFunction = (request: TileRequest) => TileResult | PromiseLike<TileResult>;
/** A URL template, or the page's own function. */
export type TileSource = string | TileFunction;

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

export function tileSource(): Option<TileSource | null, TileSource | null, TileSource | URL> {
  return {
    type: "string | TileFunction",
    initial: null,
    parse(input, name) {
      if (typeof input === "function") return input as TileFunction;
      const template = String(input).trim();
      const used = Array.from(template.matchAll(PLACEHOLDER), ([, each = ""]) => each.toLowerCase());
      const unknown = used.find((each) => !PLACEHOLDERS.has(each));
      if (unknown) throw new TypeError(`${name} has {${unknown}}, which only you can fill in`);
      if (used.includes("z") && used.includes("x") && used.some((each) => each.endsWith("y"))) return template;
      throw new TypeError(`${name} must be a URL with {z}, {x} and {y} in it, or a function, not ${describe(input)}`);
    },
  };
}
