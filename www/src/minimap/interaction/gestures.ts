// Mouse, touch, pen and wheel, on a minimap's element or on the canvas that it shares.

import type { MapPoint } from "../types.js";
import type { Camera } from "../view/camera.js";
import type { MarkerDrag } from "./marker-drag.js";
import { Marquee } from "./marquee.js";
import type { Selection } from "./selection.js";
import { orbit, TwoFingers } from "./tilt-gesture.js";
import { Velocity } from "./velocity.js";

/** What gestures need of a map. Points are CSS pixels from the top left of its content box. */
export interface GestureReceiver {
  readonly element: HTMLElement;
  /** The element that must have the focus for the keys to work. */
  focusable(): HTMLElement | undefined;
  locate(event: MouseEvent): MapPoint;
  /** Whether the event is on this map, and not on a child or another map above it. */
  owns(event: MouseEvent): boolean;
  centre(): MapPoint;
  hover(point: MapPoint | undefined, event?: MouseEvent): void;
  /** The click may miss by `slop` pixels. */
  click(point: MapPoint, slop: number, event: MouseEvent): void;
  doubleClick(point: MapPoint, event: MouseEvent): void;
  /** Gives a drag if a draggable marker is at the point. */
  grab(point: MapPoint, slop: number): MarkerDrag | undefined;
  selectionColor(): number;
}

export interface GestureMode {
  /** The map's element, or the base map that it lies over. */
  surface: HTMLElement;
  /** Whether gestures move the view. */
  steers: boolean;
  select: "none" | "box" | "lasso";
  /** Whether any layer's markers can be dragged. */
  dragsMarkers: boolean;
}

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const CLICK_TRAVEL = 4;
export const FINGER_SLOP = 10;
/** Two fingers always twist a little, so a pinch turns the map only past this many degrees. */
const TWIST_THRESHOLD = 12;

const distance = (a: MapPoint, b: MapPoint) => Math.hypot(b.x - a.x, b.y - a.y);
const midpoint = (a: MapPoint, b: MapPoint) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** From the direction `a` to `b`, to the direction `c` to `d`. */
function degreesBetween(a: MapPoint, b: MapPoint, c: MapPoint, d: MapPoint): number {
  const turns = (Math.atan2(d.y - c.y, d.x - c.x) - Math.atan2(b.y - a.y, b.x - a.x)) / (2 * Math.PI);
  return (turns - Math.round(turns)) * 360;
}

export class Gestures {
  #map: GestureReceiver;
  #camera: Camera;
  #selection: Selection;
  #listening: AbortController | undefined;
  #mode: GestureMode;
  /** Where each pressed pointer last moved the map to. */
  #pressed = new Map<number, MapPoint>();
  #state: "pressed" | "dragging" | "selecting" | "moving" | "scrolling" = "pressed";
  #twist = 0;
  #isRightDrag = false;
  /** Watches two fingers on a map that gestures may tilt. */
  #fingers: TwoFingers | undefined;
  /** The press that began the drag, if dragging selects. */
  #selectingPress: PointerEvent | undefined;
  #marquee: Marquee | undefined;
  /** The marker that was pressed, if it can be dragged. */
  #grabbed: MarkerDrag | undefined;
  /** The velocity is measured only for a drag of one pointer with no Shift key. */
  #velocity: Velocity | undefined;

  constructor(map: GestureReceiver, camera: Camera, selection: Selection) {
    [this.#map, this.#camera, this.#selection] = [map, camera, selection];
    this.#mode = { surface: map.element, steers: false, select: "none", dragsMarkers: false };
  }

  get isDragging(): boolean {
    return this.#pressed.size > 0 && this.#hasDragged;
  }

  get #hasDragged(): boolean {
    return this.#state !== "pressed" && this.#state !== "scrolling";
  }

  /** A map that takes no drags has no listener that could delay a scroll. */
  listen(mode: GestureMode): void {
    this.stop();
    this.#mode = mode;
    this.#listening = new AbortController();
    const { surface, steers, select, dragsMarkers } = mode;
    // A base map's own listeners come after these.
    const isShared = surface !== this.#map.element;
    const options = { signal: this.#listening.signal, passive: false, capture: isShared };
    const on = <Type extends keyof HTMLElementEventMap>(type: Type, hear: (event: HTMLElementEventMap[Type]) => void) =>
      surface.addEventListener(type, hear, options);
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel"] as const) on(type, (event) => this.#release(event));
    on("pointerleave", (event) => event.target === surface && this.#release(event));
    if (steers) on("wheel", (event) => this.#wheel(event));
    // Some systems open the menu on the press, before it is known whether a drag follows.
    if (steers)
      on(
        "contextmenu",
        (event) =>
          this.#isRightDrag && event.button === RIGHT_BUTTON && this.#map.owns(event) && event.preventDefault(),
      );
    if (steers)
      on("dblclick", (event) => this.#map.owns(event) && this.#map.doubleClick(this.#map.locate(event), event));
    if (!steers && select === "none" && !dragsMarkers) return;
    const takesPress = () => this.#pressed.size > 0 && (steers || select !== "none" || this.#grabbed !== undefined);
    // `touch-action` would cover the whole of a shared canvas, and can't wait to see the direction.
    on("touchmove", (event) => (this.isDragging || this.#grabbed) && event.cancelable && event.preventDefault());
    on("mousedown", (event) => takesPress() && event.preventDefault());
    if (!isShared) return;
    for (const type of ["pointerdown", "mousedown", "touchstart"] as const)
      on(type, (event) => takesPress() && event.stopPropagation());
  }

  stop(): void {
    this.#listening?.abort();
    this.#pressed.clear();
    this.#marquee?.end();
    this.#dropMarker(true);
  }

  #dropMarker(isCancelled: boolean): void {
    const grabbed = this.#grabbed;
    this.#grabbed = undefined;
    grabbed?.end(isCancelled);
  }

  #ownPoint(event: MouseEvent): MapPoint | undefined {
    return this.#map.owns(event) ? this.#map.locate(event) : undefined;
  }

  #hasFocus(): boolean {
    return this.#map.focusable()?.matches(":focus") ?? false;
  }

  #press(event: PointerEvent): void {
    const { surface, steers, select } = this.#mode;
    this.#isRightDrag = event.button === RIGHT_BUTTON && steers && this.#camera.mayTilt;
    // While a drag selects, the middle button pans.
    const pans = this.#isRightDrag || (event.button === MIDDLE_BUTTON && steers && select !== "none");
    const point = event.button === 0 || pans ? this.#ownPoint(event) : undefined;
    if (!point) return;
    if (event.isPrimary) this.#pressed.clear();
    this.#pressed.set(event.pointerId, point);
    this.#state = this.#pressed.size === 1 && !pans ? "pressed" : steers ? "dragging" : "scrolling";
    this.#selectingPress = select === "none" ? undefined : event;
    this.#marquee?.end();
    this.#dropMarker(true);
    if (this.#state === "pressed" && event.button === 0 && this.#mode.dragsMarkers)
      this.#grabbed = this.#map.grab(point, event.pointerType === "touch" ? FINGER_SLOP : 0);
    this.#twist = 0;
    this.#fingers = this.#pressed.size === 2 && this.#camera.mayTilt ? new TwoFingers(this.#pressed) : undefined;
    this.#velocity = this.#pressed.size === 1 && !this.#isRightDrag ? new Velocity(point, event.timeStamp) : undefined;
    if (steers) this.#camera.stopFlight();
    if ((steers || this.#selectingPress || this.#grabbed) && event.pointerType !== "touch") {
      this.#focus();
      if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    }
  }

  #focus(): void {
    this.#map.focusable()?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  }

  #move(event: PointerEvent): void {
    const from = this.#pressed.get(event.pointerId);
    if (!from) {
      if (event.pointerType !== "touch") this.#map.hover(this.#ownPoint(event), event);
      return;
    }
    const [to, isTouch] = [this.#map.locate(event), event.pointerType === "touch"];
    if (this.#state === "pressed") {
      if (distance(from, to) < (isTouch ? 2 : 1) * CLICK_TRAVEL) return;
      // Until the map has been tapped, a finger that goes up or down is scrolling the page.
      const scrolls =
        isTouch &&
        Math.abs(to.y - from.y) > Math.abs(to.x - from.x) &&
        !this.#hasFocus() &&
        canScroll(this.#map.element);
      this.#state = this.#mode.steers && !scrolls ? "dragging" : "scrolling";
      if (this.#grabbed) this.#state = "moving";
      else if (this.#selectingPress) this.#startSelecting(from, this.#selectingPress);
    }
    this.#map.hover(undefined);
    if (this.#state === "selecting") this.#marquee?.extend(to, event);
    if (this.#state === "moving") {
      this.#pressed.set(event.pointerId, to);
      this.#grabbed?.move(to);
    }
    if (this.#state !== "dragging") return;
    if (this.#fingers?.move(this.#camera, event.pointerId, to)) return;
    this.#pressed.set(event.pointerId, to);

    if (event.shiftKey) this.#velocity = undefined;
    this.#velocity?.add(to, event.timeStamp);
    const other = [...this.#pressed].find(([id]) => id !== event.pointerId)?.[1];
    const centre = this.#map.centre();
    if (other) {
      const degrees = degreesBetween(other, from, other, to);
      if (Math.abs(this.#twist) < TWIST_THRESHOLD) this.#twist += degrees;
      const factor = Math.max(1, distance(other, to)) / Math.max(1, distance(other, from));
      this.#camera.drag(
        midpoint(other, from),
        midpoint(other, to),
        factor,
        Math.abs(this.#twist) < TWIST_THRESHOLD ? 0 : degrees,
      );
    } else if (this.#isRightDrag) orbit(this.#camera, centre, from, to);
    else if (event.shiftKey) this.#camera.drag(centre, centre, 1, degreesBetween(centre, from, centre, to));
    else this.#camera.drag(from, to, 1, 0);
  }

  #startSelecting(from: MapPoint, press: PointerEvent): void {
    this.#state = "selecting";
    this.#marquee ??= new Marquee(this.#map.element);
    this.#marquee.start(this.#mode.select === "box", this.#map.selectionColor());
    this.#marquee.extend(from, press);
  }

  #release(event: PointerEvent): void {
    const [point, isTouch] = [this.#pressed.get(event.pointerId), event.pointerType === "touch"];
    this.#pressed.delete(event.pointerId);
    // After a tilt, the finger that is left mustn't drag the map by all the way that it has come.
    if (point && this.#fingers?.isTilt) this.#pressed.clear();
    if (point) this.#fingers = undefined;
    const corners = point && this.#marquee?.end();
    if (point) this.#dropMarker(event.type !== "pointerup");
    if (event.type !== "pointerup") {
      if (!isTouch || point) this.#map.hover(undefined);
      return;
    }
    if (point && this.#hasDragged) swallowClick(this.#map.element);
    if (corners) this.#selection.selectWithin(corners, event.shiftKey || Boolean(this.#selectingPress?.shiftKey));
    if (point && this.#state === "dragging") {
      const velocity = this.#velocity?.at(event.timeStamp);
      if (velocity) this.#camera.fling(velocity);
    }
    if (point && this.#state === "pressed") {
      if (isTouch && this.#mode.steers) this.#focus();
      this.#map.click(point, isTouch ? FINGER_SLOP : 0, event);
    }
    // A tap stands in for hovering.
    if (!isTouch) this.#map.hover(this.#ownPoint(event), event);
    else if (point && this.#state === "pressed") this.#map.hover(point, event);
  }

  /** The page scrolls instead if its scroll is already under way, or if the map can zoom no further. */
  #wheel(event: WheelEvent): void {
    const point = event.cancelable || !event.isTrusted ? this.#ownPoint(event) : undefined;
    if (!point || Math.abs(event.deltaX) >= Math.abs(event.deltaY)) return;
    const pixels = event.deltaY * ([1, 33, 400][event.deltaMode] ?? 1);
    // A trackpad's pinch comes as a wheel with Ctrl, in small steps.
    const doublings = Math.max(-1, Math.min(1, -pixels / (event.ctrlKey && Math.abs(pixels) < 50 ? 70 : 300)));
    if (this.#camera.drag(point, point, 2 ** doublings, 0) || event.ctrlKey) event.preventDefault();
  }
}

/** The browser ends a mouse's drag with a click, in the same task. It is stopped before any element hears of it. */
function swallowClick({ ownerDocument }: Element): void {
  const swallow = (event: Event) => {
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  const view = ownerDocument.defaultView;
  const stop = () => view?.removeEventListener("click", swallow, true);
  view?.addEventListener("click", swallow, { capture: true, once: true });
  // The next press may come before the timer.
  view?.addEventListener("pointerdown", stop, { capture: true, once: true });
  setTimeout(stop);
}

function canScroll(element: Element): boolean {
  for (let node: Node | undefined = element; node; node = node.parentNode ?? (node as ShadowRoot).host) {
    const box = node as Element;
    if (node.nodeType !== node.ELEMENT_NODE || box.scrollHeight <= box.clientHeight) continue;
    const scrolls = box === element.ownerDocument.scrollingElement ? /visible|auto|scroll/ : /auto|scroll/;
    if (scrolls.test(getComputedStyle(box).overflowY)) return true;
  }
  return false;
}
