// Keeps calls on a map's fog in order: while an image loads, and while the map has no wasm.

import { MAX_WAITING_REVEALS } from "../constants.js";
import { canReadBack } from "../runtime/read-back.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { checkImageSource, readPixels } from "../widget/image-source.js";
import { describe, parseNumber } from "../widget/options.js";
import type { Widget } from "../widget/widget.js";
import { loadFog, revealFog } from "./messages.js";

export class Fog {
  #widget: Widget;
  #changed: () => void;
  /** What the fog starts again from, where `null` covers everything. */
  #start: ImageData | null | undefined;
  /** Those that have yet to be sent. They follow `#start`. */
  #reveals: { x: number; y: number; radius: number }[] = [];
  /** The latest image to load, and the reveals that were asked for since. */
  #loading: { done: Promise<unknown>; reveals: { x: number; y: number; radius: number }[] } | undefined;
  #isUsed = false;

  constructor(widget: Widget, changed: () => void) {
    this.#widget = widget;
    this.#changed = () => {
      this.#isUsed = true;
      changed();
    };
  }

  /** Whether so many reveals wait that they shouldn't wait for a frame, which a hidden map never gets. */
  get isBackedUp(): boolean {
    return this.#reveals.length >= 1024;
  }

  reveal(x: unknown, y: unknown, radius: unknown): void {
    const reveal = { x: parseNumber(x, "x"), y: parseNumber(y, "y"), radius: parseNumber(radius, "radius") };
    if (!(reveal.radius >= 0))
      throw new (reveal.radius < 0 ? RangeError : TypeError)(`radius must be a number from 0, not ${describe(radius)}`);
    if (Number.isNaN(reveal.x + reveal.y)) return;
    for (const list of [this.#reveals, this.#loading?.reveals])
      if (list && list.length < MAX_WAITING_REVEALS) list.push(reveal);
    this.#changed();
  }

  reset(): void {
    [this.#start, this.#reveals, this.#loading] = [null, [], undefined];
    this.#changed();
  }

  async load(source: unknown): Promise<void> {
    const pixels = readPixels(checkImageSource(source, "image"), "image");
    const done = pixels
      .then(({ data }) => {
        if (this.#loading !== loading) return;
        [this.#start, this.#reveals] = [data, loading.reveals];
        this.#changed();
      })
      .finally(() => {
        if (this.#loading === loading) this.#loading = undefined;
      });
    const loading = { done: done.catch(() => {}), reveals: [] };
    this.#loading = loading;
    this.#widget.waitFor(loading.done);
    await done;
  }

  /** `synchronize` gives the wasm, with all that came before carried out. */
  async save(synchronize: () => WasmInstance | undefined): Promise<Blob> {
    if (this.#loading) await this.#loading.done;
    if (!synchronize()) await this.#widget.runtime.connection.start();
    const wasm = synchronize();
    const pixels = wasm ? this.#read(wasm) : this.#reveals.length === 0 && this.#start;
    if (!pixels) throw new Error("the fog can't be saved, since the map has no GPU");
    if (!canReadBack()) throw new Error("the fog can't be saved: the browser blocks the reading of canvases");
    const canvas = new OffscreenCanvas(pixels.width, pixels.height);
    canvas.getContext("2d", { willReadFrequently: true })?.putImageData(pixels, 0, 0);
    return canvas.convertToBlob();
  }

  write(wasm: WasmInstance): void {
    const { id } = this.#widget;
    if (this.#start !== undefined) {
      const image = this.#start ? wasm.addImage(this.#start) : undefined;
      loadFog(wasm.commands, id, { image });
      if (image !== undefined) wasm.removeImage(image);
      this.#start = undefined;
    }
    for (const reveal of this.#reveals.splice(0)) revealFog(wasm.commands, id, reveal);
  }

  /** Copies the fog from a wasm instance that the map is leaving. */
  keep(wasm: WasmInstance, isOn: boolean): void {
    if ((isOn || this.#isUsed) && this.#start === undefined && "ImageData" in globalThis)
      this.#start = this.#read(wasm);
  }

  #read(wasm: WasmInstance): ImageData | undefined {
    const [width, bytes] = wasm.engine.read_fog(this.#widget.id) || [];
    return bytes && new ImageData(new Uint8ClampedArray(bytes.buffer), width);
  }
}
