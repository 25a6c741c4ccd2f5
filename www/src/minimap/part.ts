// A map is made of parts: its layers, its selection and its camera. This file says what a part and the map may ask of
// each other.

import type { Commands } from "../runtime/commands.js";
import type { Rect } from "../runtime/messages.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { Changed } from "../widget/changed.js";
import type { Widget } from "../widget/widget.js";
import type { MinimapCssTable, MinimapEvents, MinimapMembers, MinimapOptionTable } from "./api.js";
import type { CallQueue } from "./call-queue.js";
import type { Columns } from "./data/columns.js";
import type { FieldParsers } from "./data/field-parsers.js";
import type { LayerSettings } from "./layers/settings.js";
import type { MinimapShadow } from "./shadow.js";
import type { MapPoint } from "./types.js";
import type { BaseMap } from "./view/base-map.js";

/** Bits for what a map has yet to send to the wasm. */
export const MapChanged = {
  style: Changed.first,
  /** Markers, shapes or layer settings changed, so an id or a layer's name may have another number now. */
  data: Changed.first << 1,
  view: Changed.first << 2,
  /** A call is in the queue, or a part has something to send. Each part keeps its own record of what that is. */
  part: Changed.first << 3,
  /** The map is new to this wasm instance. Only `Changed.everything` has this bit. */
  isNew: Changed.first << 4,
} as const;

export type OptionName = keyof MinimapOptionTable;
/** A part's class lists its public methods and accessors in `static members`. The element and a hud's handle get them. */
export type MemberNames = readonly (keyof MinimapMembers)[];
/** A generated function from `messages.ts`, which writes one message for the wasm. */
export type Message<Fields extends unknown[], Answer> = (out: Commands, id: number, ...fields: Fields) => Answer;

export interface Part extends Partial<MinimapMembers> {
  optionChanged?(name: OptionName): void;
  /** Markers, shapes or layer settings have just been changed. */
  dataChanged?(): void;
  /** Sends what the wasm lacks. The call queue is replayed after all parts have written. */
  write?(wasm: WasmInstance, changes: number): void;
  /** The theme has changed, so colours such as `var(--accent)` must be resolved again. */
  recolor?(wasm: WasmInstance): void;
  willDraw?(wasm: WasmInstance): void;
  drawn?(wasm: WasmInstance, isMoving: boolean): void;
  /** The part must now free what it holds in this wasm instance. It can still read from the instance, unless that is broken. */
  willLeaveWasm?(wasm: WasmInstance): void;
  /** The user's layers that hold this part's data. Their names are kept when the map drops unused names to make room. */
  layersInUse?(): unknown[];
  /** Is called before a batch of markers is stored to wait for the wasm. The fog uses this to record where markers go. */
  markersWillWait?(batch: Columns, replace: boolean): void;
  willRemoveMarkers?(keys: number[], hasWasm: boolean): void;
}

export interface ShapeTexts {
  /** The text of each shape that has one, by serial. */
  readonly texts: ReadonlyMap<number, string>;
  /** Changes whenever `texts` does. */
  readonly textRevision: number;
}

/** The map, as its parts see it. A point is in CSS pixels from the top left corner of the content box. */
export interface PartOwner extends Widget<MinimapOptionTable, MinimapCssTable> {
  readonly parts: readonly Part[];
  readonly calls: CallQueue;
  readonly parsers: FieldParsers;
  readonly layerSettings: LayerSettings;
  readonly shapes: ShapeTexts;
  /** Only an element has a shadow root. */
  readonly shadow: MinimapShadow | undefined;
  /** The other library's map that this map is attached to. */
  readonly baseMap: BaseMap | undefined;

  /** Sends every waiting change to the wasm, and returns the wasm if there is one. */
  currentWasm(): WasmInstance | undefined;
  /** Sends a message now, after all earlier changes. There is no answer if there is no wasm. */
  send<Fields extends unknown[], Answer>(message: Message<Fields, Answer>, ...fields: Fields): Answer | undefined;
  /** Like `send`, for a message that depends on the map's size. */
  sendSized<Fields extends unknown[], Answer>(message: Message<Fields, Answer>, ...fields: Fields): Answer | undefined;
  /** Call this in `willDraw` before a query about what the frame will show. */
  prepareFrame(wasm: WasmInstance): void;
  /** Changes markers, shapes or layer settings, and asks for a frame. Any key in `options` gives a `hud-error`. */
  changeData(change: (wasm: WasmInstance | undefined) => void, options?: unknown): void;

  /** The area that is drawn, from the corner of the border box, as it was last measured. */
  contentBox(): Rect;
  /** Like `contentBox`, but always measured now. A page may call a method straight after it resizes the element. */
  measure(): Rect;
  /** Checks a point that the page gives from the corner of the border box, and makes it relative to the content box. */
  parsePoint(x: unknown, y: unknown): MapPoint;
  /** Returns false if a listener cancelled the event. */
  emit<Type extends keyof MinimapEvents>(type: Type, detail: MinimapEvents[Type]["detail"]): boolean;
}

/** What is under a point. The label is looked up only if a tooltip needs it. */
export interface Hit<Picked> {
  picked: Picked;
  label(): string;
}

/** Runs a picking query. A thing that is right under the point wins over one that is within `slop` pixels. */
export function pickNear<Found>(
  map: PartOwner,
  query: Message<[MapPoint & { tolerance: number }], Found | undefined>,
  point: MapPoint,
  slop: number,
): Found | undefined {
  const pick = (tolerance: number) => map.sendSized(query, { ...point, tolerance });
  return pick(0) ?? (slop > 0 ? pick(slop) : undefined);
}
