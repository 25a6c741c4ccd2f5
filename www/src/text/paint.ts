// What the atlases of wheels and of marks have in common.

/** A text's advance, and how far its ink reaches from its origin each way. */
export interface Ink {
  advance: number;
  left: number;
  right: number;
  above: number;
  below: number;
}

/** What an atlas needs from its font. */
export interface GlyphPainter {
  readonly em: number;
  /** How many copies of each glyph an atlas holds, each a further fraction of a pixel to the right. */
  readonly phases: number;
  /** `zoom` is a share of the font's size. */
  measure(text: string, zoom?: number): Ink;
  setZoom(context: CanvasRenderingContext2D, zoom: number): void;
  paint(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): ImageData;
}

const PICTORIAL = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;

/** The colour to paint `text` in, or "" if it can be painted once and tinted. An emoji can't. */
export function ownColor(text: string, color: number): string {
  return PICTORIAL.test(text) ? `#${color.toString(16).padStart(8, "0")}` : "";
}

/** The same font at a share of its size. */
export function shrunk(font: GlyphPainter, zoom: number): GlyphPainter {
  if (zoom === 1) return font;
  return {
    em: font.em * zoom,
    phases: font.phases,
    measure: (text) => font.measure(text, zoom),
    paint: (width, height, draw) =>
      font.paint(width, height, (context) => {
        font.setZoom(context, zoom);
        draw(context);
      }),
    setZoom: (context, further) => font.setZoom(context, zoom * further),
  };
}

/** Runs `draw` with the origin at a tile's corner, and nothing drawn outside the tile. */
export function inTile(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  width: number,
  height: number,
  draw: () => void,
): void {
  context.save();
  context.translate(x, y);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  draw();
  context.restore();
}
