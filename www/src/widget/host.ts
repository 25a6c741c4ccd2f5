import type { Clock } from "../runtime/clock.js";
import type { Aria } from "./aria.js";

export interface HandleSize {
  width: number;
  height: number;
  /** Whether a side that is given scales the other, as on an `<img>`. */
  keepsShape: boolean;
}

/** A place outside an element where its canvas is shown, as inside a base map. */
export interface OuterFrame {
  /** The canvas's parent. It has the class `drawn` while the GPU shows the widget. */
  readonly frame: HTMLElement;
  /** The element has entered the document, or was in it already. */
  connected(): void;
  /** The element has left the document, or this frame. */
  disconnected(): void;
}

/** What a widget needs from the element or handle that wraps it. */
export interface WidgetHost {
  /** The element or the handle. */
  readonly events: EventTarget;
  /** The element, or the hud's canvas. In a worker that is an `OffscreenCanvas`, which has only its events. */
  readonly element: HTMLElement;
  /** A host with no clock leaves the widget on the page's clock. */
  readonly clock?: Clock;
  /** Where the role and value go. A handle has this only while it has a label or is interactive. */
  aria(): Aria | undefined;
  /** The computed values of its CSS properties, as `parseSample` takes them. There are none outside the document. */
  sampleCss(): string | undefined;
  /** A CSS colour as `0xRRGGBBAA`, with `var()` and `currentColor` as they are at the widget. */
  resolveColor(css: string): number | undefined;
  /** Adds colours that options name, from `paletteCss`, to what `sampleCss` resolves. */
  setPalette(css: string): void;
  /** Whether the wasm's picture shows, so that the DOM needn't. */
  setDrawn(isDrawn: boolean): void;
  /** Turns a custom state, such as `:state(stale)`, on or off. A handle has none. */
  setState(name: string, isOn: boolean): void;
  /** Whether the widget is drawn for another use than the page, such as a texture. Nothing then waits for it to come into view. */
  readonly isOffPage?: boolean;
  /** An element's size as it is laid out now, even out of sight. */
  boxSize?(): { width: number; height: number };
  /** The size that a handle takes along each side that it wasn't given. */
  setNaturalSize?(size: HandleSize): void;
  /** Shows an element's canvas in another place, or in its own box again. */
  drawIn?(outer: OuterFrame | undefined): void;
  /** Checks the widget's size and place again. */
  remeasure(): void;
}
