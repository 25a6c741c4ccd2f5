export type { BarHandle, BarOptions } from "./bar/api.js";
export type { Amount } from "./counter/amount.js";
export type { CounterHandle, CounterOptions } from "./counter/api.js";
export { createHud } from "./create-hud.js";
export { HudBarElement, HudCounterElement, HudMinimapElement, HudRingElement, HudStageElement } from "./elements.js";
export type { StackPart } from "./gauge/levels.js";
export type { Hud } from "./hud/api.js";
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
export { type Backend, type Configuration, configure } from "./runtime/config.js";
export { ready, type Stats, stats } from "./status.js";
export type { HudErrorDetail } from "./widget/api.js";
export type { ImageSource } from "./widget/image-source.js";
export type { ChangeOptions } from "./widget/options.js";
