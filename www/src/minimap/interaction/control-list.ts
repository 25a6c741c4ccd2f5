import { describe, type Option } from "../../widget/options.js";

const NAMES = ["zoom", "compass", "scale"];

export function controlList(): Option<string, string, string | readonly string[]> {
  return {
    type: "string",
    initial: "",
    parse(input, name) {
      const words =
        String(input)
          .toLowerCase()
          .match(/[^\s,]+/g) ?? [];
      const unknown = words.find((word) => !NAMES.includes(word));
      if (unknown) throw new RangeError(`${name} can't have ${describe(unknown)}. It takes any of ${NAMES.join(", ")}`);
      return words.join(" ");
    },
  };
}
