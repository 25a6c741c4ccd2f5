import { type GaugeEvents, type GaugeMembers, gaugeCssProperties, gaugeOptions } from "../gauge/api.js";
import type { HandleOptions, WidgetElement, WidgetHandle } from "../widget/api.js";
import { ringStyleCssProperties, ringStyleOptions } from "./generated.js";

export const ringOptions = { ...gaugeOptions, ...ringStyleOptions };

export const ringCssProperties = { ...gaugeCssProperties, ...ringStyleCssProperties };

export interface RingEvents extends GaugeEvents {}

export interface RingMembers extends GaugeMembers {}

/**
 * A progress ring, a round gauge or a pie.
 * @slot - Children are centred in the ring.
 */
export type HudRingElement = WidgetElement<typeof ringOptions, RingEvents> & RingMembers;
/** A ring in a hud, as `addRing` returns it. */
export type RingHandle = WidgetHandle<typeof ringOptions, typeof ringCssProperties, RingEvents> & RingMembers;
/** The options of `addRing`, and of the handle's `set`. */
export type RingOptions = HandleOptions<typeof ringOptions, typeof ringCssProperties>;
