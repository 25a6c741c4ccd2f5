import type { ImageSource } from "../../../widget/image-source.js";
import type { MapPoint, MarkerId } from "../../types.js";

/** `[x, y]`. A third number is ignored. */
export type ShapePoint = ArrayLike<number> | MapPoint;

/** A shape has one of `line`, `polygon`, `circle` and `image`. In an update, `undefined` keeps a field and `null` resets it. */
export interface Shape {
  id?: MarkerId | null | undefined;
  line?: readonly ShapePoint[] | undefined;
  /** One ring, or a list of the outer ring and the holes. A ring may wind either way, and needn't repeat its first point. */
  polygon?: readonly (readonly ShapePoint[])[] | readonly ShapePoint[] | undefined;
  /** The centre. */
  circle?: ShapePoint | undefined;
  /** A circle's radius, in the world's units, which are metres with `geo`. */
  radius?: number | undefined;
  image?: ImageSource | undefined;
  /** What the image is stretched over: `[minX, minY, maxX, maxY]`. */
  bounds?: readonly number[] | string | undefined;
  /** The stroke's colour, as CSS or `0xRRGGBB`. By default, `--hud-color`. */
  color?: string | number | null | undefined;
  /** The stroke's width, in CSS pixels: by default 2, and 0 for an image with no `color`. */
  width?: number | string | null | undefined;
  /** `[on, off]`, in CSS pixels. An `on` of 0 gives dots. */
  dash?: readonly number[] | string | null | undefined;
  /** The colour inside a polygon or a circle. By default there is none. */
  fill?: string | number | null | undefined;
  layer?: string | number | null | undefined;
  /** The text of its tooltip. */
  label?: string | number | null | undefined;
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

export type ShapeBatch = readonly (Shape | GeoJson)[] | GeoJson;

export interface PickedShape {
  id: string | number | undefined;
  /** The shape's present index in the map's list of shapes. */
  index: number;
}
