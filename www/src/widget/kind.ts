import type { Runtime } from "../runtime/runtime.js";
import type { WidgetHost } from "./host.js";
import type { Schema, WidgetCssTable, WidgetOptionTable } from "./schema.js";
import type { Widget } from "./widget.js";

/** All that is needed to make the element and the handle for one sort of widget. */
export interface Kind<
  Options extends WidgetOptionTable = WidgetOptionTable,
  Css extends WidgetCssTable = WidgetCssTable,
> extends Schema<Options, Css> {
  /** CSS for the element's shadow root. */
  readonly styles: string;
  /** A handle's size when it is given none. */
  readonly size: [width: number, height: number];
  readonly widget: { new (runtime: Runtime, host: WidgetHost): Widget; prototype: Widget };
  /** The widget's methods and accessors that its element and handle have too. */
  readonly members: readonly string[];
}
