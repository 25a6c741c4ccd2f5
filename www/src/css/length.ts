// The browser computes a length as far as it can without knowing what a percentage is of.

import type { Length } from "../runtime/commands.js";

/** A length that isn't a sum of pixels and a percentage, such as `min(10px, 20%)`, keeps its `expression`. */
interface CssLength extends Length {
  expression?: string;
}

const NUMBER = String.raw`[\d.]+(?:e[-+]?\d+)?`;
const TERM = `-?${NUMBER}(?:px|%)`;
const SUM = new RegExp(String.raw`^(|${TERM}|calc\(${TERM}( [-+] ${TERM})?\))$`);

export function parseLength(computed: string): CssLength {
  if (!SUM.test(computed)) return { pixels: 0, percent: 0, expression: computed };
  const term = (unit: string) =>
    Number(new RegExp(`[-+]? ?${NUMBER}(?=${unit})`).exec(computed)?.[0].replace(" ", "") ?? 0);
  return { pixels: term("px"), percent: term("%") };
}

/** A computed length in pixels, where 100% is `whole`. The browser does the arithmetic. */
export function resolveLength(computed: string, whole: number): number {
  const absolute = computed.replace(new RegExp(`(${NUMBER})%`, "g"), (_, percent) => `${(percent * whole) / 100}px`);
  try {
    return new DOMMatrix(`translateX(${absolute})`).e;
  } catch {
    return 0;
  }
}

/** `values` with each expression resolved, or `values` itself if it has none. */
export function resolveLengths<Values extends object>(values: Values, whole: (name: string) => number): Values {
  let resolved = values;
  for (const name in values) {
    const expression = (values[name] as CssLength | undefined)?.expression;
    if (expression) resolved = { ...resolved, [name]: { pixels: resolveLength(expression, whole(name)), percent: 0 } };
  }
  return resolved;
}
