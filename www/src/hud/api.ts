import type { BarHandle, BarOptions } from "../bar/api.js";
import type { CounterHandle, CounterOptions } from "../counter/api.js";
import type { MinimapHandle, MinimapOptions } from "../minimap/api.js";
import type { RingHandle, RingOptions } from "../ring/api.js";
import type { Settles } from "../widget/api.js";

/** Widgets in a canvas of the caller's. Later ones are drawn on top. A bad option throws. */
export interface Hud extends Settles {
  addRing(options?: RingOptions): RingHandle;
  addBar(options?: BarOptions): BarHandle;
  addCounter(options?: CounterOptions): CounterHandle;
  addMinimap(options?: MinimapOptions): MinimapHandle;
  /** Removes every widget and clears the canvas, which can then be given to `createHud` again. */
  destroy(): void;
}
