// The public types that all widgets share. The package's types must not reach the internals, so
// this and each widget's `api.ts` import only one another and the option tables' helpers.

import type { CssPropertySettings, CssPropertyTable } from "./css-properties.js";
import type { OptionTable, Properties, Settings } from "./options.js";

export interface HudErrorDetail {
  /** What was wrong, and with which option. */
  message: string;
  error: Error;
}

export interface WidgetEvents {
  /** The newest state is drawn and at rest. */
  "hud-settle": Event;
  /** An attribute, a property or an image was bad, or the wasm failed to load. It bubbles. */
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
  /** Resolves when the newest state is drawn and at rest, or is superseded, hidden or endlessly moving. */
  readonly settled: Promise<void>;
}

export interface BlobOptions {
  /** Pixels for each CSS pixel. By default, as on the screen. */
  scale?: number | undefined;
  /** The file's format. By default, PNG. */
  type?: "image/png" | "image/jpeg" | "image/webp" | undefined;
  /** From 0 to 1, for JPEG and WebP. */
  quality?: number | undefined;
  /** A colour to lay it on. By default none, or white for JPEG. */
  background?: string | number | undefined;
}

export interface Pictures {
  /** An image file of what Hudlet draws here, at rest. */
  toBlob(options?: BlobOptions): Promise<Blob>;
}

/** A widget that has this is painted as SVG with no GPU, and on paper. */
export interface SvgMembers {
  /** An SVG document of the widget at rest, with its text as text. It needs no GPU. */
  toSVG(): Promise<string>;
}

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
  /** That point of the handle is placed at that point of the canvas, and `x` and `y` are added. */
  anchor: "top-left" | "top" | "top-right" | "left" | "center" | "right" | "bottom-left" | "bottom" | "bottom-right";
  x: number;
  y: number;
  width: number;
  height: number;
  /** A column-major 4×4 matrix about the widget's centre, perspective included. */
  transform: ArrayLike<number> | DOMMatrixReadOnly | null;
  /** A hidden one keeps its state, and costs nothing in a frame. */
  visible: boolean;
  /** From 0 to 1. */
  opacity: number;
  /** Higher ones are on top. Ties keep the order of adding. */
  zIndex: number;
  /** As CSS's `font`. By default the canvas's. */
  font: string | null;
  /** Where a counter or a text sits in its box, as CSS's `text-align`. */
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
    /** Changes several options at once. If any is bad it throws, and nothing changes. */
    set(options: HandleOptions<Options, CssProperties>): void;
    /** Takes the widget out of its hud for good. */
    remove(): void;
  };
