import type { ImageSource } from "../../../widget/image-source.js";
import type { MapPoint, Marker, MarkerId } from "../../types.js";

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
  /** Arrowheads along a line or a polygon's edges, this many CSS pixels apart. `true` is 80. */
  arrows?: number | string | boolean | null | undefined;
  /** The colour inside a polygon or a circle. By default there is none. */
  fill?: string | number | null | undefined;
  layer?: string | number | null | undefined;
  /** The text of its tooltip. */
  label?: string | number | null | undefined;
  /** A name that `show-text` draws in the shape. */
  text?: string | number | null | undefined;
}

type Path = [x: number, y: number][];

/** A shape as the map holds it. A field that it lacks is absent. */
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

/** The fields of a marker or of a shape, apart from its id and its place. */
export type FeatureStyle = Omit<Marker, "id" | "x" | "y"> & Pick<Shape, "width" | "dash" | "arrows" | "fill">;

export interface DataOptions {
  /** Gives a feature's marker or shape fields, which win over the feature's properties. */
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

export type ShapeBatch = readonly (Shape | GeoJson)[] | GeoJson;

export interface PickedShape {
  id: string | number | undefined;
  /** The shape's present index in the map's list of shapes. */
  index: number;
}
