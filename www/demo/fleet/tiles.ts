// A base map that needs no server: each tile is painted when the map asks for it.

import type { TileFunction } from "hudlet";
import type { Borough, Place } from "./london.js";

/** They are translucent, so the same tiles suit a light page and a dark one. */
const [LAND, BORDER, GRID, WATER] = ["#7688a81a", "#7688a850", "#7688a816", "#3b9cf04a"];
const TILE_SIZE = 256;
/** From this level on a grid shows the ground going by, since the data have no streets. */
const GRID_LEVEL = 13;
/** Within this outline, whatever is in no borough is the Thames. */
const VALLEY: Place[] = [
  [-0.33, 51.455],
  [0.17, 51.455],
  [0.2, 51.475],
  [0.2, 51.53],
  [-0.33, 51.53],
];

/** Web Mercator, in which the world is a square of side 1. */
const toMercator = ([longitude, latitude]: Place): [number, number] => [
  0.5 + longitude / 360,
  0.5 - Math.asinh(Math.tan((latitude * Math.PI) / 180)) / (2 * Math.PI),
];

export function paintedTiles(boroughs: Borough[]): TileFunction {
  const rings = boroughs.flatMap(({ polygon }) => polygon.map((ring) => ring.map(toMercator)));
  const valley = [VALLEY.map(toMercator)];
  return ({ x, y, z }) => {
    const ratio = Math.min(2, Math.ceil(devicePixelRatio));
    const canvas = new OffscreenCanvas(TILE_SIZE * ratio, TILE_SIZE * ratio);
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) return null;
    const pathOf = (outlines: [number, number][][]) => {
      const path = new Path2D();
      for (const outline of outlines) {
        for (const [index, [east, south]] of outline.entries())
          path[index ? "lineTo" : "moveTo"]((east * 2 ** z - x) * TILE_SIZE, (south * 2 ** z - y) * TILE_SIZE);
      }
      return path;
    };
    const land = pathOf(rings);
    context.scale(ratio, ratio);
    context.fillStyle = WATER;
    context.fill(pathOf(valley));
    context.globalCompositeOperation = "destination-out";
    context.fillStyle = "black";
    context.fill(land);
    context.globalCompositeOperation = "source-over";
    context.fillStyle = LAND;
    context.fill(land);
    context.strokeStyle = BORDER;
    context.lineJoin = "round";
    context.stroke(land);
    if (z < GRID_LEVEL) return canvas;
    context.fillStyle = GRID;
    for (let at = 0; at < TILE_SIZE; at += TILE_SIZE / 4) {
      context.fillRect(at, 0, 2, TILE_SIZE);
      context.fillRect(0, at, TILE_SIZE, 2);
    }
    return canvas;
  };
}
