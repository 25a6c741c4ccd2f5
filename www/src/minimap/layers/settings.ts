import type { Commands } from "../../runtime/commands.js";
import { checkOptions, flag, isBlank, type OptionValues, parseOption } from "../../widget/options.js";
import { type FieldParsers, nameIn } from "../data/field-parsers.js";
import { layerStyleOptions } from "../generated.js";
import { setLayerStyle } from "../messages.js";

const layerOptions = { visible: flag(true), ...layerStyleOptions };
export const LAYER_OPTION_NAMES = Object.keys(layerOptions);

export type LayerSettings = OptionValues<typeof layerOptions>;

/** `undefined` keeps a setting, and `null` resets it. */
function merged(given: Record<string, unknown>, before?: Record<string, unknown>): LayerSettings {
  const entries = Object.entries(layerOptions).map(([name, option]) => [
    name,
    before && given[name] === undefined ? before[name] : parseOption<unknown>(option, given[name], name),
  ]);
  return Object.fromEntries(entries);
}

const DEFAULTS = merged({});

/** The settings that `setLayer` has given a map's layers. */
export class Layers {
  #parsers: FieldParsers;
  /** By name or number. A layer that has the defaults has no entry. */
  readonly settings = new Map<string | number, LayerSettings>();
  /** The numbers that the last write set. Names may have other numbers by the next. */
  #written: number[] = [];

  constructor(parsers: FieldParsers) {
    this.#parsers = parsers;
  }

  /** The names that have settings, and so are in use even with no markers. */
  get names(): string[] {
    return [...this.settings.keys()].filter((layer) => typeof layer === "string");
  }

  /** Whether any layer has this turned on. */
  some(option: "showText" | "trail"): boolean {
    for (const layer of this.settings.values()) if (layer[option]) return true;
    return false;
  }

  hasWorldSizes(layer: unknown): boolean {
    return this.settings.get(nameIn("layer", layer) ?? (Number(layer) || 0))?.sizeUnits === "world";
  }

  /** Throws before it changes anything. */
  set(name: unknown, options: unknown): void {
    const given = checkOptions(options, "options", "{ visible, opacity }");
    const number = isBlank(name) ? 0 : this.#parsers.parse.layer(name);
    const key = nameIn("layer", name) ?? number;
    const layer = merged(given, this.settings.get(key));
    if (layer.minZoom > (layer.maxZoom ?? Infinity))
      throw new RangeError(`minZoom ${layer.minZoom} is above maxZoom ${layer.maxZoom}`);
    if (JSON.stringify(layer) === JSON.stringify(DEFAULTS)) this.settings.delete(key);
    else this.settings.set(key, layer);
  }

  write(commands: Commands, widget: number): void {
    const send = (layer: number, { visible, opacity, maxZoom, showText, ...rest }: LayerSettings) =>
      setLayerStyle(commands, widget, {
        layer,
        style: {
          ...rest,
          opacity: visible ? opacity : 0,
          maxZoom: maxZoom ?? undefined,
          showText: showText ?? undefined,
        },
      });
    const before = this.#written;
    this.#written = [...this.settings].map(([key, settings]) => {
      const layer = this.#parsers.parse.layer(key);
      send(layer, settings);
      return layer;
    });
    // A layer that keeps its settings never passes through the defaults, which would end its trails.
    for (const layer of before) if (!this.#written.includes(layer)) send(layer, DEFAULTS);
  }
}
