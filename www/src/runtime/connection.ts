// Gets the page's one device, gets another when it is lost, and steps down a backend when that
// keeps happening.

import { createCanvas } from "./canvas.js";
import { type Backend, sealConfiguration } from "./config.js";
import type { Link } from "./link.js";
import { type Build, type GpuBackend, isAvailable, loadBuild } from "./loader.js";
import { Presenter } from "./presenter.js";

/** A backend is given up when this many devices in a row each lasted less than `STABLE_MS`. */
const MAX_QUICK_LOSSES = 5;
/** The last backend gets more chances, since only the DOM comes after it. */
const MAX_LAST_QUICK_LOSSES = 20;
const STABLE_MS = 10_000;
/** A browser whose GPU process is restarting gives no device for a moment. */
const RETRY_DELAYS_MS = [0, 250, 1000];

interface Listener {
  /** The presenter came, went or was replaced. */
  changed(): void;
  failed(error: Error): void;
}

export class Connection {
  backend: Backend = "none";
  /** There is none while the wasm loads, or with no GPU. It outlasts a lost device. */
  link: Link | undefined;
  presenter: Presenter | undefined;
  /** A device is on its way. */
  isPending = true;
  #listener: Listener;
  #attempt: Promise<void> | undefined;
  #remaining: GpuBackend[] = [];
  #baseUrl: URL | undefined;
  #build: Build | undefined;
  #openedAt = 0;
  #quickLosses = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  /** Resolves when there is a device, or it is known that there won't be. */
  start(): Promise<void> {
    this.#attempt ??= this.#connect(async () => {
      // The importing module may still call `configure`.
      await undefined;
      const { backend, baseUrl } = sealConfiguration();
      this.#baseUrl = baseUrl;
      if (backend !== "none" && "document" in globalThis)
        this.#remaining = backend === "auto" ? ["webgpu", "webgl2"] : [backend];
      await this.#openNextBackend();
    });
    return this.#attempt;
  }

  /** The wasm panicked, so its instance is of no more use. */
  abandon(cause: unknown): void {
    if (this.link) this.link.broken = true;
    this.#recover(String(cause));
  }

  async #connect(open: () => Promise<void>): Promise<void> {
    this.isPending = true;
    let failure: unknown;
    try {
      await open();
    } catch (error) {
      failure = error;
    }
    if (!this.presenter) {
      this.backend = "none";
      this.link = undefined;
    }
    this.isPending = false;
    this.#listener.changed();
    if (failure instanceof Error) this.#listener.failed(failure);
  }

  async #openNextBackend(failure?: string): Promise<void> {
    for (let backend = this.#remaining.shift(); backend; backend = this.#remaining.shift()) {
      if (!(await isAvailable(backend))) continue;
      this.#build = await loadBuild(backend, this.#baseUrl);
      this.#quickLosses = 0;
      failure = await this.#openDevice(this.#build, backend);
      if (!failure) return;
    }
    if (failure) throw new Error(`the GPU can't be used: ${failure}`);
  }

  /** Returns the reason, if it fails. */
  async #openDevice({ link, openDisplay }: Build, backend: GpuBackend): Promise<string | undefined> {
    // A canvas keeps its first context, even a lost one.
    const sheet = createCanvas();
    // wgpu takes the context that it finds, and would ask for a depth buffer that nothing uses.
    if (backend === "webgl2") sheet.getContext("webgl2", { antialias: false, depth: false });
    let earlyFault: string | undefined;
    const onFault = (message: string) => {
      earlyFault = message || "the device was lost";
      // The wasm may be on the stack.
      queueMicrotask(() => this.presenter?.sheet === sheet && this.#recover(message));
    };
    // wgpu doesn't notice this by itself.
    sheet.addEventListener("webglcontextlost", () => onFault("the WebGL2 context was lost"));
    try {
      const display = await openDisplay(sheet, onFault);
      if (earlyFault) {
        display.free();
        return earlyFault;
      }
      this.presenter = new Presenter(link, sheet, display.max_side(), backend);
      link.engine.set_display(display);
    } catch (error) {
      return String(error);
    }
    this.backend = backend;
    this.link = link;
    this.#openedAt = performance.now();
    return undefined;
  }

  #recover(reason: string): void {
    const [build, backend, presenter] = [this.#build, this.backend, this.presenter];
    if (!build || !presenter || backend === "none") return;
    this.presenter = undefined;
    if (!build.link.broken) build.link.engine.set_display(undefined);
    presenter.close();
    this.#quickLosses = performance.now() - this.#openedAt < STABLE_MS ? this.#quickLosses + 1 : 0;
    this.#attempt = this.#connect(async () => {
      const chances = this.#remaining.length > 0 ? MAX_QUICK_LOSSES : MAX_LAST_QUICK_LOSSES;
      const worthRetrying = !build.link.broken && this.#quickLosses < chances;
      for (const delay of worthRetrying ? RETRY_DELAYS_MS : []) {
        await new Promise((resolve) => setTimeout(resolve, delay));
        if (!(await this.#openDevice(build, backend))) return;
      }
      await this.#openNextBackend(reason || "the device was lost");
      console.warn(`hudlet: ${backend} keeps failing, so ${this.backend} takes over. ${reason}`);
    });
  }
}
