// One request for a tile, and what the server's answer means.

import { readPixels } from "../../../widget/image-source.js";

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

export async function fetchTile(url: string, request: AbortController, cache?: RequestCache): Promise<TileAnswer> {
  const timer = setTimeout(() => request.abort(new Error("the server didn't answer")), TIMEOUT);
  try {
    const response = await fetch(url, { signal: request.signal, cache: cache ?? "default" });
    const [blob, why] = [await response.blob(), `the server answered ${response.status}`];
    if (BUSY.includes(response.status)) return { kind: "busy", why, wait: retryAfter(response.headers) };
    if (!response.ok) return { kind: MISSING.includes(response.status) ? "missing" : "failed", why };
    if (blob.size === 0) return { kind: "empty" };
    // An SVG Blob needs a `blob:` URL, which a Content Security Policy may forbid.
    const { data } = await readPixels(blob.type.includes("svg") ? url : blob, "the answer", VECTOR_SIDE);
    return { kind: "image", pixels: data };
  } catch (error) {
    const { name, message } = error as Error;
    if (name !== "TypeError") return { kind: "failed", why: message };
    return {
      kind: "hidden",
      why: "the server can't be reached, doesn't allow CORS, or isn't in the page's connect-src",
    };
  } finally {
    clearTimeout(timer);
  }
}
