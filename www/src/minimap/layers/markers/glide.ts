import { AUTO_GLIDE, MAX_GLIDE } from "../../../constants.js";
import { describe, numeric, type Option } from "../../../widget/options.js";

/** Milliseconds, or `"auto"` for the time between each marker's last two fixes. */
export type Glide = number | "auto";

export function glideOption<Initial extends number | null>(
  initial: Initial,
): Option<Glide | Initial, Glide | Initial, number | string> {
  const milliseconds = numeric(initial, { min: 0, max: MAX_GLIDE, unit: "ms" });
  return {
    type: 'number | "auto"',
    initial,
    parse(input, name) {
      if (typeof input !== "string" || !/^\s*[a-z]+\s*$/i.test(input)) return milliseconds.parse(input, name);
      if (input.trim().toLowerCase() === "auto") return "auto";
      if (/NaN|Infinity|null|undefined/.test(input)) return milliseconds.parse(input, name);
      throw new TypeError(`${name} must be a number or "auto", not ${describe(input)}`);
    },
  };
}

/** The number that stands for a glide in the wasm. */
export function glideNumber(glide: Glide): number {
  return glide === "auto" ? AUTO_GLIDE : glide;
}
