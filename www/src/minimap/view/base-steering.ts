// The view calls of a minimap that is attached to a base map. They move that map, and the minimap then follows it as ever.

import type { LayoutTask } from "../../runtime/runtime.js";
import { CallQueue } from "../call-queue.js";
import { findSpot, getBaseMapFit, getView, getZoomLevel, resizeMap } from "../messages.js";
import type { PartOwner } from "../part.js";
import type { MapView } from "../types.js";
import type { BaseLook, BaseMap } from "./base-map.js";
import type { Padding } from "./view-options.js";

/** A base map that is panned by more pixels than this lets go of a followed marker. Leaflet's rounding stays below it. */
const PAN_TRAVEL = 2;

/** A marker is followed by its id, because it has a key only while it exists. */
export interface Following {
  id: unknown;
  rotate: boolean;
}

interface Follower {
  following(): Following | undefined;
  letGo(): void;
}

interface Fit {
  keys: number[] | undefined;
  serials: number[];
  padding: Padding | undefined;
}

export class BaseSteering implements LayoutTask {
  #map: PartOwner;
  #base: BaseMap;
  #follower: Follower;
  /** A call that needed the wasm before there was one, and the calls after it. They are made once the wasm has loaded. */
  #waiting: CallQueue | undefined;
  /** Where the followed marker, or a zoom or a turn since then, left the base map. */
  #lastLook: BaseLook | undefined;
  /** The last move towards the followed marker and its result, as JSON. */
  #lastMove = "";
  /** The goal of the last zoom button, and the time by which its flight is surely over. */
  #lastZoom = { zoomLevel: 0, ends: 0 };

  constructor(map: PartOwner, base: BaseMap, follower: Follower) {
    [this.#map, this.#base, this.#follower] = [map, base, follower];
  }

  /** A part that is NaN stays as it is. */
  setView(kind: string, { zoom, ...parts }: MapView, level: number | undefined, duration: number): void {
    const needsWasm = level === undefined && zoom > 0;
    this.#call(kind, needsWasm, duration, () => ({
      ...parts,
      zoomLevel: needsWasm ? this.#levelOf(zoom) : (level ?? Number.NaN),
    }));
  }

  fit(chosen: () => Fit, duration: number): void {
    const map = this.#map;
    this.#call("fit", true, duration, () => {
      const limits = this.#base.limits();
      map.send((out, id) => resizeMap(out, id, limits));
      const goal = map.send(getBaseMapFit, { ...chosen(), step: limits.step });
      map.send((out, id) => resizeMap(out, id, map.contentBox()));
      return goal;
    });
  }

  zoomBy(factor: number, duration: number): void {
    const now = performance.now();
    // A click during the last click's flight counts from where that flight would have landed.
    const isFlying = now < this.#lastZoom.ends && this.#base.isBusy();
    const zoomLevel = (isFlying ? this.#lastZoom : this.#base.look()).zoomLevel + Math.log2(factor);
    this.#lastZoom = { zoomLevel, ends: now + 2 * duration };
    this.#call("zoom", false, duration, () => ({ zoomLevel }));
  }

  /** Makes the calls that are waiting, if there is a wasm now. */
  resume(): void {
    // Deferred, because the base map's listeners must not change the page while its widgets are being reconnected.
    queueMicrotask(() => {
      const [waiting, wasm] = [this.#waiting, this.#waiting && this.#map.currentWasm()];
      if (!wasm || this.#map.baseMap !== this.#base) return;
      this.#waiting = undefined;
      waiting?.replay(wasm, this.#map.id);
    });
  }

  /** Puts a marker that is newly followed at the centre. */
  follow(): void {
    this.#lastLook = undefined;
    this.arrange();
  }

  /** Has the base map catch up with the followed marker at the start of the next frame, before the markers are drawn. */
  track(): void {
    if (this.#follower.following()) this.#map.runtime.scheduleLayout(this);
  }

  measure(): void {}

  arrange(): void {
    const [map, base, following] = [this.#map, this.#base, this.#follower.following()];
    if (!following || map.baseMap !== base || !map.isMounted) return;
    const [look, last] = [base.look(), this.#lastLook];
    if (last && (["zoomLevel", "rotation", "pitch"] as const).some((part) => look[part] !== last[part]))
      this.#lastLook = look;
    else if (last && (Math.hypot(look.x - last.x, look.y - last.y) * 256 * 2 ** look.zoomLevel) / 360 > PAN_TRAVEL) {
      this.#follower.letGo();
      return;
    }
    if (base.isBusy()) {
      this.track();
      return;
    }
    const marker = map.send(findSpot, { key: map.parsers.keys.key(following.id, "id", false) })?.marker;
    if (!marker) return;
    const rotation = following.rotate ? (360 - (marker.rotation ?? Number.NaN)) % 360 : Number.NaN;
    const goal = { x: marker.x, y: marker.y, rotation };
    if (JSON.stringify([goal, look]) === this.#lastMove) return;
    this.#move(goal, 0);
    base.redraw?.();
    this.#lastLook = base.look();
    this.#lastMove = JSON.stringify([goal, this.#lastLook]);
  }

  #call(kind: string, needsWasm: boolean, duration: number, goal: () => Partial<BaseLook> | undefined): void {
    if (needsWasm && !this.#map.currentWasm()) this.#waiting ??= new CallQueue();
    else this.#move(goal(), this.#map.runtime.page.preferences.reducedMotion ? 0 : duration);
    this.#waiting?.add(kind, () => this.#move(goal(), 0));
    this.#lastLook = undefined;
    this.track();
  }

  #levelOf(zoom: number): number {
    const [view, level] = [this.#map.sendSized(getView), this.#map.send(getZoomLevel)];
    return view && level !== undefined ? level + Math.log2(zoom / view.zoom) : Number.NaN;
  }

  #move(goal: Partial<BaseLook> | undefined, duration: number): void {
    if (!goal) return;
    const [look, { levels, step }] = [this.#base.look(), this.#base.limits()];
    const given: Partial<BaseLook> = Object.fromEntries(Object.entries(goal).filter(([, part]) => !Number.isNaN(part)));
    const level = given.zoomLevel;
    if (level !== undefined)
      given.zoomLevel = Math.max(levels[0], Math.min(levels[1], step ? Math.round(level / step) * step : level));
    // MapLibre throws for a latitude past a pole.
    if (given.y !== undefined) given.y = Math.max(-90, Math.min(90, given.y));
    this.#base.moveTo({ ...look, ...given }, duration);
  }
}
