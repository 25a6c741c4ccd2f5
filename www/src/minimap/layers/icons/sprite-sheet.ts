// Loads icons, and finds where those of a sprite sheet lie. The wasm cuts them out and packs its atlas.

import { download } from "../../../runtime/retries.js";
import { checkImageSource, type ImageSource } from "../../../widget/image-source.js";
import { describe, parseNumber } from "../../../widget/options.js";
import { isRemote } from "../../../widget/reload.js";
import { checkIconCount } from "../../data/columns.js";
import type { PlainObject } from "../../data/geojson.js";
import type { Sprite as WasmSprite } from "../../messages.js";
import { type IconImage, readIconImage } from "./icon-image.js";

/** An SVG icon is rasterised at least this large, so that it stays sharp when enlarged. */
const VECTOR_SIDE = 96;
/** In CSS pixels. An SVG with no size is as large as its `viewBox`, unless that is too large to be meant as pixels. */
const LARGEST_VIEW_BOX = 64;
const USUAL_SIDE = 32;

/** An icon's `frame` is in the units of the image's natural size, however many pixels the image is drawn with. */
export interface Icon extends Omit<WasmSprite, "image"> {
  name?: string | undefined;
  /** There is no image if loading failed. The icon then keeps its number, and is drawn as a dot. */
  image?: IconImage;
}

/** A part of a sprite sheet, in the sheet's own pixels. */
interface Sprite {
  name?: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** The sheet's pixels to a CSS pixel. */
  ratio?: number;
  anchor?: [number, number];
  /** The sprite is turned a quarter turn clockwise in the sheet. */
  isRotated?: boolean;
  /** Only the sprite's alpha is used, and a marker's colour fills that shape. */
  stencil?: "alpha" | "distance" | undefined;
  /** If empty margins were cut off: the sprite's x and y in the whole icon, and the whole icon's width and height. */
  trim?: number[] | undefined;
}

export function gridIcons(spriteSheet: IconImage, [columns, rows]: readonly [number, number]): Icon[] {
  const [width, height] = [spriteSheet.width / columns, spriteSheet.height / rows];
  const sprite = (cell: number) => ({
    x: (cell % columns) * width,
    y: Math.floor(cell / columns) * height,
    width,
    height,
  });
  return Array.from({ length: columns * rows }, (_, cell) => locate(spriteSheet, sprite(cell)));
}

/** Some icons that load together: one image's, or one sprite sheet's. */
export interface IconFile {
  isRemote: boolean;
  load(): Promise<Icon[]>;
  /** What stands in for the icons until they have loaded. */
  blanks: Icon[];
}

export function atlasFile(source: ImageSource): IconFile {
  const load = async () => gridIcons(await readIconImage(source, "atlas"), [1, 1]);
  return { isRemote: isRemote(source), load, blanks: [] };
}

/** Checks what `setIcons` is given. */
export function iconFiles(input: unknown): IconFile[] {
  if (input == null) return [];
  if (!isRecord(input) || !["Map", "Array", "Object"].includes(tagOf(input))) {
    throw new TypeError(`icons must be { name: image } or { image, frames }, not ${describe(input)}`);
  }
  const isSpriteSheet = "image" in input && "frames" in input && Object.keys(input).length === 2;
  if (isSpriteSheet) return [spriteSheetFile(checkImageSource(input.image, "icons.image"), input.frames)];
  const entries = tagOf(input) === "Map" ? [...(input as unknown as Map<unknown, unknown>)] : Object.entries(input);
  checkIconCount(entries.length, "icons");
  return entries.map(([name, source]) => imageFile(String(name), checkImageSource(source, `icon ${describe(name)}`)));
}

function imageFile(name: string, source: ImageSource): IconFile {
  const load = async (): Promise<Icon[]> => {
    const image = await readIconImage(source, `icon ${describe(name)} at`, VECTOR_SIDE);
    return [{ name, image, width: image.width * shrinkOf(image, image), anchor: [0.5, 0.5] }];
  };
  return { isRemote: isRemote(source), load, blanks: [{ name, width: 0, anchor: [0, 0] }] };
}

function spriteSheetFile(source: ImageSource, frames: unknown): IconFile {
  const given = typeof frames === "string" || tagOf(frames) === "URL" ? undefined : parseSprites(frames);
  const load = async () => {
    const loads = [readIconImage(source, "icons.image"), given ?? fetchSprites(String(frames))] as const;
    const [image, sprites] = await Promise.all(loads);
    return sprites.map((sprite) => locate(image, sprite));
  };
  return { isRemote: isRemote(source) || isRemote(frames), load, blanks: [] };
}

async function fetchSprites(url: string): Promise<Sprite[]> {
  const json = await download(url, (response) => response.json()).catch((cause) =>
    Promise.reject(new Error(`icons.frames ${describe(url)} could not be read as JSON`, { cause })),
  );
  return parseSprites(json);
}

/** Unlike `instanceof`, this works for an object from another frame. */
function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

function isRecord(value: unknown): value is PlainObject {
  return typeof value === "object" && value !== null;
}

/** deck.gl and MapLibre map names to boxes. TexturePacker has them under `frames`, by name or in a list. */
function parseSprites(json: unknown): Sprite[] {
  if (!isRecord(json)) throw new TypeError(`icons.frames must be a sheet's JSON, not ${describe(json)}`);
  const entries = Object.entries(isRecord(json.frames) && !("width" in json.frames) ? json.frames : json);
  checkIconCount(entries.length, "icons.frames");
  const spriteSheetRatio = isRecord(json.meta) ? json.meta.scale : undefined;
  return entries.map(([key, entry]) => {
    const given = isRecord(entry) ? entry : {};
    const name = typeof given.filename === "string" ? given.filename : key;
    const number = (value: unknown, what: string, least: number, otherwise = Number.NaN) => {
      const parsed = parseNumber(value ?? otherwise, `icons.frames ${describe(name)}: ${what}`);
      if (parsed >= least) return parsed;
      throw new RangeError(
        `icons.frames ${describe(name)}: ${what} must be a number from ${least}, not ${describe(value)}`,
      );
    };
    const box = isRecord(given.frame) ? given.frame : given;
    const [width, height] = [number(box.w ?? box.width, "width", 1), number(box.h ?? box.height, "height", 1)];
    const { spriteSourceSize: part, sourceSize: whole } = given;
    const pivot = given.anchor ?? given.pivot;
    return {
      name,
      x: number(box.x, "x", 0, 0),
      y: number(box.y, "y", 0, 0),
      width,
      height,
      ratio: number(given.pixelRatio ?? spriteSheetRatio, "pixelRatio", 0.001, 1),
      anchor: isRecord(pivot)
        ? [number(pivot.x, "the pivot", -Infinity), number(pivot.y, "the pivot", -Infinity)]
        : [
            number(given.anchorX, "anchorX", -Infinity, width / 2) / width,
            number(given.anchorY, "anchorY", -Infinity, height / 2) / height,
          ],
      isRotated: given.rotated === true,
      stencil: given.sdf ? "distance" : given.mask ? "alpha" : undefined,
      trim:
        given.trimmed && isRecord(part) && isRecord(whole)
          ? [part.x, part.y, whole.w, whole.h].map((value) => number(value, "the trim", 0))
          : undefined,
    };
  });
}

function shrinkOf({ isSizeless }: IconImage, { width, height }: { width: number; height: number }): number {
  return isSizeless && Math.max(width, height) > LARGEST_VIEW_BOX ? USUAL_SIDE / Math.max(width, height) : 1;
}

function locate(image: IconImage, sprite: Sprite): Icon {
  const { width: naturalWidth, height: naturalHeight } = image;
  const [spanX, spanY] = sprite.isRotated ? [sprite.height, sprite.width] : [sprite.width, sprite.height];
  const [padX = 0, padY = 0, fullWidth = sprite.width, fullHeight = sprite.height] = sprite.trim ?? [];
  if (
    sprite.x + spanX > naturalWidth + 0.5 ||
    sprite.y + spanY > naturalHeight + 0.5 ||
    Math.max(fullWidth, fullHeight) > 2 * Math.max(naturalWidth, naturalHeight, 1024)
  ) {
    throw new RangeError(
      `icons.frames ${describe(sprite.name)} reaches outside the image, which is ${naturalWidth} by ${naturalHeight}`,
    );
  }
  return {
    name: sprite.name,
    image,
    frame: {
      rect: { x: sprite.x, y: sprite.y, width: spanX, height: spanY },
      rotated: sprite.isRotated ?? false,
      trim: sprite.trim && { x: padX, y: padY, width: fullWidth, height: fullHeight },
      stencil: sprite.stencil,
    },
    width: (fullWidth * shrinkOf(image, sprite)) / (sprite.ratio ?? 1),
    anchor: sprite.anchor ?? [0.5, 0.5],
  };
}
