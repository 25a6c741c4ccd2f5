// Makes the tags and their events known to the DOM's types.

import type { HudBarElement } from "./bar/api.js";
import type { HudCounterElement } from "./counter/api.js";
import type { HudMinimapElement, MinimapEvents } from "./minimap/api.js";
import type { HudRingElement } from "./ring/api.js";
import type { HudSparklineElement } from "./sparkline/api.js";
import type { HudStageElement } from "./stage/api.js";
import type { AlarmEvents } from "./value/api.js";
import type { HudErrorDetail } from "./widget/api.js";

declare global {
  interface HTMLElementTagNameMap {
    "hud-ring": HudRingElement;
    "hud-bar": HudBarElement;
    "hud-counter": HudCounterElement;
    "hud-sparkline": HudSparklineElement;
    "hud-minimap": HudMinimapElement;
    "hud-stage": HudStageElement;
  }

  interface GlobalEventHandlersEventMap extends AlarmEvents, MinimapEvents {
    "hud-error": CustomEvent<HudErrorDetail>;
  }
}
