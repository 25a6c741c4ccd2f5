// The PNG that a map's fog is saved as.

import { canReadBack } from "../../../runtime/read-back.js";
import { type ImageSource, readPixels, readText } from "../../../widget/image-source.js";

/** The world's coordinates at the left, top, right and bottom edge. */
export type Area = readonly [number, number, number, number];

export interface FogGrid {
  width: number;
  /** In rows from the top, from 0 for clear to 255. */
  cells: Uint8Array;
  /** A grid with no area is stretched over the bounds. */
  area?: Area | undefined;
}

/** A text chunk's type and keyword. Its text is the area, as JSON. */
const AREA_CHUNK = "tEXthudlet:area\0";
/** The bytes of a PNG's signature and of its first chunk, which must come before all other chunks. */
const HEADER = 33;

export function toPixels({ width, cells }: FogGrid): ImageData {
  const data = new Uint8ClampedArray(cells.length * 4);
  for (let index = 0; index < cells.length; index++) data[index * 4 + 3] = cells[index] as number;
  return { width, height: cells.length / width, data, colorSpace: "srgb" };
}

export async function writeFogFile(grid: FogGrid): Promise<Blob> {
  if (!canReadBack()) throw new Error("the fog can't be saved: the browser blocks the reading of canvases");
  const { width, height, data } = toPixels(grid);
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(new ImageData(data, width), 0, 0);
  const png = await canvas.convertToBlob();
  if (!grid.area) return png;
  const chunk = new TextEncoder().encode(AREA_CHUNK + JSON.stringify(grid.area));
  const parts = [png.slice(0, HEADER), bigEndian(chunk.length - 4), chunk, bigEndian(crc(chunk)), png.slice(HEADER)];
  return new Blob(parts, { type: png.type });
}

export async function readFogFile(source: ImageSource): Promise<FogGrid> {
  const { data: pixels, element } = await readPixels(source, "image");
  const area = (await readText(source, element))
    .split(AREA_CHUNK)[1]
    ?.match(/^\[(.*?)\]/)?.[1]
    ?.split(",")
    .map(Number);
  const [cells, { width, data }] = [new Uint8Array(pixels.width * pixels.height), pixels];
  for (let index = 0; index < cells.length; index++) cells[index] = data[index * 4 + 3] as number;
  return { width, cells, area: area?.length === 4 ? (area as unknown as Area) : undefined };
}

function bigEndian(word: number): Uint8Array<ArrayBuffer> {
  return Uint8Array.of(word >> 24, word >> 16, word >> 8, word);
}

function crc(bytes: Uint8Array): number {
  let sum = -1;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum;
}
