import { constants } from "./constants.js";
import { fogCopy, fogMessages, fogStyleFields } from "./fog.js";
import { layerStyle, sizeUnits } from "./layers.js";
import { rect } from "./runtime.js";
import {
  array,
  choice,
  color,
  column,
  f32,
  f64,
  flag,
  float64Array,
  i32,
  image,
  length,
  list,
  optional,
  record,
  type Section,
  style,
  u8,
  u16,
  u32,
  uint32Array,
  usize,
} from "./schema.js";
import { shapeMessages, shapeTypes } from "./shapes.js";
import { paintedText, textMessages, textStyleFields } from "./texts.js";
import { tile, tileMessages, tileStyleFields } from "./tiles.js";

const point = array(f64, 2);
const bounds = record("Bounds", "written", { min: point, max: point });

const shape = choice("MinimapShape", "A minimap's outline.", {
  rect: "The whole box.",
  circle: "The largest circle in the box.",
});

const markerField = choice("MarkerField", "A field of a marker, other than its id.", {
  x: "Its x.",
  y: "Its y.",
  rotation: "Its heading.",
  size: "Its width.",
  color: "Its colour.",
  icon: "Its icon.",
  layer: "Its layer.",
  pinned: "Whether it is pinned.",
  opacity: "Its opacity.",
  value: "Its value.",
  time: "The time of its fix.",
});

const minimapStyle = style("MinimapStyle", "How a [`Minimap`](crate::Minimap) lays out the world and how it looks.", {
  bounds: { type: optional(bounds), doc: "What just fits at zoom 1. Without them, the map fits its data." },
  yUp: { type: flag, option: {}, doc: "Makes the world's y grow upward. By default, it grows downward." },
  geo: {
    type: flag,
    option: {},
    doc: "Treats x as longitude and y as latitude, in degrees, and draws them in Web Mercator.",
  },
  background: {
    type: optional(image),
    option: {},
    doc: "An image, such as a floor plan, that is stretched over the bounds, under the markers.",
  },
  shape: { type: shape, option: {}, doc: "The shape that the map is cut to." },
  mask: {
    type: optional(image),
    option: {},
    doc: "An image that is stretched over the map's box. The map shows only where the image is opaque.",
  },
  fade: {
    type: f32,
    option: { min: 0, unit: "px" },
    doc: "Fades the map out toward its edge, over this many logical pixels.",
  },
  color: { type: color, initial: "Color::WHITE", doc: "The colour of pings, and of dots and strokes that have none." },
  selectionColor: {
    type: color,
    initial: "Color::rgb(0x1e90ff)",
    doc: "The colour of the rings round selected markers.",
  },
  mapColor: {
    type: color,
    css: { initial: "transparent", forced: "transparent" },
    doc: "A background colour that follows the map's `shape` or `mask`.",
  },
  outlineWidth: {
    type: length,
    css: { initial: "0px" },
    doc: "The width of an outline just inside the map's edge. A percentage refers to half of the map's shorter side.",
  },
  outlineColor: {
    type: color,
    initial: "Color::WHITE",
    css: { initial: "currentColor", forced: "CanvasText" },
    doc: "The colour of the map's outline.",
  },
  glide: {
    type: f64,
    doc: "Milliseconds over which a moved marker travels and turns to its new place, or [`Minimap::AUTO_GLIDE`](crate::Minimap::AUTO_GLIDE).",
  },
  minZoom: {
    type: optional(f64),
    option: { min: 0 },
    doc: "The minimum zoom, for both gestures and calls. By default, gestures can zoom out to 0.5.",
  },
  maxZoom: { type: optional(f64), option: { min: 1e-9 }, doc: "The maximum zoom, for both gestures and calls." },
  pitch: {
    type: f64,
    option: { min: 0, max: constants.MAX_PITCH.value, unit: "deg" },
    doc: "How far the home view is tilted away from the viewer, in degrees.",
  },
  maxPitch: {
    type: f64,
    option: { min: 0, max: constants.MAX_PITCH.value, unit: "deg" },
    doc: "How far the user may tilt the map, in degrees. At 0, gestures don't tilt it. Calls ignore this limit.",
  },
  confine: {
    type: flag,
    option: {},
    doc: "Keeps every corner of the view inside the bounds, and zooms in if that is necessary.",
  },
  reducedMotion: { type: flag, doc: "Markers don't glide, the view doesn't fly, and pings fade without spreading." },
  ...textStyleFields,
  ...fogStyleFields,
  ...tileStyleFields,
});

const stencil = choice("Stencil", "How a sprite's alpha gives a shape, for a marker's colour to fill.", {
  alpha: "The alpha is the shape's coverage.",
  distance: "The alpha is a signed distance, as in MapLibre's sprites.",
});

const spriteFrame = style("SpriteFrame", "Where an icon lies in a sprite sheet, in the sheet's pixels.", {
  rect: { type: rect, doc: "The part of the sheet that it takes." },
  rotated: { type: flag, doc: "Whether it lies a quarter turn clockwise." },
  trim: {
    type: optional(rect),
    doc: "If its clear margins were cut off: where the rest goes in the whole icon, and the whole icon's size.",
  },
  stencil: { type: optional(stencil), doc: "Makes it white, in the shape that its alpha gives." },
});

/** The markers of a sprite with no image are drawn as dots. */
const sprite = record("Sprite", "private", {
  image: optional(image),
  frame: optional(spriteFrame),
  width: f32,
  anchor: array(f32, 2),
});

const fittedBounds = record("FittedBounds", "written", { bounds, roundness: f64 });
const viewpoint = record(
  "Viewpoint",
  "written",
  {
    x: optional(f64),
    y: optional(f64),
    zoom: f64,
    zoomLevel: optional(f64),
    rotation: f64,
    pitch: optional(f64),
    fitted: optional(fittedBounds),
    acrossMeridian: flag,
  },
  true,
);
const baseView = record("BaseView", "written", {
  place: point,
  point,
  scale: f64,
  rotation: f64,
  pitch: f64,
  roll: f64,
  distance: optional(f64),
});
const mapView = record("MapView", "private", { x: f64, y: f64, zoom: f64, rotation: f64, pitch: f64 });

/** An id crosses as a number, its key, which is NaN for none. */
const foundMarker = record("FoundMarker", "private", {
  index: usize,
  key: f64,
  x: f64,
  y: f64,
  rotation: optional(f32),
  size: optional(f32),
  color: optional(color),
  icon: optional(u16),
  layer: u8,
  pinned: flag,
  opacity: optional(f32),
  value: optional(f32),
  time: optional(f64),
});

/** `keys` has the keys of the markers that have ids. */
const foundMarkers = record("FoundMarkers", "private", { indices: uint32Array, keys: float64Array });
const foundCluster = record("FoundCluster", "private", {
  markers: foundMarkers,
  x: f64,
  y: f64,
  spread: f64,
  maxZoom: f64,
});

/** `fields` are in the order of `MarkerField`. `kept` has, for each row, a bit for each field that stays as it is. */
const markerBatch = record("MarkerBatch", "private", {
  length: usize,
  keys: column,
  fields: list(column),
  kept: column,
});
const writeResult = choice("WriteResult", "", { written: "", tooMany: "", outOfMemory: "" }, "private");

const focusStop = record("FocusStop", "private", { marker: foundMarker, count: usize, point, radius: f64 });

const foundSpot = record("FoundSpot", "private", { marker: foundMarker, point, radius: f64 });
const baseMapGoal = record("BaseMapGoal", "private", { x: f64, y: f64, zoomLevel: f64 });
const fitFields = { keys: optional(list(f64)), serials: list(f64), padding: optional(array(f64, 4)) };

export const minimap: Section = {
  name: "minimap",
  subject: "widget",
  rust: {
    path: "src/model/minimap/generated.rs",
    imports: [
      "super::geometry::Bounds",
      "crate::model::color::{Color, ColorStop}",
      "crate::model::image::Image",
      "crate::model::placement::{Length, Rect}",
    ],
  },
  types: [
    bounds,
    shape,
    markerField,
    minimapStyle,
    sizeUnits,
    layerStyle,
    paintedText,
    tile,
    stencil,
    spriteFrame,
    sprite,
    fittedBounds,
    viewpoint,
    baseView,
    mapView,
    foundMarker,
    ...shapeTypes,
    focusStop,
    foundSpot,
    baseMapGoal,
    foundMarkers,
    foundCluster,
    markerBatch,
    writeResult,
    fogCopy,
  ],
  messages: {
    setMapStyle: { fields: { style: minimapStyle } },
    resizeMap: { fields: { width: f32, height: f32 } },
    setView: {
      doc: "A field of the view that is NaN stays as it was.",
      fields: { view: mapView, level: optional(f64), duration: f64 },
    },
    setBaseView: { fields: { view: optional(baseView) } },
    setViewpoint: { fields: { viewpoint } },
    resetView: { fields: {} },
    fitView: { fields: { ...fitFields, duration: f64 } },
    zoomOver: { fields: { point, factor: f64, duration: f64 } },
    fling: { fields: { across: f64, down: f64 } },
    stopFlight: { fields: {} },
    followMarker: { fields: { key: f64, rotate: flag } },
    applyGesture: { fields: { from: point, to: point, factor: f64, degrees: f64 } },
    tiltBy: { fields: { degrees: f64 } },
    fanOutCluster: { fields: { x: f64, y: f64, tolerance: f64 } },
    clearFocus: { fields: {} },
    setLayerStyle: { fields: { layer: u8, style: layerStyle } },
    addPing: { fields: { x: f64, y: f64, color: optional(color) } },
    setIcons: { fields: { sprites: list(sprite) } },
    setIconAliases: { fields: { icons: list(u16) } },
    writeMarkers: {
      fields: { batch: markerBatch, replace: flag, jump: flag, maxTextureSide: u32 },
      answer: writeResult,
    },
    setSelection: { fields: { keys: float64Array } },
    selectWithin: { fields: { corners: list(f64), adds: flag }, answer: foundMarkers },
    removeMarkers: { fields: { keys: list(f64) } },
    ...textMessages,
    ...fogMessages,
    ...tileMessages,
    ...shapeMessages,

    isSettled: { fields: {}, answer: flag },
    countMarkers: { fields: {}, answer: usize },
    highestIcon: {
      doc: "Gives a number that no marker's icon is above, or -1 if no marker has an icon.",
      fields: {},
      answer: i32,
    },
    largestMarkerSize: { fields: {}, answer: f64 },
    getView: { fields: {}, answer: mapView },
    getZoomLevel: { fields: {}, answer: optional(f64) },
    getZoomRange: { fields: {}, answer: point },
    getBaseMapFit: { fields: { ...fitFields, step: f64 }, answer: optional(baseMapGoal) },
    getDestination: { fields: {}, answer: viewpoint },
    project: { fields: { x: f64, y: f64 }, answer: point },
    unproject: { fields: { x: f64, y: f64 }, answer: point },
    pickMarker: { fields: { x: f64, y: f64, tolerance: f64 }, answer: optional(foundMarker) },
    pickMarkers: {
      doc: "Each corner is an x and a y. Two corners are a box, and more are a polygon.",
      fields: { corners: list(f64) },
      answer: foundMarkers,
    },
    pickCluster: { fields: { x: f64, y: f64, tolerance: f64 }, answer: optional(foundCluster) },
    markersIn: { fields: { serials: list(f64) }, answer: foundMarkers },
    getSelection: { fields: {}, answer: foundMarkers },
    readMarkers: { fields: {}, answer: markerBatch },
    readMarkerKeys: { doc: "There are no keys if no marker has an id.", fields: {}, answer: column },
    findDrawnMarker: { fields: { key: f64 }, answer: optional(foundMarker) },
    findSpot: { fields: { key: f64 }, answer: optional(foundSpot) },
    stepFocus: { doc: "A step of 0 leaves the focus where it is.", fields: { step: i32 }, answer: optional(focusStop) },
    findMarker: { fields: { key: f64 }, answer: optional(foundMarker) },
    countUnnamedBefore: {
      doc: "How many markers with no id come before this one.",
      fields: { index: usize },
      answer: usize,
    },
  },
};
