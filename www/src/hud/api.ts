import type { BarHandle, BarOptions } from "../bar/api.js";
import type { CounterHandle, CounterOptions } from "../counter/api.js";
import type { MinimapHandle, MinimapOptions } from "../minimap/api.js";
import type { RingHandle, RingOptions } from "../ring/api.js";
import type { SparklineHandle, SparklineOptions } from "../sparkline/api.js";
import type { ImageHandle, ImageOptions, TextHandle, TextOptions } from "../sprite/api.js";
import type { Pictures, Settles } from "../widget/api.js";
import type { ChangeOptions } from "../widget/options.js";

/** Any handle of a hud. */
export type HudHandle =
  RingHandle | BarHandle | CounterHandle | SparklineHandle | MinimapHandle | TextHandle | ImageHandle;

export interface HudOptions {
  /**
   * With `false`, the hud draws only when you call `render`, and takes its time from that call. The default is `true`.
   */
  loop?: boolean | undefined;
  /**
   * With `true`, WebGPU draws straight onto the canvas, which saves a copy in each frame. Such a canvas survives a lost
   * device, but stays blank if Hudlet has to fall back to WebGL2. The default is `false`.
   */
  direct?: boolean | undefined;
}

/** Sets or moves many rings and bars from one array. */
export interface Feed {
  /** Calls `setProgress` on each handle, in order. NaN is missing data. */
  setProgress(fractions: Float32Array | Float64Array, options?: ChangeOptions): void;
  /**
   * Sets each handle's `x` and `y` from pairs of numbers, in order. NaN hides a handle from the picture and from
   * `hitTest` until it has a position again, and doesn't change `visible`.
   */
  setPositions(xy: Float32Array | Float64Array): void;
}

/** A set of widgets that are drawn in one canvas of yours. */
export interface Hud extends Settles, Pictures {
  /** Adds a ring, and returns its handle. Its default size is 96 × 96. */
  addRing(options?: RingOptions): RingHandle;
  /** Adds a bar, and returns its handle. Its default size is that of `<hud-bar>`. */
  addBar(options?: BarOptions): BarHandle;
  /**
   * Adds a counter, and returns its handle. Its default size is 160 × 48. The digits have the size of `font`, and are
   * centred vertically.
   */
  addCounter(options?: CounterOptions): CounterHandle;
  /** Adds a sparkline, and returns its handle. */
  addSparkline(options?: SparklineOptions): SparklineHandle;
  /** Adds a map, and returns its handle. Its default size is 256 × 256. */
  addMinimap(options?: MinimapOptions): MinimapHandle;
  /** Adds a text, and returns its handle. Its default size is 160 × 24. */
  addText(options?: TextOptions): TextHandle;
  /** Adds an image, and returns its handle. Its default size is the image's own. */
  addImage(options?: ImageOptions): ImageHandle;
  /** Returns a feed, which updates all of these rings and bars from one typed array. */
  createFeed(handles: readonly (RingHandle | BarHandle)[]): Feed;
  /**
   * Draws now, so that you can read or copy the canvas straight afterwards. `time` is in milliseconds, and is for a hud
   * with `loop: false`.
   */
  render(time?: number): void;
  /**
   * Returns the top visible handle at a point of the canvas, which is given in CSS pixels. A handle covers its
   * transformed box, and a round map covers its circle.
   */
  hitTest(px: number, py: number): HudHandle | null;
  /**
   * Sets the size in CSS pixels of a canvas that CSS doesn't size, such as a texture or an `OffscreenCanvas`. If you
   * leave out `pixelRatio`, it doesn't change.
   */
  resize(width: number, height: number, pixelRatio?: number): void;
  /** Removes every widget and clears the canvas. You can then give the canvas to `createHud` again. */
  destroy(): void;
}
