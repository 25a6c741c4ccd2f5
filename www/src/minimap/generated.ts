// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { colorProperty, lengthProperty } from "../widget/css-properties.js";
import { image } from "../widget/image-source.js";
import { choice, flag, numeric, optionalFlag } from "../widget/options.js";

export const minimapStyleOptions = {
  /** The world's y grows upward. */
  yUp: flag(),
  /** x and y are longitude and latitude, drawn in Web Mercator. */
  geo: flag(),
  /** An image stretched over the bounds, under the markers. */
  background: image(),
  /** The outline. */
  shape: choice("rect", "circle"),
  /** An image stretched over the map's box, whose alpha gives any other outline. */
  mask: image(),
  /** The width of the soft edge, in CSS pixels. */
  fade: numeric(0, { min: 0, unit: "px" }),
  /** The least zoom, for gestures and calls alike. */
  minZoom: numeric(null, { min: 0 }),
  /** The greatest zoom, for gestures and calls alike. */
  maxZoom: numeric(null, { min: 1e-9 }),
  /** How far the home view is tilted away from the viewer, in degrees. */
  pitch: numeric(0, { min: 0, max: 60, unit: "deg" }),
  /** How far gestures may tilt the map, in degrees. At 0 they leave its pitch alone. */
  maxPitch: numeric(0, { min: 0, max: 60, unit: "deg" }),
  /** Keeps the view within the bounds. */
  confine: flag(),
  /** Draws each marker's `text`, or else its `label`, beside it. */
  showText: flag(),
  /** Covers the bounds until they are revealed, and hides the markers there. */
  fog: flag(),
  /** The side that a tile is made for, in CSS pixels. The level that comes nearest to it is drawn. */
  tileSize: numeric(256, { min: 16, max: 4096, unit: "px" }),
  /** The finest level of tiles. Past it, they are enlarged. */
  tilesMaxZoom: numeric(19, { min: 0, max: 30, integer: true }),
};

export const minimapStyleCssProperties = {
  /** A backdrop behind everything, in the map's shape. */
  mapColor: colorProperty("transparent", "transparent"),
  /** The width of a rim along the inside of the map's edge. A percentage is of half its shorter side. */
  outlineWidth: lengthProperty("0px"),
  /** The rim's colour. */
  outlineColor: colorProperty("currentColor", "CanvasText"),
  /** The fog's colour. Markers are hidden however translucent it is. */
  fogColor: colorProperty("#1c2026", "GrayText"),
};

export const layerStyleOptions = {
  /** At 0 the layer is neither drawn nor picked. */
  opacity: numeric(1, { min: 0, max: 1 }),
  /** Whether its markers and shapes can be picked. */
  pickable: flag(true),
  /** It is hidden below this zoom. */
  minZoom: numeric(0, { min: 0, max: 1000000000000000 }),
  /** It is hidden above this zoom. */
  maxZoom: numeric(null, { min: 0 }),
  /** With `geo`, it is hidden below this zoom level. */
  minZoomLevel: numeric(null),
  /** With `geo`, it is hidden above this zoom level. */
  maxZoomLevel: numeric(null),
  /** What its markers' sizes are measured in. */
  sizeUnits: choice("pixels", "world"),
  /** Milliseconds of fading path behind each of its markers. */
  trail: numeric(0, { min: 0, max: 86400000, unit: "ms" }),
  /** Markers within about this many CSS pixels join in a cluster. */
  cluster: numeric(0, { min: 0, max: 4096, unit: "px" }),
  /** The radius, in the world, within which its markers clear the fog. */
  reveal: numeric(0, { min: 0, max: 1000000000000000 }),
  /** Draws its markers as a heat map, with this radius in CSS pixels. */
  heat: numeric(0, { min: 0, max: 4096, unit: "px" }),
  /** Whether its markers' texts are drawn. By default, as the map's. */
  showText: optionalFlag(),
};
