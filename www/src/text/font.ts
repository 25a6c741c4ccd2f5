// One font at one resolution. Counters that use it share its measurements and its atlases.

import { watchSize } from "../element/observers.js";
import { canReadBack } from "../runtime/read-back.js";
import { isWorker, perDocument, viewOf } from "../runtime/realm.js";
import type { FontCss } from "./font-properties.js";
import { MarkAtlas, type MarkUser } from "./mark-atlas.js";
import { addToMeasuringRoot } from "./measuring-root.js";
import type { GlyphPainter, Ink } from "./paint.js";
import { type Lease, Pool } from "./pool.js";
import type { WheelAtlas } from "./wheel-atlas.js";

export interface FontUser extends MarkUser {
  /** A web font arrived, so every measurement is stale. */
  fontChanged(): void;
}

const SAMPLE = "0123456789,.AMg";
const STRETCHES = "ultra-condensed extra-condensed condensed semi-condensed normal semi-expanded expanded".split(" ");
/** Past this many pixels to the em, copies at fractions of a pixel would take too much memory. */
const LARGEST_PHASED = 420;
/** Past this size a page's text is unhinted, and a canvas matches it only with `geometricPrecision`. */
const LARGEST_HINTED = 160;

/** A worker keeps its font faces where a document does, in `fonts`. */
const WORKER_SCOPE = isWorker ? (globalThis as unknown as Document) : undefined;

/** Each document has its own font faces. */
const fontsOf = perDocument((document) => {
  const fonts = new Pool<Font, FontUser>();
  document.fonts.addEventListener("loadingdone", () => {
    for (const font of fonts.items) font.renew();
  });
  return fonts;
});

/** Lengths are in the pixels of its atlases, which are `scale` to a CSS pixel. */
export class Font implements GlyphPainter {
  readonly document: Document;
  readonly scale: number;
  readonly em: number;
  readonly spacing: number;
  readonly phases: number;
  /** Whether the page is laid out in CSS pixels that aren't whole device pixels, as on an emulated screen. */
  readonly isOffGrid: boolean = false;
  readonly wheels = new Pool<WheelAtlas, FontUser>();
  readonly marks: MarkAtlas;
  /** Goes up when its glyphs change. */
  version = 0;
  ascent = 0;
  descent = 0;
  #users: ReadonlySet<FontUser>;
  #css: string;
  /** The texts whose font faces have been asked for. */
  #awaited = new Set<string>();
  #loads = 0;
  #context: CanvasRenderingContext2D;
  #fingerprint = "";
  #stop: (() => void)[] = [];

  /** `scale` is atlas pixels for each CSS pixel. It keeps `lease` if that still fits. */
  static take(
    cssValues: FontCss,
    scale: number,
    user: FontUser,
    lease: Lease<Font> | undefined,
    document = WORKER_SCOPE ?? globalThis.document,
  ): Lease<Font> {
    const numerals = cssValues.fontVariantNumeric.replace(/normal|(proportional|tabular)-nums/, "");
    const features = `font-variant-numeric:tabular-nums ${numerals};font-feature-settings:${cssValues.fontFeatureSettings};font-variation-settings:${cssValues.fontVariationSettings}`;
    const stretch = STRETCHES[Math.min(6, Math.round((Number.parseFloat(cssValues.fontStretch) - 50) / 12.5))] ?? "";
    const em = (Number.parseFloat(cssValues.fontSize) || 0) * scale;
    const css = `${cssValues.fontStyle} ${cssValues.fontWeight} ${stretch} ${em}px ${cssValues.fontFamily}`;
    const spacing =
      (Number.parseFloat(cssValues.letterSpacing) || 0) * (cssValues.letterSpacing.endsWith("%") ? em / 100 : scale);
    const key = [css, features, spacing, scale].join();
    if (key === lease?.key && document === lease.item.document) return lease;
    lease?.release();
    return fontsOf(document).take(
      key,
      user,
      (users) => new Font({ css, features, em, spacing, scale, document }, users),
    );
  }

  constructor(
    spec: { css: string; features: string; em: number; spacing: number; scale: number; document: Document },
    users: ReadonlySet<FontUser>,
  ) {
    ({ css: this.#css, em: this.em, spacing: this.spacing, scale: this.scale } = spec);
    const { document } = spec;
    this.document = document;
    this.phases = this.em > LARGEST_PHASED ? 1 : 4;
    this.#users = users;
    this.marks = new MarkAtlas(this, users);

    const canvas = isWorker ? new OffscreenCanvas(1, 1) : document.createElement("canvas");
    this.#context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    if ("style" in canvas) this.isOffGrid = this.#joinPage(canvas, spec.features);
    this.#resize(1, 1);
    this.#measureSample();
  }

  /** Returns `isOffGrid`. */
  #joinPage(canvas: HTMLCanvasElement, features: string): boolean {
    const [{ document }, view] = [this, viewOf(this.document)];
    // Canvas text has no setting for font features, but takes them from its element's style.
    canvas.style.cssText = features;
    // A font face that is added already loaded fires no event, so a sample's change of size reveals it.
    const sample = document.createElement("span");
    sample.style.font = this.#css;
    sample.style.border = "1px solid";
    sample.textContent = SAMPLE;
    this.#stop = [
      addToMeasuringRoot(canvas),
      addToMeasuringRoot(sample),
      watchSize(sample, () => this.#measureSample() && view.requestAnimationFrame(() => this.renew())),
    ];
    // Borders are rounded down to layout's pixels, so a 1px border that stays 1px shows that those are CSS pixels.
    return !Number.isInteger(view.devicePixelRatio) && getComputedStyle(sample).borderTopWidth === "1px";
  }

  setZoom(context: CanvasRenderingContext2D, zoom: number): void {
    context.font = this.#css.replace(` ${this.em}px `, ` ${this.em * zoom}px `);
    context.letterSpacing = `${this.spacing * zoom}px`;
  }

  measure(text: string, zoom = 1): Ink {
    this.#awaitFaces(text);
    if (zoom !== 1) this.setZoom(this.#context, zoom);
    const metrics = this.#context.measureText(text);
    if (zoom !== 1) this.setZoom(this.#context, 1);
    // Capped, so that a tall stack of accents is cut off rather than enlarging every tile.
    const within = (reach: number) => Math.min(reach, 1.5 * this.em);
    return {
      advance: metrics.width,
      left: metrics.actualBoundingBoxLeft,
      right: metrics.actualBoundingBoxRight,
      above: within(metrics.actualBoundingBoxAscent),
      below: within(metrics.actualBoundingBoxDescent),
    };
  }

  /**
   * What `draw` paints in this font, in white unless it chooses a colour. Browsers draw dark text
   * thinner, so it is painted in black too, and the red channel holds black's coverage as a share of white's.
   */
  paint(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): ImageData {
    if (!canReadBack()) return new ImageData(width, height);
    const paintIn = (color: string) => {
      this.#resize(width, height);
      this.#context.fillStyle = color;
      draw(this.#context);
      return this.#context.getImageData(0, 0, width, height);
    };
    const [light, dark] = [paintIn("#fff"), paintIn("#000").data];
    this.#resize(1, 1);
    const { data } = light;
    for (let red = 0; red < data.length; red += 4) {
      const alpha = data[red + 3];
      if (alpha) data[red] = ((data[red] ?? 0) * (dark[red + 3] ?? 0)) / alpha;
    }
    return light;
  }

  /** What `draw` paints in this font, in the colours that it chooses. */
  paintInColor(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): ImageData {
    if (!canReadBack()) return new ImageData(width, height);
    this.#resize(width, height);
    draw(this.#context);
    const pixels = this.#context.getImageData(0, 0, width, height);
    this.#resize(1, 1);
    return pixels;
  }

  renew(): void {
    this.#resize(1, 1);
    this.#measureSample();
    this.version++;
    this.marks.free();
    for (const user of [...this.#users]) user.fontChanged();
  }

  free(): void {
    for (const stop of this.#stop) stop();
    this.marks.free();
  }

  /** Safari fires no `loadingdone`, so the faces that `text` needs are awaited. */
  #awaitFaces(text: string): void {
    const { fonts } = this.document;
    // The canvas's font is always valid, where a bad one would make `check` throw.
    const { font } = this.#context;
    if (this.#awaited.has(text) || fonts.check(font, text)) return;
    this.#awaited.add(text);
    this.#loads++;
    void Promise.allSettled([fonts.load(font, text)]).then(() => {
      if (--this.#loads === 0 && this.#users.size > 0) this.renew();
    });
  }

  #resize(width: number, height: number): void {
    Object.assign(this.#context.canvas, { width, height });
    Object.assign(this.#context, {
      font: this.#css,
      letterSpacing: `${this.spacing}px`,
      direction: "ltr",
      textRendering: this.em > LARGEST_HINTED ? "geometricPrecision" : "auto",
    });
  }

  /** Returns whether the sample has changed. */
  #measureSample(): boolean {
    const metrics = this.#context.measureText(SAMPLE);
    this.ascent = Math.round(metrics.fontBoundingBoxAscent);
    this.descent = Math.round(metrics.fontBoundingBoxDescent);
    const before = this.#fingerprint;
    this.#fingerprint = JSON.stringify([this.ascent, this.descent, this.measure(SAMPLE)]);
    return this.#fingerprint !== before;
  }
}
