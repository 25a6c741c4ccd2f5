// Fetches the tiles that a map wants, a few at a time, and backs off from a server that fails.

import { MAX_TILE_REQUESTS } from "../constants.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import type { ImageOwner } from "../widget/image-slot.js";
import { readPixels } from "../widget/image-source.js";
import { clearTiles, removeTile, setTile, type Tile } from "./messages.js";
import { tileUrl } from "./tile-template.js";

/** The statuses by which a server says that it has no such tile. */
const MISSING = [204, 404, 410];
/** In milliseconds. The wait doubles with each round of retries that fails. */
const FIRST_RETRY = 1000;
const LONGEST_RETRY = 60_000;
/** A server that never answers would otherwise hold its requests for ever. */
const TIMEOUT = 30_000;
const MOST_SUSPECTS = 1024;

const keyOf = ({ z, x, y }: Tile) => `${z}/${x}/${y}`;

async function fetchTile(url: string, signal: AbortSignal): Promise<ImageData | undefined> {
  const response = await fetch(url, { signal });
  const blob = await response.blob();
  if (MISSING.includes(response.status)) return undefined;
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return (await readPixels(blob, "the answer", 512)).data;
}

export class TileLoader {
  #widget: ImageOwner;
  #changed: () => void;
  #template: string | null = null;
  #requests = new Map<string, AbortController>();
  /** What the wasm has yet to hear, in order. */
  #news: ((wasm: WasmInstance, id: number) => void)[] = [];
  /** These count as missing until the next retry, so that their parents stand in. */
  #failed: Tile[] = [];
  /** Tiles that have failed before go last, so that they can't hold up the others. */
  #suspects = new Set<string>();
  /** Each takes the place of a request, until a tile arrives or it is time to retry. */
  #failuresInARow = 0;
  /** It is 0 while the server is well. */
  #retryDelay = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(widget: ImageOwner, changed: () => void) {
    this.#widget = widget;
    this.#changed = changed;
  }

  setTemplate(template: string | null): void {
    this.stop();
    this.#template = template;
    this.#news.push(({ commands }, id) => clearTiles(commands, id));
  }

  /** Cancels every request and retry. */
  stop(): void {
    for (const request of this.#requests.values()) request.abort();
    this.#requests.clear();
    this.#suspects.clear();
    clearTimeout(this.#retry);
    [this.#news, this.#failed, this.#retry] = [[], [], undefined];
    this.#failuresInARow = this.#retryDelay = 0;
  }

  write(wasm: WasmInstance, id: number): void {
    for (const tell of this.#news.splice(0)) tell(wasm, id);
  }

  /** Cancels the requests for all other tiles. The first of these are fetched first. */
  request(wanted: readonly Tile[]): void {
    const tiles = new Map(wanted.map((tile) => [keyOf(tile), tile]));
    for (const [key, request] of this.#requests) {
      if (tiles.has(key)) continue;
      request.abort();
      this.#requests.delete(key);
    }
    for (const isSuspect of [false, true]) {
      for (const [key, tile] of tiles) {
        if (this.#requests.size + this.#failuresInARow >= MAX_TILE_REQUESTS) return;
        if (this.#suspects.has(key) === isSuspect && !this.#requests.has(key))
          this.#widget.waitFor(this.#load(key, tile));
      }
    }
    if (tiles.size > 0 || this.#retry !== undefined) return;
    this.#retryDelay = 0;
    this.#suspects.clear();
  }

  async #load(key: string, tile: Tile): Promise<void> {
    const request = new AbortController();
    this.#requests.set(key, request);
    const timer = setTimeout(() => request.abort(new Error("the server didn't answer")), TIMEOUT);
    const result = await fetchTile(tileUrl(this.#template ?? "", tile), request.signal).then(
      (pixels) => ({ pixels, error: undefined }),
      (error: Error) => ({ pixels: undefined, error }),
    );
    clearTimeout(timer);
    if (this.#requests.get(key) !== request) return;
    this.#requests.delete(key);
    if (result.error) this.#fail(key, tile, result.error);
    else this.#failuresInARow = 0;
    this.#news.push((wasm, id) => {
      const image = result.pixels && wasm.addImage(result.pixels);
      setTile(wasm.commands, id, { tile, image });
      if (image !== undefined) wasm.removeImage(image);
    });
    this.#changed();
  }

  #fail(key: string, tile: Tile, cause: Error): void {
    if (this.#retryDelay === 0) {
      // `fetch` says no more than this of a server that is down or lacks CORS.
      const why = cause.name === "TypeError" ? "the server can't be reached, or doesn't allow CORS" : cause.message;
      this.#widget.report(new Error(`tile ${key} could not be loaded, and will be tried again: ${why}`, { cause }));
    }
    this.#failuresInARow++;
    this.#failed.push(tile);
    if (this.#suspects.size < MOST_SUSPECTS) this.#suspects.add(key);
    if (this.#retry !== undefined) return;
    this.#retryDelay = Math.min(2 * this.#retryDelay || FIRST_RETRY, LONGEST_RETRY);
    this.#retry = setTimeout(() => {
      for (const tile of this.#failed.splice(0))
        this.#news.push(({ commands }, id) => removeTile(commands, id, { tile }));
      [this.#failuresInARow, this.#retry] = [0, undefined];
      this.#changed();
    }, this.#retryDelay);
  }
}
