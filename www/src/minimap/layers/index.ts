// To add a kind of layer, write a `Part` in a new folder here, and add its class to this table.

import type { PartOwner } from "../part.js";
import { Fog } from "./fog/fog.js";
import { Icons } from "./icons/icons.js";
import type { Markers } from "./markers/markers.js";
import { Pings } from "./pings/pings.js";
import { Shapes } from "./shapes/shapes.js";
import { Texts } from "./texts/texts.js";
import { Tiles } from "./tiles/tiles.js";

/** The markers are made before these layers, since most of them depend on the markers. */
export const LAYER_KINDS = {
  icons: Icons,
  shapes: Shapes,
  tiles: Tiles,
  texts: Texts,
  fog: Fog,
  pings: Pings,
};

export type Layers = { [Name in keyof typeof LAYER_KINDS]: InstanceType<(typeof LAYER_KINDS)[Name]> };

export function createLayers(map: PartOwner, markers: Markers): Layers {
  const entries = Object.entries(LAYER_KINDS).map(([name, Kind]) => [name, new Kind(map, markers)]);
  return Object.fromEntries(entries);
}
