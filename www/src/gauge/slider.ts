// Lets the user move an adjustable gauge's target with a mouse, a finger, a pen or the keys.

import type { Drawable } from "../runtime/target.js";
import { toLocal } from "../widget/placement.js";
import type { Widget } from "../widget/widget.js";
import type { ScalePoint } from "./messages.js";
import type { GaugeOptionValues } from "./options.js";
import { toShare, toValue } from "./scale.js";
import { afterKey, setpointOf, snapped } from "./setpoint.js";

/** A ring's ends may be close together. A drag that leaps this share of the range has only crossed from one to the other. */
const LEAP = 0.9;
/** A child of these kinds keeps its own presses. */
const CONTROLS = "a[href],button,input,label,select,summary,textarea";

interface Point {
  x: number;
  y: number;
}

export interface SliderOwner
  extends Pick<Widget, "host" | "schema" | "placement" | "target" | "get" | "set" | "syncDom"> {
  readonly options: GaugeOptionValues & { vertical?: boolean; shortestTurn?: boolean };
  readonly css: { values: { direction: string } | undefined };
  scalePoint(x: number, y: number): ScalePoint | undefined;
}

export class Slider {
  #gauge: SliderOwner;
  #listening = new AbortController();
  /** The pointer that is down, the target from before its press, and whether it has gone past an end of a ring. */
  #drag: { pointerId: number; before: number | null; isPastEnd?: boolean } | undefined;

  constructor(gauge: SliderOwner) {
    this.#gauge = gauge;
    const options = { signal: this.#listening.signal, passive: false };
    const on = <Type extends keyof HTMLElementEventMap>(type: Type, hear: (event: HTMLElementEventMap[Type]) => void) =>
      gauge.host.element.addEventListener(type, hear, options);
    const isDragging = (event: PointerEvent) => event.pointerId === this.#drag?.pointerId;
    on("keydown", (event) => this.#key(event) && event.preventDefault());
    on("pointerdown", (event) => this.#press(event));
    // An element that the page moves in the DOM loses the pointer, and may never hear of its release.
    const isReleased = (event: PointerEvent) => event.isTrusted && event.buttons === 0;
    on("pointermove", (event) => isDragging(event) && (isReleased(event) ? this.#commit(event) : this.#move(event)));
    // The browser cancels a touch that turns out to be a scroll.
    on("pointercancel", (event) => isDragging(event) && this.#cancel());
    for (const type of ["pointerup", "lostpointercapture"] as const)
      on(type, (event) => isDragging(event) && this.#commit(event));
    // Otherwise a drag would select text, and take the focus from a handle.
    on("mousedown", (event) => this.#drag && event.preventDefault());
    // An element has `touch-action` instead. On a hud that would cover the whole canvas.
    if (!this.#isElement) on("touchmove", (event) => this.#drag && event.cancelable && event.preventDefault());
  }

  stop(): void {
    this.#listening.abort();
  }

  get #isElement(): boolean {
    return this.#gauge.host.events === this.#gauge.host.element;
  }

  get #target(): number | null {
    return toValue(this.#gauge.options, this.#gauge.options.target);
  }

  #key(event: KeyboardEvent): boolean {
    const { host, options, css, schema } = this.#gauge;
    if (event.target !== host.aria()?.element || event.ctrlKey || event.metaKey || event.altKey) return false;
    if (this.#drag) {
      if (event.key === "Escape") this.#cancel();
      return event.key === "Escape";
    }
    const isMirrored =
      schema.name === "bar" && !options.vertical && (css.values?.direction === "rtl") !== options.min > options.max;
    const value = afterKey(
      options,
      setpointOf(options, this.#gauge.get("value") as number | null),
      event.key,
      isMirrored,
    );
    if (value !== undefined && this.#setTarget(value)) this.#emit("change");
    return value !== undefined;
  }

  #press(event: PointerEvent): void {
    const [gauge, point] = [this.#gauge, this.#inContentBox(event)];
    const { element } = gauge.host;
    const control = (event.target as Element).closest(CONTROLS);
    if ((this.#drag && !event.isPrimary) || event.button !== 0 || (control && element.contains(control))) return;
    const isUnder = (widget: Drawable) => {
      const other = widget as Widget;
      return (
        Boolean(other.options.adjustable || other.options.interactive) &&
        other.contains(toLocal(other.placement, point.x, point.y))
      );
    };
    if (!this.#isElement && (gauge.target?.widgets.findLast(isUnder) as unknown) !== gauge) return;
    const found = this.#locate(point);
    if (!found?.isOnScale) return;
    this.#drag = { pointerId: event.pointerId, before: this.#target };
    (gauge.host.aria()?.element as HTMLElement | undefined)?.focus({
      preventScroll: true,
      focusVisible: false,
    } as FocusOptions);
    try {
      element.setPointerCapture(event.pointerId);
    } catch {
      // An event that a script made has no pointer to capture.
    }
    this.#setTarget(snapped(gauge.options, found.value));
  }

  #move(event: PointerEvent): void {
    const [{ options, schema }, found] = [this.#gauge, this.#locate(this.#inContentBox(event))];
    if (!found || !this.#drag) return;
    const leap = toShare(options, found.value) - toShare(options, options.target);
    const isFar = Math.abs(leap) > (this.#drag.isPastEnd ? 0.5 : LEAP);
    const isPastEnd = isFar && schema.name === "ring" && !options.shortestTurn;
    this.#drag.isPastEnd = isPastEnd;
    this.#setTarget(isPastEnd ? options[leap > 0 ? "min" : "max"] : snapped(options, found.value));
  }

  #commit({ type, target }: PointerEvent): void {
    // A touch is first captured by the child that it began on, and that child then loses it to the gauge.
    if (type === "lostpointercapture" && target !== this.#gauge.host.element) return;
    const hasChanged = this.#target !== this.#drag?.before;
    this.#drag = undefined;
    if (hasChanged) this.#emit("change");
  }

  #cancel(): void {
    const before = this.#drag?.before ?? null;
    this.#drag = undefined;
    this.#setTarget(before);
  }

  /** Returns whether the target changed. */
  #setTarget(value: number | null): boolean {
    if (value === this.#target) return false;
    this.#gauge.set("target", value);
    this.#gauge.syncDom();
    this.#emit("input");
    return true;
  }

  #emit(type: "input" | "change"): void {
    this.#gauge.host.events.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
  }

  #locate(point: Point): ScalePoint | undefined {
    const { x, y } = this.#isElement ? point : toLocal(this.#gauge.placement, point.x, point.y);
    return this.#gauge.scalePoint(x, y);
  }

  #inContentBox(event: PointerEvent): Point {
    const { element } = this.#gauge.host;
    let { offsetX: x, offsetY: y } = event;
    // The browser's own offsets undo any transform, but are from the event's target and know nothing of CSS's `zoom`.
    if (event.target !== element || (element.currentCSSZoom ?? 1) !== 1) {
      const { left, top, width, height } = element.getBoundingClientRect();
      x = ((event.clientX - left) * element.offsetWidth) / width - element.clientLeft;
      y = ((event.clientY - top) * element.offsetHeight) / height - element.clientTop;
    }
    const { paddingLeft, paddingTop } = getComputedStyle(element);
    return { x: x - Number.parseFloat(paddingLeft), y: y - Number.parseFloat(paddingTop) };
  }
}
