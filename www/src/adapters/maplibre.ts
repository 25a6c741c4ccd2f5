import type { HudMinimapElement } from "../minimap/api.js";
import { Overlay } from "./overlay.js";

/** The world's width at zoom 0, in CSS pixels. */
const WORLD = 512;
/** Leaflet's zoom levels, which Hudlet uses, start from a world of half that width. */
const LEVEL_AT_ZOOM_ZERO = 1;

interface CameraOptions {
  center: [number, number];
  zoom: number;
  bearing: number;
  pitch: number;
}

/** What `attach` uses of MapLibre GL JS's `Map`. */
export interface MapLibreMap {
  /** There is none before a style is set, or while the WebGL context is lost. */
  style?: unknown;
  getContainer(): HTMLElement;
  getCanvas(): HTMLCanvasElement;
  getCanvasContainer(): HTMLElement;
  getCenter(): { lng: number; lat: number };
  getZoom(): number;
  getMinZoom(): number;
  getMaxZoom(): number;
  getZoomSnap?(): number;
  getPadding(): Partial<Record<"left" | "top" | "right" | "bottom", number | undefined>>;
  getBearing(): number;
  getPitch(): number;
  getRoll?(): number;
  getVerticalFieldOfView?(): number;
  getProjection?(): { type?: unknown } | undefined;
  getTerrain(): unknown;
  project(place: [number, number]): { x: number; y: number };
  isMoving(): boolean;
  jumpTo(camera: CameraOptions): unknown;
  flyTo(camera: CameraOptions & { duration: number }): unknown;
  redraw(): unknown;
  on(type: "move" | "render" | "remove", listener: () => void): unknown;
  off(type: "move" | "render" | "remove", listener: () => void): unknown;
}

function whyUnsupported(map: MapLibreMap): string | undefined {
  // `getProjection` throws on a map that has no style.
  const projection = map.style ? map.getProjection?.()?.type : undefined;
  if ((projection ?? "mercator") !== "mercator") return "shows a globe. Use the mercator projection";
  return map.getTerrain() ? "has 3D terrain" : undefined;
}

function showView(overlay: Overlay, map: MapLibreMap): void {
  const reason = whyUnsupported(map);
  if (reason) {
    overlay.refuse(reason);
    return;
  }
  const { lng, lat } = map.getCenter();
  // Padding moves the centre from the middle of the canvas.
  const { x, y } = map.project([lng, lat]);
  const [scale, rotation] = [(WORLD * 2 ** map.getZoom()) / 360, (360 - map.getBearing()) % 360];
  const [pitch, roll] = [map.getPitch(), map.getRoll?.() ?? 0];
  const { style } = map.getCanvas();
  const [width, height] = [Number.parseFloat(style.width), Number.parseFloat(style.height)];
  // Before version 5, MapLibre's field of view was always the one that a minimap has by itself.
  const fieldOfView = map.getVerticalFieldOfView?.();
  const distance = fieldOfView && height / 2 / Math.tan((fieldOfView * Math.PI) / 360);
  overlay.show({ place: [lng, lat], point: [x, y], scale, rotation, pitch, roll, distance }, width, height);
}

/**
 * Lays a `<hud-minimap>` over the base map, and keeps its size and view the same as the base map's. Returns a function
 * that detaches it.
 */
export function attach(minimap: HudMinimapElement, map: MapLibreMap): () => void {
  if (typeof map?.getCanvasContainer !== "function") throw new TypeError("attach takes a MapLibre map second");
  const [canvas, container] = [map.getCanvas(), map.getCanvasContainer()];
  const overlay: Overlay = new Overlay(minimap, {
    container,
    home: map.getContainer(),
    zIndex: 1,
    owns: ({ target }) => overlay.isShown && (target === canvas || target === container),
    look() {
      const [{ lng: x, lat: y }, zoomLevel] = [map.getCenter(), map.getZoom() + LEVEL_AT_ZOOM_ZERO];
      return { x, y, zoomLevel, rotation: -map.getBearing(), pitch: map.getPitch() };
    },
    limits() {
      const { left = 0, top = 0, right = 0, bottom = 0 } = map.getPadding();
      return {
        width: Number.parseFloat(canvas.style.width) - left - right,
        height: Number.parseFloat(canvas.style.height) - top - bottom,
        levels: [map.getMinZoom() + LEVEL_AT_ZOOM_ZERO, map.getMaxZoom() + LEVEL_AT_ZOOM_ZERO],
        step: map.getZoomSnap?.() ?? 0,
      };
    },
    moveTo({ x, y, zoomLevel, rotation, pitch }, duration) {
      const camera: CameraOptions = {
        center: [x, y],
        zoom: zoomLevel - LEVEL_AT_ZOOM_ZERO,
        bearing: 0 - rotation,
        pitch,
      };
      if (duration > 0) map.flyTo({ ...camera, duration });
      else map.jumpTo(camera);
    },
    isBusy: () => map.isMoving(),
    redraw: () => map.redraw(),
    isRemoved: () => !container.parentNode,
    follow(overlay, signal) {
      canvas.after(overlay.layer);
      const show = () => showView(overlay, map);
      // `move` keeps queries right at once. `render` catches changes of the picture that give no `move`.
      for (const type of ["move", "render", "remove"] as const) {
        const listener = type === "remove" ? overlay.detach : show;
        map.on(type, listener);
        signal.addEventListener("abort", () => map.off(type, listener));
      }
      show();
    },
  });
  return overlay.detach;
}
