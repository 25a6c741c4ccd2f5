import type { Rect } from "../runtime/messages.js";

/** Where a widget is in its target, in CSS pixels. */
export interface Placement extends Rect {
  clip?: Rect | undefined;
  /** Column-major, about the centre. */
  transform?: readonly number[] | undefined;
  opacity?: number | undefined;
  /** The device pixels from the rounded place to where the box really starts. Text is drawn at the real place. */
  shift?: number | undefined;
}

/** The `shift` of a box whose left edge is at this device pixel. Text has four places within a pixel. */
export const shiftAt = (left: number): number => Math.round(4 * (left - Math.round(left))) / 4;

/** The fewest device pixels that are whole CSS pixels too. Some browsers put a canvas only on the latter. */
export const gridStep = (scale: number): number => [scale, 2 * scale, 4 * scale].find(Number.isInteger) ?? 1;

function sameRect(a: Rect | undefined, b: Rect | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y && a?.width === b?.width && a?.height === b?.height;
}

export function samePlacement(a: Placement, b: Placement): boolean {
  return (
    sameRect(a, b) &&
    sameRect(a.clip, b.clip) &&
    a.transform === b.transform &&
    a.shift === b.shift &&
    a.opacity === b.opacity
  );
}

let lastScaling: readonly number[] = [];

/** The placement of a widget that CSS has enlarged by `zoom`, to fill `rect`. */
export function scaledInto(rect: Rect, zoom: number): Placement {
  if (zoom === 1) return rect;
  // Neighbours mostly have the same zoom, and a placement that keeps its matrix isn't sent again.
  if (lastScaling[0] !== zoom) lastScaling = [zoom, 0, 0, 0, 0, zoom, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  const [width, height] = [rect.width / zoom, rect.height / zoom];
  const [x, y] = [rect.x + (rect.width - width) / 2, rect.y + (rect.height - height) / 2];
  return { x, y, width, height, transform: lastScaling };
}

/** Converts a point of the target to a point from the widget's top left corner. */
export function toLocal(
  { x, y, width, height, transform }: Placement,
  targetX: number,
  targetY: number,
): { x: number; y: number } {
  if (!transform) return { x: targetX - x, y: targetY - y };
  // The widget is flat, so the matrix's third row and column play no part.
  const flattened = transform.map((entry, index) =>
    index === 10 ? 1 : index % 4 === 2 || index >> 2 === 2 ? 0 : entry,
  );
  const point = new DOMMatrix(flattened)
    .inverse()
    .transformPoint({ x: targetX - x - width / 2, y: targetY - y - height / 2 });
  return { x: point.x / point.w + width / 2, y: point.y / point.w + height / 2 };
}

/** How much finer atlases must be under a transform. The result changes in steps, so that a zoom seldom repaints them. */
export function magnification(matrix: readonly number[] | undefined): number {
  if (!matrix) return 1;
  const stretch = Math.max(Math.hypot(...matrix.slice(0, 2)), Math.hypot(...matrix.slice(4, 6)));
  return stretch > 1.01 ? Math.min(8, 2 ** Math.ceil(Math.log2(stretch))) : 1;
}
