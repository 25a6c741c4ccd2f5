import type { CssPropertyValues } from "../css/properties.js";
import { setSprite } from "../runtime/messages.js";
import type { Runtime } from "../runtime/runtime.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { Changed } from "../widget/changed.js";
import type { WidgetHost } from "../widget/host.js";
import { ImageSlot } from "../widget/image-slot.js";
import type { Kind } from "../widget/kind.js";
import { Widget } from "../widget/widget.js";
import { imageCssProperties, imageOptions } from "./api.js";

class ImageSprite extends Widget<typeof imageOptions, typeof imageCssProperties> {
  #image = new ImageSlot(this, "image", () => {
    const { pixels } = this.#image;
    if (pixels)
      this.host.setNaturalSize?.({ width: pixels.naturalWidth, height: pixels.naturalHeight, keepsShape: true });
    this.changed(Changed.css);
  });

  constructor(runtime: Runtime, host: WidgetHost) {
    super(runtime, host, imageKind);
  }

  syncDom(): void {
    this.host.aria()?.set("role", "img");
    this.host.aria()?.set("aria-label", this.options.label);
  }

  protected optionChanged(name: keyof typeof imageOptions): void {
    if (name === "image") this.#image.set(this.options.image);
    this.changed(Changed.css);
  }

  protected write(wasm: WasmInstance, changes: number, { color }: CssPropertyValues<typeof imageCssProperties>): void {
    if (changes & Changed.css)
      setSprite(wasm.commands, this.id, { image: this.#image.idIn(wasm), tint: color, isText: false });
  }

  protected willLeaveWasm(): void {
    this.#image.release();
  }
}

export const imageKind: Kind<typeof imageOptions, typeof imageCssProperties> = {
  name: "sprite",
  tag: "hud-image",
  options: imageOptions,
  cssProperties: imageCssProperties,
  styles: "",
  size: [0, 0],
  widget: ImageSprite,
  members: [],
};
