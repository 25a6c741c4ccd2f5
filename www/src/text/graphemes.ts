let segmenter: Intl.Segmenter | undefined;

/** The first `most` graphemes of `text`. */
export function graphemes(text: string, most = Number.POSITIVE_INFINITY): string[] {
  segmenter ??= new Intl.Segmenter();
  const found: string[] = [];
  for (const { segment } of segmenter.segment(text)) if (found.push(segment) >= most) break;
  return found;
}
