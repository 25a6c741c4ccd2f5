// Markers' `text` and `label`, and which of them the wasm has yet to hear of.

import { MAX_TEXTS } from "../../../constants.js";
import type { Numbers } from "../../data/columns.js";
import { MarkerStrings, type StringColumn } from "./marker-strings.js";

/** With more keys than this, it is as quick to look at every marker. */
const MOST_CHANGED = 1 << 16;

export function checkTextCount(texts: ArrayLike<unknown>): void {
  if (texts.length <= MAX_TEXTS) return;
  const different = new Set();
  for (let row = 0; row < texts.length; row++)
    if (texts[row] && different.add(texts[row]).size > MAX_TEXTS) throw tooManyTexts("batch has");
}

export function tooManyTexts(subject: string): RangeError {
  return new RangeError(`${subject} more different texts than the limit of ${MAX_TEXTS.toLocaleString("en")}`);
}

export class MarkerTexts {
  readonly labels = new MarkerStrings();
  /** Each marker's `text`, which is drawn in place of the label. */
  readonly own = new MarkerStrings();
  /** True until a marker has a text or a label. */
  isEmpty = true;
  /** The keys of the markers whose texts may have changed. If there is no set, any text may have changed. */
  changed: Set<number> | undefined;

  /** What is drawn beside a marker. */
  shown(key: number, unnamedBefore: () => number): string {
    return (this.own.get(key, unnamedBefore) || this.labels.get(key, unnamedBefore)).trim();
  }

  write(length: number, keys: Numbers | undefined, labels?: StringColumn, texts?: StringColumn): void {
    this.labels.write(length, keys, labels);
    this.own.write(length, keys, texts);
    if (labels === undefined && texts === undefined) return;
    this.isEmpty = false;
    if (!keys || (this.changed?.size ?? 0) + length > MOST_CHANGED) this.changed = undefined;
    else for (let row = 0; row < length; row++) this.changed?.add(keys[row] as number);
    if (this.changed?.has(Number.NaN)) this.changed = undefined;
  }

  forget(key: number): void {
    this.labels.forget(key);
    this.own.forget(key);
  }
}
