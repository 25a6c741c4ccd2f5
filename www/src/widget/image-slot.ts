// Loads the images that are given as options. Widgets with the same URL share one download and one texture.

import { ImageUpload } from "../runtime/image-upload.js";
import { isInstance, server } from "../runtime/realm.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { describeUrl } from "../svg/messages.js";
import { canDecodeImages, type ImageSource, type Pixels, readPixels } from "./image-source.js";
import { type FileOwner, isRemote, Reload } from "./reload.js";

/** Pixels that messages can refer to by an id. They stay in the wasm for as long as a widget there uses them. */
class SharedImage {
  readonly loaded: Promise<void>;
  pixels: Pixels | undefined;
  #users = new Set<ImageSlot>();
  #upload: ImageUpload | undefined;

  constructor(source: ImageSource, name: string) {
    this.loaded = readPixels(source, name).then((pixels) => {
      this.pixels = pixels;
      this.#upload = new ImageUpload(
        () => pixels.data,
        ({ commands }, image) => server && describeUrl(commands, 0, { image, url: String(source) }),
      );
    });
  }

  idIn(wasm: WasmInstance, slot: ImageSlot): number | undefined {
    this.#users.add(slot);
    return this.#upload?.idIn(wasm);
  }

  leave(slot: ImageSlot): void {
    if (this.#users.delete(slot) && this.#users.size === 0) this.#upload?.free();
  }
}

const byUrl = new Map<string, WeakRef<SharedImage>>();
const unusedUrls = new FinalizationRegistry<string>((url) => byUrl.get(url)?.deref() ?? byUrl.delete(url));

function share(source: ImageSource, name: string): SharedImage {
  // A canvas may have been drawn on since, so only URLs are shared.
  if (typeof source !== "string" && !isInstance(source, "URL")) return new SharedImage(source, name);
  const url = String(source);
  let shared = byUrl.get(url)?.deref();
  if (!shared) {
    shared = new SharedImage(url, name);
    shared.loaded.catch(() => byUrl.delete(url));
    byUrl.set(url, new WeakRef(shared));
    unusedUrls.register(shared, url);
  }
  return shared;
}

/** One image option of one widget. The old image shows until the new one has loaded or failed. */
export class ImageSlot {
  #widget: FileOwner;
  #name: string;
  #changed: () => void;
  #shown: SharedImage | undefined;
  #wanted: SharedImage | undefined;
  #reload: Reload | undefined;

  constructor(widget: FileOwner, name: string, changed: () => void) {
    this.#widget = widget;
    this.#name = name;
    this.#changed = changed;
  }

  get pixels(): Pixels | undefined {
    return this.#shown?.pixels;
  }

  set(input: ImageSource | null): void {
    const source = canDecodeImages() ? input : null;
    if (source === null) {
      this.#reload?.stop();
      this.#wanted = undefined;
      this.#show(undefined);
      return;
    }
    const load = async () => {
      const wanted = share(source, this.#name);
      this.#wanted = wanted;
      try {
        await wanted.loaded;
      } finally {
        if (wanted === this.#wanted) this.#show(wanted.pixels && wanted);
      }
    };
    this.#reload ??= new Reload(this.#widget, this.#name);
    void this.#reload.start(load, () => isRemote(source));
  }

  #show(image: SharedImage | undefined): void {
    if (image === this.#shown) return;
    this.release();
    this.#shown = image;
    this.#changed();
  }

  /** The image's id in `wasm`, if there is an image. */
  idIn(wasm: WasmInstance): number | undefined {
    return this.#shown?.idIn(wasm, this);
  }

  /** For when the widget leaves the wasm. */
  release(): void {
    this.#shown?.leave(this);
  }
}
