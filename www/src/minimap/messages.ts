// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import * as codec from "../runtime/codecs.js";
import * as runtime from "../runtime/messages.js";

export const Bounds = codec.record({ min: codec.array(codec.number, 2), max: codec.array(codec.number, 2) });
export type Bounds = codec.ValueOf<typeof Bounds>;

export const MINIMAP_SHAPES = ["rect", "circle"] as const;
export type MinimapShape = (typeof MINIMAP_SHAPES)[number];

export const MARKER_FIELDS = [
  "x",
  "y",
  "rotation",
  "size",
  "color",
  "icon",
  "layer",
  "pinned",
  "opacity",
  "value",
  "time",
] as const;
export type MarkerField = (typeof MARKER_FIELDS)[number];

export const MinimapStyle = codec.record({
  bounds: codec.optional(Bounds),
  yUp: codec.flag,
  geo: codec.flag,
  background: codec.optional(codec.number),
  shape: codec.choice(MINIMAP_SHAPES),
  mask: codec.optional(codec.number),
  fade: codec.number,
  color: codec.number,
  selectionColor: codec.number,
  mapColor: codec.number,
  outlineWidth: codec.length,
  outlineColor: codec.number,
  glide: codec.number,
  minZoom: codec.optional(codec.number),
  maxZoom: codec.optional(codec.number),
  pitch: codec.number,
  maxPitch: codec.number,
  confine: codec.flag,
  reducedMotion: codec.flag,
  showText: codec.flag,
  fog: codec.flag,
  fogColor: codec.number,
  tiled: codec.flag,
  tileSize: codec.number,
  tilesMaxZoom: codec.number,
});
export type MinimapStyle = codec.ValueOf<typeof MinimapStyle>;

export const SIZE_UNITS = ["pixels", "world"] as const;
export type SizeUnits = (typeof SIZE_UNITS)[number];

export const LayerStyle = codec.record({
  opacity: codec.number,
  pickable: codec.flag,
  minZoom: codec.number,
  maxZoom: codec.optional(codec.number),
  minZoomLevel: codec.optional(codec.number),
  maxZoomLevel: codec.optional(codec.number),
  sizeUnits: codec.choice(SIZE_UNITS),
  trail: codec.number,
  cluster: codec.number,
  reveal: codec.number,
  glide: codec.optional(codec.number),
  colors: codec.list(runtime.ColorStop),
  heat: codec.number,
  showText: codec.optional(codec.flag),
});
export type LayerStyle = codec.ValueOf<typeof LayerStyle>;

export const PaintedText = codec.record({ text: codec.number, rect: runtime.Rect });
export type PaintedText = codec.ValueOf<typeof PaintedText>;

export const Tile = codec.record({ z: codec.number, x: codec.number, y: codec.number });
export type Tile = codec.ValueOf<typeof Tile>;

export const STENCILS = ["alpha", "distance"] as const;
export type Stencil = (typeof STENCILS)[number];

export const SpriteFrame = codec.record({
  rect: runtime.Rect,
  rotated: codec.flag,
  trim: codec.optional(runtime.Rect),
  stencil: codec.optional(codec.choice(STENCILS)),
});
export type SpriteFrame = codec.ValueOf<typeof SpriteFrame>;

export const Sprite = codec.record({
  image: codec.optional(codec.number),
  frame: codec.optional(SpriteFrame),
  width: codec.number,
  anchor: codec.array(codec.number, 2),
});
export type Sprite = codec.ValueOf<typeof Sprite>;

export const FittedBounds = codec.record({ bounds: Bounds, roundness: codec.number });
export type FittedBounds = codec.ValueOf<typeof FittedBounds>;

export const Viewpoint = codec.record({
  x: codec.optional(codec.number),
  y: codec.optional(codec.number),
  zoom: codec.number,
  zoomLevel: codec.optional(codec.number),
  rotation: codec.number,
  pitch: codec.optional(codec.number),
  fitted: codec.optional(FittedBounds),
  acrossMeridian: codec.flag,
});
export type Viewpoint = codec.ValueOf<typeof Viewpoint>;

export const BaseView = codec.record({
  place: codec.array(codec.number, 2),
  point: codec.array(codec.number, 2),
  scale: codec.number,
  rotation: codec.number,
  pitch: codec.number,
  roll: codec.number,
  distance: codec.optional(codec.number),
});
export type BaseView = codec.ValueOf<typeof BaseView>;

export const MapView = codec.record({
  x: codec.number,
  y: codec.number,
  zoom: codec.number,
  rotation: codec.number,
  pitch: codec.number,
});
export type MapView = codec.ValueOf<typeof MapView>;

export const FoundMarker = codec.record({
  index: codec.number,
  key: codec.number,
  x: codec.number,
  y: codec.number,
  rotation: codec.optional(codec.number),
  size: codec.optional(codec.number),
  color: codec.optional(codec.number),
  icon: codec.optional(codec.number),
  layer: codec.number,
  pinned: codec.flag,
  opacity: codec.optional(codec.number),
  value: codec.optional(codec.number),
  time: codec.optional(codec.number),
});
export type FoundMarker = codec.ValueOf<typeof FoundMarker>;

export const PART_KINDS = ["line", "polygon", "circle", "image"] as const;
export type PartKind = (typeof PART_KINDS)[number];

export const ShapePart = codec.record({ kind: codec.choice(PART_KINDS), paths: codec.list(codec.list(codec.number)) });
export type ShapePart = codec.ValueOf<typeof ShapePart>;

export const SentShape = codec.record({
  serial: codec.number,
  parts: codec.list(ShapePart),
  image: codec.optional(codec.number),
  color: codec.optional(codec.number),
  width: codec.number,
  dash: codec.optional(codec.array(codec.number, 2)),
  arrows: codec.number,
  fill: codec.optional(codec.number),
  layer: codec.number,
});
export type SentShape = codec.ValueOf<typeof SentShape>;

export const FoundShape = codec.record({ index: codec.number, serial: codec.number });
export type FoundShape = codec.ValueOf<typeof FoundShape>;

export const FocusStop = codec.record({
  marker: FoundMarker,
  count: codec.number,
  point: codec.array(codec.number, 2),
  radius: codec.number,
});
export type FocusStop = codec.ValueOf<typeof FocusStop>;

export const FoundSpot = codec.record({
  marker: FoundMarker,
  point: codec.array(codec.number, 2),
  radius: codec.number,
});
export type FoundSpot = codec.ValueOf<typeof FoundSpot>;

export const BaseMapGoal = codec.record({ x: codec.number, y: codec.number, zoomLevel: codec.number });
export type BaseMapGoal = codec.ValueOf<typeof BaseMapGoal>;

export const FoundMarkers = codec.record({
  indices: codec.typedArray<Uint32Array>(),
  keys: codec.typedArray<Float64Array>(),
});
export type FoundMarkers = codec.ValueOf<typeof FoundMarkers>;

export const FoundCluster = codec.record({
  markers: FoundMarkers,
  x: codec.number,
  y: codec.number,
  spread: codec.number,
  maxZoom: codec.number,
});
export type FoundCluster = codec.ValueOf<typeof FoundCluster>;

export const MarkerBatch = codec.record({
  length: codec.number,
  keys: codec.typedArray<codec.Column>(),
  fields: codec.list(codec.typedArray<codec.Column>()),
  kept: codec.typedArray<codec.Column>(),
});
export type MarkerBatch = codec.ValueOf<typeof MarkerBatch>;

export const WRITE_RESULTS = ["written", "tooMany", "outOfMemory"] as const;
export type WriteResult = (typeof WRITE_RESULTS)[number];

export const FogCopy = codec.record({
  width: codec.number,
  cells: codec.typedArray<Uint8Array>(),
  area: codec.array(codec.number, 4),
});
export type FogCopy = codec.ValueOf<typeof FogCopy>;

export const setMapStyle = codec.message(35, { style: MinimapStyle });
export const resizeMap = codec.message(36, { width: codec.number, height: codec.number });
/** A field of the view that is NaN stays as it was. */
export const setView = codec.message(37, {
  view: MapView,
  level: codec.optional(codec.number),
  duration: codec.number,
});
export const setBaseView = codec.message(38, { view: codec.optional(BaseView) });
export const setViewpoint = codec.message(39, { viewpoint: Viewpoint });
export const resetView = codec.message(40, {});
export const fitView = codec.message(41, {
  keys: codec.optional(codec.list(codec.number)),
  serials: codec.list(codec.number),
  padding: codec.optional(codec.array(codec.number, 4)),
  duration: codec.number,
});
export const zoomOver = codec.message(42, {
  point: codec.array(codec.number, 2),
  factor: codec.number,
  duration: codec.number,
});
export const fling = codec.message(43, { across: codec.number, down: codec.number });
export const stopFlight = codec.message(44, {});
export const followMarker = codec.message(45, { key: codec.number, rotate: codec.flag });
export const applyGesture = codec.message(46, {
  from: codec.array(codec.number, 2),
  to: codec.array(codec.number, 2),
  factor: codec.number,
  degrees: codec.number,
});
export const tiltBy = codec.message(47, { degrees: codec.number });
export const fanOutCluster = codec.message(48, { x: codec.number, y: codec.number, tolerance: codec.number });
export const clearFocus = codec.message(49, {});
export const setLayerStyle = codec.message(50, { layer: codec.number, style: LayerStyle });
export const addPing = codec.message(51, { x: codec.number, y: codec.number, color: codec.optional(codec.number) });
export const setIcons = codec.message(52, { sprites: codec.list(Sprite) });
export const setIconAliases = codec.message(53, { icons: codec.list(codec.number) });
export const writeMarkers = codec.message(
  54,
  { batch: MarkerBatch, replace: codec.flag, jump: codec.flag, maxTextureSide: codec.number },
  codec.choice(WRITE_RESULTS),
);
export const setSelection = codec.message(55, { keys: codec.typedArray<Float64Array>() });
export const selectWithin = codec.message(56, { corners: codec.list(codec.number), adds: codec.flag }, FoundMarkers);
export const removeMarkers = codec.message(57, { keys: codec.list(codec.number) });
export const setMarkerText = codec.message(58, { key: codec.number, text: codec.optional(codec.number) });
/** A text of -1 is none. */
export const setMarkerTexts = codec.message(59, { texts: codec.list(codec.number) });
export const setShapeTexts = codec.message(60, { serials: codec.list(codec.number), texts: codec.list(codec.number) });
export const setAttribution = codec.message(61, { text: codec.optional(codec.number) });
export const setTextImages = codec.message(62, { sheet: codec.number, texts: codec.list(PaintedText) });
export const forgetTexts = codec.message(63, { texts: codec.list(codec.number) });
export const resetTextImages = codec.message(64, { pixelRatio: codec.number });
export const wantedTexts = codec.message(65, {}, codec.list(codec.number));
export const revealFog = codec.message(66, {
  from: codec.array(codec.number, 2),
  to: codec.array(codec.number, 2),
  radius: codec.number,
});
/** With no image, the fog covers everything. `is_resumed` marks the map's own fog, from another wasm instance. */
export const loadFog = codec.message(67, {
  image: codec.optional(codec.number),
  area: codec.optional(codec.array(codec.number, 4)),
  isResumed: codec.flag,
});
/** There is no answer until the map has bounds. */
export const readFog = codec.message(68, {}, codec.optional(FogCopy));
/** A tile with no image is missing, so its parent is drawn. */
export const setTile = codec.message(69, { tile: Tile, image: codec.optional(codec.number) });
export const removeTile = codec.message(70, { tile: Tile });
/** The tiles are wanted again, and are drawn until new ones are set. */
export const expireTiles = codec.message(71, {});
export const wantedTiles = codec.message(72, {}, codec.list(Tile));
export const stageShape = codec.message(73, { shape: SentShape });
/** Writes the staged shapes, and tells whether there was memory for them. */
export const writeShapes = codec.message(74, { replace: codec.flag }, codec.flag);
export const removeShapes = codec.message(75, { serials: codec.list(codec.number) });
export const pickShape = codec.message(
  76,
  { x: codec.number, y: codec.number, tolerance: codec.number },
  codec.optional(FoundShape),
);
export const isSettled = codec.message(77, {}, codec.flag);
export const countMarkers = codec.message(78, {}, codec.number);
/** Gives a number that no marker's icon is above, or -1 if no marker has an icon. */
export const highestIcon = codec.message(79, {}, codec.number);
export const largestMarkerSize = codec.message(80, {}, codec.number);
export const getView = codec.message(81, {}, MapView);
export const getZoomLevel = codec.message(82, {}, codec.optional(codec.number));
export const getZoomRange = codec.message(83, {}, codec.array(codec.number, 2));
export const getBaseMapFit = codec.message(
  84,
  {
    keys: codec.optional(codec.list(codec.number)),
    serials: codec.list(codec.number),
    padding: codec.optional(codec.array(codec.number, 4)),
    step: codec.number,
  },
  codec.optional(BaseMapGoal),
);
export const getDestination = codec.message(85, {}, Viewpoint);
export const project = codec.message(86, { x: codec.number, y: codec.number }, codec.array(codec.number, 2));
export const unproject = codec.message(87, { x: codec.number, y: codec.number }, codec.array(codec.number, 2));
export const pickMarker = codec.message(
  88,
  { x: codec.number, y: codec.number, tolerance: codec.number },
  codec.optional(FoundMarker),
);
/** Each corner is an x and a y. Two corners are a box, and more are a polygon. */
export const pickMarkers = codec.message(89, { corners: codec.list(codec.number) }, FoundMarkers);
export const pickCluster = codec.message(
  90,
  { x: codec.number, y: codec.number, tolerance: codec.number },
  codec.optional(FoundCluster),
);
export const markersIn = codec.message(91, { serials: codec.list(codec.number) }, FoundMarkers);
export const getSelection = codec.message(92, {}, FoundMarkers);
export const readMarkers = codec.message(93, {}, MarkerBatch);
/** There are no keys if no marker has an id. */
export const readMarkerKeys = codec.message(94, {}, codec.typedArray<codec.Column>());
export const findDrawnMarker = codec.message(95, { key: codec.number }, codec.optional(FoundMarker));
export const findSpot = codec.message(96, { key: codec.number }, codec.optional(FoundSpot));
/** A step of 0 leaves the focus where it is. */
export const stepFocus = codec.message(97, { step: codec.number }, codec.optional(FocusStop));
export const findMarker = codec.message(98, { key: codec.number }, codec.optional(FoundMarker));
/** How many markers with no id come before this one. */
export const countUnnamedBefore = codec.message(99, { index: codec.number }, codec.number);
