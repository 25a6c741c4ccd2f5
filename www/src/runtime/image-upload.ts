import type { WasmInstance } from "./wasm-instance.js";

/** An image that is painted when a wasm instance first needs it. */
export class ImageUpload {
  #paint: () => ImageData;
  #describe: ((wasm: WasmInstance, id: number) => void) | undefined;
  #wasm: WasmInstance | undefined;
  #id = 0;

  /** `describe` tells the SVG painter what to write in place of the pixels. */
  constructor(paint: () => ImageData, describe?: (wasm: WasmInstance, id: number) => void) {
    this.#paint = paint;
    this.#describe = describe;
  }

  /** The image's id in `wasm`. The first call uploads the image. */
  idIn(wasm: WasmInstance): number {
    if (wasm !== this.#wasm) {
      this.free();
      this.#id = wasm.addImage(this.#paint());
      this.#wasm = wasm;
      this.#describe?.(wasm, this.#id);
    }
    return this.#id;
  }

  free(): void {
    this.#wasm?.removeImage(this.#id);
    this.#wasm = undefined;
  }
}
