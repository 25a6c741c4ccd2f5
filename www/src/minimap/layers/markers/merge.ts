import { type Columns, FIELDS } from "../../data/columns.js";

/** Markers to push, or the keys of markers to remove. */
export type Write = Columns | number[];

/** One batch with the effect of all these writes. */
export function merge(writes: readonly Write[]): Columns {
  const batches = writes.filter((write): write is Columns => !Array.isArray(write));
  const most = batches.reduce((sum, { length }) => sum + length, 0);
  const keys = batches.some((batch) => batch.keys) ? new Float64Array(most).fill(Number.NaN) : undefined;
  const fields = FIELDS.map(([, Typed, initial], bit) =>
    batches.some((batch) => batch.fields[bit]) ? new Typed(most).fill(initial) : undefined,
  );
  const places = new Map<number, number>();
  const removed = new Uint8Array(most);
  let length = 0;
  for (const write of writes) {
    if (Array.isArray(write)) {
      for (const key of write) {
        const place = places.get(key);
        if (place !== undefined) removed[place] = 1;
        places.delete(key);
      }
      continue;
    }
    for (let row = 0; row < write.length; row++) {
      const key = write.keys?.[row] ?? Number.NaN;
      const place = places.get(key) ?? length++;
      if (keys && !Number.isNaN(key)) {
        places.set(key, place);
        keys[place] = key;
      }
      for (let bit = 0; bit < fields.length; bit++) {
        const [from, to] = [write.fields[bit], fields[bit]];
        if (from && to && !((write.kept?.[row] ?? 0) & (1 << bit)))
          to[place] = from[from.length > 1 ? row : 0] as number;
      }
    }
  }
  const stays = (_: number, place: number) => place < length && !removed[place];
  return {
    length: removed.filter(stays).length,
    keys: keys?.filter(stays),
    fields: fields.map((field) => field?.filter(stays)),
  };
}
