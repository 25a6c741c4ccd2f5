import { fontCssProperties } from "../text/font-properties.js";
import type { HandleOptions, WidgetElement, WidgetEvents, WidgetHandle } from "../widget/api.js";
import { colorProperty, commonCssProperties, inheritedProperty, textColorProperty } from "../widget/css-properties.js";
import { type ImageSource, image } from "../widget/image-source.js";
import {
  type ChangeOptions,
  choice,
  commonOptions,
  describe,
  flag,
  type Option,
  parseNumber,
  text,
} from "../widget/options.js";
import { checkIconCount } from "./data/columns.js";
import { url } from "./data/data-source.js";
import { withoutHeights } from "./data/geojson.js";
import { minimapStyleCssProperties, minimapStyleOptions } from "./generated.js";
import { controlList } from "./interaction/control-list.js";
import { type Glide, glideOption } from "./layers/markers/glide.js";
import type { DataOptions, GeoJson, PickedShape, ShapeBatch, StoredShape } from "./layers/shapes/types.js";
import { tileSource } from "./layers/tiles/tile-template.js";
import type {
  Click,
  DraggedMarker,
  FitOptions,
  FlightOptions,
  FollowOptions,
  Icons,
  LayerOptions,
  MapPoint,
  MapView,
  MarkerBatch,
  MarkerId,
  MarkerPosition,
  PickedCluster,
  PickedMarker,
  PickedMarkers,
  PingOptions,
  PopupOptions,
  StoredMarker,
} from "./types.js";
import { reversedBounds } from "./view/view-options.js";

/** An option that is a fixed count of numbers, given as an array or as text with spaces or commas between them. */
function numbers<List extends readonly number[]>(
  names: string[],
  check: (list: List, name: string) => void,
  tidy = (list: number[]) => list,
): Option<List | null, string | List | null, string | readonly number[]> {
  const form = `"${names.join(" ")}"`;
  return {
    type: form,
    initial: null,
    echoes: true,
    parse(input, name) {
      const items: unknown =
        typeof input === "string"
          ? input.match(/[^\s,;x×[\]]+/gi)
          : ArrayBuffer.isView(input)
            ? [...(input as Float64Array)]
            : input;
      const list = Array.isArray(items) ? tidy(items.flat().map((item) => parseNumber(item, name))) : [];
      if (list.length !== names.length || list.some(Number.isNaN)) {
        throw new TypeError(`${name} must be ${names.length} numbers, ${form}, not ${describe(input)}`);
      }
      check(list as unknown as List, name);
      return list as unknown as List;
    },
  };
}

export const minimapOptions = {
  ...commonOptions,
  /** What is centred and just fits at zoom 1. By default the map fits its data. With `geo`, west may be above east. A GeoJSON `bbox` may have heights. */
  bounds: numbers<readonly [number, number, number, number]>(
    ["minX", "minY", "maxX", "maxY"],
    ([minX, minY, maxX, maxY], name) => {
      const mayCrossMeridian = minX > maxX && minX <= 180 && maxX >= -180 && minX - maxX < 360;
      if ((minX >= maxX && !mayCrossMeridian) || minY >= maxY) throw reversedBounds(name);
    },
    withoutHeights,
  ),
  ...minimapStyleOptions,
  /** Milliseconds over which a moved marker travels and turns to its new place. With `auto`, each marker takes the time between its last two fixes. */
  glide: glideOption(0),
  /** The URL of raster tiles, with `{z}`, `{x}` and `{y}` in it. The property also takes a function that gives each tile. */
  tiles: tileSource(),
  /** Plain text in the map's corner, to credit its tiles or its data. A child with `slot="attribution"` takes its place. */
  attribution: text(),
  /** The URL of GeoJSON, which is loaded as by `setData`. */
  src: url(),
  /** A sheet of icons, which needs no gaps. `icon` is a cell's index, from the top left. */
  atlas: image(),
  /** The sheet's columns and rows. By default it is one icon. */
  atlasGrid: numbers<readonly [number, number]>(["cols", "rows"], (grid, name) => {
    if (!grid.every((count) => Number.isInteger(count) && count > 0))
      throw new RangeError(`${name} must be whole numbers from 1`);
    checkIconCount(grid[0] * grid[1], name);
  }),
  /** Dragging, the wheel, a double click, pinching and keys move the view. */
  interactive: flag(),
  /** Any of `zoom`, `compass` and `scale`, with spaces between them. Only an element shows them. */
  controls: controlList(),
  /** A released drag glides to a stop. */
  inertia: flag(),
  /** Dragging selects markers with this shape, and gives `hud-select`. */
  select: choice("none", "box", "lasso"),
};

export const minimapCssProperties = {
  /** The colour of pings, and of dots and strokes that have none. */
  color: commonCssProperties.color,
  /** The colour of the rings round selected markers, and of the box or the lasso. */
  selectionColor: colorProperty("dodgerblue", "Highlight"),
  /** It has no effect on a map, whose markers move as `glide` says. */
  duration: commonCssProperties.duration,
  /** The colour of markers' texts. Their halo is white or black, whichever stands out from it. */
  textColor: textColorProperty("CanvasText"),
  ...minimapStyleCssProperties,
  ...fontCssProperties,
  fontSize: inheritedProperty(),
  letterSpacing: inheritedProperty(),
};

export type MinimapOptionTable = typeof minimapOptions;
export type MinimapCssTable = typeof minimapCssProperties;

export interface MinimapMembers {
  /** Appends markers. A marker whose `id` is known is updated: `undefined` keeps a field and `null` resets it. */
  pushMarkers(batch: MarkerBatch, options?: ChangeOptions): void;
  /** Replaces all the markers. They match the old ones by `id`, else by index, so `glide` and `follow` go on. */
  setMarkers(batch: MarkerBatch, options?: ChangeOptions): void;
  /** Removes the markers with these ids. The rest keep their order. */
  removeMarkers(ids: MarkerId | Iterable<MarkerId>): void;
  /** Removes all the markers. */
  clearMarkers(): void;
  /** How many markers there are. */
  readonly markerCount: number;
  /** The marker with this id, at the place that it was last given. */
  getMarker(id: MarkerId): StoredMarker | null;
  /** Where the marker with this id is drawn now, in mid-glide too. */
  positionOf(id: MarkerId): MarkerPosition | null;
  /** Appends shapes. A shape whose `id` is known is updated: `undefined` keeps a field and `null` resets it. */
  pushShapes(shapes: ShapeBatch): void;
  /** Replaces all the shapes. */
  setShapes(shapes: ShapeBatch): void;
  /** Removes the shapes with these ids. The rest keep their order. */
  removeShapes(ids: MarkerId | Iterable<MarkerId>): void;
  /** Removes all the shapes. */
  clearShapes(): void;
  /** How many shapes there are. */
  readonly shapeCount: number;
  /** The shape with this id, in the form that `pushShapes` takes. */
  getShape(id: MarkerId): StoredShape | null;
  /** The markers inside a polygon or a circle, at the places that they were last given, even if they are hidden or out of view. */
  markersIn(shapeId: MarkerId): PickedMarkers;
  /** Replaces the markers with the points of any GeoJSON, and the shapes with the rest. */
  setData(data: GeoJson | readonly GeoJson[] | null, options?: DataOptions): void;
  /** Replaces the named icons. An image that fails gives a `hud-error`, and its markers are dots. */
  setIcons(icons: Icons | null): Promise<void>;
  /** Sets how a layer looks and acts. The first mention of a name puts it above the others. */
  setLayer(name: string | number | null, options?: LayerOptions): void;
  /** What the map looks at. Setting it is as `setView`, and `null` goes back to the bounds. */
  get view(): MapView | null;
  set view(view: Partial<MapView> | null);
  /** With `geo`, the zoom as Leaflet counts it: the world is 256 × 2^level CSS pixels wide. Setting it is as `setView`. */
  get zoomLevel(): number | null;
  set zoomLevel(level: number | null);
  /** Changes the parts that it is given, at once or in a flight of `duration` ms. An `x` or a `y` lets go of a followed marker. */
  setView(view: Partial<MapView>, options?: FlightOptions): void;
  /** Shows everything whole, or the markers and shapes with these `ids`. If the map has no `bounds`, a fit of everything becomes the home view, which is zoom 1. */
  fit(options?: FitOptions): void;
  /** Keeps a marker at the centre and, with `rotate`, its heading at the top. `null` lets go. */
  follow(id: MarkerId | null, options?: FollowOptions): void;
  /** The id that the view follows, or `null`. */
  readonly following: string | number | null;
  /** Shows the child with `slot="popup"` beside the marker with this id, or beside a place in the world. Only an element has a popup. */
  openPopup(at: MarkerId | MapPoint, options?: PopupOptions): void;
  /** Hides the popup, and returns the keyboard's focus to where it was. */
  closePopup(): void;
  /** Sends ripples out from a place in the world. */
  ping(x: number, y: number, options?: PingOptions): void;
  /** Clears the fog within `radius` of a place in the world. With `geo`, the radius is in metres. */
  reveal(x: number, y: number, radius: number): void;
  /** Covers everything again. Markers on layers with `reveal` still clear the fog where they are. */
  resetFog(): void;
  /** A PNG whose alpha is the fog. */
  saveFog(): Promise<Blob>;
  /** Replaces the fog with a saved one, or with any image's alpha. It rejects if the image can't be read. */
  loadFog(image: ImageSource): Promise<void>;
  /** The top marker that is seen at a point, in CSS pixels from the top left corner. */
  pick(px: number, py: number): PickedMarker | null;
  /** The top shape whose stroke, fill or image is at a point, in CSS pixels from the top left corner. */
  pickShape(px: number, py: number): PickedShape | null;
  /** The markers whose centres are in the box between two corners, in CSS pixels. */
  pickRect(x0: number, y0: number, x1: number, y1: number): PickedMarkers;
  /** The markers whose centres are in a polygon, by the even-odd rule. */
  pickPolygon(points: readonly (readonly number[] | MapPoint)[]): PickedMarkers;
  /** The ids that are drawn highlighted. Where no marker has an id, they are indices. */
  get selection(): (string | number)[];
  set selection(ids: MarkerId | Iterable<MarkerId> | null | undefined);
  /** From the world to CSS pixels from the top left corner. It is `null` for a place behind the camera of a tilted map. */
  project(x: number, y: number): MapPoint | null;
  /** The reverse of `project`. It is `null` for a point in the sky. */
  unproject(px: number, py: number): MapPoint | null;
}

export interface MinimapEvents {
  /** A marker was clicked or tapped, or Enter was pressed with it in focus or at the centre. */
  "hud-marker-click": CustomEvent<PickedMarker>;
  /** A click on no marker and no cluster, at this place in the world. */
  "hud-map-click": CustomEvent<Click<MapPoint>>;
  /** A cluster was clicked. Unless this is cancelled, an interactive map then zooms in on it. */
  "hud-cluster-click": CustomEvent<Click<PickedCluster>>;
  /** A drag or a key changed the selection. The event gives the whole selection. */
  "hud-select": CustomEvent<PickedMarkers>;
  /** The pointer is over another marker, or over none. */
  "hud-marker-hover": CustomEvent<PickedMarker | null>;
  /** A shape was clicked or tapped, with no marker in the way. */
  "hud-shape-click": CustomEvent<Click<PickedShape>>;
  /** The pointer is over another shape, or over none. */
  "hud-shape-hover": CustomEvent<PickedShape | null>;
  /** The view changed, by a gesture, a call, a flight, a followed marker, a resize, new bounds or the map's own fit. Changes made together give one event. */
  "hud-view-change": CustomEvent<MapView>;
  /** The view follows another marker, or none. */
  "hud-follow-change": CustomEvent<{ id: string | number | null }>;
  /** The popup closed, for any reason. `id` is its marker's, or `null` if it was at a place. */
  "hud-popup-close": CustomEvent<{ id: string | number | null }>;
  /** A marker of a `draggable` layer is being moved. `phase` is `"start"`, `"move"` or `"end"`. */
  "hud-marker-drag": CustomEvent<DraggedMarker>;
}

type Events = WidgetEvents & MinimapEvents;

/** It is read as a number, as in earlier releases, so that their programs compile. It gives `"auto"` once that is set. */
interface GlideProperty {
  get glide(): number;
  set glide(glide: Glide);
}

/** A map of dots, icons and shapes. Its children lie over it. */
export type HudMinimapElement = WidgetElement<Omit<MinimapOptionTable, "glide">, Events> &
  GlideProperty &
  MinimapMembers;
export type MinimapHandle = Omit<WidgetHandle<MinimapOptionTable, MinimapCssTable, Events>, "glide"> &
  GlideProperty &
  MinimapMembers;
export type MinimapOptions = HandleOptions<MinimapOptionTable, MinimapCssTable>;
