// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import type { Commands } from "../runtime/commands.js";
import { type Rect, writeRect } from "../runtime/messages.js";

export interface Bounds {
  min: readonly [number, number];
  max: readonly [number, number];
}

export const MINIMAP_SHAPES = ["rect", "circle"] as const;
export type MinimapShape = (typeof MINIMAP_SHAPES)[number];

export const MARKER_FIELDS = ["x", "y", "rotation", "size", "color", "icon", "layer", "pinned"] as const;
export type MarkerField = (typeof MARKER_FIELDS)[number];

export interface MinimapStyle {
  bounds?: Bounds | undefined;
  yUp: boolean;
  geo: boolean;
  background?: number | undefined;
  shape: MinimapShape;
  mask?: number | undefined;
  fade: number;
  color: number;
  selectionColor: number;
  glide: number;
  minZoom?: number | undefined;
  maxZoom?: number | undefined;
  confine: boolean;
  reducedMotion: boolean;
  showText: boolean;
  fog: boolean;
  fogColor: number;
  tiled: boolean;
  tileSize: number;
  tilesMaxZoom: number;
}

export const SIZE_UNITS = ["pixels", "world"] as const;
export type SizeUnits = (typeof SIZE_UNITS)[number];

export interface LayerStyle {
  opacity: number;
  pickable: boolean;
  minZoom: number;
  maxZoom?: number | undefined;
  sizeUnits: SizeUnits;
  trail: number;
  cluster: number;
  reveal: number;
  showText?: boolean | undefined;
}

export interface PaintedText {
  text: number;
  rect: Rect;
}

export interface Tile {
  z: number;
  x: number;
  y: number;
}

export const STENCILS = ["alpha", "distance"] as const;
export type Stencil = (typeof STENCILS)[number];

export interface SpriteFrame {
  rect: Rect;
  rotated: boolean;
  trim?: Rect | undefined;
  stencil?: Stencil | undefined;
}

export interface Sprite {
  image?: number | undefined;
  frame?: SpriteFrame | undefined;
  width: number;
  anchor: readonly [number, number];
}

export interface FittedBounds {
  bounds: Bounds;
  roundness: number;
}

export interface Viewpoint {
  x?: number | undefined;
  y?: number | undefined;
  zoom: number;
  rotation: number;
  fitted?: FittedBounds | undefined;
  acrossMeridian: boolean;
}

export interface BaseView {
  place: readonly [number, number];
  point: readonly [number, number];
  scale: number;
  rotation: number;
}

export interface MapView {
  x: number;
  y: number;
  zoom: number;
  rotation: number;
}

export interface FoundMarker {
  index: number;
  key: number;
  x: number;
  y: number;
  rotation?: number | undefined;
  size?: number | undefined;
  color?: number | undefined;
  icon?: number | undefined;
  layer: number;
  pinned: boolean;
}

export const PART_KINDS = ["line", "polygon", "circle", "image"] as const;
export type PartKind = (typeof PART_KINDS)[number];

export interface ShapePart {
  kind: PartKind;
  paths: readonly (readonly number[])[];
}

export interface SentShape {
  serial: number;
  parts: readonly ShapePart[];
  image?: number | undefined;
  color?: number | undefined;
  width: number;
  dash?: readonly [number, number] | undefined;
  fill?: number | undefined;
  layer: number;
}

export interface FoundShape {
  index: number;
  serial: number;
}

export interface FocusStop {
  marker: FoundMarker;
  count: number;
  point: readonly [number, number];
  radius: number;
}

export function writeBounds(out: Commands, value: Bounds): void {
  for (const item of value.min) {
    out.number(item);
  }
  for (const item of value.max) {
    out.number(item);
  }
}

export function writeMinimapStyle(out: Commands, value: MinimapStyle): void {
  out.flag(value.bounds !== undefined);
  if (value.bounds !== undefined) {
    writeBounds(out, value.bounds);
  }
  out.flag(value.yUp);
  out.flag(value.geo);
  out.flag(value.background !== undefined);
  if (value.background !== undefined) {
    out.number(value.background);
  }
  out.number(MINIMAP_SHAPES.indexOf(value.shape));
  out.flag(value.mask !== undefined);
  if (value.mask !== undefined) {
    out.number(value.mask);
  }
  out.number(value.fade);
  out.number(value.color);
  out.number(value.selectionColor);
  out.number(value.glide);
  out.flag(value.minZoom !== undefined);
  if (value.minZoom !== undefined) {
    out.number(value.minZoom);
  }
  out.flag(value.maxZoom !== undefined);
  if (value.maxZoom !== undefined) {
    out.number(value.maxZoom);
  }
  out.flag(value.confine);
  out.flag(value.reducedMotion);
  out.flag(value.showText);
  out.flag(value.fog);
  out.number(value.fogColor);
  out.flag(value.tiled);
  out.number(value.tileSize);
  out.number(value.tilesMaxZoom);
}

export function writeLayerStyle(out: Commands, value: LayerStyle): void {
  out.number(value.opacity);
  out.flag(value.pickable);
  out.number(value.minZoom);
  out.flag(value.maxZoom !== undefined);
  if (value.maxZoom !== undefined) {
    out.number(value.maxZoom);
  }
  out.number(SIZE_UNITS.indexOf(value.sizeUnits));
  out.number(value.trail);
  out.number(value.cluster);
  out.number(value.reveal);
  out.flag(value.showText !== undefined);
  if (value.showText !== undefined) {
    out.flag(value.showText);
  }
}

export function writePaintedText(out: Commands, value: PaintedText): void {
  out.number(value.text);
  writeRect(out, value.rect);
}

export function writeTile(out: Commands, value: Tile): void {
  out.number(value.z);
  out.number(value.x);
  out.number(value.y);
}

export function writeSpriteFrame(out: Commands, value: SpriteFrame): void {
  writeRect(out, value.rect);
  out.flag(value.rotated);
  out.flag(value.trim !== undefined);
  if (value.trim !== undefined) {
    writeRect(out, value.trim);
  }
  out.flag(value.stencil !== undefined);
  if (value.stencil !== undefined) {
    out.number(STENCILS.indexOf(value.stencil));
  }
}

export function writeSprite(out: Commands, value: Sprite): void {
  out.flag(value.image !== undefined);
  if (value.image !== undefined) {
    out.number(value.image);
  }
  out.flag(value.frame !== undefined);
  if (value.frame !== undefined) {
    writeSpriteFrame(out, value.frame);
  }
  out.number(value.width);
  for (const item of value.anchor) {
    out.number(item);
  }
}

export function writeFittedBounds(out: Commands, value: FittedBounds): void {
  writeBounds(out, value.bounds);
  out.number(value.roundness);
}

export function writeViewpoint(out: Commands, value: Viewpoint): void {
  out.flag(value.x !== undefined);
  if (value.x !== undefined) {
    out.number(value.x);
  }
  out.flag(value.y !== undefined);
  if (value.y !== undefined) {
    out.number(value.y);
  }
  out.number(value.zoom);
  out.number(value.rotation);
  out.flag(value.fitted !== undefined);
  if (value.fitted !== undefined) {
    writeFittedBounds(out, value.fitted);
  }
  out.flag(value.acrossMeridian);
}

export function writeBaseView(out: Commands, value: BaseView): void {
  for (const item of value.place) {
    out.number(item);
  }
  for (const item of value.point) {
    out.number(item);
  }
  out.number(value.scale);
  out.number(value.rotation);
}

export function writeMapView(out: Commands, value: MapView): void {
  out.number(value.x);
  out.number(value.y);
  out.number(value.zoom);
  out.number(value.rotation);
}

export function writeShapePart(out: Commands, value: ShapePart): void {
  out.number(PART_KINDS.indexOf(value.kind));
  out.number(value.paths.length);
  for (const item of value.paths) {
    out.number(item.length);
    for (const item1 of item) {
      out.number(item1);
    }
  }
}

export function writeSentShape(out: Commands, value: SentShape): void {
  out.number(value.serial);
  out.number(value.parts.length);
  for (const item of value.parts) {
    writeShapePart(out, item);
  }
  out.flag(value.image !== undefined);
  if (value.image !== undefined) {
    out.number(value.image);
  }
  out.flag(value.color !== undefined);
  if (value.color !== undefined) {
    out.number(value.color);
  }
  out.number(value.width);
  out.flag(value.dash !== undefined);
  if (value.dash !== undefined) {
    for (const item of value.dash) {
      out.number(item);
    }
  }
  out.flag(value.fill !== undefined);
  if (value.fill !== undefined) {
    out.number(value.fill);
  }
  out.number(value.layer);
}

export function readBounds(next: () => number): Bounds {
  return {
    min: [next(), next()],
    max: [next(), next()],
  };
}

export function readTile(next: () => number): Tile {
  return {
    z: next(),
    x: next(),
    y: next(),
  };
}

export function readFittedBounds(next: () => number): FittedBounds {
  return {
    bounds: readBounds(next),
    roundness: next(),
  };
}

export function readViewpoint(next: () => number): Viewpoint {
  return {
    x: next() ? next() : undefined,
    y: next() ? next() : undefined,
    zoom: next(),
    rotation: next(),
    fitted: next() ? readFittedBounds(next) : undefined,
    acrossMeridian: next() !== 0,
  };
}

export function readMapView(next: () => number): MapView {
  return {
    x: next(),
    y: next(),
    zoom: next(),
    rotation: next(),
  };
}

export function readFoundMarker(next: () => number): FoundMarker {
  return {
    index: next(),
    key: next(),
    x: next(),
    y: next(),
    rotation: next() ? next() : undefined,
    size: next() ? next() : undefined,
    color: next() ? next() : undefined,
    icon: next() ? next() : undefined,
    layer: next(),
    pinned: next() !== 0,
  };
}

export function readFoundShape(next: () => number): FoundShape {
  return {
    index: next(),
    serial: next(),
  };
}

export function readFocusStop(next: () => number): FocusStop {
  return {
    marker: readFoundMarker(next),
    count: next(),
    point: [next(), next()],
    radius: next(),
  };
}

export function setMapStyle(
  out: Commands,
  widget: number,
  message: {
    style: MinimapStyle;
  },
): void {
  out.begin(19, widget);
  writeMinimapStyle(out, message.style);
  out.end();
}

export function resizeMap(
  out: Commands,
  widget: number,
  message: {
    width: number;
    height: number;
  },
): void {
  out.begin(20, widget);
  out.number(message.width);
  out.number(message.height);
  out.end();
}

/** A part that is NaN stays as it was. */
export function setView(
  out: Commands,
  widget: number,
  message: {
    view: MapView;
    duration: number;
  },
): void {
  out.begin(21, widget);
  writeMapView(out, message.view);
  out.number(message.duration);
  out.end();
}

export function setBaseView(
  out: Commands,
  widget: number,
  message: {
    view?: BaseView | undefined;
  },
): void {
  out.begin(22, widget);
  out.flag(message.view !== undefined);
  if (message.view !== undefined) {
    writeBaseView(out, message.view);
  }
  out.end();
}

export function setViewpoint(
  out: Commands,
  widget: number,
  message: {
    viewpoint: Viewpoint;
  },
): void {
  out.begin(23, widget);
  writeViewpoint(out, message.viewpoint);
  out.end();
}

export function resetView(out: Commands, widget: number): void {
  out.begin(24, widget);
  out.end();
}

export function fitView(
  out: Commands,
  widget: number,
  message: {
    keys?: readonly number[] | undefined;
    serials: readonly number[];
    padding?: readonly [number, number, number, number] | undefined;
    duration: number;
  },
): void {
  out.begin(25, widget);
  out.flag(message.keys !== undefined);
  if (message.keys !== undefined) {
    out.number(message.keys.length);
    for (const item of message.keys) {
      out.number(item);
    }
  }
  out.number(message.serials.length);
  for (const item of message.serials) {
    out.number(item);
  }
  out.flag(message.padding !== undefined);
  if (message.padding !== undefined) {
    for (const item of message.padding) {
      out.number(item);
    }
  }
  out.number(message.duration);
  out.end();
}

export function fling(
  out: Commands,
  widget: number,
  message: {
    across: number;
    down: number;
  },
): void {
  out.begin(26, widget);
  out.number(message.across);
  out.number(message.down);
  out.end();
}

export function stopFlight(out: Commands, widget: number): void {
  out.begin(27, widget);
  out.end();
}

export function followMarker(
  out: Commands,
  widget: number,
  message: {
    key: number;
    rotate: boolean;
  },
): void {
  out.begin(28, widget);
  out.number(message.key);
  out.flag(message.rotate);
  out.end();
}

export function applyGesture(
  out: Commands,
  widget: number,
  message: {
    from: readonly [number, number];
    to: readonly [number, number];
    factor: number;
    degrees: number;
  },
): void {
  out.begin(29, widget);
  for (const item of message.from) {
    out.number(item);
  }
  for (const item of message.to) {
    out.number(item);
  }
  out.number(message.factor);
  out.number(message.degrees);
  out.end();
}

export function fanOutCluster(
  out: Commands,
  widget: number,
  message: {
    x: number;
    y: number;
    tolerance: number;
  },
): void {
  out.begin(30, widget);
  out.number(message.x);
  out.number(message.y);
  out.number(message.tolerance);
  out.end();
}

export function clearFocus(out: Commands, widget: number): void {
  out.begin(31, widget);
  out.end();
}

export function setLayerStyle(
  out: Commands,
  widget: number,
  message: {
    layer: number;
    style: LayerStyle;
  },
): void {
  out.begin(32, widget);
  out.number(message.layer);
  writeLayerStyle(out, message.style);
  out.end();
}

export function addPing(
  out: Commands,
  widget: number,
  message: {
    x: number;
    y: number;
    color?: number | undefined;
  },
): void {
  out.begin(33, widget);
  out.number(message.x);
  out.number(message.y);
  out.flag(message.color !== undefined);
  if (message.color !== undefined) {
    out.number(message.color);
  }
  out.end();
}

export function setIcons(
  out: Commands,
  widget: number,
  message: {
    sprites: readonly Sprite[];
  },
): void {
  out.begin(34, widget);
  out.number(message.sprites.length);
  for (const item of message.sprites) {
    writeSprite(out, item);
  }
  out.end();
}

export function setIconAliases(
  out: Commands,
  widget: number,
  message: {
    icons: readonly number[];
  },
): void {
  out.begin(35, widget);
  out.number(message.icons.length);
  for (const item of message.icons) {
    out.number(item);
  }
  out.end();
}

export function removeMarkers(
  out: Commands,
  widget: number,
  message: {
    keys: readonly number[];
  },
): void {
  out.begin(36, widget);
  out.number(message.keys.length);
  for (const item of message.keys) {
    out.number(item);
  }
  out.end();
}

export function setMarkerText(
  out: Commands,
  widget: number,
  message: {
    key: number;
    text?: number | undefined;
  },
): void {
  out.begin(37, widget);
  out.number(message.key);
  out.flag(message.text !== undefined);
  if (message.text !== undefined) {
    out.number(message.text);
  }
  out.end();
}

/** A text of -1 is none. */
export function setMarkerTexts(
  out: Commands,
  widget: number,
  message: {
    texts: readonly number[];
  },
): void {
  out.begin(38, widget);
  out.number(message.texts.length);
  for (const item of message.texts) {
    out.number(item);
  }
  out.end();
}

export function setAttribution(
  out: Commands,
  widget: number,
  message: {
    text?: number | undefined;
  },
): void {
  out.begin(39, widget);
  out.flag(message.text !== undefined);
  if (message.text !== undefined) {
    out.number(message.text);
  }
  out.end();
}

export function setTextImages(
  out: Commands,
  widget: number,
  message: {
    sheet: number;
    texts: readonly PaintedText[];
  },
): void {
  out.begin(40, widget);
  out.number(message.sheet);
  out.number(message.texts.length);
  for (const item of message.texts) {
    writePaintedText(out, item);
  }
  out.end();
}

export function forgetTexts(
  out: Commands,
  widget: number,
  message: {
    texts: readonly number[];
  },
): void {
  out.begin(41, widget);
  out.number(message.texts.length);
  for (const item of message.texts) {
    out.number(item);
  }
  out.end();
}

export function resetTextImages(
  out: Commands,
  widget: number,
  message: {
    pixelRatio: number;
  },
): void {
  out.begin(42, widget);
  out.number(message.pixelRatio);
  out.end();
}

export function wantedTexts(out: Commands, widget: number): readonly number[] {
  out.begin(43, widget);
  out.end();
  const next = out.answer();
  return Array.from({ length: next() }, () => next());
}

export function revealFog(
  out: Commands,
  widget: number,
  message: {
    from: readonly [number, number];
    to: readonly [number, number];
    radius: number;
  },
): void {
  out.begin(44, widget);
  for (const item of message.from) {
    out.number(item);
  }
  for (const item of message.to) {
    out.number(item);
  }
  out.number(message.radius);
  out.end();
}

/** With no image, it covers everything. `is_resumed` marks the map's own fog, from another wasm instance. */
export function loadFog(
  out: Commands,
  widget: number,
  message: {
    image?: number | undefined;
    area?: readonly [number, number, number, number] | undefined;
    isResumed: boolean;
  },
): void {
  out.begin(45, widget);
  out.flag(message.image !== undefined);
  if (message.image !== undefined) {
    out.number(message.image);
  }
  out.flag(message.area !== undefined);
  if (message.area !== undefined) {
    for (const item of message.area) {
      out.number(item);
    }
  }
  out.flag(message.isResumed);
  out.end();
}

/** With no image, its parent is drawn. */
export function setTile(
  out: Commands,
  widget: number,
  message: {
    tile: Tile;
    image?: number | undefined;
  },
): void {
  out.begin(46, widget);
  writeTile(out, message.tile);
  out.flag(message.image !== undefined);
  if (message.image !== undefined) {
    out.number(message.image);
  }
  out.end();
}

export function removeTile(
  out: Commands,
  widget: number,
  message: {
    tile: Tile;
  },
): void {
  out.begin(47, widget);
  writeTile(out, message.tile);
  out.end();
}

/** The tiles are wanted again, and are drawn until new ones are set. */
export function expireTiles(out: Commands, widget: number): void {
  out.begin(48, widget);
  out.end();
}

export function wantedTiles(out: Commands, widget: number): readonly Tile[] {
  out.begin(49, widget);
  out.end();
  const next = out.answer();
  return Array.from({ length: next() }, () => readTile(next));
}

export function stageShape(
  out: Commands,
  widget: number,
  message: {
    shape: SentShape;
  },
): void {
  out.begin(50, widget);
  writeSentShape(out, message.shape);
  out.end();
}

/** Writes the staged shapes, and tells whether there was memory for them. */
export function writeShapes(
  out: Commands,
  widget: number,
  message: {
    replace: boolean;
  },
): boolean {
  out.begin(51, widget);
  out.flag(message.replace);
  out.end();
  const next = out.answer();
  return next() !== 0;
}

export function removeShapes(
  out: Commands,
  widget: number,
  message: {
    serials: readonly number[];
  },
): void {
  out.begin(52, widget);
  out.number(message.serials.length);
  for (const item of message.serials) {
    out.number(item);
  }
  out.end();
}

export function pickShape(
  out: Commands,
  widget: number,
  message: {
    x: number;
    y: number;
    tolerance: number;
  },
): FoundShape | undefined {
  out.begin(53, widget);
  out.number(message.x);
  out.number(message.y);
  out.number(message.tolerance);
  out.end();
  const next = out.answer();
  return next() ? readFoundShape(next) : undefined;
}

export function isSettled(out: Commands, widget: number): boolean {
  out.begin(54, widget);
  out.end();
  const next = out.answer();
  return next() !== 0;
}

export function countMarkers(out: Commands, widget: number): number {
  out.begin(55, widget);
  out.end();
  const next = out.answer();
  return next();
}

/** No marker's icon number is higher. It is -1 if none has one. */
export function highestIcon(out: Commands, widget: number): number {
  out.begin(56, widget);
  out.end();
  const next = out.answer();
  return next();
}

export function largestMarkerSize(out: Commands, widget: number): number {
  out.begin(57, widget);
  out.end();
  const next = out.answer();
  return next();
}

export function getView(out: Commands, widget: number): MapView {
  out.begin(58, widget);
  out.end();
  const next = out.answer();
  return readMapView(next);
}

export function getDestination(out: Commands, widget: number): Viewpoint {
  out.begin(59, widget);
  out.end();
  const next = out.answer();
  return readViewpoint(next);
}

export function project(
  out: Commands,
  widget: number,
  message: {
    x: number;
    y: number;
  },
): readonly [number, number] {
  out.begin(60, widget);
  out.number(message.x);
  out.number(message.y);
  out.end();
  const next = out.answer();
  return [next(), next()];
}

export function unproject(
  out: Commands,
  widget: number,
  message: {
    x: number;
    y: number;
  },
): readonly [number, number] {
  out.begin(61, widget);
  out.number(message.x);
  out.number(message.y);
  out.end();
  const next = out.answer();
  return [next(), next()];
}

export function pickMarker(
  out: Commands,
  widget: number,
  message: {
    x: number;
    y: number;
    tolerance: number;
  },
): FoundMarker | undefined {
  out.begin(62, widget);
  out.number(message.x);
  out.number(message.y);
  out.number(message.tolerance);
  out.end();
  const next = out.answer();
  return next() ? readFoundMarker(next) : undefined;
}

export function findDrawnMarker(
  out: Commands,
  widget: number,
  message: {
    key: number;
  },
): FoundMarker | undefined {
  out.begin(63, widget);
  out.number(message.key);
  out.end();
  const next = out.answer();
  return next() ? readFoundMarker(next) : undefined;
}

/** A step of 0 only asks. */
export function stepFocus(
  out: Commands,
  widget: number,
  message: {
    step: number;
  },
): FocusStop | undefined {
  out.begin(64, widget);
  out.number(message.step);
  out.end();
  const next = out.answer();
  return next() ? readFocusStop(next) : undefined;
}

export function findMarker(
  out: Commands,
  widget: number,
  message: {
    key: number;
  },
): FoundMarker | undefined {
  out.begin(65, widget);
  out.number(message.key);
  out.end();
  const next = out.answer();
  return next() ? readFoundMarker(next) : undefined;
}

/** How many markers with no id come before this one. */
export function countUnnamedBefore(
  out: Commands,
  widget: number,
  message: {
    index: number;
  },
): number {
  out.begin(66, widget);
  out.number(message.index);
  out.end();
  const next = out.answer();
  return next();
}
