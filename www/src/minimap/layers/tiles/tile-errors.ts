// Decides when failed tiles are worth a `hud-error`. A hole in a set of tiles is normal, and an outage gets one error.

import type { FileOwner } from "../../../widget/reload.js";
import type { Tile } from "../../messages.js";
import { fetchTile, type TileAnswer } from "./tile-fetch.js";
import type { TileSource } from "./tile-template.js";

export class TileErrors {
  #widget: FileOwner;
  #hasReported = false;
  /** The last tile that loaded. */
  #goodTile: [TileSource, Tile] | undefined;
  /** Whether any tile has loaded since the loader was last idle. */
  #hasLoadedAny = false;
  /** The error to give if no tile loads before the loader is idle again. */
  #pendingError: string | undefined;
  #check: AbortController | undefined;

  constructor(widget: FileOwner) {
    this.#widget = widget;
  }

  note(key: string, asked: [TileSource, Tile], answer: TileAnswer, isRetry: boolean): void {
    if (answer.kind === "image" || answer.kind === "empty") {
      this.#goodTile = asked;
      this.#hasLoadedAny = true;
    } else if (answer.kind === "missing") {
      if (!this.#goodTile) this.#pendingError ??= `no tile was found at any level: ${answer.why}`;
    } else {
      const message = `tile ${key} could not be loaded, and will be tried again: ${answer.why}`;
      if (answer.kind !== "hidden") this.#report(message);
      else if (!isRetry) this.#pendingError ??= message;
    }
  }

  /** The loader has nothing more to ask for now. `isDone` is true if no tile waits for a retry either. */
  idle(isDone: boolean): void {
    // Missing tiles have no retry, so the page may ask for them again by setting the same template.
    if (this.#pendingError && isDone && !this.#goodTile) this.#widget.forgetOption("tiles");
    if (this.#pendingError && !this.#hasLoadedAny && !this.#hasReported)
      this.#widget.waitFor(this.#confirm(this.#pendingError));
    else if (isDone && this.#goodTile) this.#hasReported = false;
    this.#pendingError = undefined;
    this.#hasLoadedAny = false;
  }

  stop(): void {
    this.#check?.abort();
  }

  /** If a tile that loaded before still loads, the server works and the others are only missing. */
  async #confirm(message: string): Promise<void> {
    this.stop();
    const check = new AbortController();
    this.#check = check;
    const answer = await (this.#goodTile ? fetchTile(...this.#goodTile, check, "no-cache") : undefined);
    if (!check.signal.aborted && answer?.kind !== "image" && answer?.kind !== "empty") this.#report(message);
  }

  #report(message: string): void {
    if (this.#hasReported) return;
    this.#hasReported = true;
    this.#widget.report(new Error(message));
  }
}
