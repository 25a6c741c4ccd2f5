// A map's fog, held as a grid and a list of later reveals. The wasm applies the reveals, and its grid is copied back
// now and then. This keeps the fog while an image loads, while the map has no wasm, and when the wasm traps.

import { MAX_WAITING_REVEALS } from "../../../constants.js";
import type { WasmInstance } from "../../../runtime/wasm-instance.js";
import { checkImageSource } from "../../../widget/image-source.js";
import { describe, parseNumber } from "../../../widget/options.js";
import type { Widget } from "../../../widget/widget.js";
import type { MinimapCssTable, MinimapOptionTable } from "../../api.js";
import { loadFog, readFog, revealFog } from "../../messages.js";
import type { Markers } from "../markers/markers.js";
import { type FogGrid, readFogFile, toPixels, writeFogFile } from "./fog-file.js";
import { Scouts, type Standing } from "./scouts.js";

export interface FoggedMap extends Widget<MinimapOptionTable, MinimapCssTable> {
  readonly markers: Markers;
  /** The wasm, with every change so far carried out. */
  currentWasm(): WasmInstance | undefined;
}

interface Reveal {
  from: [number, number];
  to: [number, number];
  radius: number;
}

/** The milliseconds from a change to the next copy of the grid, which takes a megabyte. */
const COPY_DELAY = 500;
/** After this many reveals the grid is copied at once, so that the list stays short. */
const MOST_UNCOPIED = 65_536;

export class Fog {
  #map: FoggedMap;
  #changed: () => void;
  /** `null` covers everything again, and `undefined` is a fog that was never replaced or copied. */
  #grid: FogGrid | null | undefined;
  #isCopy = false;
  #reveals: Reveal[] = [];
  /** The wasm instance that has the grid, and how many of the reveals it has. */
  #holder: WasmInstance | undefined;
  #sent = 0;
  /** The latest image to load, and the reveals that were asked for since. */
  #loading: { done: Promise<unknown>; reveals: Reveal[] } | undefined;
  #scouts: Scouts | undefined;
  /** The reveal radius of each layer, by number, for the scouts. */
  #radii = new Map<number, number>();
  #copyTimer: ReturnType<typeof setTimeout> | undefined;
  #isFull = false;

  constructor(map: FoggedMap, changed: () => void) {
    this.#map = map;
    this.#changed = changed;
    map.markers.backlog.watcher = () => this.#watchScouts();
  }

  /** Whether so many reveals wait that they shouldn't wait for a frame, which a hidden map never gets. */
  get isBackedUp(): boolean {
    return this.#reveals.length - this.#sent >= 1024;
  }

  reveal(x: unknown, y: unknown, radius: unknown): void {
    const place: Reveal["to"] = [parseNumber(x, "x"), parseNumber(y, "y")];
    const reveal = { from: place, to: place, radius: parseNumber(radius, "radius") };
    if (!(reveal.radius >= 0))
      throw new (reveal.radius < 0 ? RangeError : TypeError)(`radius must be a number from 0, not ${describe(radius)}`);
    if (this.#add(reveal)) this.#loading?.reveals.push(reveal);
    this.#changed();
  }

  reset(): void {
    this.#loading = undefined;
    this.#restart(null, []);
  }

  async load(source: unknown): Promise<void> {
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

  async save(): Promise<Blob> {
    const map = this.#map;
    if (this.#loading) await this.#loading.done;
    if (!map.currentWasm()) await map.runtime.connection.start();
    const wasm = map.currentWasm();
    if (wasm) this.#copy(wasm);
    const grid = this.#reveals.length === 0 && (this.#grid ?? (wasm && { width: 1, cells: Uint8Array.of(255) }));
    if (!grid) throw new Error(`the fog can't be saved, since the map has no ${wasm ? "bounds or markers" : "GPU"}`);
    // Fitted bounds may be different by the time that it is loaded, so the file then says where it belongs.
    return writeFogFile(map.options.bounds ? { ...grid, area: undefined } : grid);
  }

  write(wasm: WasmInstance): void {
    const [{ id }, grid] = [this.#map, this.#grid];
    if (wasm !== this.#holder) {
      const image = grid ? wasm.addImage(toPixels(grid)) : undefined;
      if (grid !== undefined) loadFog(wasm.commands, id, { image, area: grid?.area, isResumed: this.#isCopy });
      if (image !== undefined) wasm.removeImage(image);
      [this.#holder, this.#sent, this.#scouts] = [wasm, 0, undefined];
    }
    for (const reveal of this.#reveals.slice(this.#sent)) revealFog(wasm.commands, id, reveal);
    this.#sent = this.#reveals.length;
    if (this.#sent >= MOST_UNCOPIED) this.#copy(wasm);
    this.copySoon();
  }

  /** Call this when the wasm may change the fog. The timer stays set until a copy succeeds. */
  copySoon(): void {
    if (!this.#isUsed) return;
    this.#copyTimer ??= setTimeout(() => {
      const wasm = this.#holder?.broken ? undefined : this.#map.currentWasm();
      if (wasm) this.#copy(wasm);
      if (wasm && !wasm.broken) this.#copyTimer = undefined;
    }, COPY_DELAY);
  }

  /** For when the map leaves a wasm instance. */
  leave(wasm: WasmInstance): void {
    if (this.#isUsed) this.#copy(wasm);
    if (wasm.broken && wasm === this.#holder && this.#copyTimer && this.#hasScouts)
      this.#map.report(new Error("the wasm failed. The fog is kept, but markers' latest reveals may be lost"));
    clearTimeout(this.#copyTimer);
    [this.#holder, this.#sent, this.#copyTimer] = [undefined, 0, undefined];
  }

  get #isUsed(): boolean {
    return this.#map.options.fog || this.#grid !== undefined || this.#reveals.length > 0;
  }

  get #hasScouts(): boolean {
    return this.#map.options.fog && [...this.#map.markers.layers.settings.values()].some(({ reveal }) => reveal > 0);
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
    this.#watchScouts()?.restart();
    this.#changed();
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

  #watchScouts(): Scouts | undefined {
    const { backlog, layers, parsers } = this.#map.markers;
    if (this.#hasScouts) {
      this.#radii = new Map([...layers.settings].map(([name, { reveal }]) => [parsers.parse.layer(name), reveal]));
      this.#scouts ??= new Scouts(backlog.merged(), (from, to) => this.#scoutLeft(from, to));
    } else this.#scouts = undefined;
    return this.#scouts;
  }

  #scoutLeft([x, y, layer]: Standing, to: Standing | undefined): void {
    const [radius, { options, runtime }] = [this.#radii.get(layer), this.#map];
    const glides = to && options.glide > 0 && !runtime.page.preferences.reducedMotion && !Number.isNaN(to[0] + to[1]);
    if (radius) this.#add({ from: [x, y], to: glides ? [to[0], to[1]] : [x, y], radius });
  }
}
