// What `setLayer` takes. These are a part of the minimap's section.

import { constants } from "./constants.js";
import { colorStop } from "./runtime.js";
import { choice, f32, f64, flag, list, optional, style } from "./schema.js";

export const sizeUnits = choice("SizeUnits", "What a marker's size is measured in.", {
  pixels: "Logical pixels, at any zoom.",
  world: "The world's units, which are metres with `geo`.",
});

export const layerStyle = style("LayerStyle", "How one of a [`Minimap`](crate::Minimap)'s layers looks and acts.", {
  opacity: { type: f32, initial: 1, option: { min: 0, max: 1 }, doc: "At 0 the layer is neither drawn nor picked." },
  pickable: { type: flag, initial: true, option: {}, doc: "Whether its markers and shapes can be picked." },
  minZoom: { type: f64, option: { min: 0, max: constants.MAX_COORDINATE.value }, doc: "It is hidden below this zoom." },
  maxZoom: { type: optional(f64), option: { min: 0 }, doc: "It is hidden above this zoom." },
  minZoomLevel: { type: optional(f64), option: {}, doc: "With `geo`, it is hidden below this zoom level." },
  maxZoomLevel: { type: optional(f64), option: {}, doc: "With `geo`, it is hidden above this zoom level." },
  sizeUnits: { type: sizeUnits, option: {}, doc: "What its markers' sizes are measured in." },
  trail: {
    type: f64,
    option: { min: 0, max: constants.MAX_TRAIL.value, unit: "ms" },
    doc: "Milliseconds of fading path behind each of its markers.",
  },
  cluster: {
    type: f32,
    option: { min: 0, max: 4096, unit: "px" },
    doc: "Markers within about this many logical pixels join in a cluster.",
  },
  reveal: {
    type: f64,
    option: { min: 0, max: constants.MAX_COORDINATE.value },
    doc: "The radius, in the world, within which its markers clear the fog.",
  },
  glide: { type: optional(f64), doc: "How its markers glide, as the map's `glide` says it. By default, as the map's." },
  colors: {
    type: list(colorStop),
    doc: "Up to 32 stops, in ascending order. Each marker and each stretch of its trail takes the colour of the last stop that its `value` has reached. With `heat`, they blend from 0 to 1, which is the densest place in view.",
  },
  heat: {
    type: f32,
    option: { min: 0, max: 4096, unit: "px" },
    doc: "Draws its markers as a heat map, with this radius in logical pixels.",
  },
  showText: {
    type: optional(flag),
    option: {},
    doc: "Whether its markers' texts are drawn. By default, as the map's.",
  },
});
