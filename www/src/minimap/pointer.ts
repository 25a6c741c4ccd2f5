// Joins gestures to a minimap: where its content box is, what is under the pointer, and the events that follow.

import type { Rect } from "../runtime/messages.js";
import type { Drawable } from "../runtime/target.js";
import { toLocal } from "../widget/placement.js";
import type { Widget } from "../widget/widget.js";
import type { MinimapEvents } from "./api.js";
import { FINGER_SLOP, type GestureReceiver, Gestures } from "./gestures.js";
import type { MinimapShadow } from "./shadow.js";
import type { PickedShape } from "./shape-types.js";
import { Tooltip } from "./tooltip.js";
import type { MapPoint, PickedMarker } from "./types.js";

/** A minimap, as the pointer sees it. Points are CSS pixels from the top left of its content box. */
export interface PointableMap extends Drawable, Pick<Widget, "host" | "placement"> {
  /** Only an element has one. */
  readonly shadow: MinimapShadow | undefined;
  contentBox(): Rect;
  contains(point: MapPoint): boolean;
  markerAt(point: MapPoint, slop: number): { picked: PickedMarker; label(): string } | undefined;
  shapeAt(point: MapPoint, slop: number): { picked: PickedShape; label(): string } | undefined;
  drag(from: MapPoint, to: MapPoint, factor: number, degrees: number): boolean;
  fling(across: number, down: number): void;
  stopFlight(): void;
  resetView(): void;
  emit<Type extends keyof MinimapEvents>(type: Type, detail: MinimapEvents[Type]["detail"]): void;
}

/** A mouse may miss a stroke by this many pixels. */
const STROKE_SLOP = 3;

const differ = (one: PickedShape | undefined, other: PickedShape | undefined) =>
  one?.id !== other?.id || (one?.id === undefined && one?.index !== other?.index);

const isMap = (widget: Drawable): widget is PointableMap => "markerAt" in widget;

export class Pointer implements GestureReceiver {
  readonly element: HTMLElement;
  readonly gestures = new Gestures(this);
  #map: PointableMap;
  #tooltip: Tooltip | undefined;
  #over: { point: MapPoint; event: MouseEvent } | undefined;
  #hovered: PickedMarker | undefined;
  #hoveredShape: PickedShape | undefined;
  #isDismissed = false;

  constructor(map: PointableMap) {
    this.#map = map;
    this.element = map.host.element;
  }

  focusable(): HTMLElement | undefined {
    return this.#map.host.aria()?.element as HTMLElement | undefined;
  }

  locate(event: MouseEvent): MapPoint {
    const { x, y } = this.#inContentBox(event);
    return this.#map.shadow ? { x, y } : toLocal(this.#map.placement, x, y);
  }

  owns(event: MouseEvent): boolean {
    const map = this.#map;
    const { x, y } = this.#inContentBox(event);
    if (map.shadow) return map.contains({ x, y });
    const isUnder = (widget: Drawable) => isMap(widget) && widget.contains(toLocal(widget.placement, x, y));
    return map.target?.widgets.findLast(isUnder) === map;
  }

  #inContentBox(event: MouseEvent): MapPoint {
    const { element } = this;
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

  centre(): MapPoint {
    const { width, height } = this.#map.contentBox();
    return { x: width / 2, y: height / 2 };
  }

  drag(from: MapPoint, to: MapPoint, factor: number, degrees: number): boolean {
    return this.#map.drag(from, to, factor, degrees);
  }

  fling(across: number, down: number): void {
    this.#map.fling(across, down);
  }

  stopFlight(): void {
    this.#map.stopFlight();
  }

  resetView(): void {
    this.#map.resetView();
  }

  hover(point: MapPoint | undefined, event?: MouseEvent): void {
    this.#over = point && event && { point, event };
    this.#isDismissed &&= event?.type !== "pointerup";
    this.refresh();
  }

  /** Markers may move under a pointer that is still. */
  refresh(): void {
    const [over, before] = [this.#over, this.#hovered];
    const slop = (over?.event as PointerEvent | undefined)?.pointerType === "touch" ? FINGER_SLOP : 0;
    const hit = over && this.#map.markerAt(over.point, slop);
    const shape = over && !hit ? this.#map.shapeAt(over.point, slop || STROKE_SLOP) : undefined;
    const shapeChanged = differ(shape?.picked, this.#hoveredShape);
    this.#hoveredShape = shape?.picked;
    this.#hovered = hit?.picked;
    const changed = differ(hit?.picked, before);
    this.#isDismissed &&= !changed && !shapeChanged;
    const label = this.#isDismissed ? "" : (hit ?? shape)?.label();
    if (over && label) {
      this.#tooltip ??= new Tooltip(this.element, () => this.#dismissTooltip());
      this.#tooltip.show(label, over.event);
    } else this.#tooltip?.hide();
    this.#map.shadow?.over.classList.toggle("dragging", this.gestures.isDragging);
    if (changed) this.#map.emit("hud-marker-hover", hit?.picked ?? null);
    if (shapeChanged) this.#map.emit("hud-shape-hover", shape?.picked ?? null);
  }

  stop(): void {
    this.gestures.stop();
    this.#over = this.#hovered = this.#hoveredShape = undefined;
    this.#tooltip?.hide();
  }

  get isOver(): boolean {
    return this.#over !== undefined;
  }

  click(point: MapPoint, slop: number): void {
    const hit = this.#map.markerAt(point, slop);
    if (hit) this.#map.emit("hud-marker-click", hit.picked);
    const shape = !hit && this.#map.shapeAt(point, slop || STROKE_SLOP);
    if (shape) this.#map.emit("hud-shape-click", shape.picked);
  }

  #dismissTooltip(): void {
    this.#isDismissed = true;
    this.#tooltip?.hide();
  }
}
