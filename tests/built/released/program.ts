// Uses every type and member as release 0.1.0 declared it. The types written out here are that release's.

import * as hudlet from "hudlet";
import type { JSX } from "react";

declare function some<Type>(): Type;
/** Compiles if a `Given` can be used as a `Wanted`. */
declare function fits<_Given extends Wanted, Wanted>(): void;
/** Compiles if there are no names, and otherwise the error lists them. */
declare function none<_Names extends never>(): void;

type IsAny<Type> = 0 extends 1 & Type ? true : false;
type Same<A, B> = IsAny<A> extends true ? false : [A, B] extends [B, A] ? true : false;
type Identical<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type IsWritable<Type, Name extends keyof Type> = Identical<
  Pick<Type, Name>,
  { -readonly [Key in keyof Pick<Type, Name>]: Pick<Type, Name>[Key] }
>;

/** The properties that can't be both read and written as they were. */
type Changed<Today, Released> = {
  [Name in keyof Released]-?: Name extends keyof Today
    ? [Same<Today[Name], Released[Name]>, IsWritable<Today, Name>] extends [true, true]
      ? never
      : Name
    : Name;
}[keyof Released];

/** The options that are gone, or take less than they did. */
type Narrowed<Today, Released> = {
  [Name in keyof Released]-?: Name extends keyof Today
    ? Pick<Released, Name> extends Pick<Today, Name>
      ? never
      : Name
    : Name;
}[keyof Released];

type Optional<Fields> = { [Name in keyof Fields]?: Fields[Name] | null | undefined };
type Each<Names extends string, Type> = Record<Names, Type>;
type Numeric = number | string;
type Color = number | string;

// Values that users both make and receive.

type Amount = number | bigint | string;
type Backend = "webgpu" | "webgl2" | "svg" | "none";
type MarkerId = string | number | bigint;
type ImageSource =
  string | URL | Blob | ImageData | ImageBitmap | HTMLImageElement | HTMLCanvasElement | OffscreenCanvas;
type ChangeOptions = { animate?: boolean | undefined };
type Configuration = Optional<{ backend: Backend | "auto"; baseUrl: string | URL }>;
type HudErrorDetail = { message: string; error: Error };
type StackPart = { value: Numeric | null | undefined; color?: Color | null | undefined };
type Stats = { backend: Backend } & Each<"frames" | "drawCalls" | "widgets" | "wasmBytes" | "gpuBytes", number>;
type MapPoint = Each<"x" | "y", number>;
type MapView = Each<"x" | "y" | "zoom" | "rotation", number>;
type PickedMarker = { id: string | number | undefined } & Each<"index" | "x" | "y", number>;
type StoredMarker = { id: string | number; index: number } & Partial<
  Each<"x" | "y" | "rotation" | "size", number> &
    Each<"icon" | "layer", string | number> &
    Each<"color" | "label", string> & { pinned: boolean }
>;
type Marker = Optional<
  Each<"x" | "y" | "icon" | "rotation" | "size" | "color" | "layer" | "label", Numeric> & {
    id: MarkerId;
    pinned: boolean | Numeric;
  }
>;
type MarkerColumns = {
  [Field in keyof Marker]?: Marker[Field] | (Iterable<Marker[Field] | bigint> & { readonly length: number });
};
type GeoJson = { readonly type: string };
type MarkerBatch =
  | readonly (Marker | GeoJson)[]
  | MarkerColumns
  | GeoJson
  | { readonly numRows: number; getChild(name: never): unknown };
type IconSheet = { image: ImageSource; frames: object | string };
type Icons = Record<string, ImageSource> | IconSheet;

fits<Same<hudlet.Amount, Amount>, true>();
fits<Same<hudlet.Backend, Backend>, true>();
fits<Same<hudlet.MarkerId, MarkerId>, true>();
fits<Same<hudlet.ImageSource, ImageSource>, true>();
none<Changed<hudlet.ChangeOptions, ChangeOptions>>();
none<Changed<hudlet.Configuration, Configuration>>();
none<Changed<hudlet.HudErrorDetail, HudErrorDetail>>();
none<Changed<hudlet.StackPart, StackPart>>();
none<Changed<hudlet.Stats, Stats>>();
none<Changed<hudlet.MapPoint, MapPoint>>();
none<Changed<hudlet.MapView, MapView>>();
none<Changed<hudlet.PickedMarker, PickedMarker>>();
none<Changed<hudlet.StoredMarker, StoredMarker>>();
none<Changed<hudlet.Marker, Marker>>();
none<Changed<hudlet.IconSheet, IconSheet>>();
none<Narrowed<hudlet.MarkerColumns, MarkerColumns>>();

// What users make can gain no required field.
fits<ChangeOptions, hudlet.ChangeOptions>();
fits<Configuration, hudlet.Configuration>();
fits<StackPart, hudlet.StackPart>();
fits<MapPoint, hudlet.MapPoint>();
fits<MapView, hudlet.MapView>();
fits<Marker, hudlet.Marker>();
fits<MarkerColumns, hudlet.MarkerColumns>();
fits<MarkerBatch, hudlet.MarkerBatch>();
fits<IconSheet, hudlet.IconSheet>();
fits<Icons, hudlet.Icons>();

// What all widgets share. Methods are written as properties, whose parameters the compiler checks strictly.

type Settles = { readonly settled: Promise<void> };
type Layout = Each<"x" | "y" | "width" | "height", number> & {
  transform: ArrayLike<number> | DOMMatrixReadOnly | null;
  font: string | null;
  align: "start" | "end" | "left" | "right" | "center";
};
type CssOptions<Own = unknown> = {
  [Name in keyof (Each<"color" | "duration", Numeric> & Own)]?:
    | (Each<"color" | "duration", Numeric> & Own)[Name]
    | null;
};
type Handle<Options> = EventTarget & Settles & { set: (options: Options) => void; remove: () => void };

// The ring.

type RingSettings = Each<"counterclockwise" | "sliver" | "laps" | "indeterminate" | "meter", boolean> & {
  label: string;
  cap: "butt" | "round";
};
type RingLevels = "value" | "progress" | "origin";
type RingNumbers = "min" | "max" | "startAngle" | "sweep" | "segments" | "segmentGap";
type RingLists = {
  thresholds: string | readonly StackPart[] | null;
  stack: readonly StackPart[] | null;
  mask: ImageSource | null;
};
type RingProperties = RingSettings & RingLists & Each<RingLevels, number | null> & Each<RingNumbers, number>;
type RingProps = Optional<RingSettings & RingLists & Each<RingLevels | RingNumbers, Numeric>>;
type RingCss = CssOptions<
  Each<"trackColor" | "thickness" | "outlineWidth" | "outlineColor", Numeric> & { gradient: string }
>;
type RingOptions = RingProps & RingCss & Optional<Layout>;
type RingMembers = { setProgress: (fraction: Numeric | null | undefined, options?: ChangeOptions) => void };

none<Changed<hudlet.HudRingElement, RingProperties>>();
none<Changed<hudlet.RingHandle, RingProperties & RingCss & Layout>>();
none<Narrowed<hudlet.RingOptions, RingOptions>>();
fits<hudlet.HudRingElement, HTMLElement & Settles & RingMembers>();
fits<hudlet.RingHandle, Handle<RingOptions> & RingMembers>();

// The counter.

type CounterSettings = Each<"label" | "text" | "prefixText" | "suffixText", string> &
  Each<"wrap" | "analog", boolean> &
  Each<"strip" | "blurStrip" | "overlay", ImageSource | null> & {
    value: Amount | null;
    format: Intl.NumberFormatOptions | null;
    symbols: string | readonly string[] | null;
    groups: string | readonly number[] | null;
    look: "plain" | "drum" | "digital";
    roll: "geared" | "direct";
    motionBlur: "accurate" | "cheap" | "none";
    overlayMode: "overlay" | "cover";
  };
type CounterNumbers = Each<"digits" | "visibleSymbols" | "blurMax" | "blurLength" | "overlayStrength", number> &
  Each<"decimals" | "base", number | null> &
  Each<"rollExponent" | "blurAmount", number | "auto">;
type CounterProperties = CounterSettings & CounterNumbers & { locale: string | null };
type CounterProps = Optional<CounterSettings & Each<keyof CounterNumbers, Numeric> & { locale: string | Intl.Locale }>;
type CounterCss = CssOptions<Each<"wheelColor" | "dividerWidth" | "dividerColor", Numeric>>;
type CounterOptions = CounterProps & CounterCss & Optional<Layout>;
type CounterMembers = {
  setAmount: (amount: Amount | null | undefined, options?: ChangeOptions) => void;
  setText: (text: string | null | undefined, options?: ChangeOptions) => void;
  readonly formatted: string;
};

none<Changed<hudlet.HudCounterElement, CounterProperties>>();
none<Changed<hudlet.CounterHandle, CounterProperties & CounterCss & Layout>>();
none<Narrowed<hudlet.CounterOptions, CounterOptions>>();
fits<hudlet.HudCounterElement, HTMLElement & Settles & CounterMembers>();
fits<hudlet.CounterHandle, Handle<CounterOptions> & CounterMembers>();

// The minimap.

type MinimapSettings = Each<"yUp" | "geo" | "interactive", boolean> &
  Each<"atlas" | "background" | "mask", ImageSource | null> & { label: string; shape: "rect" | "circle" };
type MinimapProperties = MinimapSettings &
  Each<"fade" | "glide", number> & {
    bounds: string | readonly [number, number, number, number] | null;
    atlasGrid: string | readonly [number, number] | null;
  };
type MinimapProps = Optional<
  MinimapSettings & Each<"fade" | "glide", Numeric> & Each<"bounds" | "atlasGrid", string | readonly number[]>
>;
type MinimapOptions = MinimapProps & CssOptions & Optional<Layout>;
type MinimapMembers = {
  pushMarkers: (batch: MarkerBatch) => void;
  setMarkers: (batch: MarkerBatch) => void;
  removeMarkers: (ids: MarkerId | Iterable<MarkerId>) => void;
  clearMarkers: () => void;
  readonly markerCount: number;
  getMarker: (id: MarkerId) => StoredMarker | null;
  setIcons: (icons: Icons | null) => Promise<void>;
  setLayer: (
    name: string | number | null,
    options?: { visible?: boolean | undefined; opacity?: number | undefined },
  ) => void;
  view: MapView | null;
  setView: (view: Partial<MapView>) => void;
  fit: () => void;
  follow: (id: MarkerId | null, options?: { rotate?: boolean | undefined }) => void;
  ping: (x: number, y: number, options?: { color?: Color | undefined }) => void;
  pick: (px: number, py: number) => PickedMarker | null;
  project: (x: number, y: number) => MapPoint | null;
  unproject: (px: number, py: number) => MapPoint | null;
};

none<Changed<hudlet.HudMinimapElement, MinimapProperties>>();
none<Changed<hudlet.MinimapHandle, MinimapProperties & CssOptions & Layout>>();
none<Narrowed<hudlet.MinimapOptions, MinimapOptions>>();
fits<hudlet.HudMinimapElement, HTMLElement & Settles & MinimapMembers>();
fits<hudlet.MinimapHandle, Handle<MinimapOptions> & MinimapMembers>();
some<hudlet.HudMinimapElement>().view = some<Partial<MapView> | null>();
some<hudlet.MinimapHandle>().view = some<Partial<MapView> | null>();

// The module, and its tags.

type Class<Instance> = { new (): Instance; readonly prototype: Instance };
type Tags = {
  "hud-ring": hudlet.HudRingElement;
  "hud-counter": hudlet.HudCounterElement;
  "hud-minimap": hudlet.HudMinimapElement;
  "hud-stage": hudlet.HudStageElement;
};
type Hud = Settles & {
  addRing: (options?: RingOptions) => hudlet.RingHandle;
  addCounter: (options?: CounterOptions) => hudlet.CounterHandle;
  addMinimap: (options?: MinimapOptions) => hudlet.MinimapHandle;
  destroy: () => void;
};

fits<hudlet.Hud, Hud>();
fits<hudlet.HudStageElement, HTMLElement & Settles>();
none<Changed<HTMLElementTagNameMap, Tags>>();
hudlet satisfies {
  configure: (configuration: Configuration) => void;
  createHud: (canvas: HTMLCanvasElement) => Promise<hudlet.Hud>;
  ready: () => Promise<{ backend: Backend }>;
  stats: () => Stats;
  HudRingElement: Class<Tags["hud-ring"]>;
  HudCounterElement: Class<Tags["hud-counter"]>;
  HudMinimapElement: Class<Tags["hud-minimap"]>;
  HudStageElement: Class<Tags["hud-stage"]>;
};

// Events.

type ErrorEvents = { "hud-error": CustomEvent<HudErrorDetail> };
type WidgetEvents = ErrorEvents & { "hud-settle": Event };
type MapEvents = {
  "hud-marker-click": CustomEvent<PickedMarker>;
  "hud-marker-hover": CustomEvent<PickedMarker | null>;
  "hud-view-change": CustomEvent<MapView>;
};
type Listeners<Events> = { [Type in keyof Events]: (event: Events[Type]) => void };
const on = some<Listeners<WidgetEvents & MapEvents>>();

for (const target of [
  some<hudlet.HudRingElement>(),
  some<hudlet.HudCounterElement>(),
  some<hudlet.RingHandle>(),
  some<hudlet.CounterHandle>(),
] as const) {
  target.addEventListener("hud-settle", on["hud-settle"], { once: true });
  target.addEventListener("hud-error", on["hud-error"], true);
  target.removeEventListener("hud-error", on["hud-error"], { capture: true });
}
for (const map of [some<hudlet.HudMinimapElement>(), some<hudlet.MinimapHandle>()] as const) {
  map.addEventListener("hud-settle", on["hud-settle"]);
  map.addEventListener("hud-error", on["hud-error"]);
  map.addEventListener("hud-marker-click", on["hud-marker-click"]);
  map.addEventListener("hud-marker-hover", on["hud-marker-hover"]);
  map.addEventListener("hud-view-change", on["hud-view-change"]);
  map.removeEventListener("hud-view-change", on["hud-view-change"]);
}
fits<GlobalEventHandlersEventMap, ErrorEvents & MapEvents>();

// JSX.

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : "";
type JsxProps<Element, Props, Events> = Props & { [Name in keyof Props as KebabCase<Name>]?: Props[Name] } & {
  [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void;
} & {
  className?: string;
  style?: { width?: number; "--hud-color"?: string };
  ref?: { current: Element | null } | ((element: Element | null) => void) | null;
};
type Jsx = JSX.IntrinsicElements;

none<Narrowed<Jsx["hud-ring"], JsxProps<Tags["hud-ring"], RingProps, WidgetEvents>>>();
none<Narrowed<Jsx["hud-counter"], JsxProps<Tags["hud-counter"], CounterProps, WidgetEvents>>>();
none<Narrowed<Jsx["hud-minimap"], JsxProps<Tags["hud-minimap"], MinimapProps, WidgetEvents & MapEvents>>>();
none<Narrowed<Jsx["hud-stage"], JsxProps<Tags["hud-stage"], unknown, ErrorEvents>>>();
