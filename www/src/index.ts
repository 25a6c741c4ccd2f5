// The entry point that has everything. Those in entries/ have one element each.

import type * as bar from "./bar/api.js";
import { barKind } from "./bar/bar.js";
import { controlsOf } from "./controls.js";
import type * as counter from "./counter/api.js";
import { counterKind } from "./counter/counter.js";
import { createHud as createHudIn } from "./create-hud.js";
import { defineElement } from "./element/element.js";
import { fullEdition } from "./entries/full-edition.js";
import type { Hud, HudOptions } from "./hud/api.js";
import type * as minimap from "./minimap/api.js";
import { minimapKind } from "./minimap/minimap.js";
import { pageRuntime } from "./page-runtime.js";
import type * as ring from "./ring/api.js";
import { ringKind } from "./ring/ring.js";
import type * as sparkline from "./sparkline/api.js";
import { sparklineKind } from "./sparkline/sparkline.js";
import type * as stage from "./stage/api.js";
import { defineStage } from "./stage/element.js";
import type { Controls } from "./status.js";
import type { ElementClass } from "./widget/api.js";

export type { BarHandle, BarOptions } from "./bar/api.js";
export type { CounterHandle, CounterOptions } from "./counter/api.js";
export type { GaugeMark } from "./gauge/dial-options.js";
export type { StackPart, Threshold } from "./gauge/levels.js";
export type { Feed, Hud, HudHandle, HudOptions } from "./hud/api.js";
export type { MinimapHandle, MinimapOptions } from "./minimap/api.js";
export type {
  FeatureStyle,
  GeoJson,
  PickedShape,
  Shape,
  ShapeBatch,
  ShapePoint,
  StoredShape,
} from "./minimap/layers/shapes/types.js";
export type { TileFunction, TileRequest } from "./minimap/layers/tiles/tile-template.js";
export type {
  DraggedMarker,
  FitOptions,
  FlightOptions,
  IconSheet,
  Icons,
  MapPoint,
  MapView,
  Marker,
  MarkerBatch,
  MarkerColumns,
  MarkerId,
  MarkerPosition,
  PickedCluster,
  PickedMarker,
  PickedMarkers,
  StoredMarker,
} from "./minimap/types.js";
export type { RingHandle, RingOptions } from "./ring/api.js";
export type { Backend, Configuration } from "./runtime/config.js";
export type { SparklineHandle, SparklineOptions } from "./sparkline/api.js";
export type { ImageHandle, ImageOptions, TextHandle, TextOptions } from "./sprite/api.js";
export type { Unstaged } from "./stage/api.js";
export type { Stats } from "./status.js";
export type { Amount } from "./text/number/amount.js";
export type { LevelChangeDetail } from "./value/api.js";
export type { Mapping } from "./value/mappings.js";
export type { BlobOptions, HudErrorDetail } from "./widget/api.js";
export type { ImageSource } from "./widget/image-source.js";
export type { ChangeOptions } from "./widget/options.js";

const runtime = pageRuntime(import.meta.url, fullEdition);
const controls = controlsOf(runtime);

export type HudRingElement = ring.HudRingElement;
export const HudRingElement: ElementClass<HudRingElement> = defineElement(runtime, ringKind);

export type HudBarElement = bar.HudBarElement;
export const HudBarElement: ElementClass<HudBarElement> = defineElement(runtime, barKind);

export type HudCounterElement = counter.HudCounterElement;
export const HudCounterElement: ElementClass<HudCounterElement> = defineElement(runtime, counterKind);

export type HudSparklineElement = sparkline.HudSparklineElement;
export const HudSparklineElement: ElementClass<HudSparklineElement> = defineElement(runtime, sparklineKind);

export type HudMinimapElement = minimap.HudMinimapElement;
export const HudMinimapElement: ElementClass<HudMinimapElement> = defineElement(runtime, minimapKind);

export type HudStageElement = stage.HudStageElement;
export const HudStageElement: ElementClass<HudStageElement> = defineStage(runtime);

export const configure: Controls["configure"] = controls.configure;
export const ready: Controls["ready"] = controls.ready;
export const stats: Controls["stats"] = controls.stats;

/**
 * Resolves to a hud that draws in this canvas. The canvas must not have a context yet. CSS sets the canvas's size on
 * the page, and Hudlet sets its size in pixels.
 */
export function createHud(canvas: HTMLCanvasElement | OffscreenCanvas, options?: HudOptions): Promise<Hud> {
  return createHudIn(runtime, canvas, options);
}
