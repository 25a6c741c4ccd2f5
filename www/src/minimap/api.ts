import { colorProperty, commonCssProperties, inheritedProperty, textColorProperty } from "../css/properties.js";
import { fontCssProperties } from "../text/font-properties.js";
import type { HandleOptions, WidgetElement, WidgetEvents, WidgetHandle } from "../widget/api.js";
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
  /**
   * The area of the world that the map shows at zoom 1. By default, the map fits its data. A GeoJSON `bbox` works too,
   * with or without heights.
   */
  bounds: numbers<readonly [number, number, number, number]>(
    ["minX", "minY", "maxX", "maxY"],
    ([minX, minY, maxX, maxY], name) => {
      const mayCrossMeridian = minX > maxX && minX <= 180 && maxX >= -180 && minX - maxX < 360;
      if ((minX >= maxX && !mayCrossMeridian) || minY >= maxY) throw reversedBounds(name);
    },
    withoutHeights,
  ),
  ...minimapStyleOptions,
  /**
   * How many milliseconds a marker takes to move and turn to a new position, at a steady speed. Set it to the time
   * between your updates. With `auto`, each marker takes the time between its own last two positions.
   */
  glide: glideOption(0),
  /**
   * The URL of raster tiles, with `{z}`, `{x}` and `{y}` in it. The property also takes a function that loads each
   * tile.
   */
  tiles: tileSource(),
  /** Plain text in the bottom right corner, to credit the tiles or the data. For a link, use the slot `attribution`. */
  attribution: text(),
  /** The URL of a GeoJSON file, which the map fetches and passes to `setData`. */
  src: url(),
  /**
   * An image that holds icons in a grid of equal cells. A marker's `icon` is then the index of a cell, counted from 0
   * at the top left.
   */
  atlas: image(),
  /** The number of columns and rows in `atlas`. By default, the whole image is one icon. */
  atlasGrid: numbers<readonly [number, number]>(["cols", "rows"], (grid, name) => {
    if (!grid.every((count) => Number.isInteger(count) && count > 0))
      throw new RangeError(`${name} must be whole numbers from 1`);
    checkIconCount(grid[0] * grid[1], name);
  }),
  /** Lets the user move the view with the pointer, the wheel, touch and the keyboard. */
  interactive: flag(),
  /**
   * The controls to show: any of `zoom`, `compass` and `scale`, separated by spaces. They work without `interactive`. A
   * hud's handle has none.
   */
  controls: controlList(),
  /** Keeps the map moving after a drag, until it slows to a stop. */
  inertia: flag(),
  /** Lets the user select markers by dragging a box or a lasso round them. */
  select: choice("none", "box", "lasso"),
};

export const minimapCssProperties = {
  /** The colour of pings, and of dots, white icons and strokes that have no colour of their own. */
  color: commonCssProperties.color,
  /** The colour of the rings round selected markers, and of the box or the lasso. */
  selectionColor: colorProperty("dodgerblue", "Highlight"),
  /** This property has no effect on a map. Use `glide` to animate markers. */
  duration: commonCssProperties.duration,
  /** The colour of the texts on the map. Their halo is white or black, whichever contrasts more. */
  textColor: textColorProperty("CanvasText"),
  ...minimapStyleCssProperties,
  ...fontCssProperties,
  fontSize: inheritedProperty(),
  letterSpacing: inheritedProperty(),
};

export type MinimapOptionTable = typeof minimapOptions;
export type MinimapCssTable = typeof minimapCssProperties;

export interface MinimapMembers {
  /**
   * Adds markers, and updates those whose `id` is already on the map. In an update, `undefined` keeps a field and
   * `null` resets it.
   */
  pushMarkers(batch: MarkerBatch, options?: ChangeOptions): void;
  /**
   * Replaces all the markers. New markers are matched to old ones by `id`, or else by index, so `glide` and `follow`
   * continue.
   */
  setMarkers(batch: MarkerBatch, options?: ChangeOptions): void;
  /** Removes the markers with these ids. The rest keep their order. */
  removeMarkers(ids: MarkerId | Iterable<MarkerId>): void;
  /** Removes all the markers. */
  clearMarkers(): void;
  /** The number of markers on the map. */
  readonly markerCount: number;
  /** Returns the marker with this id, with the position that you last gave it. */
  getMarker(id: MarkerId): StoredMarker | null;
  /** Returns where the marker with this id is drawn now, which may be partway through a glide. */
  positionOf(id: MarkerId): MarkerPosition | null;
  /**
   * Adds shapes, and updates those whose `id` is already on the map. In an update, `undefined` keeps a field and `null`
   * resets it.
   */
  pushShapes(shapes: ShapeBatch): void;
  /** Replaces all the shapes. */
  setShapes(shapes: ShapeBatch): void;
  /** Removes the shapes with these ids. The rest keep their order. */
  removeShapes(ids: MarkerId | Iterable<MarkerId>): void;
  /** Removes all the shapes. */
  clearShapes(): void;
  /** The number of shapes on the map. */
  readonly shapeCount: number;
  /** Returns a copy of the shape with this id, in the form that `pushShapes` takes. */
  getShape(id: MarkerId): StoredShape | null;
  /**
   * Returns the markers that are inside the polygon or the circle with this id. It throws for an unknown id, a line or
   * an image.
   */
  markersIn(shapeId: MarkerId): PickedMarkers;
  /**
   * Replaces the map's contents with GeoJSON. Points become markers, and lines and polygons become shapes. `null`
   * clears both.
   */
  setData(data: GeoJson | readonly GeoJson[] | null, options?: DataOptions): void;
  /**
   * Replaces the named icons. If an image fails to load, the map fires `hud-error` and draws that icon's markers as
   * dots.
   */
  setIcons(icons: Icons | null): Promise<void>;
  /** Sets a layer's options. `undefined` keeps an option, and `null` resets it. */
  setLayer(name: string | number | null, options?: LayerOptions): void;
  /** The current view. Setting it calls `setView`, and setting `null` returns to the home view. */
  get view(): (MapView & { pitch: number }) | null;
  set view(view: Partial<MapView> | null);
  /** The current zoom level of a `geo` map, as Leaflet counts it. Setting it calls `setView`. */
  get zoomLevel(): number | null;
  set zoomLevel(level: number | null);
  /** Changes the fields of the view that you give, and keeps the others. Giving `x` or `y` stops `follow`. */
  setView(view: Partial<MapView>, options?: FlightOptions): void;
  /**
   * Moves the view so that all markers and shapes are in sight, apart from hidden ones. If the map has no `bounds`, a
   * fit of everything becomes the home view.
   */
  fit(options?: FitOptions): void;
  /** Keeps the marker with this id at the centre. A drag, a `fit` or `follow(null)` ends this. While no marker has the id, the view waits for it. */
  follow(id: MarkerId | null, options?: FollowOptions): void;
  /** The id of the marker that the view follows, or `null`. */
  readonly following: string | number | null;
  /**
   * Shows the child with `slot="popup"` beside the marker with this id, or beside a world position `{ x, y }`. It
   * throws for an unknown id. A hud's handle has no popup.
   */
  openPopup(at: MarkerId | MapPoint, options?: PopupOptions): void;
  /** Hides the popup, and returns the keyboard's focus to where it was. */
  closePopup(): void;
  /** Shows ripples that spread from a world position, to draw the user's eye. */
  ping(x: number, y: number, options?: PingOptions): void;
  /** Clears the fog within `radius` of a world position. The radius is in world units, or in metres with `geo`. */
  reveal(x: number, y: number, radius: number): void;
  /** Covers the whole map with fog again. Markers in a layer with `reveal` still clear the fog where they are. */
  resetFog(): void;
  /** Resolves to a PNG of the fog, which `loadFog` can restore. */
  saveFog(): Promise<Blob>;
  /**
   * Replaces the fog with a saved PNG, or with the alpha of any image. If the image can't be read, it rejects and the
   * fog doesn't change.
   */
  loadFog(image: ImageSource): Promise<void>;
  /** Returns the top visible marker at a point, which is given in CSS pixels from the top left corner. */
  pick(px: number, py: number): PickedMarker | null;
  /**
   * Returns the top shape whose stroke, fill or image is at a point, which is given in CSS pixels from the top left
   * corner.
   */
  pickShape(px: number, py: number): PickedShape | null;
  /** Returns the markers whose centres are in a rectangle, which is given as two corners in CSS pixels. */
  pickRect(x0: number, y0: number, x1: number, y1: number): PickedMarkers;
  /**
   * Returns the markers whose centres are in a polygon, which is given as `[[x, y], …]` in CSS pixels. It uses the
   * even-odd rule.
   */
  pickPolygon(points: readonly (readonly number[] | MapPoint)[]): PickedMarkers;
  /**
   * The ids of the selected markers, which are drawn with a ring. If no marker has an id, it holds indices. Setting it
   * fires no event.
   */
  get selection(): (string | number)[];
  set selection(ids: MarkerId | Iterable<MarkerId> | null | undefined);
  /**
   * Converts a world position to CSS pixels from the top left corner. It returns `null` for a position behind the
   * camera of a tilted map.
   */
  project(x: number, y: number): MapPoint | null;
  /**
   * Converts CSS pixels from the top left corner to a world position. It returns `null` for a point in the sky of a
   * tilted map.
   */
  unproject(px: number, py: number): MapPoint | null;
}

export interface MinimapEvents {
  /**
   * The user clicked or tapped a marker. Enter does the same for the marker that has the focus, or else the one at the
   * centre.
   */
  "hud-marker-click": CustomEvent<PickedMarker>;
  /** The user clicked where there is no marker and no cluster. The detail is the world position. */
  "hud-map-click": CustomEvent<Click<MapPoint>>;
  /** The user clicked a cluster. An `interactive` map then zooms in on it, unless you call `preventDefault()`. */
  "hud-cluster-click": CustomEvent<Click<PickedCluster>>;
  /** The user changed the selection. The detail is the whole selection. */
  "hud-select": CustomEvent<PickedMarkers>;
  /** The pointer moved onto a marker. The detail is `null` when it leaves. */
  "hud-marker-hover": CustomEvent<PickedMarker | null>;
  /** The user clicked or tapped a shape where no marker covers it. `hud-map-click` follows. */
  "hud-shape-click": CustomEvent<Click<PickedShape>>;
  /** The pointer moved onto a shape. The detail is `null` when it leaves. */
  "hud-shape-hover": CustomEvent<PickedShape | null>;
  /**
   * The view changed for any reason, including a resize, a followed marker and each frame of an animation. Changes that
   * are made together fire one event.
   */
  "hud-view-change": CustomEvent<MapView>;
  /** The view started to follow a marker, or stopped. `id` is `null` when it stops. */
  "hud-follow-change": CustomEvent<{ id: string | number | null }>;
  /** The popup closed, for any reason. `id` is its marker's id, or `null` if it was opened at a position. */
  "hud-popup-close": CustomEvent<{ id: string | number | null }>;
  /** The user is dragging a marker of a `draggable` layer. `phase` is `"start"`, `"move"` or `"end"`. */
  "hud-marker-drag": CustomEvent<DraggedMarker>;
}

type Events = WidgetEvents & MinimapEvents;

/** It is read as a number, as in earlier releases, so that their programs compile. It gives `"auto"` once that is set. */
interface GlideProperty {
  get glide(): number;
  set glide(glide: Glide);
}

/**
 * A map of dots, icons and shapes.
 * @slot - Children lie over the map, and keep their own clicks, drags and keys.
 * @slot popup - The card that `openPopup` shows.
 * @slot attribution - Replaces the text of `attribution`, for example with a link.
 * @slot no-gpu - Replaces the notice that shows when the map can't be drawn.
 * @csspart tooltip - The box that shows the `label` of the marker or the shape under the pointer.
 * @csspart popup - The box that holds and positions the popup.
 * @csspart attribution - The credit in the bottom right corner.
 * @csspart no-gpu - The notice that shows when the map can't be drawn.
 * @csspart controls - The box that holds all the buttons.
 * @csspart button - Each button of `controls`.
 * @csspart zoom - The box that holds the two zoom buttons.
 * @csspart zoom-in - The button that doubles the zoom.
 * @csspart zoom-out - The button that halves the zoom.
 * @csspart compass - The button whose needle points north. A click removes any rotation, and returns to the tilt of the
 * `pitch` attribute.
 * @csspart scale - The scale bar. It shows metres or kilometres with `geo`, and world units otherwise.
 */
export type HudMinimapElement = WidgetElement<Omit<MinimapOptionTable, "glide">, Events> &
  GlideProperty &
  MinimapMembers;
/** A map in a hud, as `addMinimap` returns it. */
export type MinimapHandle = Omit<WidgetHandle<MinimapOptionTable, MinimapCssTable, Events>, "glide"> &
  GlideProperty &
  MinimapMembers;
/** The options of `addMinimap`, and of the handle's `set`. */
export type MinimapOptions = HandleOptions<MinimapOptionTable, MinimapCssTable>;
