import type { Build, Edition, WasmBackend } from "./loader.js";

/** In milliseconds. A fault that comes back at once would otherwise make the page flicker between backends. */
const FIRST_REST_MS = 30_000;
/** A source that has worked for this long starts again from the shortest rest. */
const FORGIVEN_AFTER_MS = 3_600_000;

/** One wasm file that could draw the page, with a record of its failures. */
export class Source {
  readonly backend: WasmBackend;
  readonly edition: Edition;
  /** The build is kept from the start of its download, until the download fails or the wasm traps. */
  build: Promise<Build | "away" | undefined> | undefined;
  /** The canvas on which the backend was tried, until a device takes it. */
  canvas: HTMLCanvasElement | undefined;
  /** How many of its devices in a row were lost soon after they opened. */
  quickLosses = 0;
  /** The file isn't tried again before this time. */
  restsUntil = 0;
  #rest = 0;

  constructor(backend: WasmBackend, edition: Edition) {
    this.backend = backend;
    this.edition = edition;
  }

  /** Sets the file aside, for twice as long as the last time. */
  rest(now: number): void {
    this.#rest = (now - this.restsUntil < FORGIVEN_AFTER_MS && 2 * this.#rest) || FIRST_REST_MS;
    this.restsUntil = now + this.#rest;
    this.quickLosses = 0;
  }
}
