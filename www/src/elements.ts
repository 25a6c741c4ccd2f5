// Defines the tags.

import type * as bar from "./bar/api.js";
import { barKind } from "./bar/bar.js";
import type * as counter from "./counter/api.js";
import { counterKind } from "./counter/counter.js";
import { defineElement } from "./element/element.js";
import type * as minimap from "./minimap/api.js";
import { minimapKind } from "./minimap/minimap.js";
import { runtime } from "./page-runtime.js";
import type * as ring from "./ring/api.js";
import { ringKind } from "./ring/ring.js";
import type * as stage from "./stage/api.js";
import { defineStage } from "./stage/element.js";
import type { ElementClass, HudErrorDetail } from "./widget/api.js";

export type HudRingElement = ring.HudRingElement;
export const HudRingElement: ElementClass<HudRingElement> = defineElement(runtime, ringKind);

export type HudBarElement = bar.HudBarElement;
export const HudBarElement: ElementClass<HudBarElement> = defineElement(runtime, barKind);

export type HudCounterElement = counter.HudCounterElement;
export const HudCounterElement: ElementClass<HudCounterElement> = defineElement(runtime, counterKind);

export type HudMinimapElement = minimap.HudMinimapElement;
export const HudMinimapElement: ElementClass<HudMinimapElement> = defineElement(runtime, minimapKind);

export type HudStageElement = stage.HudStageElement;
export const HudStageElement: ElementClass<HudStageElement> = defineStage(runtime);

declare global {
  interface HTMLElementTagNameMap {
    "hud-bar": HudBarElement;
    "hud-counter": HudCounterElement;
    "hud-ring": HudRingElement;
    "hud-minimap": HudMinimapElement;
    "hud-stage": HudStageElement;
  }

  interface GlobalEventHandlersEventMap extends minimap.MinimapEvents {
    "hud-error": CustomEvent<HudErrorDetail>;
  }
}
