import type { CssPropertyTable, CssPropertyValues, commonCssProperties } from "../css/properties.js";
import type { WidgetKind } from "../runtime/messages.js";
import type { commonOptions, OptionTable } from "./options.js";
import type { Placement } from "./placement.js";

export type WidgetOptionTable = OptionTable & typeof commonOptions;
export type WidgetCssTable = CssPropertyTable & typeof commonCssProperties;

/** The names and tables of one sort of widget. */
export interface Schema<
  Options extends WidgetOptionTable = WidgetOptionTable,
  Css extends WidgetCssTable = WidgetCssTable,
> {
  readonly name: WidgetKind;
  readonly tag: string;
  readonly options: Options;
  readonly cssProperties: Css;
  /** Whether the widget is only text. The DOM shows such a widget where the browser forbids reading glyphs from a canvas. */
  readonly isText?: boolean;
  /** What 100% is, in pixels, for the length of that name. By default, half the widget's shorter side. */
  hundredPercent?(name: string, placement: Placement, cssValues: CssPropertyValues<Css>): number;
}
