import type { Build, Edition, WasmBackend } from "./loader.js";

export interface Preferences {
  readonly reducedMotion: boolean;
}

export interface PageListener {
  /** The pixel ratio, the motion preference or forced colours changed. */
  displayChanged(): void;
  visibilityChanged(): void;
  printing(isPrinting: boolean): void;
}

/** All that the runtime needs from the browser, so that it can run without one. */
export interface Page {
  readonly isHidden: boolean;
  readonly pixelRatio: number;
  /** Always the same object, which is kept up to date once `watch` has been called. */
  readonly preferences: Preferences;
  /** In milliseconds, on the clock that frames use. */
  now(): number;
  /** The same throughout a frame, and another in the next. */
  frameStamp(): unknown;
  requestFrame(callback: (time: number) => void): void;
  /** Calls back after the `requestFrame` callbacks of this frame or the next, if the browser can. */
  beforePaint(callback: (mayChangePage: boolean) => void): void;
  /** One pixel large, and hidden from assistive technology. */
  createCanvas(): HTMLCanvasElement;
  /**
   * Resolves to `undefined` if the browser lacks the backend, and to `"away"` if it gives no GPU just now.
   * `isOnlyChoice` says that the page has no other backend to try. WebGL2 is tried on `canvas`, which the first device
   * should then draw on, because a context is slow both to make and to let go of.
   */
  loadBuild(
    backend: WasmBackend,
    baseUrl: URL | undefined,
    edition: Edition,
    isOnlyChoice: boolean,
    canvas: HTMLCanvasElement,
  ): Promise<Build | "away" | undefined>;
  /** Frames, visibility, printing and the pixel ratio follow this document too, until it is closed. */
  include(document: Document): void;
  watch(listener: PageListener): void;
}
