import type { HudMinimapElement } from "../minimap/api.js";
import type { BaseMap } from "../minimap/base-map.js";
import { Overlay } from "./overlay.js";

/** The world's width at zoom 0, in CSS pixels. */
const WORLD = 512;

/** What `attach` uses of MapLibre GL JS's `Map`. */
export interface MapLibreMap {
  getCanvas(): HTMLCanvasElement;
  getCanvasContainer(): HTMLElement;
  getCenter(): { lng: number; lat: number };
  getZoom(): number;
  getMaxZoom(): number;
  getBearing(): number;
  getPitch(): number;
  getRoll?(): number;
  getProjection?(): { type?: unknown } | undefined;
  getTerrain(): unknown;
  project(place: [number, number]): { x: number; y: number };
  easeTo(view: { center: [number, number]; zoom: number }): unknown;
  on(type: "move" | "render" | "remove", listener: () => void): unknown;
  off(type: "move" | "render" | "remove", listener: () => void): unknown;
}

function whyNotFlat(map: MapLibreMap): string | undefined {
  if (Math.abs(map.getPitch()) > 1e-3) return "is tilted. Make the map with maxPitch: 0";
  if (map.getRoll?.()) return "is rolled";
  if ((map.getProjection?.()?.type ?? "mercator") !== "mercator") return "shows a globe. Use the mercator projection";
  return map.getTerrain() ? "has 3D terrain" : undefined;
}

/** Lays the element over the map and keeps its view. It returns a function that detaches. */
export function attach(minimap: HudMinimapElement, map: MapLibreMap): () => void {
  if (typeof map?.getCanvasContainer !== "function") throw new TypeError("attach takes a MapLibre map second");
  const canvas = map.getCanvas();
  const base: BaseMap = {
    container: map.getCanvasContainer(),
    owns: ({ target }) => overlay.isShown && (target === canvas || target === base.container),
    zoomIn({ x, y }, factor) {
      if (map.getZoom() >= map.getMaxZoom()) return false;
      map.easeTo({ center: [x, y], zoom: Math.min(map.getMaxZoom(), map.getZoom() + Math.log2(factor)) });
      return true;
    },
  };
  const overlay: Overlay = new Overlay(minimap, base, () => canvas.after(minimap));
  const follow = () => {
    const reason = whyNotFlat(map);
    if (reason) return overlay.refuse(reason);
    const { lng, lat } = map.getCenter();
    // Padding moves the centre from the middle of the canvas.
    const { x, y } = map.project([lng, lat]);
    const [scale, rotation] = [(WORLD * 2 ** map.getZoom()) / 360, (360 - map.getBearing()) % 360];
    const { width, height } = canvas.style;
    overlay.show(
      { place: [lng, lat], point: [x, y], scale, rotation },
      Number.parseFloat(width),
      Number.parseFloat(height),
    );
  };
  // `move` keeps queries right at once, and `render` covers what moves the picture without one.
  for (const type of ["move", "render", "remove"] as const) {
    const listener = type === "remove" ? overlay.detach : follow;
    map.on(type, listener);
    overlay.onDetach(() => map.off(type, listener));
  }
  follow();
  return overlay.detach;
}
