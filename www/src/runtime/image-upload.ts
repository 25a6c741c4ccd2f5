import type { WasmInstance } from "./wasm-instance.js";

/** An image that is painted when a wasm instance first needs it. */
export class ImageUpload {
  #paint: () => ImageData;
  #wasm: WasmInstance | undefined;
  #id = 0;

  constructor(paint: () => ImageData) {
    this.#paint = paint;
  }

  /** The image's id in `wasm`. The first call uploads the image. */
  idIn(wasm: WasmInstance): number {
    if (wasm !== this.#wasm) {
      this.free();
      this.#id = wasm.addImage(this.#paint());
      this.#wasm = wasm;
    }
    return this.#id;
  }

  free(): void {
    this.#wasm?.removeImage(this.#id);
    this.#wasm = undefined;
  }
}
