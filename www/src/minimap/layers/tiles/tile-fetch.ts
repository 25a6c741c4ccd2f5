// One request for a tile, to a server or to the page's function, and what the answer means.

import { isInstance } from "../../../runtime/realm.js";
import { checkImageSource, type ImageSource, readPixels } from "../../../widget/image-source.js";
import type { Tile } from "../../messages.js";
import { type TileFunction, type TileSource, tileUrl } from "./tile-template.js";

/** S3 answers 403 for a file that doesn't exist, and many servers answer 400 for a level that they lack. */
const MISSING = [400, 403, 404, 410];
const BUSY = [429, 503];
/** An SVG tile is drawn with at least this many pixels a side. */
const VECTOR_SIDE = 512;
/** In milliseconds. A server that never answers would otherwise hold its requests for ever. */
const TIMEOUT = 30_000;

export type TileAnswer =
  | { kind: "image"; pixels: ImageData }
  /** The server says that the tile has nothing to show. */
  | { kind: "empty" }
  | { kind: "missing" | "failed"; why: string }
  /** The browser hides the answer, so the tile may be missing, or the server may be down. */
  | { kind: "hidden"; why: string }
  /** `wait` is the milliseconds that the server asks for, or 0. */
  | { kind: "busy"; why: string; wait: number };

/** `Retry-After` is seconds or a date. A date is compared with the server's clock, if the browser shows it. */
function retryAfter(headers: Headers): number {
  const after = headers.get("retry-after") ?? "";
  if (/^\d+$/.test(after)) return Number(after) * 1000;
  return Math.max(0, Date.parse(after) - (Date.parse(headers.get("date") ?? "") || Date.now())) || 0;
}

export async function fetchTile(
  source: TileSource,
  tile: Tile,
  request: AbortController,
  cache?: RequestCache,
): Promise<TileAnswer> {
  const { signal } = request;
  const timer = setTimeout(() => request.abort(new Error("the server didn't answer")), TIMEOUT);
  try {
    if (typeof source === "string") return await download(tileUrl(source, tile), signal, cache);
    // The page's function may ignore the signal, and never answer.
    const aborted = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    return await Promise.race([ask(source, tile, signal, cache), aborted]);
  } catch (error) {
    return { kind: "failed", why: error instanceof Error ? error.message : String(error) };
  } finally {
    clearTimeout(timer);
  }
}

async function ask(source: TileFunction, tile: Tile, signal: AbortSignal, cache?: RequestCache): Promise<TileAnswer> {
  // Tiles are asked for in the middle of a frame, when the page's code must not run.
  await undefined;
  signal.throwIfAborted();
  const returned = source({ ...tile, signal });
  // A canvas is read at once, since the function may paint the next tile on the same one.
  const given = (Object(returned).then ? await returned : returned) as unknown;
  if (given === null) return { kind: "empty" };
  if (isInstance(given, "Response")) return read(given);
  const image = checkImageSource(given, "what the tiles function gives, unless it is null,");
  if (typeof image === "string" || isInstance(image, "URL")) {
    // A Content Security Policy that allows such a URL as an image seldom allows it to be fetched.
    if (!/^(data|blob):/.test(String(image))) return download(String(image), signal, cache);
  }
  return decode(image);
}

async function download(url: string, signal: AbortSignal, cache: RequestCache = "default"): Promise<TileAnswer> {
  try {
    return await read(await fetch(url, { signal, cache }), url);
  } catch (error) {
    if ((error as Error).name !== "TypeError") throw error;
    return {
      kind: "hidden",
      why: "the server can't be reached, doesn't allow CORS, or isn't in the page's connect-src",
    };
  }
}

/** There is a `url` only if it can be loaded again as it is. */
async function read(response: Response, url?: string): Promise<TileAnswer> {
  const [blob, why] = [await response.blob(), `the server answered ${response.status}`];
  if (BUSY.includes(response.status)) return { kind: "busy", why, wait: retryAfter(response.headers) };
  if (MISSING.includes(response.status)) return { kind: "missing", why: url ? `${why} for ${url}` : why };
  if (!response.ok) return { kind: "failed", why };
  // An SVG Blob needs a `blob:` URL, which a Content Security Policy may forbid.
  return decode(url && blob.size > 0 && blob.type.includes("svg") ? url : blob);
}

async function decode(image: ImageSource): Promise<TileAnswer> {
  if (isInstance(image, "Blob") && image.size === 0) return { kind: "empty" };
  return { kind: "image", pixels: (await readPixels(image, "the answer", VECTOR_SIDE)).data };
}
