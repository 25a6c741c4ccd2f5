import { thresholds } from "../../gauge/levels.js";
import type { Commands } from "../../runtime/commands.js";
import type { ColorStop } from "../../runtime/messages.js";
import { flag, isBlank, type OptionValues, parseOption } from "../../widget/options.js";
import type { LayerField } from "../data/columns.js";
import { type FieldParsers, nameIn } from "../data/field-parsers.js";
import { layerStyleOptions } from "../generated.js";
import { setLayerStyle } from "../messages.js";
import { type Glide, glideNumber, glideOption } from "./markers/glide.js";

const layerOptions = {
  visible: flag(true),
  draggable: flag(),
  ...layerStyleOptions,
  glide: glideOption(null),
  colors: thresholds(),
};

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
  /** Settings are sent with every batch, and a colour such as `var(--accent)` is slow to resolve. */
  #stops = new WeakMap<Settings["colors"], ColorStop[]>();
  #mapGlide: () => Glide;

  constructor(parsers: FieldParsers, mapGlide: () => Glide) {
    this.#parsers = parsers;
    this.#mapGlide = mapGlide;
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

  /** Whether the markers of any layer read this field. */
  reads(field: LayerField): boolean {
    return [DEFAULTS, ...this.byLayer.values()].some((settings) => this.#reads(field, settings));
  }

  readsIn(field: LayerField, layer: unknown): boolean {
    return this.#reads(field, this.of(layer) ?? DEFAULTS);
  }

  #reads(field: LayerField, { glide, colors, heat }: Settings): boolean {
    return field === "time" ? (glide ?? this.#mapGlide()) === "auto" : colors.length > 0 || heat > 0;
  }

  /** Call this when the theme has changed. */
  forgetColors(): void {
    this.#stops = new WeakMap();
  }

  #resolve(colors: Settings["colors"]): ColorStop[] {
    const stops =
      this.#stops.get(colors) ??
      colors
        .map(({ level, color }) => ({
          at: typeof level === "number" ? level : level.share,
          color: this.#parsers.parse.color(color),
        }))
        .filter(({ at }) => !Number.isNaN(at))
        .sort((first, second) => first.at - second.at);
    this.#stops.set(colors, stops);
    return stops;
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
          glide: rest.glide === null ? undefined : glideNumber(rest.glide),
          colors: this.#resolve(rest.colors),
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
