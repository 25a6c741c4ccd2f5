import type { BarHandle, BarOptions } from "../bar/api.js";
import type { CounterHandle, CounterOptions } from "../counter/api.js";
import type { MinimapHandle, MinimapOptions } from "../minimap/api.js";
import type { RingHandle, RingOptions } from "../ring/api.js";
import type { SparklineHandle, SparklineOptions } from "../sparkline/api.js";
import type { ImageHandle, ImageOptions, TextHandle, TextOptions } from "../sprite/api.js";
import type { Pictures, Settles } from "../widget/api.js";
import type { ChangeOptions } from "../widget/options.js";

export type HudHandle =
  RingHandle | BarHandle | CounterHandle | SparklineHandle | MinimapHandle | TextHandle | ImageHandle;

export interface HudOptions {
  /** With `false`, it draws only in `render`, and by that clock. */
  loop?: boolean | undefined;
  /** On WebGPU, draws straight onto the canvas, which saves a copy. That canvas can't fall back to WebGL2 later. */
  direct?: boolean | undefined;
}

/** Sets or moves many rings and bars from one array. */
export interface Feed {
  /** As `setProgress` on each handle, in order. NaN is missing data. */
  setProgress(fractions: Float32Array | Float64Array, options?: ChangeOptions): void;
  /** Sets each handle's `x` and `y` from a pair of numbers, in order. NaN hides a handle until it has a place again. */
  setPositions(xy: Float32Array | Float64Array): void;
}

/** Widgets in a canvas of the caller's. Of those with one `zIndex`, later ones are on top. A bad option throws. */
export interface Hud extends Settles, Pictures {
  addRing(options?: RingOptions): RingHandle;
  addBar(options?: BarOptions): BarHandle;
  addCounter(options?: CounterOptions): CounterHandle;
  addSparkline(options?: SparklineOptions): SparklineHandle;
  addMinimap(options?: MinimapOptions): MinimapHandle;
  addText(options?: TextOptions): TextHandle;
  addImage(options?: ImageOptions): ImageHandle;
  createFeed(handles: readonly (RingHandle | BarHandle)[]): Feed;
  /** Draws now, so that the canvas can be read or copied in the same task. `time` is in milliseconds. */
  render(time?: number): void;
  /** The top visible handle at a point of the canvas, in CSS pixels. */
  hitTest(px: number, py: number): HudHandle | null;
  /** Sizes a canvas that CSS doesn't, in CSS pixels. With no `pixelRatio`, that stays as it is. */
  resize(width: number, height: number, pixelRatio?: number): void;
  /** Removes every widget and clears the canvas, which can then be given to `createHud` again. */
  destroy(): void;
}
