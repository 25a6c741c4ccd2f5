// One font at one resolution, with the 2D canvas on which the browser measures and paints all of that font's text.

import { watchSize } from "../element/observers.js";
import { canReadBack } from "../runtime/read-back.js";
import { hollowImage, isWorker, server, viewOf } from "../runtime/realm.js";
import type { GlyphFont } from "../svg/messages.js";
import type { FontCss } from "./font-properties.js";
import { addToMeasuringRoot } from "./measuring-root.js";
import type { Tile } from "./sheet.js";

const SAMPLE = "0123456789,.AMg";
const STRETCHES = "ultra-condensed extra-condensed condensed semi-condensed normal semi-expanded expanded".split(" ");
const PICTORIAL = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
/** Above this font size in pixels, a glyph has only one copy (see `phases`), because four would take too much memory. */
const LARGEST_PHASED = 420;
/** Past this size a page's text is unhinted, and a canvas matches it only with `geometricPrecision`. */
const LARGEST_HINTED = 160;

export const hexColor = (color: number): string => `#${color.toString(16).padStart(8, "0")}`;

/** Returns `color` as CSS if the text has an emoji, which the GPU can't tint. Returns "" for text that it can tint. */
export const ownColor = (text: string, color: number): string => (PICTORIAL.test(text) ? hexColor(color) : "");

/** A font in the terms that a canvas takes. `scale` is how many of the font's pixels make a CSS pixel. */
export function canvasFont(css: FontCss, scale: number) {
  const numerals = css.fontVariantNumeric.replace(/normal|(proportional|tabular)-nums/, "");
  const stretch = STRETCHES[Math.min(6, Math.round((Number.parseFloat(css.fontStretch) - 50) / 12.5))] ?? "";
  const em = (Number.parseFloat(css.fontSize) || 0) * scale;
  return {
    shorthand: `${css.fontStyle} ${css.fontWeight} ${stretch} ${em}px ${css.fontFamily}`,
    features: `font-variant-numeric:tabular-nums ${numerals};font-feature-settings:${css.fontFeatureSettings};font-variation-settings:${css.fontVariationSettings}`,
    spacing: (Number.parseFloat(css.letterSpacing) || 0) * (css.letterSpacing.endsWith("%") ? em / 100 : scale),
    em,
    scale,
    face: { family: css.fontFamily, weight: css.fontWeight, slant: css.fontStyle, stretch },
  };
}

/** What is normal is left out, because a document repeats the font for each text. */
function describeFont({ face, features, spacing, em }: ReturnType<typeof canvasFont>): GlyphFont {
  const unlessNormal = (value: string) => value.replace(/^(normal|400)$/, "");
  return {
    family: face.family,
    weight: unlessNormal(face.weight),
    slant: unlessNormal(face.slant),
    stretch: unlessNormal(face.stretch),
    features: features.replace(/ ?;[\w-]+:normal/g, ""),
    spacing: spacing / em || 0,
  };
}

let lastVersion = 0;

/** Lengths are in the pixels that the font is painted in. `scale` of those make one CSS pixel. */
export class Font {
  readonly document: Document;
  readonly scale: number;
  readonly em: number;
  readonly spacing: number;
  /** The font as the SVG painter writes it. */
  readonly description: GlyphFont;
  /** How many copies of a glyph an atlas holds. Each is a further fraction of a pixel to the right. */
  readonly phases: number;
  /** True if the page is laid out in CSS pixels that aren't whole device pixels, as on an emulated screen. */
  isOffGrid = false;
  /** The version changes whenever the glyphs do. No two fonts have the same version. */
  version = ++lastVersion;
  ascent = 0;
  descent = 0;
  #shorthand: string;
  #changed: () => void;
  #context: CanvasRenderingContext2D;
  /** The texts whose font faces have been requested, and how many of those requests are still open. */
  #requested = new Set<string>();
  #openRequests = 0;
  #sampleMetrics = "";
  #cleanUps: (() => void)[] = [];

  /** `changed` is called when a web font arrives, which outdates every measurement. */
  constructor(spec: ReturnType<typeof canvasFont>, document: Document, changed: () => void) {
    ({ shorthand: this.#shorthand, em: this.em, spacing: this.spacing, scale: this.scale } = spec);
    [this.document, this.#changed] = [document, changed];
    this.phases = this.em > LARGEST_PHASED ? 1 : 4;
    this.description = describeFont(spec);
    if (server) this.#context = server.createTextContext();
    else {
      const canvas = isWorker ? new OffscreenCanvas(1, 1) : document.createElement("canvas");
      this.#context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
      if ("style" in canvas) this.#joinPage(canvas, spec.features);
    }
    this.#reset(1, 1);
    this.#measureSample();
  }

  /** A text's advance, and how far its ink reaches from its origin each way. `zoom` is a share of the font's size. */
  measure(text: string, zoom = 1): Record<"advance" | "left" | "right" | "above" | "below", number> {
    this.#requestFaces(text);
    if (zoom !== 1) this.#setZoom(zoom);
    const metrics = this.#context.measureText(text);
    if (zoom !== 1) this.#setZoom(1);
    // A tall stack of accents is cut off, so that it doesn't enlarge every tile.
    const capped = (reach: number) => Math.min(reach, 1.5 * this.em);
    return {
      advance: metrics.width,
      left: metrics.actualBoundingBoxLeft,
      right: metrics.actualBoundingBoxRight,
      above: capped(metrics.actualBoundingBoxAscent),
      below: capped(metrics.actualBoundingBoxDescent),
    };
  }

  /** Paints tiles of text into one image, in `color` unless a tile sets its own. It is blank if canvases can't be read. */
  paint(width: number, height: number, tiles: readonly Tile[], color: string): ImageData {
    if (server) return hollowImage(width, height);
    if (!canReadBack()) return new ImageData(width, height);
    const context = this.#context;
    this.#reset(width, height);
    context.fillStyle = color;
    let zoom = 1;
    for (const tile of tiles) {
      if (tile.zoom !== zoom) this.#setZoom(tile.zoom);
      zoom = tile.zoom;
      context.save();
      context.translate(tile.x, tile.y);
      context.beginPath();
      context.rect(0, 0, tile.width, tile.height);
      context.clip();
      tile.draw(context);
      context.restore();
    }
    const pixels = context.getImageData(0, 0, width, height);
    this.#reset(1, 1);
    return pixels;
  }

  /**
   * Paints a sheet in white, for the GPU to tint. Browsers draw dark text thinner than light text, so the sheet is
   * painted in black too. The red channel holds black's coverage, as a share of white's.
   */
  paintForTinting(width: number, height: number, tiles: readonly Tile[]): ImageData {
    const light = this.paint(width, height, tiles, "#fff");
    const [{ data }, dark] = [light, this.paint(width, height, tiles, "#000").data];
    for (let red = 0; red < data.length; red += 4) {
      const alpha = data[red + 3];
      if (alpha) data[red] = ((data[red] ?? 0) * (dark[red + 3] ?? 0)) / alpha;
    }
    return light;
  }

  /** Measures the font again, because its faces may have changed. */
  reload(): void {
    this.#reset(1, 1);
    this.#measureSample();
    this.version = ++lastVersion;
    this.#changed();
  }

  free(): void {
    for (const cleanUp of this.#cleanUps) cleanUp();
  }

  #joinPage(canvas: HTMLCanvasElement, features: string): void {
    const view = viewOf(this.document);
    // Canvas text has no setting for font features, but takes them from its element's style.
    canvas.style.cssText = features;
    // A font face that is added already loaded fires no event, but it changes the size of a sample.
    const sample = this.document.createElement("span");
    sample.style.font = this.#shorthand;
    sample.style.border = "1px solid";
    sample.textContent = SAMPLE;
    this.#cleanUps = [
      addToMeasuringRoot(canvas),
      addToMeasuringRoot(sample),
      watchSize(sample, () => this.#measureSample() && view.requestAnimationFrame(() => this.reload())),
    ];
    // Borders are rounded down to the layout's pixels. If a 1px border stays 1px, those are CSS pixels.
    this.isOffGrid = !Number.isInteger(view.devicePixelRatio) && getComputedStyle(sample).borderTopWidth === "1px";
  }

  /** Safari fires no `loadingdone`, so the font waits for the faces that `text` needs. */
  #requestFaces(text: string): void {
    const { fonts } = this.document;
    // The canvas's font is always valid. An invalid one would make `check` throw.
    const { font } = this.#context;
    if (this.#requested.has(text) || fonts.check(font, text)) return;
    this.#requested.add(text);
    this.#openRequests++;
    void Promise.allSettled([fonts.load(font, text)]).then(() => --this.#openRequests === 0 && this.reload());
  }

  /** Resizing a canvas clears it, and resets its context. */
  #reset(width: number, height: number): void {
    Object.assign(this.#context.canvas, { width, height });
    this.#setZoom(1);
    this.#context.direction = "ltr";
    this.#context.textRendering = this.em > LARGEST_HINTED ? "geometricPrecision" : "auto";
  }

  #setZoom(zoom: number): void {
    this.#context.font = this.#shorthand.replace(` ${this.em}px `, ` ${this.em * zoom}px `);
    this.#context.letterSpacing = `${this.spacing * zoom}px`;
  }

  /** Measures the ascent and the descent. Returns true if the sample's metrics have changed, as when a web font arrives. */
  #measureSample(): boolean {
    const metrics = this.#context.measureText(SAMPLE);
    this.ascent = Math.round(metrics.fontBoundingBoxAscent);
    this.descent = Math.round(metrics.fontBoundingBoxDescent);
    const before = this.#sampleMetrics;
    this.#sampleMetrics = JSON.stringify([this.ascent, this.descent, this.measure(SAMPLE)]);
    return this.#sampleMetrics !== before;
  }
}
