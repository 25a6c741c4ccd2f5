import type { Font } from "../text/font.js";
import { graphemes } from "../text/graphemes.js";
import type { Caption } from "../text/labels.js";
import { followsPage } from "./direction.js";

/** A long caption shrinks to no less than this share of its size, or this many CSS pixels. It is then cut short. */
const [LEAST_SHARE, LEAST_SIZE] = [0.8, 10];

/** Fits `text` into `width`. The font size that it would like and the width are in CSS pixels. */
export function fitCaption(font: Font, text: string, size: number, width: number, direction: string): Caption {
  const zoomFor = (size: number) => (size * font.scale) / font.em;
  const fits = (text: string, size: number) => font.measure(text, zoomFor(size)).advance <= (width - 1) * font.scale;
  const least = Math.min(size, Math.max(LEAST_SIZE, Math.round(LEAST_SHARE * size)));
  let [fitted, shown] = [size, text.trim()];
  while (fitted > least && !fits(shown, fitted)) fitted--;
  const letters = graphemes(shown);
  while (letters.pop() && !fits(shown, fitted)) shown = `${letters.join("").trimEnd()}…`;
  return { text: shown, zoom: zoomFor(fitted), direction: followsPage(text) ? direction : "ltr" };
}
