import { type Columns, FIELDS } from "../../data/columns.js";
import { MARKER_FIELDS } from "../../messages.js";

const [LAYER, TIME] = [MARKER_FIELDS.indexOf("layer"), MARKER_FIELDS.indexOf("time")];
/** The fields that a late fix leaves alone. */
const FIX_BITS = (["x", "y", "rotation", "time"] as const).reduce(
  (bits, name) => bits | (1 << MARKER_FIELDS.indexOf(name)),
  0,
);

/** Markers to push, or the keys of markers to remove. */
export type Write = Columns | number[];

function given({ fields }: Columns, bit: number, row: number): number | undefined {
  const column = fields[bit];
  return column?.[column.length > 1 ? row : 0];
}

export function hasTimes(write: Write): boolean {
  return !Array.isArray(write) && write.fields[TIME] !== undefined;
}

/** One batch with the effect of all these writes. `readsTime` tells the layers in which a late fix is dropped. */
export function merge(writes: readonly Write[], readsTime: (layer: number) => boolean): Columns {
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
      let kept = write.kept?.[row] ?? 0;
      const time = given(write, TIME, row) ?? Number.NaN;
      if (Number.isNaN(time)) kept |= 1 << TIME;
      else if (time < (fields[TIME]?.[place] as number) && !write.jump) {
        const layer = (kept & (1 << LAYER) ? undefined : given(write, LAYER, row)) ?? fields[LAYER]?.[place] ?? 0;
        if (readsTime(layer)) kept |= FIX_BITS;
      }
      for (let bit = 0; bit < fields.length; bit++) {
        const [value, to] = [given(write, bit, row), fields[bit]];
        if (value !== undefined && to && !(kept & (1 << bit))) to[place] = value;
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
