// Moves a marker of a `draggable` layer, by a pointer or by an arrow key.

import { viewOf } from "../../runtime/realm.js";
import type { Markers } from "../layers/markers/markers.js";
import { project } from "../messages.js";
import type { PartOwner } from "../part.js";
import type { DraggedMarker, MapPoint, PickedMarker } from "../types.js";
import type { Camera } from "../view/camera.js";

export function isDraggable(map: PartOwner, markers: Markers, picked: PickedMarker | undefined): boolean {
  if (picked?.id === undefined || !map.layerSettings.some("draggable")) return false;
  return map.layerSettings.of(markers.getMarker(picked.id)?.layer)?.draggable ?? false;
}

/** One drag. Nothing happens until the first `move`, so a press that ends as a click gives no event. */
export class MarkerDrag {
  #map: PartOwner;
  #markers: Markers;
  #camera: Camera;
  #id: string | number;
  #start: MapPoint;
  #place: MapPoint;
  /** From the pointer to the marker, which keeps the marker from jumping to the pointer. */
  #offset: MapPoint;
  /** There is none until the drag has started, and it is aborted once the drag has ended. */
  #listening: AbortController | undefined;

  /** `point` is where the marker was pressed, in the map's content box. */
  constructor(map: PartOwner, markers: Markers, camera: Camera, picked: PickedMarker, point: MapPoint) {
    [this.#map, this.#markers, this.#camera, this.#id] = [map, markers, camera, picked.id ?? picked.index];
    this.#start = this.#place = { x: picked.x, y: picked.y };
    const [x, y] = map.sendSized(project, markers.positionOf(this.#id) ?? picked) ?? [point.x, point.y];
    // A pinned or fanned-out marker is drawn away from its place. It then goes to the pointer.
    const isNear = map.contains({ x, y }) && !markers.getMarker(this.#id)?.pinned;
    this.#offset = isNear ? { x: x - point.x, y: y - point.y } : { x: 0, y: 0 };
  }

  move({ x, y }: MapPoint): void {
    if (!this.#listening) this.#begin();
    if (this.#listening?.signal.aborted) return;
    // The marker stays in view, where it can be taken again.
    const { width, height } = this.#map.contentBox();
    const within = (at: number, side: number) => Math.max(1, Math.min(at, side - 1));
    const point = { x: within(x + this.#offset.x, width), y: within(y + this.#offset.y, height) };
    const place = this.#map.contains(point) && this.#camera.placeAt(point);
    if (!place || !this.#put(place)) return;
    this.#emit("move");
    // A listener may have snapped the marker to another place.
    const marker = this.#markers.getMarker(this.#id);
    this.#place = { x: marker?.x ?? place.x, y: marker?.y ?? place.y };
  }

  /** A drag that is cancelled puts the marker back. */
  end(isCancelled: boolean): void {
    if (!this.#listening || this.#listening.signal.aborted) return;
    this.#listening.abort();
    // A feed may have moved the marker since the pointer last did.
    this.#put(isCancelled ? this.#start : this.#place);
    this.#emit("end");
  }

  #begin(): void {
    this.#listening = new AbortController();
    const cancel = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      // Otherwise the key would close a dialog or a popup too.
      event.preventDefault();
      this.end(true);
    };
    viewOf(this.#map.host.element).addEventListener("keydown", cancel, {
      signal: this.#listening.signal,
      capture: true,
    });
    // The view would otherwise move with the marker, which would then never reach the pointer.
    if (this.#camera.following?.toString() === String(this.#id)) this.#camera.follow(null, undefined);
    this.#emit("start");
  }

  /** Returns false if the page has removed the marker. A push would bring it back. */
  #put(place: MapPoint): boolean {
    if (!this.#markers.getMarker(this.#id)) return false;
    this.#place = place;
    this.#markers.pushMarkers([{ id: this.#id, ...place }], { animate: false });
    return true;
  }

  #emit(phase: DraggedMarker["phase"]): void {
    this.#map.emit("hud-marker-drag", { id: this.#id, ...this.#place, phase });
  }
}
