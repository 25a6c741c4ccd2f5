// The image of an icon or a sprite sheet. An SVG is drawn again whenever its markers need more detail.

import { isInstance } from "../../../runtime/realm.js";
import { inTime } from "../../../runtime/retries.js";
import {
  type ImageSource,
  isSvgUrl,
  MAX_SIDE,
  rasterize,
  readPixels,
  readText,
  VECTOR_SIDE,
} from "../../../widget/image-source.js";

export interface IconImage {
  data: ImageData;
  /** The size that the source gives itself, which `data` may be scaled from. */
  width: number;
  height: number;
  /** True for an SVG with no `width` and `height`. Its size here is the size of its `viewBox`. */
  isSizeless?: boolean;
  /** The SVG, for drawing it again. A raster image has none. */
  vector?: HTMLImageElement | undefined;
}

const LEAST_GROWTH = 1.25;
const RASTER_URL = /^data:image\/(?!svg)|\.(png|jpe?g|webp|gif|avif)($|[?#])/i;

/** An SVG starts with a longer side of at least `vectorSide` pixels. */
export async function readIconImage(source: ImageSource, name: string, vectorSide = VECTOR_SIDE): Promise<IconImage> {
  const { data, naturalWidth: width, naturalHeight: height, element } = await readPixels(source, name, 1);
  const image: IconImage = { data, width, height };
  if (!element || RASTER_URL.test(element.currentSrc)) return image;
  const isSvg = isSvgUrl(element.currentSrc) || isInstance(source, "Blob");
  // A browser fits an SVG that has no size into 300 by 150 pixels, or gives it none. Only the file can tell.
  const mayBeSizeless = Math.max(width / 2, height) === 150 || !element.naturalWidth;
  const tag = isSvg && !mayBeSizeless ? "" : (/<svg\s[^>]*/.exec(await readText(source, element))?.[0] ?? "");
  if (!isSvg && !tag) return image;
  if (tag && !/\s(width|height)\s*=\s*["'][\d.]+[a-z]*["']/.test(tag)) {
    const [, , across = 0, down = 0] =
      /\sviewBox\s*=\s*["']\s*([^"']*)/
        .exec(tag)?.[1]
        ?.split(/[\s,]+/)
        .map(Number) ?? [];
    if (across > 0 && down > 0) Object.assign(image, { width: across, height: down, isSizeless: true });
  }
  // The caller may give their own <img> another source.
  image.vector =
    element === source ? Object.assign(new Image(), { crossOrigin: "anonymous", src: element.currentSrc }) : element;
  await inTime(image.vector.decode()).catch(() => Object.assign(image, { vector: element }));
  const side = Math.max(image.width, image.height);
  // A viewBox may be of any size, and says nothing of the detail that is needed.
  draw(image, image.isSizeless && side > vectorSide ? vectorSide / side : Math.ceil(vectorSide / side));
  return image;
}

/** Draws an SVG again if it has too few pixels, and returns whether it did. */
export function sharpen(image: IconImage, wantedScale: number): boolean {
  const scale = image.data.width / image.width;
  const isLargest = Math.max(image.data.width, image.data.height) >= MAX_SIDE - 1;
  if (!image.vector || isLargest || !(wantedScale > scale * 1.01)) return false;
  // The exact size is the sharpest. A marker that grows slowly gets some to spare, so that this seldom runs.
  draw(image, Math.max(wantedScale, scale * LEAST_GROWTH));
  return true;
}

function draw(image: IconImage, wantedScale: number): void {
  const scale = Math.min(wantedScale, MAX_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  if (image.vector) image.data = rasterize(image.vector, width as number, height as number);
}
