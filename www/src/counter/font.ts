// One font at one resolution. Counters that use it share its measurements and its pictures.

import { watchSize } from "../element/observers.js";
import type { LookValues } from "../widget/looks.js";
import type { counterLooks } from "./api.js";
import { putBackstage } from "./backstage.js";
import { Marks } from "./marks.js";
import { type Lease, Pool } from "./pool.js";
import type { Wheels } from "./wheels.js";

type Looks = LookValues<typeof counterLooks>;

export interface FontUser {
  /** The marks that it shows. */
  readonly marks: readonly string[];
  /** A web font arrived, so every measurement is stale. */
  fontChanged(): void;
  /** The marks have a new picture. */
  marksMoved(): void;
}

/** A text's advance, and how far its ink reaches from its origin each way. */
interface Ink {
  advance: number;
  left: number;
  right: number;
  above: number;
  below: number;
}

const SAMPLE = "0123456789,.AMg";
const STRETCHES = "ultra-condensed extra-condensed condensed semi-condensed normal semi-expanded expanded".split(" ");
/** Past this many pixels to the em, a fraction of a pixel can't be seen. */
const LARGEST_PHASED = 72;
/** Past this, a page draws its text from bare outlines, and a canvas has to be asked to. */
const LARGEST_HINTED = 160;

const fonts = new Pool<Font, FontUser>();

function renewAll(): void {
  for (const font of fonts.items) font.renew();
}

/** Lengths are in the pixels of its pictures, which are `scale` to a CSS pixel. */
export class Font {
  readonly scale: number;
  readonly em: number;
  readonly spacing: number;
  /** How many pictures a glyph gets, each a further fraction of a pixel to the right. */
  readonly phases: number;
  /** Whether the page is laid out in CSS pixels that aren't whole device pixels, as on an emulated screen. */
  readonly isOffGrid: boolean;
  readonly wheels = new Pool<Wheels, FontUser>();
  readonly marks: Marks;
  /** Goes up when its glyphs change. */
  version = 0;
  ascent = 0;
  descent = 0;
  #users: ReadonlySet<FontUser>;
  #css: string;
  #context: CanvasRenderingContext2D;
  #fingerprint = "";
  #stop: (() => void)[];

  /** `scale` is picture pixels for each CSS pixel. It keeps `lease` if that still fits. */
  static take(looks: Looks, scale: number, user: FontUser, lease: Lease<Font> | undefined): Lease<Font> {
    const numerals = looks.fontVariantNumeric.replace(/normal|(proportional|tabular)-nums/, "");
    const features = `font-variant-numeric:tabular-nums ${numerals};font-feature-settings:${looks.fontFeatureSettings};font-variation-settings:${looks.fontVariationSettings}`;
    const stretch = STRETCHES[Math.min(6, Math.round((Number.parseFloat(looks.fontStretch) - 50) / 12.5))] ?? "";
    const em = (Number.parseFloat(looks.fontSize) || 0) * scale;
    const css = `${looks.fontStyle} ${looks.fontWeight} ${stretch} ${em}px ${looks.fontFamily}`;
    const spacing =
      (Number.parseFloat(looks.letterSpacing) || 0) * (looks.letterSpacing.endsWith("%") ? em / 100 : scale);
    const key = [css, features, spacing, scale].join();
    if (key === lease?.key) return lease;
    lease?.release();
    return fonts.take(key, user, (users) => new Font({ css, features, em, spacing, scale }, users));
  }

  constructor(
    spec: { css: string; features: string; em: number; spacing: number; scale: number },
    users: ReadonlySet<FontUser>,
  ) {
    ({ css: this.#css, em: this.em, spacing: this.spacing, scale: this.scale } = spec);
    this.phases = this.em > LARGEST_PHASED ? 1 : 4;
    this.#users = users;
    this.marks = new Marks(this, users);

    // Canvas text has no setting for font features, but takes them from its element's style.
    const canvas = document.createElement("canvas");
    canvas.style.cssText = spec.features;
    this.#context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    // A face that was loaded before it was added fires no event, but does resize this.
    const sample = document.createElement("span");
    sample.style.font = this.#css;
    sample.style.border = "1px solid";
    sample.textContent = SAMPLE;
    this.#stop = [
      putBackstage(canvas),
      putBackstage(sample),
      watchSize(sample, () => this.#measureSample() && requestAnimationFrame(() => this.renew())),
    ];
    // A border is rounded down to the pixels that layout uses.
    this.isOffGrid = !Number.isInteger(devicePixelRatio) && getComputedStyle(sample).borderTopWidth === "1px";
    document.fonts.addEventListener("loadingdone", renewAll);
    this.#resize(1, 1);
    this.#measureSample();
  }

  measure(text: string): Ink {
    const metrics = this.#context.measureText(text);
    // Past these, a pile of accents is cut off.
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
   * thinner, so it is painted in black too, and red says how much thinner.
   */
  paint(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): ImageData {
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
