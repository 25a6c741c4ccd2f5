import { type GaugeEvents, type GaugeMembers, gaugeCssProperties, gaugeOptions } from "../gauge/api.js";
import type { HandleOptions, WidgetElement, WidgetHandle } from "../widget/api.js";
import { barStyleCssProperties, barStyleOptions } from "./generated.js";

export const barOptions = { ...gaugeOptions, ...barStyleOptions };

export const barCssProperties = { ...gaugeCssProperties, ...barStyleCssProperties };

export interface BarEvents extends GaugeEvents {}

export interface BarMembers extends GaugeMembers {}

/** A straight gauge, level or upright. Its children are centred in it. */
export type HudBarElement = WidgetElement<typeof barOptions, BarEvents> & BarMembers;
export type BarHandle = WidgetHandle<typeof barOptions, typeof barCssProperties, BarEvents> & BarMembers;
export type BarOptions = HandleOptions<typeof barOptions, typeof barCssProperties>;
