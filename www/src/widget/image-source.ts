import { canReadBack } from "../runtime/read-back.js";
import { hollowImage, isInstance, isWorker, server } from "../runtime/realm.js";
import { download, inTime } from "../runtime/retries.js";
import { describe, type Option } from "./options.js";

/**
 * An image, given as a URL, a `Blob`, `ImageData`, an `ImageBitmap`, an image element or a canvas. An image from
 * another origin needs CORS.
 */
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
export const VECTOR_SIDE = 1024;

export function checkImageSource(input: unknown, name: string): ImageSource {
  if (typeof input === "string") return input.trim();
  if (server && !isInstance(input, "URL") && KINDS.some((kind) => isInstance(input, kind)))
    throw new TypeError(`${name} must be a URL on a server, not ${describe(input)}`);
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
  /** What it was drawn from, if that was an `<img>`. An SVG can be drawn from there again, at another size. */
  element?: HTMLImageElement | undefined;
}

/** Whether this DOM has images at all. One made for tests doesn't. */
export function canDecodeImages(): boolean {
  return "ImageBitmapRenderingContext" in globalThis || server !== undefined;
}

async function decode(url: string): Promise<HTMLImageElement | ImageBitmap> {
  if (isWorker) return createImageBitmap(await download(url, (response) => response.blob()));
  const element = new Image();
  element.crossOrigin = "anonymous";
  element.src = url;
  try {
    await inTime(element.decode());
  } catch (error) {
    // This cancels the request, which the next image with this URL would otherwise wait for.
    element.removeAttribute("src");
    throw error;
  }
  return element;
}

export const isSvgUrl = (url: string): boolean => /^data:image\/svg|\.svg($|[?#])/i.test(url);

export function rasterize(image: CanvasImageSource, width: number, height: number): ImageData {
  const canvas = new OffscreenCanvas(Math.ceil(width), Math.ceil(height));
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** The file that an image came from, for finding ASCII in. It is empty if there is no file, or it can't be fetched. */
export async function readText(source: ImageSource, element: HTMLImageElement | undefined): Promise<string> {
  if (isInstance(source, "Blob")) return source.text();
  const url = element?.currentSrc ?? (typeof source === "string" || isInstance(source, "URL") ? String(source) : "");
  // A Content Security Policy that allows a data: URL as an image seldom allows it to be fetched.
  const [, type, data] = /^data:([^,]*),([^#]*)/.exec(url) ?? [];
  if (data) return (type?.endsWith("base64") ? atob : String)(unescape(data));
  return url && download(url, (response) => response.text(), { cache: "force-cache" }).catch(() => "");
}

/** Rejects with an error that says why. `vectorSide` is the least longer side for an SVG. */
export async function readPixels(source: ImageSource, name: string, vectorSide = VECTOR_SIDE): Promise<Pixels> {
  // A server fetches nothing. Its document refers to the image's URL.
  if (server) return { data: hollowImage(1, 1), naturalWidth: 1, naturalHeight: 1 };
  if (!canReadBack()) {
    throw new Error(`${name} could not be read: the browser blocks the reading of canvases, to resist fingerprinting`);
  }
  const isUrl = typeof source === "string" || isInstance(source, "URL");
  // A Content Security Policy may forbid blob: URLs, so only an SVG, which needs an <img>, goes through one.
  const blobUrl = isInstance(source, "Blob") && source.type.includes("svg") ? URL.createObjectURL(source) : "";
  try {
    let drawable: Exclude<ImageSource, string | URL | Blob | ImageData>;
    if (isUrl || blobUrl) drawable = await decode(blobUrl || String(source));
    else if (isInstance(source, "ImageData") || isInstance(source, "Blob")) drawable = await createImageBitmap(source);
    else drawable = source;
    let { width, height } = drawable;
    const element = isInstance(drawable, "HTMLImageElement") ? drawable : undefined;
    if (element) {
      await inTime(element.decode());
      [width, height] = [element.naturalWidth || VECTOR_SIDE, element.naturalHeight || VECTOR_SIDE];
    }
    const [side, isVector] = [Math.max(width, height), blobUrl || isSvgUrl(element?.currentSrc ?? "")];
    const scale = Math.min(isVector ? Math.ceil(vectorSide / side) : 1, MAX_SIDE / side);
    const data = rasterize(drawable, width * scale, height * scale);
    return { data, naturalWidth: width, naturalHeight: height, element };
  } catch (cause) {
    const what = isUrl ? `${name} ${describe(String(source))}` : name;
    const policy = blobUrl ? ". For an SVG Blob, a Content Security Policy must allow blob: in img-src" : "";
    throw new Error(
      `${what} could not be read: it must be an image that exists, from this origin or served with CORS, and arrive within 30 s${isWorker ? ". A worker can't read SVG" : policy}`,
      { cause },
    );
  } finally {
    URL.revokeObjectURL(blobUrl);
  }
}
