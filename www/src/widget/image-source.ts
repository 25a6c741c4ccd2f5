import { canReadBack } from "../runtime/read-back.js";
import { isInstance, isWorker } from "../runtime/realm.js";
import { describe, type Option } from "./options.js";

/** A URL, or pixels that are already at hand. */
export type ImageSource =
  string | URL | Blob | ImageData | ImageBitmap | HTMLImageElement | HTMLCanvasElement | OffscreenCanvas;

const KINDS = [
  "URL",
  "Blob",
  "ImageData",
  "ImageBitmap",
  "HTMLImageElement",
  "HTMLCanvasElement",
  "OffscreenCanvas",
] as const;
/** Longer sides are scaled down to this. */
export const MAX_SIDE = 4096;
/** An SVG is rasterised with a longer side of at least this, since its own size is only a hint. */
const VECTOR_SIDE = 1024;

export function checkImageSource(input: unknown, name: string): ImageSource {
  if (typeof input === "string") return input.trim();
  if (KINDS.some((kind) => isInstance(input, kind))) return input as ImageSource;
  throw new TypeError(`${name} must be a URL, an image or a canvas, not ${describe(input)}`);
}

export function image(): Option<ImageSource | null, ImageSource | null, ImageSource> {
  return { type: "ImageSource", initial: null, parse: checkImageSource };
}

export interface Pixels {
  /** With straight alpha. */
  data: ImageData;
  /** The size that the source gives itself, which `data` may be scaled from. */
  naturalWidth: number;
  naturalHeight: number;
}

/** Whether this DOM has images at all. One made for tests doesn't. */
export function canDecodeImages(): boolean {
  return "ImageBitmapRenderingContext" in globalThis;
}

async function decode(url: string): Promise<HTMLImageElement | ImageBitmap> {
  if (isWorker) return createImageBitmap(await (await fetch(url)).blob());
  const element = new Image();
  element.crossOrigin = "anonymous";
  element.src = url;
  await element.decode();
  return element;
}

/** Rejects with an error that says why. `vectorSide` is the least longer side for an SVG. */
export async function readPixels(source: ImageSource, name: string, vectorSide = VECTOR_SIDE): Promise<Pixels> {
  if (!canReadBack()) {
    throw new Error(`${name} could not be read: the browser blocks the reading of canvases, to resist fingerprinting`);
  }
  const isUrl = typeof source === "string" || isInstance(source, "URL");
  const blobUrl = isInstance(source, "Blob") ? URL.createObjectURL(source) : "";
  try {
    let drawable: Exclude<ImageSource, string | URL | Blob | ImageData>;
    if (isUrl || isInstance(source, "Blob")) drawable = await decode(blobUrl || String(source));
    else drawable = isInstance(source, "ImageData") ? await createImageBitmap(source) : source;
    let { width, height } = drawable;
    let isVector = isInstance(source, "Blob") && source.type.includes("svg");
    if (isInstance(drawable, "HTMLImageElement")) {
      await drawable.decode();
      [width, height] = [drawable.naturalWidth || VECTOR_SIDE, drawable.naturalHeight || VECTOR_SIDE];
      isVector ||= /^data:image\/svg|\.svg($|[?#])/i.test(drawable.currentSrc);
    }
    const side = Math.max(width, height);
    const scale = Math.min(isVector ? Math.ceil(vectorSide / side) : 1, MAX_SIDE / side);
    const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
    context.imageSmoothingQuality = "high";
    context.drawImage(drawable, 0, 0, canvas.width, canvas.height);
    return {
      data: context.getImageData(0, 0, canvas.width, canvas.height),
      naturalWidth: width,
      naturalHeight: height,
    };
  } catch (cause) {
    const what = isUrl ? `${name} ${describe(String(source))}` : name;
    throw new Error(
      `${what} could not be read: it must be an image that exists, from this origin or served with CORS${isWorker ? ", and no SVG in a worker" : ""}`,
      { cause },
    );
  } finally {
    URL.revokeObjectURL(blobUrl);
  }
}
