import type { ImageSource } from "../../../widget/image-source.js";
import type { MapPoint, Marker, MarkerId } from "../../types.js";

/** A world position, as `[x, y]` or `{ x, y }`. A third number is ignored. */
export type ShapePoint = ArrayLike<number> | MapPoint;

/** A shape has one of `line`, `polygon`, `circle`, `image` and `parts`. In an update, `undefined` keeps a field and `null` resets it. */
export interface Shape {
  /** Identifies the shape, so that you can update or remove it. Shapes and markers have separate ids. */
  id?: MarkerId | null | undefined;
  /** The points of a line. A single point draws a dot. */
  line?: readonly ShapePoint[] | undefined;
  /**
   * The points of a polygon, or a list of rings: the outline and then its holes. A ring may run in either direction,
   * and needn't repeat its first point. Where rings cross, the even-odd rule decides what is inside.
   */
  polygon?: readonly (readonly ShapePoint[])[] | readonly ShapePoint[] | undefined;
  /** Several lines and polygons that make one shape, as `getShape` gives them for a GeoJSON feature. */
  parts?: readonly Pick<Shape, "line" | "polygon">[] | undefined;
  /** The centre of a circle. */
  circle?: ShapePoint | undefined;
  /**
   * The radius of a circle, in world units. With `geo` it is metres on the globe, so a very large circle looks
   * egg-shaped.
   */
  radius?: number | undefined;
  /** An image to draw on the map. If it fails to load, the map fires `hud-error`. */
  image?: ImageSource | undefined;
  /** The area that `image` is stretched over, as `[minX, minY, maxX, maxY]`. */
  bounds?: readonly number[] | string | undefined;
  /** The colour of the stroke, as CSS or `0xRRGGBB`. The default is `--hud-color`. */
  color?: string | number | null | undefined;
  /** The width of the stroke in CSS pixels, at any zoom. The default is 2, or 0 for an image with no `color`. */
  width?: number | string | null | undefined;
  /** The lengths of a dash and a gap, as `[on, off]` in CSS pixels. An `on` of 0 draws round dots. */
  dash?: readonly number[] | string | null | undefined;
  /**
   * Draws arrowheads along a line or a polygon's edges, this many CSS pixels apart. `true` means 80. They point from
   * the first point toward the last, and grow with `width`.
   */
  arrows?: number | string | boolean | null | undefined;
  /** The colour inside a polygon or a circle. By default there is none. */
  fill?: string | number | null | undefined;
  /** The shape's layer, as a name or a number from 0 to 127. The default is 0. */
  layer?: string | number | null | undefined;
  /** The plain text of the shape's tooltip. */
  label?: string | number | null | undefined;
  /**
   * The text that `show-text` draws inside the shape, or halfway along a line. It is hidden while the shape is under
   * 16px across.
   */
  text?: string | number | null | undefined;
}

type Path = [x: number, y: number][];

/**
 * What `getShape` returns: the fields that the shape has. Colours are `#rrggbb` or `#rrggbbaa`. A GeoJSON feature with
 * several lines or polygons lists them in `parts`.
 */
export interface StoredShape {
  id: string | number;
  line?: Path;
  /** One ring or a list of rings, as it was given. */
  polygon?: Path | Path[];
  circle?: [x: number, y: number];
  radius?: number;
  image?: ImageSource;
  bounds?: number[];
  /** The lines and polygons of a GeoJSON feature that has several. */
  parts?: { line?: Path; polygon?: Path[] }[];
  /** `#rrggbb` or `#rrggbbaa`, as is `fill`. */
  color?: string;
  width?: number;
  dash?: [on: number, off: number];
  arrows?: number;
  fill?: string;
  layer?: string | number;
  label?: string;
  text?: string;
}

export interface StyledFeature {
  readonly type: "Feature";
  readonly id?: string | number | undefined;
  readonly geometry: { readonly type: string } | null;
  readonly properties: Readonly<Record<string, unknown>> | null;
}

/**
 * What the `style` function of `setData` returns: any fields of a marker or a shape, apart from the id and the
 * geometry.
 */
export type FeatureStyle = Omit<Marker, "id" | "x" | "y"> & Pick<Shape, "width" | "dash" | "arrows" | "fill">;

export interface DataOptions {
  /**
   * A function that is called with each feature, and returns fields for its marker or shape. These override the
   * feature's properties.
   */
  style?(feature: StyledFeature): FeatureStyle | null | undefined;
}

/** Any GeoJSON object of RFC 7946. */
export interface GeoJson {
  readonly type: string;
  readonly id?: unknown;
  readonly bbox?: unknown;
  readonly features?: unknown;
  readonly properties?: unknown;
  readonly geometry?: unknown;
  readonly geometries?: unknown;
  readonly coordinates?: unknown;
}

/** What `pushShapes` and `setShapes` take: a list of shapes, or GeoJSON, whose points are ignored. */
export type ShapeBatch = readonly (Shape | GeoJson)[] | GeoJson;

/** A shape that was picked, clicked or hovered over. `index` is its current index among the map's shapes. */
export interface PickedShape {
  id: string | number | undefined;
  /** The shape's present index in the map's list of shapes. */
  index: number;
}
