// Opens the page's one GPU device, and replaces it when it fails. Each wasm file is a `Source`: one backend (WebGPU or
// WebGL2) in one edition (full, or "lean" with no map). The sources are ranked, best first, and an attempt tries some of
// them in turn until a device opens:
//
//   at the start, or when a map is imported   the sources above the present one, or all if there is none
//   after a device is lost                    the same source a few times, and then the sources below it
//   after a back-off                          as at the start, but in the background
//
// The `svg` backend is the last source. It has no device and no presenter, and takes any wasm that is already running.
// A back-off starts whenever an attempt ends without the best source. A new attempt cancels the one before it.

import { type Backend, Settings } from "./config.js";
import type { Build, Edition, WasmBackend } from "./loader.js";
import type { Page } from "./page.js";
import { Presenter } from "./presenter.js";
import { Backoff, inTime } from "./retries.js";
import { Source } from "./source.js";
import type { WasmInstance } from "./wasm-instance.js";

/** A source "rests", or is skipped for a while, when this many of its devices in a row lasted less than `STABLE_MS`. */
const MAX_QUICK_LOSSES = 5;
/** The last GPU backend gets more chances, because after it maps and huds can't be drawn. */
const MAX_LAST_QUICK_LOSSES = 20;
const STABLE_MS = 10_000;
/** A browser whose GPU process is restarting gives no device for a moment. */
const REOPEN_DELAYS_MS = [0, 250, 1000];
const FIRST_RETRY_MS = 1000;
const OPEN_TIMEOUT_MS = 15_000;
const NEVER_OPENED = "the device didn't open";
const LOST = "the device was lost";

interface Listener {
  /** A backend has just opened, and nothing has been drawn with it. */
  opened(): void;
  /** An attempt has ended with no device. Retries in the background don't call this. */
  gaveUp(): void;
  failed(error: Error): void;
}

interface Fault {
  source: Source;
  reason: string;
}

export class Connection {
  readonly settings = new Settings();
  backend: Backend = "none";
  /** The wasm is kept when its device is lost. It is undefined before the first device, and after a trap (a crash). */
  wasm: WasmInstance | undefined;
  presenter: Presenter | undefined;
  /** An attempt is under way that promises should wait for. */
  isPending = true;
  #page: Page;
  #listener: Listener;
  /** The editions, best first. The lean edition stays in the list until the full edition has opened a device. */
  #editions: Edition[];
  /** The sources, best first. The list is empty before `start`. */
  #sources: Source[] = [];
  /** The source that is drawing. There is none between a fault and the next backend. */
  #current: Source | undefined;
  /** The backends that the browser has offered at least once. */
  #offered = new Set<WasmBackend>();
  #wasmEdition: Edition | undefined;
  #baseUrl: URL | undefined;
  #isStarted = false;
  #hasFailedToLoad = false;
  #attempts = 0;
  #openedAt = 0;
  #backoff = new Backoff(FIRST_RETRY_MS);
  #waiting: (() => void)[] = [];

  constructor(page: Page, edition: Edition, listener: Listener) {
    this.#page = page;
    this.#editions = [edition];
    this.#listener = listener;
  }

  /** True until the lean edition is ruled out. Maps must not use `wasm` meanwhile, since that edition has no map. */
  get lacksMap(): boolean {
    return !this.#editions.at(-1)?.hasMap;
  }

  /** Whether a backend is drawing. */
  get isOpen(): boolean {
    return this.#current !== undefined;
  }

  /** Resolves when a device has opened, or when the present attempt has failed. */
  start(): Promise<void> {
    // Loading waits for a microtask, because the importing module may still call `configure`.
    if (!this.#isStarted) queueMicrotask(() => this.#begin());
    this.#isStarted = true;
    // The context is checked here, because `webglcontextlost` fires only in a later task.
    if (this.presenter?.isLost) this.#recover(LOST);
    return new Promise((resolve) => (this.isPending ? this.#waiting.push(resolve) : resolve()));
  }

  /** Moves the widgets to this edition's wasm once it has loaded, if the edition adds the map. */
  require(edition: Edition): void {
    if (this.#editions[0]?.hasMap || !edition.hasMap) return;
    this.#editions.unshift(edition);
    this.#sources = this.#sources.flatMap((lean) => [new Source(lean.backend, edition), lean]);
    if (this.#sources.length > 0) this.#attemptNow(this.#better());
  }

  /** Resolves when the GPU has done what it has been given, or when the browser has said that it never will. */
  async finished(): Promise<void> {
    const context = this.backend === "webgpu" ? this.presenter?.sharedCanvas.getContext("webgpu") : undefined;
    const work = (context as GPUCanvasContext | undefined)?.getConfiguration?.()?.device.queue.onSubmittedWorkDone();
    if (work) await inTime(work).catch(() => {});
  }

  #begin(): void {
    try {
      const { backend, baseUrl } = this.settings.seal();
      const backends = (["webgpu", "webgl2", "svg"] as const).filter((each) => backend === each || backend === "auto");
      this.#sources = backends.flatMap((each) => this.#editions.map((edition) => new Source(each, edition)));
      this.#baseUrl = baseUrl;
    } catch (error) {
      this.#listener.failed(error as Error);
    }
    this.#attemptNow(this.#sources);
  }

  /** The sources that are worth a retry. A page that has a device skips any backend that the browser never offered. */
  #better(): Source[] {
    if (!this.#current) return this.#sources;
    const above = this.#sources.slice(0, this.#sources.indexOf(this.#current));
    return above.filter(({ backend }) => !this.presenter || this.#offered.has(backend));
  }

  #recover(reason: string): void {
    const source = this.#current;
    if (!source) return;
    this.#close();
    const now = this.#page.now();
    source.quickLosses = now - this.#openedAt < STABLE_MS ? source.quickLosses + 1 : 0;
    const isLast = source.backend === this.#sources.findLast(({ backend }) => backend !== "svg")?.backend;
    if (source.quickLosses >= (isLast ? MAX_LAST_QUICK_LOSSES : MAX_QUICK_LOSSES)) source.rest(now);
    const below = this.#sources.slice(this.#sources.indexOf(source) + 1);
    this.#attemptNow([...REOPEN_DELAYS_MS.map(() => source), ...below], { source, reason });
  }

  #attemptNow(sources: Source[], loss?: Fault): void {
    this.isPending = true;
    this.#backoff.reset();
    void this.#attempt(sources, loss);
  }

  async #attempt(sources: Source[], loss?: Fault): Promise<void> {
    const attempt = ++this.#attempts;
    const isCancelled = () => attempt !== this.#attempts;
    const before = this.#current;
    let fault = loss;
    let loadError: Error | undefined;
    for (const [index, source] of sources.entries()) {
      if (this.#page.now() < source.restsUntil) continue;
      // A first failed download is probably a brief network fault, so it doesn't justify fetching another backend's wasm.
      if (loadError && !this.#hasFailedToLoad && source.backend !== sources[index - 1]?.backend) break;
      if (source === loss?.source) await new Promise((resolve) => setTimeout(resolve, REOPEN_DELAYS_MS[index]));
      const build = await this.#load(source).catch((error: Error) => {
        loadError ??= error;
      });
      const reason = build && !isCancelled() ? await this.#open(source, build, isCancelled) : undefined;
      if (isCancelled()) return;
      if (this.#current !== before) break;
      if (reason) fault ??= { source, reason };
    }
    if (loadError) this.#hasFailedToLoad = true;
    this.#conclude(fault, loadError);
  }

  #conclude(fault: Fault | undefined, loadError: Error | undefined): void {
    const wasPending = this.isPending;
    this.isPending = false;
    if (!this.#current) this.backend = "none";
    if (this.wasm?.broken) this.wasm = undefined;
    if (this.#better().length > 0) this.#backoff.schedule(() => this.#attempt(this.#better()));
    else this.#backoff.reset();
    for (const resolve of this.#waiting.splice(0)) resolve();
    // Retries in the background are silent, so that an outage gives one error.
    if (!wasPending) return;
    if (!this.#current) this.#listener.gaveUp();
    const isMapRefused = this.lacksMap && (loadError || fault?.source.edition.hasMap);
    const error = loadError ?? (fault && new Error(`the GPU can't be used: ${fault.reason}`));
    if (error && (!this.presenter || isMapRefused)) this.#listener.failed(error);
    else if (fault && fault.source.backend !== this.backend)
      console.warn(`hudlet: ${fault.source.backend} keeps failing, so ${this.backend} takes over. ${fault.reason}`);
  }

  /** Resolves to undefined if the browser lacks the backend, or has no GPU just now (`"away"`), which is retried later. */
  async #load(source: Source, isAgain = false): Promise<Build | undefined> {
    if (source.backend === "svg" && this.wasm?.broken === false && source.edition === this.#wasmEdition)
      return { wasm: this.wasm };
    const isOnlyChoice = this.#sources.every(({ backend }) => backend === source.backend);
    source.build ??= this.#page.loadBuild(
      source.backend,
      this.#baseUrl,
      source.edition,
      isOnlyChoice,
      this.#canvas(source),
    );
    try {
      const build = await source.build;
      // The wasm may have trapped while another source was using it.
      if (typeof build === "object" && build.wasm.broken && !isAgain) {
        source.build = undefined;
        return this.#load(source, true);
      }
      if (build && build !== "away") {
        this.#offered.add(source.backend);
        return build;
      }
      if (!build) this.#sources = this.#sources.filter((other) => other !== source);
      source.build = undefined;
      return undefined;
    } catch (error) {
      this.#offered.add(source.backend);
      source.build = undefined;
      throw error;
    }
  }

  /** The canvas for the source's next device. It is replaced if it loses its context while the wasm downloads. */
  #canvas(source: Source): HTMLCanvasElement {
    if (!source.canvas) {
      source.canvas = this.#page.createCanvas();
      source.canvas.addEventListener("webglcontextlost", () => (source.canvas = undefined));
    }
    return source.canvas;
  }

  /** The old device is kept until the new one has opened. If the new one fails to open, this returns the reason. */
  async #open(source: Source, { wasm, openDisplay }: Build, isCancelled: () => boolean): Promise<string | undefined> {
    const { backend } = source;
    let fault: string | undefined;
    wasm.onTrap = (cause) => {
      source.build = undefined;
      source.rest(this.#page.now());
      fault = String(cause);
      queueMicrotask(() => wasm === this.wasm && this.#recover(String(cause)));
    };
    if (backend !== "svg" && openDisplay) {
      // Each device needs a new canvas, since a canvas keeps its first context even once that is lost.
      const sharedCanvas = this.#canvas(source);
      source.canvas = undefined;
      const onFault = (message: string) => {
        fault = message || LOST;
        // Recovery waits for a microtask, because the wasm may be the caller, and can't be entered again until it returns.
        queueMicrotask(() => this.presenter?.sharedCanvas === sharedCanvas && this.#recover(message || LOST));
      };
      sharedCanvas.addEventListener("webglcontextlost", () => onFault("the WebGL2 context was lost"));
      try {
        const display = await inTime(openDisplay(sharedCanvas, onFault), OPEN_TIMEOUT_MS, NEVER_OPENED);
        if (fault || isCancelled()) {
          display.free();
          return fault;
        }
        const maxSide = display.max_side();
        wasm.engine.set_display(display);
        if (fault) return fault;
        this.#close();
        this.presenter = new Presenter(this.#page, wasm, sharedCanvas, maxSide, backend);
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError && !wasm.broken) wasm.trapped(error);
        if ((error as Error).message === NEVER_OPENED) source.rest(this.#page.now());
        return String(error);
      }
    }
    this.#wasmEdition = source.edition;
    [this.#current, this.backend, this.wasm, this.#openedAt] = [source, backend, wasm, this.#page.now()];
    if (source.edition.hasMap) {
      this.#editions = [source.edition];
      this.#sources = this.#sources.filter(({ edition }) => edition.hasMap);
    }
    this.#listener.opened();
    return undefined;
  }

  #close(): void {
    const { presenter } = this;
    this.#current = undefined;
    if (!presenter) return;
    this.presenter = undefined;
    this.wasm?.engine.set_display(undefined);
    presenter.close();
  }
}
