import type { Commands } from "../../runtime/commands.js";
import { flag, isBlank, type OptionValues, parseOption } from "../../widget/options.js";
import { type FieldParsers, nameIn } from "../data/field-parsers.js";
import { layerStyleOptions } from "../generated.js";
import { setLayerStyle } from "../messages.js";

const layerOptions = { visible: flag(true), draggable: flag(), ...layerStyleOptions };

type Settings = OptionValues<typeof layerOptions>;

/** `undefined` keeps a setting, and `null` resets it. */
function merged(given: Record<string, unknown>, before?: Record<string, unknown>): Settings {
  const entries = Object.entries(layerOptions).map(([name, option]) => [
    name,
    before && given[name] === undefined ? before[name] : parseOption<unknown>(option, given[name], name),
  ]);
  return Object.fromEntries(entries);
}

export const LAYER_KEYS = Object.keys(layerOptions);
const DEFAULTS = merged({});

/** The settings that `setLayer` has given a map's layers. */
export class LayerSettings {
  #parsers: FieldParsers;
  /** The key is the layer's name or number. A layer that has the defaults has no entry. */
  readonly byLayer = new Map<string | number, Settings>();
  /** The layer numbers that the last write sent. A name may have another number by the next write. */
  #written: number[] = [];

  constructor(parsers: FieldParsers) {
    this.#parsers = parsers;
  }

  /** The names that have settings, and so are in use even with no markers. */
  get names(): string[] {
    return [...this.byLayer.keys()].filter((layer) => typeof layer === "string");
  }

  /** Whether any layer has this turned on. */
  some(option: "showText" | "trail" | "reveal" | "cluster" | "draggable"): boolean {
    for (const layer of this.byLayer.values()) if (layer[option]) return true;
    return false;
  }

  of(layer: unknown): Settings | undefined {
    return this.byLayer.get(nameIn("layer", layer) ?? (Number(layer) || 0));
  }

  hasWorldSizes(layer: unknown): boolean {
    return this.of(layer)?.sizeUnits === "world";
  }

  /** Throws before it changes anything. */
  set(name: unknown, given: Record<string, unknown>): void {
    const number = isBlank(name) ? 0 : this.#parsers.parse.layer(name);
    const key = nameIn("layer", name) ?? number;
    const layer = merged(given, this.byLayer.get(key));
    if (layer.minZoom > (layer.maxZoom ?? Infinity))
      throw new RangeError(`minZoom ${layer.minZoom} is above maxZoom ${layer.maxZoom}`);
    if ((layer.minZoomLevel ?? -Infinity) > (layer.maxZoomLevel ?? Infinity))
      throw new RangeError(`minZoomLevel ${layer.minZoomLevel} is above maxZoomLevel ${layer.maxZoomLevel}`);
    if (JSON.stringify(layer) === JSON.stringify(DEFAULTS)) this.byLayer.delete(key);
    else this.byLayer.set(key, layer);
  }

  write(commands: Commands, widget: number): void {
    const send = (layer: number, { visible, opacity, maxZoom, showText, ...rest }: Settings) =>
      setLayerStyle(commands, widget, {
        layer,
        style: {
          ...rest,
          opacity: visible ? opacity : 0,
          maxZoom: maxZoom ?? undefined,
          minZoomLevel: rest.minZoomLevel ?? undefined,
          maxZoomLevel: rest.maxZoomLevel ?? undefined,
          showText: showText ?? undefined,
        },
      });
    const before = this.#written;
    this.#written = [...this.byLayer].map(([key, settings]) => {
      const layer = this.#parsers.parse.layer(key);
      send(layer, settings);
      return layer;
    });
    // A layer that keeps its settings never passes through the defaults, which would end its trails.
    for (const layer of before) if (!this.#written.includes(layer)) send(layer, DEFAULTS);
  }
}
