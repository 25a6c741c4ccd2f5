export type { Amount } from "./counter/amount.js";
export type { CounterHandle, CounterOptions } from "./counter/api.js";
export { HudCounterElement, HudMinimapElement, HudRingElement } from "./elements.js";
export type { Hud } from "./hud/api.js";
export { createHud } from "./hud/hud.js";
export type { MinimapHandle, MinimapOptions } from "./minimap/api.js";
export type {
  IconSheet,
  Icons,
  MapPoint,
  MapView,
  Marker,
  MarkerBatch,
  MarkerColumns,
  MarkerId,
  PickedMarker,
  StoredMarker,
} from "./minimap/types.js";
export type { RingHandle, RingOptions } from "./ring/api.js";
export type { StackPart } from "./ring/values.js";
export { type Backend, type Configuration, configure } from "./runtime/config.js";
export { ready, type Stats, stats } from "./runtime/status.js";
export { HudStageElement } from "./stage/element.js";
export type { HudErrorDetail } from "./widget/api.js";
export type { ImageSource } from "./widget/image-source.js";
export type { ChangeOptions } from "./widget/options.js";
