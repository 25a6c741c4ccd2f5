import type { Commands } from "../runtime/commands.js";
import { checkOptions, flag, isBlank, parseNumber, parseOption } from "../widget/options.js";
import { type FieldParsers, nameIn } from "./field-parsers.js";
import { setLayerOpacity } from "./messages.js";

/** The visibility and opacity that `setLayer` has given a map's layers. */
export class Layers {
  #parsers: FieldParsers;
  /** By name or number. A layer that is shown in full has no entry. */
  #settings = new Map<string | number, { visible: boolean; opacity: number }>();
  /** The numbers that the last write faded. Names may have other numbers by the next. */
  #written: number[] = [];

  constructor(parsers: FieldParsers) {
    this.#parsers = parsers;
  }

  /** The names that have settings, and so are in use even with no markers. */
  get names(): string[] {
    return [...this.#settings.keys()].filter((layer) => typeof layer === "string");
  }

  /** Throws before it changes anything. `undefined` keeps a setting, and `null` resets it. */
  set(name: unknown, options: unknown): void {
    const given = checkOptions(options, "options", "{ visible, opacity }");
    const opacity = parseNumber(given.opacity, "opacity");
    if (opacity < 0 || opacity > 1) throw new RangeError(`opacity must be from 0 to 1, not ${opacity}`);
    const visible = given.visible === null || parseOption(flag(), given.visible, "visible");
    const number = isBlank(name) ? 0 : this.#parsers.parse.layer(name);
    const key = nameIn("layer", name) ?? number;
    const layer = this.#settings.get(key) ?? { visible: true, opacity: 1 };
    if (given.visible !== undefined) layer.visible = visible;
    if (given.opacity !== undefined) layer.opacity = Number.isNaN(opacity) ? 1 : opacity;
    if (layer.visible && layer.opacity === 1) this.#settings.delete(key);
    else this.#settings.set(key, layer);
  }

  write(commands: Commands, widget: number): void {
    for (const layer of this.#written.splice(0)) setLayerOpacity(commands, widget, { layer, opacity: 1 });
    for (const [key, { visible, opacity }] of this.#settings) {
      const layer = this.#parsers.parse.layer(key);
      setLayerOpacity(commands, widget, { layer, opacity: visible ? opacity : 0 });
      this.#written.push(layer);
    }
  }
}
