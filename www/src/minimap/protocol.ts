// As in `src/web/minimap.rs`.

export const Message = {
  style: 0,
  size: 1,
  view: 2,
  follow: 3,
  drag: 4,
  fit: 5,
  restoreFit: 6,
  layer: 7,
  ping: 8,
  aliases: 9,
  resetView: 10,
  remove: 11,
} as const;

export const Question = {
  /** The count, and the highest icon number. */
  count: 0,
  view: 1,
  project: 2,
  unproject: 3,
  /** Answered as `find` is. */
  pick: 4,
  /** A marker's slot, index and key, then its fields. */
  find: 5,
  unnamedBefore: 6,
  /** The view, with NaN where it is the default, then the fitted bounds if there are any. */
  viewState: 7,
} as const;
