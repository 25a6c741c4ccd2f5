import type { Link } from "./link.js";

/** A picture that is painted when a wasm instance first needs it. */
export class Upload {
  #paint: () => ImageData;
  #link: Link | undefined;
  #id = 0;

  constructor(paint: () => ImageData) {
    this.#paint = paint;
  }

  /** Writes what Rust's `Commands::image` reads. */
  write(link: Link): void {
    if (link !== this.#link) {
      this.free();
      this.#id = link.addImage(this.#paint());
      this.#link = link;
    }
    link.commands.flag(true).number(this.#id);
  }

  free(): void {
    this.#link?.removeImage(this.#id);
    this.#link = undefined;
  }
}
