import type { Commands } from "../runtime/commands.js";
import { checkOptions, flag, isBlank, parseNumber, parseOption } from "../widget/options.js";
import type { FieldParsers } from "./field-parsers.js";
import { setLayerOpacity } from "./messages.js";

/** The visibility and opacity that `setLayer` has given a map's layers. */
export class Layers {
  #parsers: FieldParsers;
  #byNumber = new Map<number, { visible: boolean; opacity: number }>();

  constructor(parsers: FieldParsers) {
    this.#parsers = parsers;
  }

  /** Throws before it changes anything. `undefined` keeps a setting, and `null` resets it. */
  set(name: unknown, options: unknown): void {
    const given = checkOptions(options, "options", "{ visible, opacity }");
    const opacity = parseNumber(given.opacity, "opacity");
    if (opacity < 0 || opacity > 1) throw new RangeError(`opacity must be from 0 to 1, not ${opacity}`);
    const visible = given.visible === null || parseOption(flag(), given.visible, "visible");
    const number = isBlank(name) ? 0 : this.#parsers.parse.layer(name);
    const layer = this.#byNumber.get(number) ?? { visible: true, opacity: 1 };
    if (given.visible !== undefined) layer.visible = visible;
    if (given.opacity !== undefined) layer.opacity = Number.isNaN(opacity) ? 1 : opacity;
    this.#byNumber.set(number, layer);
  }

  write(commands: Commands, widget: number): void {
    for (const [layer, { visible, opacity }] of this.#byNumber) {
      setLayerOpacity(commands, widget, { layer, opacity: visible ? opacity : 0 });
    }
  }
}
