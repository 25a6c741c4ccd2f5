// What has been asked of the view and has yet to reach the wasm, which does the geometry.

import { MAX_PINGS, PING_DURATION } from "../../constants.js";
import type { Commands } from "../../runtime/commands.js";
import type { Rect } from "../../runtime/messages.js";
import { checkOptions, parseNumber } from "../../widget/options.js";
import type { KeyTable } from "../data/interning.js";
import {
  addPing,
  fitView,
  followMarker,
  getView,
  resetView,
  resizeMap,
  setView,
  setViewpoint,
  type Viewpoint,
} from "../messages.js";
import type { Padding } from "./view-options.js";

export const VIEW_FIELDS = ["x", "y", "zoom", "rotation"] as const;
const UNCHANGED = { x: Number.NaN, y: Number.NaN, zoom: Number.NaN, rotation: Number.NaN };

/** `isLate` means that the step was first sent while the map had no size. It is repeated with no flight. */
type Step = (commands: Commands, widget: number, isLate: boolean) => void;

export class PendingView {
  /** By its id, since it has a key only while there is such a marker. */
  following: { id: unknown; rotate: boolean } | undefined;
  /** Where the map looked in a wasm instance that it has left. */
  saved: Viewpoint | undefined;
  #keys: KeyTable;
  /** In the order of the calls. A step overwrites all that an earlier one of its kind did, so that one is dropped. */
  #steps = new Map<string, Step>();
  /** A fit that was sent while the map had no size, and the steps since. They are sent again once it has one. */
  #unsized = new Map<string, Step>();
  #pings: { x: number; y: number; color: number | undefined; at: number }[] = [];

  constructor(keys: KeyTable) {
    this.#keys = keys;
  }

  get awaitsSize(): boolean {
    return this.#unsized.size > 0;
  }

  setView(input: unknown, duration: number): void {
    const given = checkOptions(input, "view", "{ x, y, zoom, rotation }");
    const view = { ...UNCHANGED };
    for (const part of VIEW_FIELDS) view[part] = parseNumber(given[part], part);
    if (view.zoom <= 0) throw new RangeError(`zoom must be above 0, not ${view.zoom}`);
    const parts = VIEW_FIELDS.filter((part) => !Number.isNaN(view[part]));
    if (parts.includes("x") || parts.includes("y")) this.#letGo();
    this.#add(`${parts} ${duration > 0}`, (commands, widget, isLate) =>
      setView(commands, widget, { view, duration: isLate ? 0 : duration }),
    );
  }

  reset(): void {
    this.#letGo();
    this.#add("reset", resetView);
  }

  /** `chosen` is asked when the step is sent. With none to show, the view stays as it was. */
  fit(
    chosen: () => { keys: number[] | undefined; serials: number[] },
    padding: Padding | undefined,
    duration: number,
  ): void {
    const { keys, serials } = chosen();
    if (keys?.length === 0 && serials.length === 0) return;
    this.#letGo();
    // It depends on the rotation that they leave, so later steps mustn't drop them.
    for (const [kind, step] of [...this.#steps]) {
      this.#steps.delete(kind);
      this.#add(kind.replace(/^(before )?/, "before "), step);
    }
    // A repeated fit must start from the same rotation, which later steps may have changed.
    let rotation: number | undefined;
    this.#add(keys ? "fit some" : "fit", (commands, widget, isLate) => {
      rotation ??= getView(commands, widget).rotation;
      if (isLate) setView(commands, widget, { view: { ...UNCHANGED, rotation }, duration: 0 });
      fitView(commands, widget, { ...chosen(), padding, duration: isLate ? 0 : duration });
    });
  }

  follow(id: unknown, rotate: boolean): void {
    // This throws for what can't be an id.
    this.#keys.key(id, "id", false);
    this.#letGo();
    if (id != null) this.following = { id, rotate };
  }

  ping(x: number, y: number, color: number | undefined): void {
    if (this.#pings.push({ x, y, color, at: performance.now() }) > MAX_PINGS) this.#pings.shift();
  }

  write(commands: Commands, widget: number, measure: () => Rect): void {
    if (this.saved) setViewpoint(commands, widget, { viewpoint: this.saved });
    this.saved = undefined;
    const box = this.awaitsSize || this.#steps.has("fit") || this.#steps.has("fit some") ? measure() : undefined;
    if (box?.width && box.height) {
      resizeMap(commands, widget, box);
      for (const step of this.#unsized.values()) step(commands, widget, true);
      this.#unsized.clear();
    }
    for (const [kind, step] of this.#steps) {
      step(commands, widget, false);
      if (!box || box.width * box.height > 0 || !(this.awaitsSize || kind.includes("fit"))) continue;
      this.#unsized.delete(kind);
      this.#unsized.set(kind, step);
    }
    this.#followStep()(commands, widget);
    this.#steps.clear();
    for (const ping of this.#pings.splice(0))
      if (performance.now() - ping.at < PING_DURATION) addPing(commands, widget, ping);
  }

  /** The view stays where the followed marker has it. */
  #letGo(): void {
    if (!this.following) return;
    const [{ rotate }, follow] = [this.following, this.#followStep()];
    this.following = undefined;
    const stop = this.#followStep();
    this.#add(rotate ? "place and heading" : "place", (commands, widget) => {
      follow(commands, widget);
      stop(commands, widget);
    });
  }

  #followStep(): (commands: Commands, widget: number) => void {
    const { id, rotate = false } = this.following ?? {};
    return (commands, widget) => followMarker(commands, widget, { key: this.#keys.key(id, "id", false), rotate });
  }

  #add(kind: string, step: Step): void {
    this.#steps.delete(kind);
    this.#steps.set(kind, step);
  }
}
