// A map's fog, held as a grid and a list of later reveals. The wasm applies the reveals, and its grid is copied back
// now and then. This keeps the fog while an image loads, while the map has no wasm, and when the wasm traps.

import { MAX_WAITING_REVEALS } from "../../../constants.js";
import type { WasmInstance } from "../../../runtime/wasm-instance.js";
import { checkImageSource } from "../../../widget/image-source.js";
import { describe, parseNumber } from "../../../widget/options.js";
import type { Columns } from "../../data/columns.js";
import { loadFog, readFog, revealFog } from "../../messages.js";
import { MapChanged, type MemberNames, type Part, type PartOwner } from "../../part.js";
import type { Markers } from "../markers/markers.js";
import { type FogGrid, readFogFile, toPixels, writeFogFile } from "./fog-file.js";
import { MarkerPaths, type Position } from "./marker-paths.js";

interface Reveal {
  from: [number, number];
  to: [number, number];
  radius: number;
}

/** The milliseconds from a change to the next copy of the grid, which takes a megabyte. */
const COPY_DELAY = 500;
/** After this many reveals the grid is copied at once, so that the list stays short. */
const MOST_UNCOPIED = 65_536;
/** This many reveals are sent without waiting for a frame, because a hidden map never gets one. */
const MOST_UNSENT = 1024;

export class Fog implements Part {
  static members: MemberNames = ["reveal", "resetFog", "saveFog", "loadFog"];
  #map: PartOwner;
  #markers: Markers;
  /** The grid is `null` after a reset. It is `undefined` if the fog has never been reset, loaded or copied. */
  #grid: FogGrid | null | undefined;
  #isCopy = false;
  #reveals: Reveal[] = [];
  /** The wasm instance that has the grid, and how many of the reveals it has. */
  #holder: WasmInstance | undefined;
  #sent = 0;
  /** The latest image to load, and the reveals that were asked for since. */
  #loading: { done: Promise<unknown>; reveals: Reveal[] } | undefined;
  #paths: MarkerPaths | undefined;
  /** The reveal radius of each layer, by number. */
  #radii = new Map<number, number>();
  #copyTimer: ReturnType<typeof setTimeout> | undefined;
  #isFull = false;

  constructor(map: PartOwner, markers: Markers) {
    this.#map = map;
    this.#markers = markers;
  }

  reveal(x: unknown, y: unknown, radius: unknown): void {
    const place: Reveal["to"] = [parseNumber(x, "x"), parseNumber(y, "y")];
    const reveal = { from: place, to: place, radius: parseNumber(radius, "radius") };
    if (!(reveal.radius >= 0))
      throw new (reveal.radius < 0 ? RangeError : TypeError)(`radius must be a number from 0, not ${describe(radius)}`);
    if (this.#add(reveal)) this.#loading?.reveals.push(reveal);
    this.#map.changed(MapChanged.part);
    if (this.#reveals.length - this.#sent >= MOST_UNSENT) this.#map.currentWasm();
  }

  resetFog(): void {
    this.#loading = undefined;
    this.#restart(null, []);
  }

  async loadFog(source: unknown): Promise<void> {
    const done: Promise<unknown> = readFogFile(checkImageSource(source, "image"))
      .then((grid) => this.#loading === loading && this.#restart(grid, loading.reveals))
      .finally(() => {
        if (this.#loading === loading) this.#loading = undefined;
      });
    const loading = { done: done.catch(() => {}), reveals: [] };
    this.#loading = loading;
    this.#map.waitFor(loading.done);
    await done;
  }

  async saveFog(): Promise<Blob> {
    const map = this.#map;
    if (this.#loading) await this.#loading.done;
    if (!map.currentWasm()) await map.runtime.connection.start();
    const wasm = map.currentWasm();
    if (wasm) this.#copy(wasm);
    const grid = this.#reveals.length === 0 && (this.#grid ?? (wasm && { width: 1, cells: Uint8Array.of(255) }));
    if (!grid) throw new Error(`the fog can't be saved, since the map has no ${wasm ? "bounds or markers" : "GPU"}`);
    // Fitted bounds may be different by the time that it is loaded, so the file then records the area that it covers.
    return writeFogFile(map.options.bounds ? { ...grid, area: undefined } : grid);
  }

  /** The fog lies over the bounds, which a fit in the queue may change. So it is sent after the calls that wait. */
  write(): void {
    this.#map.calls.add("fog", (wasm) => this.#send(wasm));
  }

  willDraw(): void {
    this.#copySoon();
  }

  markersWillWait(batch: Columns, replace: boolean): void {
    this.#watchMarkers()?.write(batch, replace);
  }

  willRemoveMarkers(keys: number[], hasWasm: boolean): void {
    if (!hasWasm) this.#watchMarkers()?.remove(keys);
  }

  #send(wasm: WasmInstance): void {
    const [{ id }, grid] = [this.#map, this.#grid];
    if (wasm !== this.#holder) {
      const image = grid ? wasm.addImage(toPixels(grid)) : undefined;
      if (grid !== undefined) loadFog(wasm.commands, id, { image, area: grid?.area, isResumed: this.#isCopy });
      if (image !== undefined) wasm.removeImage(image);
      [this.#holder, this.#sent, this.#paths] = [wasm, 0, undefined];
    }
    for (const reveal of this.#reveals.slice(this.#sent)) revealFog(wasm.commands, id, reveal);
    this.#sent = this.#reveals.length;
    if (this.#sent >= MOST_UNCOPIED) this.#copy(wasm);
    this.#copySoon();
  }

  /** Call this when the wasm may change the fog. The timer stays set until a copy succeeds. */
  #copySoon(): void {
    if (!this.#isUsed) return;
    this.#copyTimer ??= setTimeout(() => {
      const wasm = this.#holder?.broken ? undefined : this.#map.currentWasm();
      if (wasm) this.#copy(wasm);
      if (wasm && !wasm.broken) this.#copyTimer = undefined;
    }, COPY_DELAY);
  }

  willLeaveWasm(wasm: WasmInstance): void {
    if (this.#isUsed) this.#copy(wasm);
    if (wasm.broken && wasm === this.#holder && this.#copyTimer && this.#hasRevealingLayers)
      this.#map.report(new Error("the wasm failed. The fog is kept, but markers' latest reveals may be lost"));
    clearTimeout(this.#copyTimer);
    [this.#holder, this.#sent, this.#copyTimer] = [undefined, 0, undefined];
  }

  get #isUsed(): boolean {
    return this.#map.options.fog || this.#grid !== undefined || this.#reveals.length > 0;
  }

  get #hasRevealingLayers(): boolean {
    return this.#map.options.fog && this.#map.layerSettings.some("reveal");
  }

  /** Returns whether the reveal is kept. */
  #add(reveal: Reveal): boolean {
    if (Number.isNaN(reveal.from[0] + reveal.from[1])) return false;
    const wasFull = this.#isFull;
    this.#isFull = this.#reveals.length >= MAX_WAITING_REVEALS;
    if (!this.#isFull) this.#reveals.push(reveal);
    else if (!wasFull) {
      const limit = `the limit of ${MAX_WAITING_REVEALS.toLocaleString("en")} that can wait for the GPU or for bounds`;
      this.#map.report(new RangeError(`reveals are being dropped, since they are over ${limit}`));
    }
    return !this.#isFull;
  }

  #restart(grid: FogGrid | null, reveals: Reveal[]): void {
    [this.#grid, this.#isCopy, this.#reveals, this.#holder, this.#sent] = [grid, false, reveals, undefined, 0];
    this.#watchMarkers()?.restart();
    this.#map.changed(MapChanged.part);
  }

  /** Until the map has bounds, the wasm's grid has no area and holds none of the reveals. */
  #copy(wasm: WasmInstance): void {
    if (wasm !== this.#holder) return;
    wasm.run(this.#map.clock.now());
    const grid = readFog(wasm.commands, this.#map.id);
    if (!grid) return;
    [this.#grid, this.#isCopy] = [grid, true];
    [this.#reveals, this.#sent] = [this.#reveals.slice(this.#sent), 0];
  }

  #watchMarkers(): MarkerPaths | undefined {
    const { layerSettings, parsers } = this.#map;
    if (this.#hasRevealingLayers) {
      this.#radii = new Map(
        [...layerSettings.byLayer].map(([name, { reveal }]) => [parsers.parse.layer(name), reveal]),
      );
      this.#paths ??= new MarkerPaths(this.#markers.store.read(undefined), (from, to) => this.#markerLeft(from, to));
    } else this.#paths = undefined;
    return this.#paths;
  }

  #markerLeft([x, y, layer]: Position, to: Position | undefined): void {
    const [radius, { options, runtime, layerSettings, parsers }] = [this.#radii.get(layer), this.#map];
    const glide = layerSettings.of(parsers.layers.name(layer) ?? layer)?.glide ?? options.glide;
    const glides = to && glide !== 0 && !runtime.page.preferences.reducedMotion && !Number.isNaN(to[0] + to[1]);
    if (radius) this.#add({ from: [x, y], to: glides ? [to[0], to[1]] : [x, y], radius });
  }
}
