// The options that a handle has in place of an element's CSS.

import { kebabCase } from "../css/properties.js";
import { isInstance, lacksDom, supportsCss } from "../runtime/realm.js";
import type { Kind } from "../widget/kind.js";
import { choice, describe, flag, isBlank, numeric, type Option } from "../widget/options.js";
import { ANCHORS } from "./anchors.js";
import { checkPlain } from "./plain-css.js";

const transform: Option<number[] | null> = {
  type: "number[]",
  initial: null,
  parse(input, name) {
    const list = isInstance(input, "DOMMatrixReadOnly") ? input.toFloat64Array() : input;
    if (!(Array.isArray(list) || isInstance(list, "Float32Array") || isInstance(list, "Float64Array"))) {
      throw new TypeError(`${name} must be 16 numbers or a DOMMatrix, not ${describe(input)}`);
    }
    if (list.length !== 16) throw new RangeError(`${name} must have 16 numbers, not ${list.length}`);
    const entries = Array.from<unknown>(list);
    const bad = entries.findIndex((entry) => !Number.isFinite(entry));
    if (bad >= 0) throw new TypeError(`${name}[${bad}] must be a finite number, not ${describe(entries[bad])}`);
    return entries as number[];
  },
};

const font: Option<string | null> = {
  type: "string",
  initial: null,
  parse(input, name) {
    if (typeof input !== "string" || !supportsCss("font", input))
      throw new TypeError(`${name} must be a CSS font such as "600 24px sans-serif", not ${describe(input)}`);
    if (lacksDom) checkPlain("font", input, name);
    return input;
  },
};

const share = numeric(1, { min: 0, max: 1 });

/** A fade that is done in steps may end a rounding error outside the range. */
const opacity: Option<number> = {
  ...share,
  parse: (input, name) =>
    share.parse(
      typeof input === "number" && Math.abs(input - 0.5) < 0.5 + 1e-9 ? Math.min(1, Math.max(0, input)) : input,
      name,
    ),
};

/** An option that only handles have. If it has a `property`, its value is set as that CSS property on the probe. */
export type Setting = Option & { property?: string };

export function handleSettings(kind: Kind): Record<string, Setting> {
  const unit = "px";
  const settings: Record<string, Setting> = {
    anchor: choice(...ANCHORS),
    x: numeric(0, { unit }),
    y: numeric(0, { unit }),
    width: numeric(kind.size[0], { min: 0, unit }),
    height: numeric(kind.size[1], { min: 0, unit }),
    transform,
    visible: flag(true),
    opacity,
    zIndex: numeric(0),
    font: { ...font, property: "font" },
    align: { ...choice("start", "end", "left", "right", "center"), property: "text-align" },
  };
  for (const [name, { toCss, syntax }] of Object.entries(kind.cssProperties)) {
    if (!toCss) continue;
    const parse = (input: unknown) => {
      const css = isBlank(input) ? null : toCss(input, name);
      if (lacksDom && syntax && css) checkPlain(syntax, css, name);
      return css;
    };
    settings[name] = { type: "string", initial: null, parse, echoes: true, property: `--hud-${kebabCase(name)}` };
  }
  return settings;
}
