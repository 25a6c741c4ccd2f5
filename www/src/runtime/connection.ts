// Gets the page's one device, gets another when it is lost, and steps down a backend when that
// keeps happening.

import { type Backend, Settings } from "./config.js";
import type { Build, Edition, GpuBackend } from "./loader.js";
import type { Page } from "./page.js";
import { Presenter } from "./presenter.js";
import type { WasmInstance } from "./wasm-instance.js";

/** A backend is given up when this many devices in a row each lasted less than `STABLE_MS`. */
const MAX_QUICK_LOSSES = 5;
/** The last backend gets more chances, since only the DOM comes after it. */
const MAX_LAST_QUICK_LOSSES = 20;
const STABLE_MS = 10_000;
/** A browser whose GPU process is restarting gives no device for a moment. */
const RETRY_DELAYS_MS = [0, 250, 1000];
const TRAPPED = "the wasm trapped";

interface Listener {
  /** The presenter came, went or was replaced. */
  changed(): void;
  failed(error: Error): void;
}

export class Connection {
  readonly settings = new Settings();
  backend: Backend = "none";
  /** There is none while the wasm loads, or with no GPU. It outlasts a lost device. */
  wasm: WasmInstance | undefined;
  presenter: Presenter | undefined;
  /** A device is on its way. */
  isPending = true;
  #page: Page;
  #edition: Edition;
  #listener: Listener;
  #attempt: Promise<void> | undefined;
  #remaining: GpuBackend[] = [];
  #baseUrl: URL | undefined;
  #build: Build | undefined;
  /** Whether `#build` is of an edition that is no longer enough. */
  #isOutgrown = false;
  #openedAt = 0;
  #quickLosses = 0;

  constructor(page: Page, edition: Edition, listener: Listener) {
    this.#edition = edition;
    this.#page = page;
    this.#listener = listener;
  }

  /** Resolves when there is a device, or it is known that there won't be. */
  start(): Promise<void> {
    this.#attempt ??= this.#connect(async () => {
      // The importing module may still call `configure`.
      await undefined;
      const { backend, baseUrl } = this.settings.seal();
      this.#baseUrl = baseUrl;
      if (backend !== "none") this.#remaining = backend === "auto" ? ["webgpu", "webgl2"] : [backend];
      await this.#openNextBackend();
    });
    return this.#attempt;
  }

  /** Moves the widgets to this edition's wasm, if it has more than the present one. */
  require(edition: Edition): void {
    if (this.#edition.hasMap || !edition.hasMap) return;
    this.#edition = edition;
    if (!this.#attempt) return;
    this.#isOutgrown = true;
    this.wasm = undefined;
    if (!this.isPending) this.#attempt = this.#connect(async () => {});
  }

  /** The old device is kept until there is a new one, so that its last picture stays up. */
  async #replaceBuild(): Promise<void> {
    const [build, backend, presenter] = [this.#build, this.backend, this.presenter];
    if (backend === "none") return;
    this.presenter = this.wasm = undefined;
    this.#remaining.unshift(backend);
    try {
      await this.#openNextBackend();
    } finally {
      build?.wasm.engine.set_display(undefined);
      presenter?.close();
    }
  }

  async #connect(open: () => Promise<void>): Promise<void> {
    this.isPending = true;
    let failure: unknown;
    try {
      await open();
      if (this.#isOutgrown && this.presenter) await this.#replaceBuild();
    } catch (error) {
      failure = error;
    }
    if (!this.presenter) {
      this.backend = "none";
      this.wasm = undefined;
    }
    this.isPending = false;
    this.#listener.changed();
    if (failure instanceof Error) this.#listener.failed(failure);
  }

  async #openNextBackend(failure?: string): Promise<void> {
    for (let backend = this.#remaining.shift(); backend; backend = this.#remaining.shift()) {
      this.#isOutgrown = false;
      const build = await this.#page.loadBuild(backend, this.#baseUrl, this.#edition);
      if (!build) continue;
      this.#build = build;
      this.#quickLosses = 0;
      // Deferred, so that the call or the frame that it came in can end first.
      build.wasm.onTrap = (cause) => queueMicrotask(() => build === this.#build && this.#recover(String(cause)));
      failure = await this.#openDevice(build, backend);
      if (!failure) return;
    }
    if (failure) throw new Error(`the GPU can't be used: ${failure}`);
  }

  /** Returns the reason, if it fails. */
  async #openDevice({ wasm, openDisplay }: Build, backend: GpuBackend): Promise<string | undefined> {
    if (wasm.broken) return TRAPPED;
    // Each device needs a new canvas, since a canvas keeps its first context even once that is lost.
    const sharedCanvas = this.#page.createCanvas();
    let earlyFault: string | undefined;
    const onFault = (message: string) => {
      earlyFault = message || "the device was lost";
      // Deferred, since the wasm may be the caller, and can't be entered again until it returns.
      queueMicrotask(() => this.presenter?.sharedCanvas === sharedCanvas && this.#recover(message));
    };
    // wgpu doesn't notice this by itself.
    sharedCanvas.addEventListener("webglcontextlost", () => onFault("the WebGL2 context was lost"));
    try {
      const display = await openDisplay(sharedCanvas, onFault);
      if (earlyFault) {
        display.free();
        return earlyFault;
      }
      const maxSide = display.max_side();
      wasm.engine.set_display(display);
      if (wasm.broken) return TRAPPED;
      this.presenter = new Presenter(this.#page, wasm, sharedCanvas, maxSide, backend);
    } catch (error) {
      return String(error);
    }
    this.backend = backend;
    this.wasm = wasm;
    this.#openedAt = this.#page.now();
    return undefined;
  }

  #recover(reason: string): void {
    const [build, backend, presenter] = [this.#build, this.backend, this.presenter];
    if (!build || !presenter || backend === "none") return;
    this.presenter = undefined;
    build.wasm.engine.set_display(undefined);
    presenter.close();
    this.#quickLosses = this.#page.now() - this.#openedAt < STABLE_MS ? this.#quickLosses + 1 : 0;
    this.#attempt = this.#connect(async () => {
      const chances = this.#remaining.length > 0 ? MAX_QUICK_LOSSES : MAX_LAST_QUICK_LOSSES;
      const worthRetrying = !build.wasm.broken && this.#quickLosses < chances;
      for (const delay of worthRetrying ? RETRY_DELAYS_MS : []) {
        await new Promise((resolve) => setTimeout(resolve, delay));
        if (!(await this.#openDevice(build, backend))) return;
      }
      await this.#openNextBackend(reason || "the device was lost");
      console.warn(`hudlet: ${backend} keeps failing, so ${this.backend} takes over. ${reason}`);
    });
  }
}
