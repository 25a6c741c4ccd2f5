// A map's raster tiles. These are a part of the minimap's section.

import { constants } from "./constants.js";
import { type Field, f32, flag, image, list, type Message, optional, record, u8, u32 } from "./schema.js";

export const tile = record("Tile", "written", { z: u8, x: u32, y: u32 });

export const tileStyleFields: Record<string, Field> = {
  tiled: { type: flag, doc: "Draws raster tiles under everything else." },
  tileSize: {
    type: f32,
    initial: 256,
    option: { min: 16, max: 4096, unit: "px" },
    doc: "The size at which a tile is meant to be shown, in logical pixels. The map draws the level whose tiles come nearest to this size.",
  },
  tilesMaxZoom: {
    type: u8,
    initial: 19,
    option: { min: 0, max: constants.MAX_TILE_ZOOM.value },
    doc: "The highest level for which there are tiles. When the map zooms in further, it enlarges those tiles.",
  },
};

export const tileMessages: Record<string, Message> = {
  setTile: {
    doc: "A tile with no image is missing, so its parent is drawn.",
    fields: { tile, image: optional(image) },
  },
  removeTile: { fields: { tile } },
  expireTiles: { doc: "The tiles are wanted again, and are drawn until new ones are set.", fields: {} },
  wantedTiles: { fields: {}, answer: list(tile) },
};
