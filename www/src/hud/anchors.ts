/** The points of a box, in three rows of three. */
export const ANCHORS = [
  "top-left",
  "top",
  "top-right",
  "left",
  "center",
  "right",
  "bottom-left",
  "bottom",
  "bottom-right",
] as const;

export type Anchor = (typeof ANCHORS)[number];

/** How far across a box the point is, and how far down, each from 0 to 1. */
export function sharesOf(anchor: Anchor): [across: number, down: number] {
  const index = ANCHORS.indexOf(anchor);
  return [(index % 3) / 2, Math.floor(index / 3) / 2];
}
