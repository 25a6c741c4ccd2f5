import { type GaugeEvents, type GaugeMembers, gaugeCssProperties, gaugeOptions } from "../gauge/api.js";
import type { HandleOptions, WidgetElement, WidgetHandle } from "../widget/api.js";
import { barStyleCssProperties, barStyleOptions } from "./generated.js";

export const barOptions = { ...gaugeOptions, ...barStyleOptions };

export const barCssProperties = { ...gaugeCssProperties, ...barStyleCssProperties };

export interface BarEvents extends GaugeEvents {}

export interface BarMembers extends GaugeMembers {}

/**
 * A straight gauge, horizontal or vertical.
 * @slot - Children are centred on the track.
 */
export type HudBarElement = WidgetElement<typeof barOptions, BarEvents> & BarMembers;
/** A bar in a hud, as `addBar` returns it. */
export type BarHandle = WidgetHandle<typeof barOptions, typeof barCssProperties, BarEvents> & BarMembers;
/** The options of `addBar`, and of the handle's `set`. */
export type BarOptions = HandleOptions<typeof barOptions, typeof barCssProperties>;
