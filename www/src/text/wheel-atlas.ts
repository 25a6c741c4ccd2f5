// The atlas of a wheel's symbols: a grid of equal tiles, painted from the font or cut from a strip.

import { ImageUpload } from "../runtime/image-upload.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import type { Pixels } from "../widget/image-source.js";
import type { WheelImages } from "./messages.js";
import { type GlyphPainter, inTile } from "./paint.js";

/** In ems: the height of a strip's symbol, and the most that any symbol is wide. */
const STRIP_HEIGHT = 1.2;
const WIDEST = 3;

interface Artwork {
  symbols: readonly string[];
  /** As `ownColor` gives it. */
  color: string;
  strip: Pixels | undefined;
  blurStrip: Pixels | undefined;
}

type PaintTile = (context: CanvasRenderingContext2D, symbol: number, shift: number) => void;

/** Lengths are in the font's pixels, and all but `advance` are whole. */
export class WheelAtlas {
  /** That of the widest symbol. The others are centred in it. */
  readonly advance: number;
  /** From a wheel's origin on the baseline to its tile's left and top edges. */
  readonly left: number;
  readonly above: number;
  readonly width: number;
  readonly height: number;
  readonly isStrip: boolean;
  readonly isTinted: boolean;
  #sharp: ImageUpload;
  #blurred: ImageUpload | undefined;
  #grid: Omit<WheelImages, "sharp" | "blurred">;

  constructor(font: GlyphPainter, { symbols, color, strip, blurStrip }: Artwork) {
    const count = symbols.length;
    const fromStrip =
      ({ data }: Pixels): PaintTile =>
      (context, symbol) =>
        context.drawImage(slice(data, symbol, count), 0, 0, this.width, this.height);
    let paintTile: PaintTile;
    if (strip) {
      this.height = Math.max(1, Math.round(STRIP_HEIGHT * font.em));
      const natural = (this.height * count * strip.naturalWidth) / strip.naturalHeight;
      this.advance = this.width = Math.max(1, Math.round(Math.min(natural, WIDEST * font.em)));
      this.left = 0;
      this.above = Math.round((this.height + font.measure("0").above) / 2);
      paintTile = fromStrip(strip);
    } else {
      const inks = symbols.map((symbol) => font.measure(symbol));
      this.advance = Math.min(WIDEST * font.em, Math.max(...inks.map((ink) => ink.advance)));
      const starts = inks.map((ink) => Math.max(0, this.advance - ink.advance) / 2);
      const reach = (edge: (ink: (typeof inks)[number], start: number) => number) =>
        Math.ceil(
          Math.min((WIDEST + 1) * font.em, Math.max(0, ...inks.map((ink, index) => edge(ink, starts[index] ?? 0)))),
        ) + 1;
      this.left = -reach((ink, start) => ink.left - start);
      this.above = reach((ink) => ink.above);
      this.width = reach((ink, start) => ink.right + start + 1) - this.left;
      this.height = this.above + reach((ink) => ink.below);
      paintTile = (context, symbol, shift) => {
        if (color) context.fillStyle = color;
        context.fillText(
          symbols[symbol] ?? "",
          (starts[symbol] ?? 0) + shift - this.left,
          this.above,
          WIDEST * font.em,
        );
      };
    }
    this.isStrip = strip !== undefined;
    this.isTinted = !(strip || color);

    const phases = strip ? 1 : font.phases;
    const columns = Math.ceil(Math.sqrt(count * phases));
    const rows = Math.ceil((count * phases) / columns);
    this.#grid = { columns, rows, symbols: count, phases };
    const atlas = (paint: PaintTile, copies: number) => {
      const { width, height } = this;
      return new ImageUpload(() =>
        font.paint(columns * width, rows * height, (context) => {
          context.imageSmoothingQuality = "high";
          for (let tile = 0; tile < count * copies; tile++) {
            inTile(context, (tile % columns) * width, Math.floor(tile / columns) * height, width, height, () =>
              paint(context, Math.floor(tile / copies), (tile % copies) / copies),
            );
          }
        }),
      );
    };
    this.#sharp = atlas(paintTile, phases);
    this.#blurred = blurStrip && atlas(fromStrip(blurStrip), 1);
  }

  imagesIn(wasm: WasmInstance): WheelImages {
    return { sharp: this.#sharp.idIn(wasm), blurred: this.#blurred?.idIn(wasm), ...this.#grid };
  }

  free(): void {
    this.#sharp.free();
    this.#blurred?.free();
  }
}

/** One symbol of a strip on a canvas of its own, so that scaling it takes nothing from its neighbours. */
function slice(strip: ImageData, symbol: number, count: number): OffscreenCanvas {
  const [top = 0, bottom = 0] = [symbol, symbol + 1].map((edge) => Math.round((edge * strip.height) / count));
  const canvas = new OffscreenCanvas(strip.width, Math.max(1, bottom - top));
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(strip, 0, -Math.min(top, strip.height - 1));
  return canvas;
}
