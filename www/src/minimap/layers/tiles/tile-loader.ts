// Fetches the tiles that a map wants, a few at a time. Each tile that fails waits for its own retry, and only a server
// that says it is busy makes the others wait.

import { MAX_TILE_REQUESTS } from "../../../constants.js";
import type { FileOwner } from "../../../widget/reload.js";
import type { CallQueue } from "../../call-queue.js";
import { expireTiles, removeTile, setTile, type Tile } from "../../messages.js";
import { TileErrors } from "./tile-errors.js";
import { fetchTile } from "./tile-fetch.js";
import type { TileSource } from "./tile-template.js";

/** In milliseconds. A wait doubles with each failure in a row. */
const FIRST_WAIT = 1000;
const LONGEST_WAIT = 60_000;
/** A longer delay overflows `setTimeout`, which then fires at once. */
const LONGEST_TIMER = 2 ** 31 - 1;
const MOST_FAILURES_REMEMBERED = 1024;

const keyOf = ({ z, x, y }: Tile) => `${z}/${x}/${y}`;
const waitAfter = (lastWait = 0) => Math.min(2 * lastWait || FIRST_WAIT, LONGEST_WAIT);

type TileOwner = FileOwner & { readonly calls: CallQueue };

export class TileLoader {
  #widget: TileOwner;
  #changed: () => void;
  #errors: TileErrors;
  #source: TileSource | null = null;
  #requests = new Map<string, AbortController>();
  /** The last wait of each tile that has failed, and the timers of those that are waiting now. */
  #waits = new Map<string, number>();
  #retries = new Map<string, { tile: Tile; timer: ReturnType<typeof setTimeout> }>();
  /** How many answers in a row said that the server is busy. Each lowers the number of requests in flight by one. */
  #refusals = 0;
  #lastPause = 0;
  /** No request starts before this time on the clock of `performance.now()`. */
  #pausedUntil = 0;
  #resume: ReturnType<typeof setTimeout> | undefined;

  constructor(widget: TileOwner, changed: () => void) {
    this.#widget = widget;
    this.#changed = changed;
    this.#errors = new TileErrors(widget);
  }

  setSource(source: TileSource | null): void {
    this.stop();
    if (source !== this.#source) {
      this.#pausedUntil = 0;
      this.#errors = new TileErrors(this.#widget);
    }
    this.#source = source;
    this.#widget.calls.add("expire tiles", ({ commands }, id) => expireTiles(commands, id));
  }

  /** Cancels every request and retry. */
  stop(): void {
    for (const request of this.#requests.values()) request.abort();
    for (const { tile } of this.#retries.values()) this.#wantAgain(tile);
    clearTimeout(this.#resume);
    for (const map of [this.#requests, this.#waits]) map.clear();
    this.#errors.stop();
    this.#refusals = this.#lastPause = 0;
  }

  /** Fetches these tiles in order, and cancels the requests for all other tiles. */
  request(wanted: readonly Tile[]): void {
    const tiles = new Map(wanted.map((tile) => [keyOf(tile), tile]));
    for (const key of this.#retries.keys()) tiles.delete(key);
    for (const [key, request] of this.#requests) {
      if (tiles.has(key)) continue;
      request.abort();
      this.#requests.delete(key);
    }
    const pause = this.#pausedUntil - performance.now();
    clearTimeout(this.#resume);
    if (tiles.size === 0) this.#errors.idle(this.#retries.size === 0);
    else if (pause > 0) this.#resume = setTimeout(this.#changed, Math.min(Math.ceil(pause), LONGEST_TIMER));
    else {
      this.#start(tiles, false, MAX_TILE_REQUESTS - this.#refusals);
      // Retries go last and leave room, since they may hang again.
      this.#start(tiles, true, Math.ceil((MAX_TILE_REQUESTS - this.#refusals) / 2));
    }
  }

  #start(tiles: Map<string, Tile>, isRetry: boolean, most: number): void {
    for (const [key, tile] of tiles) {
      if (this.#requests.size < most && this.#waits.has(key) === isRetry && !this.#requests.has(key))
        this.#widget.waitFor(this.#load(key, tile, isRetry));
    }
  }

  async #load(key: string, tile: Tile, isRetry: boolean): Promise<void> {
    const [request, source] = [new AbortController(), this.#source ?? ""];
    this.#requests.set(key, request);
    const answer = await fetchTile(source, tile, request);
    if (this.#requests.get(key) !== request) return;
    this.#requests.delete(key);

    if (answer.kind !== "busy") this.#refusals = this.#lastPause = 0;
    else if (answer.wait > 0) this.#pause(answer.wait);
    else if (!isRetry && ++this.#refusals >= MAX_TILE_REQUESTS) {
      this.#lastPause = waitAfter(this.#lastPause);
      this.#pause(this.#lastPause);
    }

    const hasFailed = ["failed", "hidden", "busy"].includes(answer.kind);
    if (hasFailed) this.#retryLater(key, tile);
    else this.#waits.delete(key);
    // A tile that failed counts as missing, so that its parent is fetched. The top tile has no parent. It stays
    // wanted, which keeps the last source's tiles in view through an outage.
    if (!hasFailed || tile.z > 0) {
      this.#widget.calls.add(`tile ${key}`, (wasm, id) => {
        const image = answer.kind === "image" ? wasm.addImage(answer.pixels) : undefined;
        setTile(wasm.commands, id, { tile, image });
        if (image !== undefined) wasm.removeImage(image);
      });
    }
    this.#changed();
    this.#errors.note(key, [source, tile], answer, isRetry);
  }

  #pause(milliseconds: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + milliseconds);
    this.#refusals = 0;
  }

  #retryLater(key: string, tile: Tile): void {
    const wait = waitAfter(this.#waits.get(key));
    const [oldest = ""] = this.#waits.set(key, wait).keys();
    if (this.#waits.size > MOST_FAILURES_REMEMBERED) this.#waits.delete(oldest);
    const retry = () => {
      this.#wantAgain(tile);
      this.#changed();
    };
    this.#retries.set(key, { tile, timer: setTimeout(retry, wait) });
  }

  /** Ends a failed tile's wait, so that it no longer counts as missing. */
  #wantAgain(tile: Tile): void {
    const key = keyOf(tile);
    clearTimeout(this.#retries.get(key)?.timer);
    this.#retries.delete(key);
    this.#widget.calls.add(`tile ${key}`, ({ commands }, id) => removeTile(commands, id, { tile }));
  }
}
