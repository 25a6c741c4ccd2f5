// Defines the widgets' tags.

import { defineElement } from "./element/element.js";
import type * as ring from "./ring/api.js";
import { ringKind } from "./ring/ring.js";
import type { HudStageElement } from "./stage/element.js";
import type { ElementClass, HudErrorDetail } from "./widget/api.js";

export type HudRingElement = ring.HudRingElement;
export const HudRingElement: ElementClass<HudRingElement> = defineElement(ringKind);

declare global {
  interface HTMLElementTagNameMap {
    "hud-ring": HudRingElement;
    "hud-stage": HudStageElement;
  }

  interface GlobalEventHandlersEventMap {
    "hud-error": CustomEvent<HudErrorDetail>;
  }
}
