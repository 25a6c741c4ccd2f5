import { type GaugeEvents, type GaugeMembers, gaugeCssProperties, gaugeOptions } from "../gauge/api.js";
import type { HandleOptions, WidgetElement, WidgetHandle } from "../widget/api.js";
import { ringStyleCssProperties, ringStyleOptions } from "./generated.js";

export const ringOptions = { ...gaugeOptions, ...ringStyleOptions };

export const ringCssProperties = { ...gaugeCssProperties, ...ringStyleCssProperties };

export interface RingEvents extends GaugeEvents {}

export interface RingMembers extends GaugeMembers {}

/** A progress ring, gauge or pie. Its children are centred in it. */
export type HudRingElement = WidgetElement<typeof ringOptions, RingEvents> & RingMembers;
export type RingHandle = WidgetHandle<typeof ringOptions, typeof ringCssProperties, RingEvents> & RingMembers;
export type RingOptions = HandleOptions<typeof ringOptions, typeof ringCssProperties>;
