// Puts cells in order from left to right. If any of the text runs right to left, the browser lays the text out
// once, and we copy the order that it chose.

import { isWorker, lacksDom } from "../runtime/realm.js";
import { graphemes } from "./graphemes.js";
import { addToMeasuringRoot } from "./measuring-root.js";
import type { Cell } from "./number/reading.js";

export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const CONTROLS = /\p{Bidi_Control}/gu;
const [FORCE_LTR, FORCE_RTL] = ["\u202d", "\u202e"];
const MAX_REMEMBERED = 256;

/** A cell, or a part of one. A mark has the `text` to draw, and is split where its direction changes. */
interface Piece {
  index: number;
  text?: string;
}

const remembered = new Map<string, Piece[]>();
let hasWarned = false;

export function visualOrder(cells: readonly Cell[], symbols: readonly string[], direction: string): Piece[] {
  // Every wheel counts as the same symbol, so that the order doesn't change as they turn.
  const standIn = symbols.find((symbol) => /[\p{L}\p{N}]/u.test(symbol)) ?? "0";
  const texts = cells.map((cell) => (typeof cell === "string" ? cell : standIn));
  const isMixed = direction === "rtl" || RIGHT_TO_LEFT.test(texts.join(""));
  if (isMixed && isWorker && !hasWarned) {
    hasWarned = true;
    console.warn("hudlet: only a page can order a number among right-to-left text, so a worker keeps it as written");
  }
  if (!isMixed || lacksDom) {
    const pieces = cells.map((cell, index) =>
      typeof cell === "string" ? { index, text: cell.replace(CONTROLS, "") } : { index },
    );
    return pieces.filter(({ text }) => text !== "");
  }
  const key = JSON.stringify([direction, standIn, cells.map((cell) => typeof cell === "string" && cell)]);
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  const pieces = remembered.get(key) ?? joinRuns(layOut(texts, direction), cells);
  remembered.set(key, pieces);
  return pieces;
}

interface Letter {
  index: number;
  /** Its place among the visible letters of the text. */
  ordinal: number;
  text: string;
  x: number;
  isMirrored: boolean;
}

/** Every visible grapheme, from left to right. */
function layOut(texts: readonly string[], direction: string): Letter[] {
  const node = new Text();
  const spans = texts.flatMap((whole, index) =>
    graphemes(whole).flatMap((text) => {
      const start = node.length;
      // A bracket is doubled, since the order of the pair reveals whether the browser mirrors it.
      node.appendData(/\p{Bidi_Mirrored}/u.test(text) ? text + text : text);
      return text.replace(CONTROLS, "") ? [{ index, text, start, end: node.length }] : [];
    }),
  );
  const line = document.createElement("div");
  line.style.direction = direction;
  line.append(node);
  const remove = addToMeasuringRoot(line);
  const range = new Range();
  const middle = (start: number, length: number) => {
    range.setStart(node, start);
    range.setEnd(node, start + length);
    const widest = [...range.getClientRects()].sort((a, b) => b.width - a.width)[0];
    return widest ? widest.left + widest.width / 2 : 0;
  };
  const letters = spans.map(({ index, text, start, end }, ordinal) => {
    const x = middle(start, text.length);
    return { index, ordinal, text, x, isMirrored: middle(end - text.length, text.length) < x };
  });
  remove();
  return letters.sort((a, b) => a.x - b.x);
}

/** Letters of one mark that run the same way are drawn together, so that they join. */
function joinRuns(letters: readonly Letter[], cells: readonly Cell[]): Piece[] {
  const runs: { first: Letter; last: Letter; step: number; text: string }[] = [];
  for (const letter of letters) {
    const run = runs.at(-1);
    const step = run?.last.index === letter.index ? letter.ordinal - run.last.ordinal : 0;
    if (run && Math.abs(step) === 1 && run.step !== -step) {
      Object.assign(run, { last: letter, step, text: step > 0 ? run.text + letter.text : letter.text + run.text });
    } else runs.push({ first: letter, last: letter, step: letter.isMirrored ? -1 : 0, text: letter.text });
  }
  return runs.map(({ first: { index }, step, text }) =>
    typeof cells[index] === "string" ? { index, text: (step < 0 ? FORCE_RTL : FORCE_LTR) + text } : { index },
  );
}
