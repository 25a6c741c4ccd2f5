// Checks CSS values with no browser. These checks refuse what a browser would. `plain-css.ts` then refuses the values that
// only a page could resolve, such as a length in `em`.

import { splitList } from "../widget/options.js";
import { parseCssColor } from "./color.js";

const FONT = /^((?:[\w-]+ )*?)([\d.]+)(px|pt)(?: ?\/ ?\S+)? ([^;{}<>]+)$/;
const FONT_WORD = /^(normal|italic|oblique|small-caps|bold|bolder|lighter|\d+|([a-z]+-)?(condensed|expanded))$/;
const FUNCTION = /^[\w-]+\(.*\)$/;

const isColor = (css: string) => parseCssColor(css.replace(/currentcolor/gi, "red")) !== undefined;

function isStop(stop: string): boolean {
  const [color = "", ...places] = splitList(stop, / /);
  return isColor(color) && places.every((place) => /^-?[\d.]+(%|px)$|^0$/.test(place));
}

const CHECKS: Record<string, (css: string) => unknown> = {
  color: isColor,
  "background-image": (css) => splitList(css.slice("linear-gradient(".length, -1), /,/).every(isStop),
  "padding-top": (css) => /^[\d.]+(%|px|r?em|v[wh]|ch|pt|[cm]m|in)$/.test(css) || FUNCTION.test(css),
  "transition-duration": (css) => /^[\d.]+m?s$/.test(css) || FUNCTION.test(css),
  "animation-timing-function": (css) => /^(linear|ease|step|cubic-bezier)/.test(css),
  font: (css) => /\d[a-z%]+[ /]/.test(css),
};

export const supportsCss = (property: string, value: string): boolean =>
  Boolean(CHECKS[property]?.(value.trim()) ?? true);

/** The longhands of a `font` whose size is in `px` or `pt`. */
export function parseFont(css: string): Record<string, string> | undefined {
  const [, start = "", size, unit, fontFamily] = FONT.exec(css.trim().replace(/\s+/g, " ")) ?? [];
  const words = splitList(start, / /);
  if (!fontFamily || !words.every((word) => FONT_WORD.test(word))) return undefined;
  return {
    fontSize: `${Number(size) * (unit === "pt" ? 4 / 3 : 1)}px`,
    fontFamily,
    fontStyle: /italic|oblique/.exec(start)?.[0] ?? "normal",
    fontWeight: /\d+/.exec(start)?.[0] ?? (/bold/.test(start) ? "700" : "400"),
    fontStretch: /condensed/.test(start) ? "75%" : "100%",
  };
}
