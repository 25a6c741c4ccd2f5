// The symbols of a rolling wheel, as a grid of equal tiles. They are painted from the font, or cut from a strip.

import { ImageUpload } from "../runtime/image-upload.js";
import type { Rect } from "../runtime/messages.js";
import { describeText, type Glyph } from "../svg/messages.js";
import type { Pixels } from "../widget/image-source.js";
import { type Font, ownColor } from "./font.js";
import type { Tile } from "./sheet.js";

/** In ems: the height of a strip's symbol, and the greatest width of any symbol. */
const STRIP_HEIGHT = 1.2;
const WIDEST = 3;

export interface WheelArtwork {
  symbols: readonly string[];
  color: number;
  strip?: Pixels | undefined;
  blurStrip?: Pixels | undefined;
}

/** `shift` is the fraction of a pixel by which the symbol is moved right. */
type DrawSymbol = (context: CanvasRenderingContext2D, symbol: number, shift: number) => void;

const atlases = new Map<string, WheelAtlas>();
const imageIds = new WeakMap<Pixels, number>();
let lastImageId = 0;

function idOf(image: Pixels | undefined): number | undefined {
  if (image && !imageIds.has(image)) imageIds.set(image, ++lastImageId);
  return image && imageIds.get(image);
}

/** Lengths are in the font's pixels. */
export class WheelAtlas {
  /** The size of its symbols, as a share of the font's. */
  readonly zoom: number;
  /** The advance of the widest symbol. The others are centred in it. */
  readonly advance: number;
  /** Where a tile goes, in whole pixels from the wheel's origin on the baseline. */
  readonly bounds: Rect;
  readonly grid: { columns: number; rows: number; symbols: number; phases: number; tinted: boolean };
  readonly sharp: ImageUpload;
  readonly blurred: ImageUpload | undefined;
  #key: string;
  #users = 0;

  /** Wheels that look the same share an atlas. Each call needs a `release`. */
  static take(font: Font, zoom: number, artwork: WheelArtwork): WheelAtlas {
    const { symbols, strip, blurStrip } = artwork;
    const color = ownColor(symbols.join(""), artwork.color);
    const key = JSON.stringify([font.version, zoom, symbols, color, idOf(strip), idOf(blurStrip)]);
    const atlas = atlases.get(key) ?? new WheelAtlas(key, font, zoom, artwork, color);
    atlases.set(key, atlas);
    atlas.#users++;
    return atlas;
  }

  private constructor(key: string, font: Font, zoom: number, artwork: WheelArtwork, color: string) {
    const { symbols, strip, blurStrip } = artwork;
    const [count, em] = [symbols.length, font.em * zoom];
    const fromStrip =
      ({ data }: Pixels): DrawSymbol =>
      (context, symbol) => {
        context.imageSmoothingQuality = "high";
        context.drawImage(slice(data, symbol, count), 0, 0, this.bounds.width, this.bounds.height);
      };
    let drawSymbol: DrawSymbol;
    /** A strip has none: SVG shows its pixels. */
    let glyphs: Glyph[] | undefined;
    if (strip) {
      const height = Math.max(1, Math.round(STRIP_HEIGHT * em));
      const naturalWidth = (height * count * strip.naturalWidth) / strip.naturalHeight;
      this.advance = Math.max(1, Math.round(Math.min(naturalWidth, WIDEST * em)));
      this.bounds = { x: 0, y: -Math.round((height + font.measure("0", zoom).above) / 2), width: this.advance, height };
      drawSymbol = fromStrip(strip);
    } else {
      const measured = symbols.map((symbol) => font.measure(symbol, zoom));
      this.advance = Math.min(WIDEST * em, Math.max(...measured.map((ink) => ink.advance)));
      const inks = measured.map((ink) => ({ ...ink, start: Math.max(0, this.advance - ink.advance) / 2 }));
      const reach = (edge: (ink: (typeof inks)[number]) => number) =>
        Math.ceil(Math.min((WIDEST + 1) * em, Math.max(0, ...inks.map(edge)))) + 1;
      const [x, y] = [-reach((ink) => ink.left - ink.start), -reach((ink) => ink.above)];
      this.bounds = {
        x,
        y,
        width: reach((ink) => ink.right + ink.start + 1) - x,
        height: reach((ink) => ink.below) - y,
      };
      glyphs = inks.map(({ start, advance }, symbol) => {
        return { text: symbols[symbol] ?? "", corner: [0, 0], origin: [start - x, -y], size: em, advance };
      });
      drawSymbol = (context, symbol, shift) => {
        if (color) context.fillStyle = color;
        context.fillText(symbols[symbol] ?? "", (inks[symbol]?.start ?? 0) + shift - x, -y, WIDEST * em);
      };
    }

    const [{ width, height }, phases] = [this.bounds, strip ? 1 : font.phases];
    const columns = Math.ceil(Math.sqrt(count * phases));
    const rows = Math.ceil((count * phases) / columns);
    const paint = (draw: DrawSymbol, copies: number) => {
      const tiles = Array.from({ length: count * copies }, (_, tile): Tile => {
        const [x, y] = [(tile % columns) * width, Math.floor(tile / columns) * height];
        const [symbol, shift] = [Math.floor(tile / copies), (tile % copies) / copies];
        return { x, y, width, height, zoom, draw: (context) => draw(context, symbol, shift) };
      });
      return font.paintForTinting(columns * width, rows * height, tiles);
    };
    [this.#key, this.zoom] = [key, zoom];
    this.grid = { columns, rows, symbols: count, phases, tinted: !(strip || color) };
    this.sharp = new ImageUpload(
      () => paint(drawSymbol, phases),
      ({ commands }, image) =>
        glyphs && describeText(commands, 0, { image, sheet: { font: font.description, glyphs } }),
    );
    this.blurred = blurStrip && new ImageUpload(() => paint(fromStrip(blurStrip), 1));
  }

  release(): void {
    if (--this.#users > 0) return;
    atlases.delete(this.#key);
    this.sharp.free();
    this.blurred?.free();
  }
}

/** Copies one symbol of a strip to a canvas of its own, so that scaling it takes no colour from its neighbours. */
function slice(strip: ImageData, symbol: number, count: number): OffscreenCanvas {
  const [top = 0, bottom = 0] = [symbol, symbol + 1].map((edge) => Math.round((edge * strip.height) / count));
  const canvas = new OffscreenCanvas(strip.width, Math.max(1, bottom - top));
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(strip, 0, -Math.min(top, strip.height - 1));
  return canvas;
}
