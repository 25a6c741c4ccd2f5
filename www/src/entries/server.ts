import type { BarOptions } from "../bar/api.js";
import { barKind } from "../bar/bar.js";
import type { CounterOptions } from "../counter/api.js";
import { counterKind } from "../counter/counter.js";
import type { RingOptions } from "../ring/api.js";
import { ringKind } from "../ring/ring.js";
import { render } from "../server/render.js";
import type { SparklineOptions } from "../sparkline/api.js";
import { sparklineKind } from "../sparkline/sparkline.js";
import { describe } from "../widget/options.js";

/** The options of each kind of widget that a server can render. They are those of a hud's handle. */
export interface ServerOptions {
  ring: RingOptions;
  bar: BarOptions;
  counter: CounterOptions;
  sparkline: SparklineOptions;
}

const KINDS = [ringKind, barKind, counterKind, sparklineKind];

/**
 * Resolves to an SVG document of a widget, with no DOM and no GPU. `kind` is `"ring"`, `"bar"`, `"counter"` or
 * `"sparkline"`. It takes the options of a hud's handle, and rejects if one is invalid.
 */
export async function renderToSVG<Kind extends keyof ServerOptions>(
  kind: Kind,
  options?: ServerOptions[Kind],
): Promise<string> {
  const found = KINDS.find(({ name }) => name === kind);
  if (found) return render(found, options);
  throw new TypeError(`kind must be one of ${KINDS.map(({ name }) => `"${name}"`).join(", ")}, not ${describe(kind)}`);
}
