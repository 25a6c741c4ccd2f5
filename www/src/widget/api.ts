// The public types that all widgets share. The package's types must not reach the internals, so
// this and each widget's `api.ts` import only one another and the option tables' helpers.

import type { CssPropertySettings, CssPropertyTable } from "../css/properties.js";
import type { OptionTable, Properties, Settings } from "./options.js";

/** The detail of `hud-error`. `message` says what was wrong, and with which option. `error` is the `Error` itself. */
export interface HudErrorDetail {
  /** What was wrong, and with which option. */
  message: string;
  error: Error;
}

export interface WidgetEvents {
  /** The latest change has been drawn, and its animation has ended. It doesn't bubble. */
  "hud-settle": Event;
  /**
   * An attribute or a property was invalid, a file couldn't be loaded, or the wasm failed. The console shows the same
   * message as a warning. It bubbles.
   */
  "hud-error": CustomEvent<HudErrorDetail>;
}

interface ListensTo<Events> {
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

/** The shared events have overloads of their own, so that one call can listen on a union of different widgets. */
type Listens<Events> = ListensTo<WidgetEvents> & ListensTo<Events>;

export interface Settles {
  /**
   * Resolves when the latest change has been drawn and its animation has ended. It also resolves if a newer change
   * replaces that one, if the widget is hidden, or if the motion has no end.
   */
  readonly settled: Promise<void>;
}

export interface BlobOptions {
  /**
   * The number of image pixels for each CSS pixel. The picture is drawn again at that size. The default is the pixel
   * ratio of the screen, or of the hud.
   */
  scale?: number | undefined;
  /** The format of the file. The default is PNG. */
  type?: "image/png" | "image/jpeg" | "image/webp" | undefined;
  /** The quality of a JPEG or a WebP, from 0 to 1. The default is 0.92. */
  quality?: number | undefined;
  /** A colour to put behind the picture. The default is transparent, or white for a JPEG. */
  background?: string | number | undefined;
}

export interface Pictures {
  /** Resolves to an image file of what Hudlet draws here, as it looks once animations have ended. It needs a GPU. */
  toBlob(options?: BlobOptions): Promise<Blob>;
}

/** A widget that has this is painted as SVG with no GPU, and on paper. */
export interface SvgMembers {
  /**
   * Resolves to an SVG document of the widget, as it looks once animations have ended. Text stays text. It needs no
   * GPU.
   */
  toSVG(): Promise<string>;
}

/**
 * @slot placeholder - A picture that covers the widget until the widget first draws, such as an SVG from `renderToSVG`.
 */
export type WidgetElement<Options extends OptionTable, Events = WidgetEvents> = Listens<Events> &
  HTMLElement &
  Settles &
  Pictures &
  Properties<Options>;

export interface ElementClass<Instance> {
  new (): Instance;
  readonly prototype: Instance;
}

/** Where a handle's widget is, in its canvas's CSS pixels. */
export interface HandleBox {
  /**
   * The point of the canvas that the handle is attached to. With `"bottom-right"`, the handle's bottom right corner
   * stays at the canvas's bottom right corner. The default is `"top-left"`.
   */
  anchor: "top-left" | "top" | "top-right" | "left" | "center" | "right" | "bottom-left" | "bottom" | "bottom-right";
  /** The distance to the right of the anchor, in CSS pixels. Use a negative number to move in from the right edge. */
  x: number;
  /** The distance down from the anchor, in CSS pixels. Use a negative number to move up from the bottom edge. */
  y: number;
  /** The width of the handle's box, in CSS pixels. */
  width: number;
  /** The height of the handle's box, in CSS pixels. */
  height: number;
  /**
   * A transform about the centre of the box, as a `DOMMatrix` or 16 numbers in column-major order. It may have
   * perspective.
   */
  transform: ArrayLike<number> | DOMMatrixReadOnly | null;
  /**
   * With `false`, the handle isn't drawn and is hidden from screen readers. It keeps its state, and costs nothing in a
   * frame.
   */
  visible: boolean;
  /** The handle's opacity, from 0 to 1. Each part fades separately, so the track shows through a faded needle. */
  opacity: number;
  /**
   * The stacking order. Higher numbers are on top, and among equal numbers the handle that was added last is on top.
   * The default is 0.
   */
  zIndex: number;
  /** The font, written as in CSS's `font`. The default is the canvas's font. */
  font: string | null;
  /** Where a counter or a text sits in its box, as in CSS's `text-align`. The default is `"start"`. */
  align: "start" | "end" | "left" | "right" | "center";
}

export type HandleOptions<Options extends OptionTable, CssProperties extends CssPropertyTable> = Settings<Options> &
  CssPropertySettings<CssProperties> & { [Name in keyof HandleBox]?: HandleBox[Name] | null | undefined };

export type WidgetHandle<
  Options extends OptionTable,
  CssProperties extends CssPropertyTable,
  Events = WidgetEvents,
> = Listens<Events> &
  EventTarget &
  Settles &
  Pictures &
  HandleBox &
  Properties<Options> &
  CssPropertySettings<CssProperties> & {
    /** Changes several options at once. If any of them is invalid, it throws and nothing changes. */
    set(options: HandleOptions<Options, CssProperties>): void;
    /** Removes the widget from its hud permanently. */
    remove(): void;
  };
