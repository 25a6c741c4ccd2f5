// Makes the tags known to React's JSX. It names nothing of React's, so it is harmless where that is absent.

import type { BarEvents, barOptions } from "./bar/api.js";
import type { CounterEvents, counterOptions } from "./counter/api.js";
import type {
  HudBarElement,
  HudCounterElement,
  HudMinimapElement,
  HudRingElement,
  HudSparklineElement,
  HudStageElement,
} from "./index.js";
import type { MinimapEvents, minimapOptions } from "./minimap/api.js";
import type { RingEvents, ringOptions } from "./ring/api.js";
import type { SparklineEvents, sparklineOptions } from "./sparkline/api.js";
import type { WidgetEvents } from "./widget/api.js";
import type { OptionTable, Settings } from "./widget/options.js";

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : "";

type Options<Table extends OptionTable> = Settings<Table> & {
  [Name in keyof Table as KebabCase<Name>]?: Settings<Table>[Name];
};

type Props<Tags, Element, Own, Events> = (Tags extends { div: infer Div }
  ? Omit<Div, "ref" | "style" | keyof Own> & {
      style?: Div extends { style?: infer Style }
        ? Style & { [Name: `--${string}`]: string | number | undefined }
        : never;
    }
  : unknown) &
  Own & {
    ref?: { current: Element | null } | ((element: Element | null) => void) | null;
  } & { [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "hud-ring": Props<IntrinsicElements, HudRingElement, Options<typeof ringOptions>, RingEvents>;
      "hud-bar": Props<IntrinsicElements, HudBarElement, Options<typeof barOptions>, BarEvents>;
      "hud-counter": Props<IntrinsicElements, HudCounterElement, Options<typeof counterOptions>, CounterEvents>;
      "hud-sparkline": Props<IntrinsicElements, HudSparklineElement, Options<typeof sparklineOptions>, SparklineEvents>;
      "hud-minimap": Props<
        IntrinsicElements,
        HudMinimapElement,
        Options<typeof minimapOptions>,
        WidgetEvents & MinimapEvents
      >;
      "hud-stage": Props<IntrinsicElements, HudStageElement, unknown, Pick<WidgetEvents, "hud-error">>;
    }
  }
}
