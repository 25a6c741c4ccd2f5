// What has been asked of the view and has yet to reach the wasm, which does the geometry.

import { MAX_PINGS, PING_DURATION } from "../constants.js";
import type { Commands } from "../runtime/commands.js";
import { checkOptions, parseNumber } from "../widget/options.js";
import {
  addPing,
  fitView,
  followMarker,
  type MapView,
  resetView,
  setView,
  setViewpoint,
  type Viewpoint,
} from "./messages.js";

const VIEW_FIELDS = ["x", "y", "zoom", "rotation"] as const;
const UNCHANGED: MapView = { x: Number.NaN, y: Number.NaN, zoom: Number.NaN, rotation: Number.NaN };

export class PendingView {
  following: { key: number; rotate: boolean } | undefined;
  /** Where the map looked in a wasm instance that it has left. */
  saved: Viewpoint | undefined;
  /** NaN leaves a part as it is. */
  #view = UNCHANGED;
  #fits = false;
  #resets = false;
  #pings: { x: number; y: number; color: number | undefined; at: number }[] = [];

  setView(input: unknown): void {
    const given = checkOptions(input, "view", "{ x, y, zoom, rotation }");
    const parsed = VIEW_FIELDS.map((part) => [part, parseNumber(given[part], part)] as const);
    const change: Partial<MapView> = Object.fromEntries(parsed.filter(([, value]) => !Number.isNaN(value)));
    if (change.zoom !== undefined && change.zoom <= 0) throw new RangeError(`zoom must be above 0, not ${change.zoom}`);
    if ("x" in change || "y" in change) this.following = undefined;
    this.#view = { ...this.#view, ...change };
  }

  reset(): void {
    this.#resets = true;
    this.#view = UNCHANGED;
    this.following = undefined;
  }

  fit(): void {
    this.#fits = true;
    this.#view = { ...UNCHANGED, rotation: this.#view.rotation };
    this.following = undefined;
  }

  ping(x: number, y: number, color: number | undefined): void {
    if (this.#pings.push({ x, y, color, at: performance.now() }) > MAX_PINGS) this.#pings.shift();
  }

  write(commands: Commands, widget: number): void {
    if (this.saved) setViewpoint(commands, widget, { viewpoint: this.saved });
    if (this.#resets) resetView(commands, widget);
    if (this.#fits) fitView(commands, widget);
    setView(commands, widget, { view: this.#view });
    followMarker(commands, widget, this.following ?? { key: Number.NaN, rotate: false });
    [this.saved, this.#view, this.#fits, this.#resets] = [undefined, UNCHANGED, false, false];
    for (const ping of this.#pings.splice(0))
      if (performance.now() - ping.at < PING_DURATION) addPing(commands, widget, ping);
  }
}
