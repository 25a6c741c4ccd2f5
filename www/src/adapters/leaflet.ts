import type { HudMinimapElement } from "../minimap/api.js";
import type { MapPoint } from "../minimap/types.js";
import { Overlay } from "./overlay.js";

/** Over Leaflet's paths, and under its markers and popups. */
const Z_INDEX = 450;
const ITS_OWN = ".leaflet-control,.leaflet-popup,.leaflet-marker-icon";
/** Leaflet starts its gestures on these events. */
const GESTURE_EVENTS = ["pointerdown", "mousedown", "touchstart", "dblclick", "contextmenu", "wheel"];
/** How far the probe of a zoom's progress moves, in pixels. */
const PROBE_TRAVEL = 1000;
/** The probe must paint. Chromium then starts its transition along with the tiles', which on a busy page is late. */
const PAINTED = "width:1px;height:1px;background:#00000001;pointer-events:none;will-change:transform";
const FLAT = { rotation: 0, pitch: 0, roll: 0, distance: undefined };

/** What `attach` uses of Leaflet's `Map`. */
export interface LeafletMap {
  options: { crs?: { code?: string | undefined } | undefined; zoomSnap?: number | undefined };
  getContainer(): HTMLElement;
  getPanes(): { mapPane?: HTMLElement };
  getSize(): MapPoint;
  getZoom(): number;
  getMinZoom(): number;
  getMaxZoom(): number;
  getCenter(): { lng: number; lat: number };
  getPixelOrigin(): MapPoint;
  project(place: [number, number], zoom: number): MapPoint;
  containerPointToLayerPoint(point: [number, number]): MapPoint;
  setView(centre: [number, number], zoom: number, options: { animate: boolean }): unknown;
  flyTo(centre: [number, number], zoom: number, options: { duration: number }): unknown;
  on(types: string, listener: () => void): unknown;
  off(types: string, listener: () => void): unknown;
}

/** Where 0°, 0° is in the map's pane, and the pixels to a degree. */
function measure(map: LeafletMap): MapPoint & { scale: number } {
  const [{ x, y }, origin] = [map.project([0, 0], map.getZoom()), map.getPixelOrigin()];
  return { x: x - origin.x, y: y - origin.y, scale: x / 180 };
}

/** A map may have a zoom and no centre, and the only way to find out is that Leaflet throws. */
function hasView(map: LeafletMap): boolean {
  try {
    return Boolean(map.getPixelOrigin());
  } catch {
    return false;
  }
}

/** Does what `L.DomEvent.disableClickPropagation` does for a control, so that the minimap's children keep their events. */
function keepEventsFromMap(minimap: HTMLElement, signal: AbortSignal): void {
  for (const type of GESTURE_EVENTS)
    minimap.addEventListener(type, (event) => event.stopPropagation(), { signal, passive: true });
  // A click must still bubble, since frameworks listen for it at their root.
  Object.assign(minimap, { _leaflet_disable_click: true });
  signal.addEventListener("abort", () => Reflect.deleteProperty(minimap, "_leaflet_disable_click"));
}

function followView(overlay: Overlay, map: LeafletMap, signal: AbortSignal): void {
  const div = (className: string) => Object.assign(overlay.layer.ownerDocument.createElement("div"), { className });
  // Leaflet zooms by a CSS transition, with no events on the way. The probe runs the same transition, to show its progress.
  const [pane, probe] = [div("leaflet-pane"), div("leaflet-zoom-animated")];
  pane.style.zIndex = String(Z_INDEX);
  pane.append(probe, overlay.layer);
  map.getPanes().mapPane?.append(pane);
  const progress = () => new DOMMatrix(getComputedStyle(probe).transform).e / PROBE_TRAVEL;
  let shown: ReturnType<typeof measure> | undefined;
  /** Where the zoom that is under way began. */
  let start: typeof shown;
  let frame = 0;

  const follow = () => {
    if (!hasView(map)) return;
    const [goal, corner, size] = [measure(map), map.containerPointToLayerPoint([0, 0]), map.getSize()];
    const [from, share] = start ? [start, progress()] : [goal, 0];
    const mixed = (part: keyof typeof goal) => from[part] + (goal[part] - from[part]) * share;
    shown = { x: mixed("x"), y: mixed("y"), scale: mixed("scale") };
    pane.style.translate = `${corner.x}px ${corner.y}px`;
    overlay.show(
      { place: [0, 0], point: [shown.x - corner.x, shown.y - corner.y], scale: shown.scale, ...FLAT },
      size.x,
      size.y,
    );
  };
  const animate = () => {
    // Leaflet ends a zoom by a timer, which its tiles' transition may outlast.
    const isZooming = pane.parentElement?.classList.contains("leaflet-zoom-anim") || probe.getAnimations().length > 0;
    if (!isZooming) return endZoom();
    follow();
    frame = requestAnimationFrame(animate);
  };
  const rewindProbe = () => {
    cancelAnimationFrame(frame);
    probe.style.cssText = `${PAINTED};transition:none;transform:translateX(0)`;
    // Reading the style makes the browser start the next transition from this value.
    progress();
    probe.style.transition = "";
  };
  const startZoom = () => {
    rewindProbe();
    [start, probe.style.transform] = [shown, `translateX(${PROBE_TRAVEL}px)`];
    frame = requestAnimationFrame(animate);
  };
  const endZoom = () => {
    rewindProbe();
    start = undefined;
    follow();
  };
  const listeners = {
    "move zoom resize": follow,
    zoomanim: startZoom,
    viewreset: endZoom,
    unload: overlay.detach,
  };
  for (const [types, listener] of Object.entries(listeners)) {
    map.on(types, listener);
    signal.addEventListener("abort", () => map.off(types, listener));
  }
  signal.addEventListener("abort", () => {
    cancelAnimationFrame(frame);
    pane.remove();
  });
  endZoom();
}

/**
 * Lays a `<hud-minimap>` over the base map, and keeps its size and view the same as the base map's. Returns a function
 * that detaches it.
 */
export function attach(minimap: HudMinimapElement, map: LeafletMap): () => void {
  if (typeof map?.getPanes !== "function") throw new TypeError("attach takes a Leaflet map second");
  if (!/^EPSG:(3857|900913)$/.test(map.options.crs?.code ?? ""))
    throw new RangeError("attach needs a map whose crs is Web Mercator, L.CRS.EPSG3857");
  const container = map.getContainer();
  let isMoving = false;
  return new Overlay(minimap, {
    container,
    home: container,
    zIndex: Z_INDEX,
    owns: ({ target }) => !(target as Element).closest(ITS_OWN),
    look() {
      const { lng: x, lat: y } = hasView(map) ? map.getCenter() : { lng: 0, lat: 0 };
      return { x, y, zoomLevel: map.getZoom() ?? 0, rotation: 0, pitch: 0 };
    },
    limits() {
      const { x: width, y: height } = map.getSize();
      return { width, height, levels: [map.getMinZoom(), map.getMaxZoom()], step: map.options.zoomSnap ?? 1 };
    },
    moveTo({ x, y, zoomLevel }, duration) {
      if (duration > 0 && hasView(map)) map.flyTo([y, x], zoomLevel, { duration: duration / 1000 });
      else map.setView([y, x], zoomLevel, { animate: false });
    },
    isBusy: () => isMoving,
    isRemoved: () => !map.getPanes().mapPane,
    follow(overlay, signal) {
      if (container.contains(minimap)) keepEventsFromMap(minimap, signal);
      for (const type of ["movestart", "moveend"]) {
        const note = () => {
          isMoving = type === "movestart";
        };
        map.on(type, note);
        signal.addEventListener("abort", () => map.off(type, note));
      }
      followView(overlay, map, signal);
    },
  }).detach;
}
