// Joins gestures to a minimap: where its content box is, what is under the pointer, and the events that follow.

import type { Drawable } from "../../runtime/target.js";
import { isOnChild } from "../../widget/children.js";
import { toLocal } from "../../widget/placement.js";
import { Tooltip } from "../../widget/tooltip.js";
import { Widget } from "../../widget/widget.js";
import type { Markers } from "../layers/markers/markers.js";
import type { Shapes } from "../layers/shapes/shapes.js";
import type { PickedShape } from "../layers/shapes/types.js";
import type { PartOwner } from "../part.js";
import type { MapPoint, PickedMarker } from "../types.js";
import type { Camera } from "../view/camera.js";
import { ClusterClicks, causedBy } from "./cluster-clicks.js";
import { Cursor } from "./cursor.js";
import { Focus, nameOf } from "./focus.js";
import { FINGER_SLOP, type GestureReceiver, Gestures } from "./gestures.js";
import { CENTRE_SLOP, FOCUS_STEPS, nudged, steer } from "./keys.js";
import { isDraggable, MarkerDrag } from "./marker-drag.js";
import type { Popup } from "./popup.js";
import type { Selection } from "./selection.js";

/** A mouse may miss a stroke by this many pixels. */
const STROKE_SLOP = 3;

const differ = (one: PickedShape | undefined, other: PickedShape | undefined) =>
  one?.id !== other?.id || (one?.id === undefined && one?.index !== other?.index);

const isMap = (widget: Drawable): widget is Widget => widget instanceof Widget && widget.schema.name === "minimap";

export class Pointer implements GestureReceiver {
  readonly element: HTMLElement;
  readonly gestures: Gestures;
  #focus: Focus;
  #keys: AbortController | undefined;
  #map: PartOwner;
  #camera: Camera;
  #markers: Markers;
  #shapes: Shapes;
  #selection: Selection;
  #popup: Popup;
  #clusters: ClusterClicks;
  #cursor = new Cursor();
  #dragsMarkers = false;
  #tooltip: Tooltip | undefined;
  #over: { point: MapPoint; event: MouseEvent } | undefined;
  #hovered: PickedMarker | undefined;
  #hoveredShape: PickedShape | undefined;
  #isDismissed = false;

  constructor(map: PartOwner, camera: Camera, markers: Markers, shapes: Shapes, selection: Selection, popup: Popup) {
    [this.#map, this.#camera, this.#markers, this.#shapes, this.#selection] = [map, camera, markers, shapes, selection];
    this.#popup = popup;
    this.element = map.host.element;
    this.gestures = new Gestures(this, camera, selection);
    this.#clusters = new ClusterClicks(map, camera);
    this.#focus = new Focus(
      map,
      markers,
      (point) => this.#inWindow(point),
      (picked) => this.#wantsTooltip(picked),
    );
  }

  listen(): void {
    const { options, baseMap } = this.#map;
    const { interactive, select } = options;
    this.#showCursor("");
    this.#dragsMarkers = this.#map.layerSettings.some("draggable");
    this.gestures.listen({
      surface: baseMap?.container ?? this.element,
      steers: interactive && !baseMap,
      select,
      dragsMarkers: this.#dragsMarkers,
    });
    this.#keys?.abort();
    this.#keys = new AbortController();
    if (!interactive && select === "none") return;
    const listening = { signal: this.#keys.signal };
    this.element.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault(), listening);
    this.element.addEventListener(
      "focusin",
      ({ target }) => target === this.focusable() && this.#focus.enter(target as HTMLElement),
      listening,
    );
    const focusable = this.focusable();
    if (focusable?.matches(":focus")) this.#focus.enter(focusable);
    this.element.addEventListener("pointerdown", () => this.#focus.clear(), listening);
    // The keyboard keeps its place among the markers while the focus visits the popup.
    const leave = ({ relatedTarget }: FocusEvent) =>
      (this.#popup.at !== undefined && this.element.contains(relatedTarget as Node)) || this.#focus.clear();
    this.element.addEventListener("focusout", leave, listening);
  }

  layersChanged(): void {
    if (this.#dragsMarkers !== this.#map.layerSettings.some("draggable")) this.listen();
  }

  grab(point: MapPoint, slop: number): MarkerDrag | undefined {
    const picked = this.#markers.hitAt(point, slop)?.picked;
    return picked && this.#dragOf(picked, point);
  }

  #dragOf(picked: PickedMarker, point: MapPoint): MarkerDrag | undefined {
    if (!isDraggable(this.#map, this.#markers, picked)) return undefined;
    return new MarkerDrag(this.#map, this.#markers, this.#camera, picked, point);
  }

  doubleClick(point: MapPoint, event: MouseEvent): void {
    if (this.#markers.hitAt(point, 0) || this.#clusters.isAt(point)) return;
    // Deferred, so that any of the page's listeners can cancel the event and keep the double click for itself.
    setTimeout(() => event.defaultPrevented || this.#camera.zoomBy(event.shiftKey ? 0.5 : 2, point));
  }

  /** A marker whose popup is open needs no tooltip. */
  #wantsTooltip({ id }: PickedMarker): boolean {
    return id === undefined || String(id) !== String(this.#popup.at);
  }

  #showCursor(name: string): void {
    const { baseMap, shadow } = this.#map;
    this.#cursor.show(baseMap?.container ?? shadow?.over ?? this.element, name);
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
    if (isOnChild(event, this.element)) return false;
    const { x, y } = this.#inContentBox(event);
    if (map.shadow) return map.contains({ x, y }) && (map.baseMap?.owns(event) ?? true);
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

  #inWindow({ x, y }: MapPoint): MapPoint {
    const [{ element }, map] = [this, this.#map];
    const [corner, { left, top, width, height }] = [
      map.shadow ? map.contentBox() : map.placement,
      element.getBoundingClientRect(),
    ];
    return {
      x: left + ((corner.x + x) * width) / element.offsetWidth,
      y: top + ((corner.y + y) * height) / element.offsetHeight,
    };
  }

  centre(): MapPoint {
    const { width, height } = this.#map.contentBox();
    return { x: width / 2, y: height / 2 };
  }

  selectionColor(): number {
    return this.#map.css.values?.selectionColor ?? 0;
  }

  hover(point: MapPoint | undefined, event?: MouseEvent): void {
    this.#over = point && event && { point, event };
    this.#isDismissed &&= event?.type !== "pointerup";
    this.refresh();
  }

  /** Finds what is under the pointer again. Markers may move under a pointer that is still. */
  refresh(): void {
    this.#focus.refresh();
    const [over, before] = [this.#over, this.#hovered];
    const slop = (over?.event as PointerEvent | undefined)?.pointerType === "touch" ? FINGER_SLOP : 0;
    const hit = over && this.#markers.hitAt(over.point, slop);
    const shape = over && !hit ? this.#shapes.hitAt(over.point, slop || STROKE_SLOP) : undefined;
    const shapeChanged = differ(shape?.picked, this.#hoveredShape);
    this.#hoveredShape = shape?.picked;
    this.#hovered = hit?.picked;
    const changed = differ(hit?.picked, before);
    this.#isDismissed &&= !changed && !shapeChanged;
    const label = this.#isDismissed || (hit && !this.#wantsTooltip(hit.picked)) ? "" : (hit ?? shape)?.label();
    if (over && label) {
      this.#tooltip ??= new Tooltip(this.element, () => this.#dismissTooltip());
      this.#tooltip.show(label, over.event);
    } else this.#tooltip?.hide();
    const canClick = hit || shape || (over && this.#clusters.isAt(over.point));
    this.#showCursor(isDraggable(this.#map, this.#markers, hit?.picked) ? "move" : canClick ? "pointer" : "");
    this.#map.shadow?.over.classList.toggle("dragging", this.gestures.isDragging);
    if (changed) this.#map.emit("hud-marker-hover", hit?.picked ?? null);
    if (shapeChanged) this.#map.emit("hud-shape-hover", shape?.picked ?? null);
  }

  stop(): void {
    this.gestures.stop();
    this.#keys?.abort();
    this.#focus.clear();
    this.#over = this.#hovered = this.#hoveredShape = undefined;
    this.#showCursor("");
    this.#tooltip?.hide();
  }

  /** Whether the pointer or the keyboard's focus is on the map. */
  get isOver(): boolean {
    return this.#over !== undefined || this.#focus.isActive;
  }

  click(point: MapPoint, slop: number, event: MouseEvent | KeyboardEvent): void {
    this.#popup.closeAfter(() => this.#click(point, slop, event));
  }

  #click(point: MapPoint, slop: number, event: MouseEvent | KeyboardEvent): void {
    const map = this.#map;
    const hit = this.#markers.hitAt(point, slop);
    if (hit) map.emit("hud-marker-click", causedBy(hit.picked, event));
    if (hit || this.#clusters.click(point, slop, event)) return;
    const [shape, place] = [this.#shapes.hitAt(point, slop || STROKE_SLOP), this.#camera.placeAt(point)];
    if (shape) map.emit("hud-shape-click", causedBy(shape.picked, event));
    if (place) map.emit("hud-map-click", causedBy(place, event));
  }

  /** Returns whether the key was for the map. */
  #key(event: KeyboardEvent): boolean {
    if (event.target !== this.focusable() || (this.#map.shadow && isOnChild(event, this.element))) return false;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const [map, focus, { key }] = [this.#map, this.#focus, event];
    const step = FOCUS_STEPS[key];
    if (step) return focus.step(step) !== undefined;
    const stop = focus.refresh();
    const goal = stop?.count === 1 && nudged(stop.point, event);
    const drag = goal && this.#dragOf(stop.picked, stop.point);
    if (drag) {
      drag.move(goal);
      drag.end(false);
    } else if (key === "Escape" && focus.isActive && this.#popup.at === undefined) focus.clear();
    else if (key === "Enter" && !stop) this.click(this.centre(), CENTRE_SLOP, event);
    else if (key === "Enter" && stop?.count === 1) map.emit("hud-marker-click", causedBy(stop.picked, event));
    else if (key === "Enter" && stop) this.#clusters.click(stop.point, 0, event);
    else if (key === " " && stop?.count === 1 && map.options.select !== "none")
      focus.say(
        `${nameOf(stop)}, ${this.#selection.toggle(stop.picked.id ?? stop.picked.index) ? "selected" : "not selected"}`,
      );
    else return map.options.interactive && !map.baseMap && steer(this.#camera, this.centre(), event);
    return true;
  }

  #dismissTooltip(): void {
    this.#isDismissed = true;
    this.#tooltip?.hide();
  }
}
